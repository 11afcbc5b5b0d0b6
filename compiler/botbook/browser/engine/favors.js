// The economy of favors: listing them, settling one, and refusing one with the reason.

import { NOTHING_YET, withKey } from "./board.js";
import { NONE, held } from "./entries.js";
import { FactError, past, upTo } from "./facts.js";
import { $total } from "./values.js";

/** @import { Decision } from "./decision.js" */
/** @import { Favor, Price, Purse, Reader, Rules } from "./entries.js" */

const FAVOR_WORK = 100; // for each player

/**
 * A favor's place in its rule. Gives the buyer once for each purchase made here.
 * @param {Decision} g @param {string} id @param {Record<string, any>} names
 * @returns {Iterable<string>}
 */
export function _hook(g, id, names = {}) {
  const favor = held(g.rules.favors, id);
  const moment = (g.moments.get(id) ?? 0) + 1;
  if (g.purchases.length || !favor.fixedPrice) return purchasesAt(g, id, favor, moment, names);
  g.askAfresh(favor.asks);
  g.moments = withKey(g.moments, id, moment);
  if (g.offers.has(id)) held(g.offers, id).at.push(moment);
  else addOffer(g, id, favor, moment, favor.fixedPrice);
  return NONE;
}

/** @param {Decision} g @param {string} id @param {Favor} favor @param {number} moment @param {Record<string, any>} names */
function* purchasesAt(g, id, favor, moment, names) {
  for (const key of variantsOf(g.rules, id)) {
    for (let bought = 0; ;) {
      if (favor.limit && !favor.perTurn && bought >= favor.limit) {
        refuse(g, key, "its limit is reached");
        break;
      }
      bind(g, favor, names, key);
      const place = (/** @type {number} */ at) =>
        g.purchases.findIndex((each) => each[0] === key && each[1] === at);
      const wanted = place(moment) < 0 ? place(0) : place(moment);
      const forced = !bought && isForced(g, favor);
      const buyer = wanted >= 0 || forced ? buy(g, key, favor, forced) : "";
      if (!buyer) {
        if (!forced && !(bought && favor.forced)) listOffer(g, key, favor, moment);
        break;
      }
      if (wanted >= 0) g.purchases.splice(wanted, 1);
      bought += 1;
      yield buyer;
      if (forced) break;
    }
  }
  // Counted last: what a purchase here asks is still part of this moment.
  g.moments = withKey(g.moments, id, moment);
}

/** A favor declared `of` a kind is one offer per value: `id.value`. @param {Rules} rules @param {string} id */
export function variantsOf(rules, id) {
  const { each } = held(rules.favors, id);
  return each ? rules.kinds[each[1]].values.map((value) => `${id}.${value}`) : [id];
}

/** Of an offer or a purchase. @param {Rules} rules @param {string} key */
export function favorOf(rules, key) {
  return held(rules.favors, upTo(upTo(key, "@"), "."));
}

/** @param {Decision} g @param {string} key @param {Favor} favor */
function favorTitle(g, key, { title, each }) {
  return each ? `${title}, for ${g.rules.kinds[each[1]].labels[past(key, ".")]}` : title;
}

/** @param {Decision} g @param {string} key @param {string} reason */
function refuse(g, key, reason) {
  g.obstacles = withKey(g.obstacles, key, reason);
}

/** @param {Decision} g @param {Favor} favor @param {Record<string, any>} names @param {string} key */
function bind(g, favor, names, key) {
  g.locals = new Map(favor.params);
  g.charge(favor.asks.length + FAVOR_WORK * everyPlayer(g).length);
  g.askAfresh(favor.asks);
  for (const [name, each] of Object.entries(names)) g.now.set(`@${name}`, each);
  if (favor.each) g.now.set(`@${favor.each[0]}`, past(key, "."));
}

/** Its conditions come first: a favor that is not on offer asks for nothing more. @param {Decision} g @param {Favor} favor @returns {boolean} */
function isForced(g, favor) {
  if (!favor.forced) return false;
  for (const party of partiesTo(g, favor)) {
    g.now.set("@buyer", party);
    if (favor.conditions.every(([test]) => test(g))) return favor.forced(g);
  }
  return false;
}

/** @param {Decision} g */
function purseOf(g) {
  return /** @type {Purse} */ (g.rules.purse);
}

/** @param {Decision} g */
function everyPlayer(g) {
  return g.rules.kinds[purseOf(g).kind].values;
}

/** @param {Decision} g @param {Favor} favor */
function partiesTo(g, { involves }) {
  return purseOf(g)
    .players(g)
    .filter((each) => !involves || each === involves(g));
}

/**
 * Why `buyer` cannot have the favor, or "" if they can.
 * @param {Decision} g @param {string} key @param {Favor} favor @param {string} buyer @param {boolean} forced
 */
function obstacleTo(g, key, favor, buyer, forced) {
  g.now.set("@buyer", buyer);
  const price = favor.price(g);
  if (!price) return "it is not offered now";
  const unmet = favor.conditions.find(([test]) => !test(g));
  if (unmet) return `it is offered only if ${unmet[1]}`;
  if (favor.perTurn && g.read(`used.${key}`) >= favor.limit) {
    return "its limit for this turn is reached";
  }
  const holding = g.read(`${purseOf(g).fact}.${buyer}`);
  if (price[0] !== "pay" || holding >= price[1] || favor.inPart) return "";
  const reason = `it costs ${price[1]}, and the buyer has ${holding}`;
  if (forced) g.say("favor", `${favor.title}: waived, as ${reason}.`);
  return reason;
}

/** A refusal that the given facts already settle, for every player, asks for nothing more. @param {Decision} g @param {Favor} favor */
function ruledOut(g, favor) {
  let reason = "";
  for (const buyer of everyPlayer(g)) {
    g.now.set("@buyer", buyer);
    if (glance(g, () => favor.price(g) ?? NONE) === NONE && !favor.price(g)) {
      reason = "it is not offered now";
      continue;
    }
    const unmet = favor.conditions.filter(([test]) => glance(g, test) === false);
    if (!unmet.length) return "";
    reason ||= `it is offered only if ${unmet[0][1]}`;
  }
  return reason;
}

/**
 * Moves the price and returns the buyer, or notes the obstacle and returns "".
 * @param {Decision} g @param {string} key @param {Favor} favor @param {boolean} forced
 */
function buy(g, key, favor, forced) {
  const reason = ruledOut(g, favor);
  const parties = reason ? [] : partiesTo(g, favor);
  // A player who buys at the table is asked what `legal only if` needs. A program vouches for it.
  g.insists = g.recalled !== null && !forced && !g.peeking;
  const obstacles = parties.map((each) => obstacleTo(g, key, favor, each, forced));
  g.insists = false;
  let able = parties.filter((_, index) => !obstacles[index]);
  if (!able.length) {
    refuse(g, key, reason || obstacles[0] || "it is not a player's to use now");
    return "";
  }
  if (!favor.everyone)
    able = [g.chosen(purseOf(g).kind, `${favor.title}: who buys this favor?`, able)];
  for (const buyer of able) payFor(g, key, favor, buyer, forced);
  if (favor.perTurn) g.add(`used.${key}`, 1);
  return able[able.length - 1];
}

/** @param {Decision} g @param {string} key @param {Favor} favor @param {string} buyer @param {boolean} forced */
function payFor(g, key, favor, buyer, forced) {
  const purse = purseOf(g);
  g.now.set("@buyer", buyer);
  const [way, price] = /** @type {[string, number]} */ (favor.price(g));
  const keys = [purse.bank, ...purse.players(g)].map((holder) => `${purse.fact}.${holder}`);
  const [sum, total] = [$total(keys.map((each) => g.read(each))), purse.total(g)];
  if (sum !== total) {
    throw new FactError(keys[0], `${keys.join(" and ")} must total ${total}, not ${sum}`);
  }
  const own = `${purse.fact}.${buyer}`;
  const [payer, payee] = way === "get" ? [keys[0], own] : [own, keys[0]];
  const room = g.fact(payer).domain;
  const fits = room.clamp(g.read(payee) + price) - g.read(payee);
  const amount = Math.max(0, Math.min(price, g.read(payer) - (room.low ?? 0), fits));
  g.add(payer, -amount);
  g.add(payee, amount);
  for (const reading of favor.readings) g.rely(reading);
  g.progress += 1;
  const who = g.rules.kinds[purse.kind].labels[buyer];
  const deal = `${who} ${way}${who === "you" ? "" : "s"} ${amount}`;
  const short = amount < price ? ` of ${price}, all there is` : "";
  g.say(
    "favor",
    `${forced ? "Forced favor" : "Favor"}: ${favorTitle(g, key, favor)}; ${deal}${short}.`,
  );
  g.trace[g.trace.length - 1].source = favor.source;
  g.events.push({ action: "favor", favor: key, player: buyer, [way]: amount });
}

/** Listing a favor never asks for a fact, and never fails on one. @param {Decision} g @param {Reader} read */
export function glance(g, read) {
  try {
    return g.peek(read);
  } catch (error) {
    if (error instanceof FactError) return null;
    throw error;
  }
}

/** @param {Decision} g @param {string} key @param {Favor} favor @param {number} moment */
function listOffer(g, key, favor, moment) {
  if (!g.listsOffers) return;
  if (favor.perTurn && glance(g, () => g.read(`used.${key}`) >= favor.limit)) return;
  const isPersonal = favor.conditions.length || favor.involves;
  for (const buyer of (isPersonal ? glance(g, () => partiesTo(g, favor)) : null) ??
    everyPlayer(g)) {
    g.now.set("@buyer", buyer);
    const price = glance(g, () => favor.price(g) ?? NONE);
    const verdicts = favor.conditions.map(([test]) => glance(g, test));
    if (price === NONE || verdicts.includes(false)) continue;
    const offer = addOffer(g, key, favor, moment, price);
    const unsettled = favor.conditions.filter((_, index) => verdicts[index] === null);
    if (unsettled.length) offer.if = unsettled.map(([, words]) => words);
    return;
  }
}

/** @param {Decision} g @param {string} key @param {Favor} favor @param {number} moment @param {Price} price */
function addOffer(g, key, favor, moment, price) {
  if (g.offers === NOTHING_YET) g.offers = new Map();
  if (!g.offers.has(key)) {
    g.offers.set(key, {
      favor: key,
      title: favorTitle(g, key, favor),
      effect: favor.effect,
      at: [],
    });
  }
  const offer = held(g.offers, key);
  offer.at.push(moment);
  if (price) offer[price[0]] = price[1];
  return offer;
}

/** Says what can be afforded with the final counts, where those were given. @param {Decision} g */
export function finishOffers(g) {
  const offers = [];
  for (const [key, offer] of g.offers) {
    const [favor, { fact, holdings }] = [favorOf(g.rules, key), purseOf(g)];
    if ("get" in offer || favor.inPart) {
      offer.affordable = true;
    } else if ("pay" in offer && holdings.some((each) => g.given.has(each))) {
      const parties = glance(g, () => partiesTo(g, favor));
      /** @type {string[]} */
      const buyers = parties?.length ? parties : everyPlayer(g);
      const sums = buyers.map((each) => glance(g, () => g.read(`${fact}.${each}`)));
      const canPay = sums.some((each) => each !== null && each >= offer.pay);
      if (canPay || !sums.includes(null)) offer.affordable = canPay;
    }
    offers.push(offer);
  }
  return offers;
}

/** The caller vouches for the window, so only a fact that was given can rule it out. @param {Decision} g @param {Favor} favor */
function outOfContext(g, favor) {
  const unmet = favor.context.find(([test]) => glance(g, test) === false);
  return unmet ? `it is offered only if ${unmet[1]}` : "";
}

/** @param {Decision} g @param {string} key @param {string | null} window */
export function settleFavor(g, key, window) {
  const favor = favorOf(g.rules, key);
  [g.rule, g.source] = [favor.rule, favor.source];
  bind(g, favor, {}, key);
  const obstacle =
    window && !favor.windows.includes(window)
      ? `it belongs to ${held(g.rules.entries, favor.rule).title}, not to ${window}`
      : ruledOut(g, favor) || outOfContext(g, favor);
  if (obstacle) {
    refuse(g, key, obstacle);
  } else if (buy(g, key, favor, false)) {
    if (favor.alone) favor.alone(g);
    else if (favor.effect) {
      g.say("step", `${favor.effect} To have it decided, ask ${favor.rule} and buy it there.`);
    }
    return true;
  }
  g.purchases.push([key, 0]);
  return false;
}

/** @param {Decision} g @param {string} window */
export function listWindow(g, window) {
  for (const [id, favor] of g.rules.favors) {
    for (const key of favor.windows.includes(window) ? variantsOf(g.rules, id) : NONE) {
      bind(g, favor, {}, key);
      if (outOfContext(g, favor)) continue;
      listOffer(g, key, favor, 1);
      const offer = g.offers.get(key);
      if (offer && favor.forced && glance(g, favor.forced)) offer.forced = true;
    }
  }
}

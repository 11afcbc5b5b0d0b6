// The app: which screen is shown, and what each tap does to the game and its save.

import { Guide } from "../play/guide.js";
import { Unreadable, readSave, saveText } from "../play/saves.js";
import { asMap, readScript } from "../play/script.js";
import { Refused } from "../play/session.js";
import { PART, newRecord } from "../play/state.js";
import { Scratch, el, nodesOf } from "./dom.js";
import { erratumScreen, notices, overtakenScreen, replacingScreen } from "./notices.js";
import { isKeptOffline, keepOffline, stayAwake } from "./offline.js";
import { startScreen } from "./start.js";
import { Store, downloadText } from "./storage.js";
import { tableScreen } from "./table.js";
import { nothingTold, toldAfter } from "./teller.js";
import { withoutIds } from "./wording.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Json } from "../play/script.js" */
/** @import { GameRecord } from "../play/state.js" */
/** @import { View } from "./storage.js" */
/** @import { Screen } from "./table.js" */

/** @param {Json} data */
function readScreens(data) {
  return {
    title: /** @type {string} */ (data.title),
    credits: /** @type {string} */ (data.credits),
    hasOrder: /** @type {boolean} */ (data.has_order),
    pinsTurn: /** @type {boolean} */ (data.pins_turn),
    narrow: /** @type {string[]} */ (data.narrow),
    pinned: /** @type {string[]} */ (data.pinned),
    sheets: /** @type {Json[]} */ (data.sheets),
    parts: /** @type {Json[]} */ (data.parts),
    phases: /** @type {Map<string, string>} */ (asMap(data.phases)),
    needs: /** @type {Map<string, string[]>} */ (asMap(data.needs)),
    maps: /** @type {Map<string, Json>} */ (asMap(data.maps)),
  };
}

/** @returns {View} */
function freshView(worksOutAll = false) {
  return { told: nothingTold(), draft: {}, worksOutAll };
}

export class App {
  store = new Store();
  scratch = new Scratch(() => this.draw());
  root = el("div.app");
  /** @type {(app: App) => Screen} */
  screen = startScreen;
  view = freshView();
  panel = "";
  /** The rule being tried, outside any game. */
  tried = "";
  /** Shown until the next tap. */
  message = "";
  hasSeenErratum = false;
  seed = Math.floor(Math.random() * 1_000_000);
  file = document.currentScript?.getAttribute("src") ?? "";

  /** @param {Engine} engine @param {Json} data */
  constructor(engine, data) {
    this.engine = engine;
    this.script = readScript(data);
    this.screens = readScreens(data.screens);
    this.session = new Guide(this.script, engine, newRecord(engine.rules, this.seed, {}));
  }

  /** Whether newer rules have been published than these. */
  get isOutdated() {
    return document.body.dataset.rules !== this.engine.rules.version;
  }

  get isPlaying() {
    return this.screen === tableScreen && !this.tried;
  }

  // ---- Choosing the screen ----

  route() {
    const [, name, rule] = /^#(\w+)=?(.*)/.exec(location.hash) ?? [];
    if (!this.store.trouble || !this.store.saved) this.store.load();
    if (name === "try") this.tryRule(rule);
    else if (this.store.saved && (name === "game" || name === "update"))
      this.resume(name === "update");
    else this.show(startScreen, "");
  }

  /** @param {(app: App) => Screen} screen @param {string} hash */
  show(screen, hash = location.hash) {
    history.replaceState(null, "", location.pathname + location.search + hash);
    [this.screen, this.panel] = [screen, ""];
    this.draw(true);
  }

  /** @param {string} panel */
  open(panel) {
    this.panel = panel;
    this.draw(true);
  }

  /** @param {string} hash */
  reload(hash) {
    history.replaceState(null, "", location.pathname + location.search + hash);
    location.reload();
  }

  leave() {
    if (this.isOutdated && !this.store.trouble) return this.reload("");
    this.tried = "";
    this.scratch.held.clear();
    this.show(startScreen, "");
  }

  // ---- Starting ----

  newSession() {
    const record = newRecord(this.engine.rules, this.seed, {});
    this.session = new Guide(this.script, this.engine, record);
    this.session.worksOutAll = this.scratch.held.get("mode") ?? false;
    return this.screens.hasOrder ? this.session.resume() : this.session;
  }

  begin() {
    const [{ session }, view] = [this, freshView(this.session.worksOutAll)];
    view.told = toldAfter(session, view.told, true);
    this.replacing(() => {
      this.seed = Math.floor(Math.random() * 1_000_000);
      this.takeUp(session.record, view);
    });
  }

  /** @param {File} file */
  async importFile(file) {
    try {
      const record = readSave(await file.text(), this.engine.rules.game);
      this.replacing(() => this.takeUp(record, freshView(this.scratch.held.get("mode"))));
    } catch (error) {
      const problem = error instanceof Unreadable ? error.message : "cannot be read";
      this.message = `“${file.name}” ${problem}. Nothing was changed.`;
      this.draw(true);
    }
  }

  /** @param {() => void} start */
  replacing(start) {
    if (this.store.seen === null && !this.store.saved) start();
    else this.show((app) => replacingScreen(app, start));
  }

  resume(takesNewRules = false) {
    const { record, view } = /** @type {{ record: GameRecord, view: View }} */ (this.store.saved);
    this.takeUp(record, view, takesNewRules);
  }

  /** New rules wait for the player's word. @param {GameRecord} record @param {View} view */
  async takeUp(record, view, takesNewRules = false) {
    const [{ version }, isStored] = [this.engine.rules, record === this.store.saved?.record];
    if (record.rules !== version && !takesNewRules) {
      const canKeep = isStored && (await isKeptOffline(this.store.pinnedFile));
      return this.show((app) =>
        erratumScreen(app, record, () => app.takeUp(record, view, true), canKeep),
      );
    }
    if (this.store.isOvertaken) return this.show(overtakenScreen);
    const [session, isSame] = [
      new Guide(this.script, this.engine, structuredClone(record)),
      record.rules === version,
    ];
    [session.worksOutAll, session.record.rules] = [view.worksOutAll, version];
    try {
      session.resume();
      if (!isStored) session.carryOn();
    } catch {
      this.message = "That game cannot be resumed. Nothing was changed.";
      return this.show(startScreen, "");
    }
    [this.session, this.tried] = [session, ""];
    this.view = {
      ...view,
      told: toldAfter(session, view.told, false),
      draft: isSame ? view.draft : {},
    };
    if (isSame) this.view.told.takeBack = view.told.takeBack;
    if (session.lost.length)
      this.message = `These rules cannot use what was kept as ${session.lost.join("; ")}.`;
    if (!(isStored && isSame)) this.store.save(session.record, this.view, this.file);
    navigator.storage?.persist?.().catch(() => {});
    this.scratch.held.clear();
    this.show(tableScreen, "#game");
  }

  /** @param {string} rule */
  tryRule(rule) {
    if (this.engine.rules.entries.get(rule)?.kind !== "rule") {
      this.message = "These rules have no such rule to try.";
      return this.leave();
    }
    const order = { setup: [], turn: [], ending: [{ rule, args: [] }], until: "" };
    const record = newRecord(this.engine.rules, Math.floor(Math.random() * 1_000_000), {
      [PART]: "ending",
    });
    this.session = new Guide({ ...this.script, order }, this.engine, record);
    [this.session.worksOutAll, this.tried, this.view] = [true, rule, freshView(true)];
    this.view.told = toldAfter(this.session.resume(), this.view.told, true);
    this.show(tableScreen);
  }

  // ---- Playing ----

  /** If the player `goesOn`, the moves on the screen have been made. @param {() => void} change */
  act(change, goesOn = true, staysInPanel = false) {
    if (this.isPlaying && this.store.isOvertaken) return this.show(overtakenScreen);
    const { session, view } = this;
    try {
      change();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.message = withoutIds(session, error.message);
      return this.draw(true);
    }
    view.told = toldAfter(session, view.told, goesOn);
    if (!staysInPanel) {
      [view.draft, this.panel] = [{}, ""];
      this.scratch.held.clear();
    }
    this.keep(!staysInPanel);
  }

  /** @param {Json} values */
  correct(values) {
    this.act(() => this.session.correct(values), false, true);
  }

  undo() {
    this.act(() => {
      this.session.undo();
      this.view.told = nothingTold();
      this.message = "Undone. Take back on the board whatever followed it.";
    });
  }

  /** @param {boolean} worksOutAll */
  setMode(worksOutAll) {
    const change = () => {
      this.session.worksOutAll = this.view.worksOutAll = worksOutAll;
      this.session.advance();
    };
    this.act(change, false, true);
  }

  /** Saves, and shows the result. */
  keep(isNewScreen = false) {
    if (this.isPlaying && this.store.isOvertaken) return this.show(overtakenScreen);
    if (this.isPlaying) this.store.save(this.session.record, this.view, this.file);
    this.draw(isNewScreen);
  }

  /** A game that cannot be read is handed over as it is. */
  download(record = this.store.saved?.record) {
    const name = `${this.engine.rules.game}.save.json`;
    downloadText(name, record ? saveText(record) : (this.store.seen ?? ""));
  }

  draw(isNewScreen = false) {
    const focused = document.activeElement?.getAttribute("data-id");
    const top = isNewScreen ? 0 : (this.root.querySelector("main")?.scrollTop ?? 0);
    const { title, content, actions, bar, tools } = this.screen(this);
    const heading = el("h1", { tabindex: "-1" }, title);
    const main = el("main", { tabindex: "0" }, el("div.page", null, notices(this), content));
    const row = nodesOf([actions]).length > 0 && el("div.actions", null, actions);
    this.root.replaceChildren(
      el("header", null, heading, bar),
      main,
      el("footer", null, row, tools),
    );
    this.message = "";
    if (top) main.scrollTop = top;
    const same = [...this.root.querySelectorAll("button, input")].find(
      (x) => x.getAttribute("data-id") === focused,
    );
    /** @type {HTMLElement} */ (isNewScreen || !focused || !same ? heading : same).focus({
      preventScroll: true,
    });
  }
}

/** @param {Engine} engine @param {Json} data @param {string} style */
export function startApp(engine, data, style) {
  const app = new App(engine, data);
  document.head.append(el("style", null, style));
  document.body.append(app.root);
  addEventListener("hashchange", () => app.route());
  addEventListener("click", stayAwake);
  addEventListener(
    "storage",
    () => app.isPlaying && app.store.isOvertaken && app.show(overtakenScreen),
  );
  addEventListener(
    "beforeunload",
    (event) => app.store.trouble && app.store.saved && event.preventDefault(),
  );
  app.route();
  keepOffline([app.file, app.store.pinnedFile]);
}

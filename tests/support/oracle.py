"""Plays an engine on a seeded table, and reports only what a player would see happen."""

from random import Random

from botbook.model.effects import may_change
from botbook.model.game import Rule, Term
from botbook.model.graph import evaluation_graph, everything, facts_read, inverted
from botbook.model.steps import Draw, Roll
from botbook.model.tree import find
from botbook.runtime.facts import Domain, FactError
from botbook.runtime.table import applies

MAX_ANSWERS = 40
ASKINGS = ("", "#2", "#3", "#4")


def left_to_chance(*games):
    declared = [list(game.declarations.values()) for game in games]
    return {step.id for sort in (Roll, Draw) for step in find(declared, sort)}


def any_value(domain, random, notable=()):
    if domain.base == "flag":
        return random.random() < 0.5
    if domain.base == "kind":
        return random.choice(domain.values)
    if domain.kind:
        size = len(domain.values)
        return random.sample(
            domain.values, size if domain.base == "order" else random.randint(0, size)
        )
    if notable and random.random() < 0.3:
        return domain.clamp(random.choice(notable) + random.randint(-1, 1))
    low = -2 if domain.low is None else domain.low
    return domain.clamp(random.randint(low, low + random.choice((1, 2, 3, 6, 14))))


class Table:
    """One position, the favors to buy in it, and how its dice and choices fall."""

    def __init__(self, engine, id, seed, chance, fixed=(), names=None, notable=()):
        random, rules = Random(str(seed)), engine.rules
        self.id, self.seed, self.chance = id, seed, chance
        self.facts = {
            name: any_value(rules.facts[name].domain, random, notable)
            for name in (rules.facts if names is None else names)
            if name not in chance
        }
        for name in list(self.facts):
            if (rules.facts[name].derive or name in rules.options) and random.random() < 0.6:
                del self.facts[name]
        self.facts |= dict(fixed)
        self.params = {
            name: any_value(param.domain, random, notable)
            for name, param in rules.entries[id].params
        }
        self.balance(engine, random)
        favors = [
            f"{key}.{value}".rstrip(".")
            for key, favor in rules.favors.items()
            if id in favor.windows
            for value in (rules.labels[favor.each[1]] if favor.each else [""])
        ]
        self.buy = [
            random.choice(favors) + random.choice(("", "", "", "@2"))
            for _ in range(random.choice((0, 0, 1, 2, 3)) if favors else 0)
        ]

    def balance(self, engine, random):
        holders, left = engine.purse(self.facts) or ([], 0)
        for holder in holders[:0:-1]:
            self.facts[holder] = random.randint(0, left)
            left -= self.facts[holder]
        self.facts |= dict.fromkeys(holders[:1], left)

    def answer(self, asked, number):
        """It depends on nothing that a version of the rules could ask in another order."""
        if asked["outcome"] == "needs":
            name = asked["fact"].partition("#")[0]
            fresh = any_value(Domain.from_json(asked["type"]), Random(f"{self.seed} {name}"))
            return self.facts.get(name, fresh)
        random = Random(f"{self.seed} {number}")
        if "dice" not in asked:
            return random.choice(sorted(asked.get("options") or asked["pile"]))
        faces = [random.randint(1, asked["sides"]) for _ in range(min(asked["dice"], 50))]
        low, high = asked["faces"]
        readings = {
            "count": sum(low <= face <= high for face in faces),
            "total": sum(faces),
            "lowest": min(faces, default=1),
            "highest": max(faces, default=1),
        }
        return readings[asked["reading"]]

    def is_due(self, engine):
        """Asking a rule takes its `when` as met, while a sheet may lean on it."""
        facts = {name: x for name, x in self.facts.items() if name in engine.rules.facts}
        return applies(engine, self.id, facts | self.params).get("value") is not False

    def play(self, engine):
        """What happens; None if the engine refuses the position, or never gets to an end."""
        rules, prompts = engine.rules, []
        facts = {name: value for name, value in self.facts.items() if name in rules.facts}
        given = {name + again: x for name, x in facts.items() for again in ASKINGS} | self.params
        buy = [
            each for each in self.buy if each.partition("@")[0].partition(".")[0] in rules.favors
        ]
        for _ in range(MAX_ANSWERS):
            try:
                result = engine.run(self.id, given, buy=buy)
            except FactError:
                return None
            if result["outcome"] in ("decided", "unknown"):
                return None if "loop" in result else _seen(result, facts, prompts)
            given[result["fact"]] = self.answer(result, len(prompts))
            if result["outcome"] != "needs":
                shown = [result.get(key) for key in ("dice", "sides", "pile", "who")]
                prompts.append((*shown, sorted(result.get("options", ())), given[result["fact"]]))
        return None


def _seen(result, facts, prompts):
    after = dict(result["changes"])
    for name, amount in result["adjustments"].items():
        after[name] = facts[name] + amount if name in facts else f"{amount:+}"
    return {
        "outcome": result["outcome"],
        "value": result.get("value"),
        "events": result["events"],
        "changes": {name: x for name, x in after.items() if name not in facts or x != facts[name]},
        "prompts": prompts,
        "offers": {
            each["favor"]: (each.get("pay"), each.get("get"))
            for each in result["offers"]
            if "if" not in each and ("pay" in each or "get" in each)
        },
    }


def touched(old, new, most):
    """The rules and terms that both have, nearest first to where their files differ."""
    before, after = everything(old), everything(new)
    found = [key for key in after if before.get(key) != after[key]]
    users = inverted(evaluation_graph(new))
    for key in found:
        found += [user for user in users.get(key, ()) if user not in found]
    askable = [k for k in [*found, *after] if isinstance(after[k], Rule | Term) and k in before]
    return [key for key in dict.fromkeys(askable) if isinstance(before[key], Rule | Term)][:most]


def tables(game, engine, id, seed, count, chance, fixed=(), notable=()):
    read = facts_read(game, game.declarations[id])
    names = [name for fact in read for name, _ in game.instances(game.declarations[fact])]
    names += [name for name in engine.rules.facts if name.startswith("used.")]
    changed = may_change(game.declarations[id], game)
    names += [name for name in engine.rules.facts if name.partition(".")[0] in changed]
    return (Table(engine, id, (seed, id, n), chance, fixed, names, notable) for n in range(count))

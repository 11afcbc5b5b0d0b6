"""Writes small bots at random, from the whole grammar. Most of them pass `check`."""

from random import Random

from support.random_steps import Steps
from support.random_values import KINDS, RANGES, Named, Where, indented

NARROW = ["mood", "duel", "level"]


class Bot(Steps):
    def declare(self, word, id, phrase, sort, of="", params=(), role=None):
        self.named.append(Named(id, sort, params, role or word))
        of = of or {"flag": "yes/no", "list": "list of town", "number": self.one(*RANGES)}.get(
            sort, sort
        )
        return f'{word} {id} "{phrase}"{self.params(params)}: {of}'

    def params(self, params):
        if all(name == sort for name, sort in params):
            return f" of {', '.join(name for name, _ in params)}" * bool(params)
        types = {"flag": lambda: "yes/no", "number": lambda: self.one(*RANGES)}
        return (
            f" ({', '.join(f'{name}: {self.one(types.get(sort, sort))}' for name, sort in params)})"
        )

    def facts(self):
        town, side = (("town", "town"),), (("side", "side"),)
        return [
            self.declare("fact", "mood", "the mood", "mood"),
            "  kept",
            self.declare("fact", "level", "the level", "number", "1..3"),
            self.declare("fact", "duel", "it is a duel", "flag"),
            self.declare("fact", "rain", "it rains", "flag"),
            '  negated "it is dry"',
            '  means "Water falls."',
            *["  base rule"] * self.chance(0.2),
            self.declare("fact", "gold", "its gold", "number", self.one("0..", "0..6", "money")),
            self.one("  holds for the turn", "  kept until main", "  holds until main"),
            self.declare("fact", "stock", "the stock", "number"),
            "  starts at level",
            self.declare("fact", "guards", "guard[s] in {town}", "number", params=town),
            "  starts at 2",
            *['supply reserve "guard[s] in reserve": 9 for guards'] * self.chance(0.3),
            self.declare("fact", "farms", "{side}'s farm[s]", "number", params=side),
            self.declare(
                "fact", "scouts", "{side}'s scout[s] in {town}", "number", params=side + town
            ),
            self.declare("fact", "walled", "{town} has a wall", "flag", params=town),
            *['  adjective "walled"'] * self.chance(0.5),
            self.declare("fact", "camp", "the camp", "town"),
            self.declare("fact", "leader", "the leader", "side"),
            *['  says "{value} is leader"'] * self.chance(0.5),
            self.declare("fact", "route", "the route", "list"),
            self.declare("fact", "card", "the card", "town", role="rolled"),
            'fact ranking "the ranking": order of town',
            'fact tokens "{side}\'s token[s]" of side: 0..',
            "purse tokens between bot and player total 6",
            *["  never in vain"] * self.chance(0.3),
            'deck cards "the deck" of town:',
            f"  copies {self.one('1', '2', 'level')}",
            *["  reshuffled when empty"] * self.chance(0.5),
            'map roads "the roads from {town}" of town:',
            "  source book p2",
            "  | north | south, west |",
            f"  | east | {self.one('west', 'south, west')} |",
            self.declare("tally", "laps", "lap[s]", "number", "0..", role="counter"),
            self.declare(
                "tally", "noise", "the noise", "number", self.one("0..", "0..2", "number")
            ),
            self.declare("tally", "seen", "{town} is seen", "flag", params=town),
            self.declare("tally", "visited", "the trail", "list"),
            'fact die "the die": 1..6',
            f"  dice 6 sides read {self.one('lowest', 'highest')}",
            'fact hits "hit[s]": 0..',
            f"  dice 4 sides read {self.one('total', 'count 1..2')}",
            f'term wage "the wage": {self.one(*RANGES[:4])} = {self.number(Where(), 1)}',
        ]

    def term(self, id):
        sort = self.one("number", "number", "number", "flag", "flag", "town", "list")
        params = self.one((), (), (("town", "town"),), (("side", "side"),), (("size", "number"),))
        hole = "".join(
            f" {self.one('in', 'at')} {{{name}}}" for name, _ in params if self.chance(0.8)
        )
        phrase = (
            f"there is {id}{hole}"
            if sort == "flag"
            else self.one(f"the {id}{hole}", f"{id} point[s]{hole}")
        )
        at = Where(params)

        def cell():
            listed = sort == "list" and "north, west"
            return self.one(
                *[lambda: listed or self.value(sort, at, 1)] * 12, "-", 'gap "Unlisted."'
            )

        if self.chance(0.5):
            value = self.value(sort, at)
            return [f"{self.declare('term', id, phrase, sort, params=params)} = {value}"]
        keys, rows = self.one(
            lambda: ("mood", ["calm | angry/wild", f"{cell()} | {cell()}"]),
            lambda: ("level", ["level | value", f"1 | {cell()}", f"2..3 | {cell()}"]),
            lambda: ("camp", ["north | south | west | east", " | ".join(cell() for _ in range(4))]),
            lambda: (
                "duel, mood",
                [
                    "duel | calm/angry | wild",
                    *(f"{x} | {cell()} | {cell()}" for x in ("yes", "no")),
                ],
            ),
        )
        head, of = self.declare("table", id, phrase, sort, params=params, role="term").rsplit(
            ": ", 1
        )
        return [f"{head} by {keys}: {of}", "  source book p2", *(f"  | {row} |" for row in rows)]

    def board(self):
        at = Where((("town", "town"),))
        aims = ["prefer the largest", "prefer highest total guards", "prefer lowest total guards"]
        aims += ["prefer walled", "prefer lowest guards", "prefer highest guards"]
        limits = ["at most level", "at most 1 different walled", f"through {self.test(at, 0)}"]
        self.named += [Named("toll", "number", (("town", "town"),), "term")]
        return [
            'records towns "the towns" of town:',
            "  source book p2",
            '  column toll "the toll of {town}": 0..',
            '  column far "{town} is far": yes/no',
            "  | town | toll | far |",
            "  | north/south | 1 | no |",
            "  | else | level | yes |",
            self.one("", "private ")
            + self.declare("search", "tour", "the tour", "list", role="term"),
            "  from camp",
            *indented(self.random.sample(limits, 2) + self.random.sample(aims, 2)),
            f"  prefer {self.one('first', 'last')}",
            self.declare("fact", "alarm", "the alarm of {town}", "number", "0..4", at.names),
            f"  {self.one('worked out from toll', 'derived from guards', 'usually 1 unless duel')}",
            'retired term old_wage "the old wage": 0.. = 1',
        ]

    def action(self, id):
        amount, town = ("amount", "number"), ("town", "town")
        holes, params = self.one(
            ("", ()),
            (" {amount} crate[s]", (amount,)),
            (" {amount} in {town}", (amount, town)),
            (" {town}", (town,)),
            (" {amount} for {side}", (amount, ("side", "side"))),
            (" from {from} to {to}", (("from", "town"), ("to", "town"))),
            (" the lot", (town, ("loud", "flag"))),
        )
        at = Where(tuple(x for x in params if x[0] not in ("from", "to")), "action")
        lines = [f"only if {self.test(at, 1)}"] * self.chance(0.4) + ["silent"] * self.chance(0.1)
        lines += self.steps(at, 1) if self.chance(0.5) else []
        self.named.append(Named(id, "", params, "action"))
        return [f'action {id} "{id}{holes}"{self.params(params)}', *indented(lines)]

    def rule(self, id, depth):
        params = self.one((), (), (), (("town", "town"),), (("size", "number"),))
        at = Where(params)
        lines = ["source book p3"]
        lines += [
            f"when {self.one('duel', 'mood is calm', lambda: self.test(at, 1))}"
        ] * self.chance(0.3)
        lines += [f"only if {self.test(at, 1)}"] * self.chance(0.15) + ["asks rain"] * self.chance(
            0.1
        )
        lines += [
            self.one('reads "It acts."', 'reads "It acts:"', 'reads "It has {wage}." if rain')
        ] * self.chance(0.3)
        lines += ['sealed "0-0"'] * lines[-1].startswith("reads")
        lines += self.steps(at, depth, self.one(2, 3))
        self.named.append(Named(id, "", params, "rule"))
        return [f'rule {id} "{id.capitalize()}"{self.params(params)}:', *indented(lines)]

    def kinds(self):
        lines = []
        for kind, values in KINDS.items():
            lines.append(f'kind {kind} "{kind}[s]": {", ".join(values)}')
            lines += ["  include rival if duel"] * ("rival" in values)
            lines += ["  include east if level > 1"] * (kind == "town" and self.chance(0.3))
            if kind == "town" and self.chance(0.6):
                lines += [
                    "  ties:",
                    f"    prefer {self.one('first in ranking', 'walled', 'fewest guards')}",
                ]
                lines += ["    ring"] * self.chance(0.3)
        return [
            *lines,
            'action ring "ring the bell":',
            f"  {self.one('add 1 to noise', 'shift mood left 1')}",
        ]

    def helpers(self, name):
        """A term and a rule, and the rule that is their only user."""
        known, at = list(self.named), Where()
        lines = [f'term {name}_holds "{name} holds": yes/no = {self.test(at, 1)}']
        lines += [f'term {name}_sum "the {name} sum": {self.one(*RANGES)} = {self.number(at, 1)}']
        lines += [f'rule {name}_part "Part":', "  source book p3", *indented(self.steps(at, 1))]
        same = self.test(at, 0)
        inner = [
            f"if {same} and {name}_holds:",
            *indented([f"do {name}_part", *self.steps(at, 0)[: self.one(0, 9)]]),
        ]
        inner = [*self.steps(at, 0, 1)[: self.one(0, 9)], *inner, *self.under("else", at, 0)]
        steps = [f"if {same}:", *indented(inner), *self.under(f"if {name}_sum > 1", at, 0)]
        self.named = known
        return [*lines, f'rule {name} "Whole":', "  source book p3", *indented(steps)]

    def text(self, has_helpers):
        lines = ['phase turn "Turn":', "  source book p1-2", *self.kinds(), *self.facts()]
        lines += [
            'note hint "Hint":',
            '  source book "Hints"',
            '  text "Be bold."',
            '  assumed "So we read it."',
        ]
        lines += ['  gap "It says no more."', '  erratum 2026-01-31 "the sheet" was "Be shy."']
        lines += self.board()
        for id in ("fame", "fear", "hope"):
            lines += self.term(id)
        lines += [
            self.declare("fact", "might", "its might", "number"),
            f"  derived from {self.one('wage', 'gold')}",
        ]
        for id in ("raid", "trade", "build"):
            lines += self.action(id)
        lines += self.rule("patrol", 0) + self.rule("march", 1)
        lines += self.helpers("dawn") + self.helpers("dusk") if has_helpers else []
        last = ['rule main "Main":', "  source book p4", *indented(self.steps(Where(), 2, 3))]
        order = [
            "play:",
            "  end if rain",
            "  repeat until duel:",
            "    open main",
            "    do main",
            "    close main",
            "    end of turn",
        ]
        return "\n".join([*lines, *last, *order]) + "\n"


def random_bot(seed, has_helpers=False):
    """The files of a bot, as `analyse` takes them. Helpers are used in one place at most."""
    bot = Bot(Random(seed))
    settings = f"format: 1\ntitle: Test\nsources: {{book: Book}}\nnarrow: [{', '.join(NARROW)}]\n"
    settings += bot.one("", "options: {rain: no}\n")
    texts = {"01-turn.rules": bot.text(has_helpers), "game.yaml": settings}
    return {f"handbook/bot/{name}": text.encode() for name, text in texts.items()}

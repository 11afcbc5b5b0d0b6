"""Writes small bots at random, from the whole grammar. Most of them pass `check`."""

from dataclasses import dataclass, field
from random import Random

KINDS = {
    "mood": ["calm", "angry", "wild"],
    "town": ["north", "south", "west", "east"],
    "port": ["north", "south"],
    "side": ["bot", "you", "rival"],
    "player": ["you", "rival"],
}
RANGES = ["0..", "0..", "0..3", "0..6", "1..", "1..4", "2..5", "-2..4", "number", "money", "£1..£6"]
NARROW = ["mood", "duel", "level"]


@dataclass
class Named:
    id: str
    sort: str  # number, flag, list or a kind
    params: tuple = ()  # of (name, sort)
    role: str = "fact"


@dataclass(frozen=True)
class Where:
    """What a line may use."""

    names: tuple = ()  # of (name, sort)
    place: str = "rule"
    sharing: bool = False

    def having(self, name, sort):
        return Where(
            (*(x for x in self.names if x[0] != name), (name, sort)), self.place, self.sharing
        )


def fits(given, wanted):
    return given == wanted or set(KINDS.get(given, ["-"])) <= set(KINDS.get(wanted, []))


def indented(lines):
    return [f"  {line}" for line in lines]


@dataclass
class Values:
    random: Random
    named: list = field(default_factory=list)

    def one(self, *options):
        chosen = self.random.choice(options)
        return chosen() if callable(chosen) else chosen

    def chance(self, share):
        return self.random.random() < share

    def ref(self, sort, at, roles=("fact", "tally", "term"), about=None):
        found = [x for x in self.named if fits(x.sort, sort) and x.role in roles]
        about_it = [x for x in found if any(fits(about, each) for _, each in x.params)]
        named = self.random.choice(about_it or found)
        args = [self.argument(each, at) for _, each in named.params]
        return named.id + "".join(f" of {each}" for each in args)

    def argument(self, sort, at):
        near = [name for name, each in at.names if fits(each, sort)]
        if near and self.chance(0.8):
            return near[-1] if self.chance(0.7) else self.random.choice(near)
        if sort == "number":
            return self.one(lambda: str(self.random.randint(0, 4)), "level", "gold", "(gold - 2)")
        if sort == "flag":
            return self.one("yes", "no", "rain", "duel")
        return self.one(*KINDS[sort], *{"town": ["camp"], "mood": ["mood"]}.get(sort, []))

    def operand(self, at, about=None):
        near = [name for name, sort in at.names if sort == "number"] + ["rest"] * at.sharing
        if near and self.chance(0.3):
            return self.random.choice(near)
        if self.chance(0.3) and not about:
            return str(self.random.randint(1, 4))
        return self.ref("number", at, about=about)

    def group(self, at, depth, kinds=tuple(KINDS)):
        kind = self.random.choice(kinds)
        name = self.one(kind, kind, kind, "other", "goal")
        at = at.having(name, kind)
        words = kind if name == kind else f"{kind} as {name}"
        return words + (f" that {self.test(at, depth, kind)}" if self.chance(0.65) else ""), at

    def number(self, at, depth=2):
        if depth <= 0 or self.chance(0.35):
            return self.operand(at)
        a, b, deeper = self.operand(at), self.operand(at), depth - 1

        def fold():
            group, inner = self.group(at, deeper, ("town", "side", "port"))
            measure = self.ref("number", inner, about=inner.names[-1][1])
            return f"{self.one('total', 'highest', 'lowest')} {measure} over {group}"

        return self.one(
            lambda: f"{a} {self.one('+', '-', '*', 'at most', 'at least')} {b}",
            lambda: f"{a} - {b} {self.one('+', 'at most', 'at least')} {self.operand(at)}",
            lambda: (
                f"{a} divided by {self.one('2', '3', 'level')} rounded {self.one('up', 'down')}"
            ),
            lambda: (
                f"({self.number(at, deeper)}) if {self.test(at, deeper)} else {self.number(at, deeper)}"
            ),
            lambda: f"count of {self.group(at, deeper)[0]}",
            lambda: f"(count of {self.group(at, deeper)[0]}) + {a}",
            lambda: f"{a} per {self.group(at, deeper)[0]}",
            fold,
        )

    def test(self, at, depth=2, about=None):
        def simple():
            kind = about if about and self.chance(0.7) else self.one("mood", "mood", "town")
            near = [name for name, sort in at.names if sort == kind]
            subject = near[-1] if near else {"town": "camp", "mood": "mood"}.get(kind, "leader")
            values = "/".join(self.random.sample(KINDS[kind], self.one(1, 1, 2)))
            return self.one(
                lambda: self.ref("flag", at, about=about),
                lambda: f"not {self.ref('flag', at, about=about)}",
                lambda: (
                    f"{self.operand(at, about or '-')} {self.one('<', '<=', '>', '>=', '=', '!=')} {self.operand(at)}"
                ),
                lambda: (
                    f"{self.operand(at, about or '-')} {self.one('>', '=', '<')} {self.one('0', '1', '2')}"
                ),
                lambda: f"{subject} {self.one('is', 'is not')} {values}",
                lambda: self.one("duel", "level > 1", "mood is calm", "leader is player"),
                lambda: (
                    f"{self.argument('town', at)} {self.one('is', 'is not')} in {self.ref('list', at)}"
                ),
                lambda: f"{self.argument('side', at)} has {self.extreme()} farms",
            )

        if depth <= 0 or self.chance(0.55):
            return simple()
        word = self.one("and", "or")
        return self.one(
            lambda: f"{simple()} {word} {simple()}",
            lambda: f"({simple()} or {simple()}) and {simple()}",
            lambda: f"{simple()} or {simple()} and {simple()}",
            lambda: f"not ({simple()} {word} {simple()})",
            lambda: f"({self.one('any', 'no')} {self.group(at, depth - 1)[0]}) {word} {simple()}",
            lambda: f"({self.one('any', 'no')} {self.group(at, depth - 1)[0]})",
            lambda: f"({simple()} if {simple()} else {simple()})",
        )

    def extreme(self):
        return self.one("most", "fewest", "highest", "lowest", "outright most")

    def rank(self, kind, at, lead="with "):
        return self.one(
            lambda: f"{lead}{self.extreme()} {self.ref('number', at, about=kind)}",
            lambda: f"{lead}{self.extreme()} {self.ref('number', at, about=kind)}",
            lambda: (
                self.one("first", "last")
                + (
                    f" in {self.one('route', 'ranking')}"
                    if kind == "town" and self.chance(0.5)
                    else ""
                )
            ),
            lambda: f"{self.one('starting at', 'next after')} {self.one(*KINDS[kind])}",
        )

    def criterion(self, kind, at):
        return self.one(
            lambda: self.test(at, 1, kind),
            lambda: self.rank(kind, at, ""),
            lambda: f"{self.test(at, 0, kind)} {self.rank(kind, at)}",
        )

    def selection(self, sort, at, hows=("a", "a", "an", "a chosen", "each")):
        """The words, the lines under them, and what may be used afterwards."""
        group, inner = self.group(at, 1, [kind for kind in KINDS if fits(kind, sort)])
        kind = inner.names[-1][1]
        rank = f" {self.rank(kind, inner)}" if self.chance(0.5) else ""
        words = self.one(
            [], [], [], ["prefer"], ["prefer", "prefer"], ["first", "next"], ["first", "prefer"]
        )
        under = [f"{word} {self.criterion(kind, inner)}" for word in words]
        return f"{self.one(*hows)} {group}{rank}", under, inner

    def value(self, sort, at, depth=2):
        if sort == "number":
            return self.number(at, depth)
        if sort == "flag":
            return self.test(at, depth)
        if sort == "list":
            return self.one("route", "nothing", "ranking")
        if self.chance(0.3):
            return f"{self.argument(sort, at)} if {self.test(at, 0)} else {self.argument(sort, at)}"
        return self.argument(sort, at)


@dataclass
class Steps(Values):
    favors: int = 0

    def steps(self, at, depth, count=None):
        lines = []
        for _ in range(count or self.one(1, 1, 2, 2, 3)):
            if self.chance(0.12):
                words, under, at = self.selection(
                    self.one("town", "side", "player"), at, ("a", "a chosen")
                )
                lines += [f"pick {words}", *indented(under)]
            lines += self.block(at, depth - 1) if depth and self.chance(0.55) else self.leaf(at)
        if at.place != "action" and self.chance(0.08):
            lines.append(self.one("stop", "stop", "stop", 'stop at gap "Nobody knows."'))
        return lines

    def under(self, head, at, depth, count=None):
        return [f"{head}:", *indented(self.steps(at, depth, count))]

    def leaf(self, at):
        if at.place == "action" or self.chance(0.25):
            return self.change(at)
        if at.place == "rule" and self.chance(0.15):
            return self.favor(at)
        if self.chance(0.8):
            return self.call(at)
        return self.one(
            lambda: [
                f"roll {self.one('1', '2', 'level', 'gold - 2')} dice for {self.one('die', 'hits')}"
            ],
            lambda: [f"draw card from {self.one('guards', 'walled')}"],
            ["see hint"],
            ["nothing"],
        )

    def call(self, at):
        target = self.random.choice([x for x in self.named if x.role in ("action", "rule")])
        args, under = [], []
        for _, sort in target.params:
            if sort in KINDS and self.chance(0.5):
                words, under, at = self.selection(sort, at)
                args.append(words)
            else:
                args.append(self.value(sort, at, 1))
        words = f"{'do ' * (target.role == 'rule')}{target.id} {', '.join(args)}"
        return [words.strip(), *indented(under)]

    def change(self, at):
        stored = ("fact", "tally")
        terms = [x for x in self.named if x.role == "term" and x.sort == "number"]
        changes_term = terms and at.place != "action" and self.chance(0.25)
        target = self.random.choice(terms).id if changes_term else self.ref("number", at, stored)
        amount = self.number(at, self.one(0, 0, 1))
        if self.chance(0.08):
            words, under, _ = self.selection("town", at, ("a", "a chosen"))
            return [f"set camp to {words}", *indented(under)]
        line = self.one(
            *[f"add {amount} to {target}", f"subtract {amount} from {target}"] * 3,
            f"set {target} to {amount}",
            f"adjust {target} by {self.operand(at)}",
            lambda: (
                f"set {self.ref('flag', at, stored)} to {self.one('yes', 'no', lambda: self.test(at, 1))}"
            ),
            lambda: self.one(
                f"set mood to {self.value('mood', at)}",
                f"shift mood {self.one('left', 'right')} {self.one('1', 'level')}",
            ),
            lambda: f"add {self.argument('town', at)} to {self.one('route', 'visited')}",
            lambda: (
                f"forget {self.one('gold', 'guards', 'rain', 'guards of ' + self.argument('town', at))}"
            ),
        )
        return [line]

    def block(self, at, depth):
        def choice():
            lines = self.under(f"if {self.test(at)}", at, depth)
            lines += self.under(f"else if {self.test(at)}", at, depth) if self.chance(0.2) else []
            return lines + (self.under("else", at, depth) if self.chance(0.4) else [])

        def cases():
            key, heads = self.one(
                ("mood", ["calm", "angry", "wild"]),
                ("mood", ["calm/wild", "else"]),
                ("level", ["1", "2..3"]),
                ("duel", ["yes", "no"]),
                ("gold", ["0..1", "else"]),
            )
            return [
                f"by {key}:",
                *indented(x for head in heads for x in self.under(head, at, depth)),
            ]

        def each():
            if self.chance(0.25):
                return self.under(
                    f"for each town in {self.ref('list', at)}", at.having("town", "town"), depth
                )
            group, inner = self.group(at, 1)
            return self.under(f"for each {group}", inner, depth)

        def repeat():
            if self.chance(0.6):
                return self.under(
                    f"repeat {self.one('2', 'level', 'gold at most 3')} times", at, depth
                )
            body = [*self.steps(at, 0, 1)[:1], "add 1 to laps"]
            return self.one(
                ["repeat while laps < 2:", *indented(body)],
                ["repeat:", "  if laps < 2:", *indented(indented(body))],
            )

        def listed():
            pots = [] if at.sharing else ["share out gold", "share out stock", "share out wage"]
            head = self.one(
                "try", "try until 1 done", "try until 2 done", "try until level done", *pots
            )
            inner = Where(at.names, at.place, at.sharing or head in pots)
            favor = self.favor(inner) if at.place == "rule" and self.chance(0.3) else []
            return [f"{head}:", *indented(favor + self.steps(inner, depth, self.one(2, 3)))]

        return self.one(choice, choice, cases, each, repeat, *[listed] * 2 * (at.place != "action"))

    def favor(self, at):
        self.favors += 1
        name, each = chr(ord("a") + self.favors % 26) * (1 + self.favors // 26), self.chance(0.15)
        at = Where(at.names, "favor", at.sharing)
        at = at.having("port", "port") if each else at
        inner = at.having("buyer", "player")

        def price():
            return (
                f"{self.one('pay', 'get')} {self.one('0', '1', '2', lambda: self.number(inner, 1))}"
            )

        table = ["price by mood:", "  | calm | angry | wild |", f"  | {price()} | - | {price()} |"]
        lines = table if self.chance(0.3) else [price()]
        for share, line in (
            (0.4, lambda: f"only if {self.test(inner, 1)}"),
            (0.15, lambda: self.one("forced", f"forced if {self.test(at, 0)}")),
            (0.1, "in part"),
            (0.25, lambda: self.one("limit 1", "limit 2", "limit 1 per turn")),
            (0.2, lambda: f"involves {self.one('leader', 'everyone', 'you')}"),
            (0.1, "asks rain"),
        ):
            lines += [self.one(line)] if self.chance(share) else []
        lines += self.steps(inner, 1) if self.chance(0.8) else []
        return [f'favor bribe_{name} "Bribe {name}"{" of port" * each}:', *indented(lines)]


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
            self.declare("fact", "gold", "its gold", "number", self.one("0..", "0..6", "money")),
            self.declare("fact", "stock", "the stock", "number"),
            self.declare("fact", "guards", "guard[s] in {town}", "number", params=town),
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

    def text(self):
        lines = ['phase turn "Turn":', "  source book p1-2", *self.kinds(), *self.facts()]
        lines += [
            'note hint "Hint":',
            '  source book "Hints"',
            '  text "Be bold."',
            '  assumed "So we read it."',
        ]
        lines += ['  gap "It says no more."', '  erratum 2026-01-31 "the sheet" was "Be shy."']
        for id in ("fame", "fear", "hope"):
            lines += self.term(id)
        lines += [
            self.declare("fact", "might", "its might", "number"),
            f"  derived from {self.one('wage', 'gold')}",
        ]
        for id in ("raid", "trade", "build"):
            lines += self.action(id)
        lines += self.rule("patrol", 0) + self.rule("march", 1)
        last = ['rule main "Main":', "  source book p4", *indented(self.steps(Where(), 2, 3))]
        order = [
            "play:",
            "  end if rain",
            "  repeat until duel:",
            "    open main",
            "    do main",
            "    close main",
        ]
        return "\n".join([*lines, *last, *order]) + "\n"


def random_bot(seed):
    """The files of a bot, as `analyse` takes them."""
    bot = Bot(Random(seed))
    settings = f"format: 1\ntitle: Test\nsources: {{book: Book}}\nnarrow: [{', '.join(NARROW)}]\n"
    settings += bot.one("", "options: {rain: no}\n")
    texts = {"01-turn.rules": bot.text(), "game.yaml": settings}
    return {f"handbook/bot/{name}": text.encode() for name, text in texts.items()}

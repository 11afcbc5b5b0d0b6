"""Writes values and conditions at random, over the names of a random bot."""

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
                f"({self.number(at, deeper)}) if {self.test(at, deeper)} "
                f"else {self.number(at, deeper)}"
            ),
            lambda: f"count of {self.group(at, deeper)[0]}",
            lambda: f"(count of {self.group(at, deeper)[0]}) + {a}",
            lambda: f"{a} per {self.group(at, deeper)[0]}",
            fold,
            lambda: self.one(
                lambda: f"the distance from {self.two_towns(at, 'to')} + {a}",
                lambda: f"the distance from {self.two_towns(at, 'to')} {self.through(at, deeper)}",
                f"the size of {self.one('route', 'cards')}",
                f"count of town that town is in (the {self.one('top', 'discards')} of cards)",
                "the place of camp",
            ),
        )

    def two_towns(self, at, link):
        return f"{self.argument('town', at)} {link} {self.argument('town', at)}"

    def through(self, at, depth):
        return f"through {self.group(at, depth, ('town',))[0]}"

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
                    f"{self.operand(at, about or '-')} "
                    f"{self.one('<', '<=', '>', '>=', '=', '!=')} {self.operand(at)}"
                ),
                lambda: (
                    f"{self.operand(at, about or '-')} "
                    f"{self.one('>', '=', '<')} {self.one('0', '1', '2')}"
                ),
                lambda: f"{subject} {self.one('is', 'is not')} {values}",
                lambda: self.one("duel", "level > 1", "mood is calm", "leader is player"),
                lambda: (
                    f"{self.argument('town', at)} {self.one('is', 'is not')} "
                    f"in {self.ref('list', at)}"
                ),
                lambda: f"{self.argument('side', at)} has {self.extreme()} farms",
                lambda: self.one(
                    lambda: self.two_towns(at, self.one("is next to", "is not next to")),
                    lambda: self.two_towns(at, "is not reachable from"),
                    lambda: f"({self.two_towns(at, 'is reachable from')} {self.through(at, 0)})",
                    f"mood {self.one('<', '>=', '>')} angry",
                ),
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
            lambda: f"({simple()} as far as known)",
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
            lambda: (
                f"{self.one('starting at', 'next after', 'next before')} {self.one(*KINDS[kind])}"
            ),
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
            return self.one(
                "route",
                "nothing",
                "ranking",
                "the discards of cards",
                lambda: f"the list of {self.group(at, 0, ('town',))[0]}",
            )
        if sort == "town" and self.chance(0.1):
            return f"the one town next {self.one('after', 'before')} camp"
        if self.chance(0.3):
            return f"{self.argument(sort, at)} if {self.test(at, 0)} else {self.argument(sort, at)}"
        return self.argument(sort, at)

"""Writes steps and favors at random."""

from dataclasses import dataclass

from support.random_values import KINDS, Values, Where, indented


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
            lambda: [self.one("draw card from cards", "look at card 2 of cards as card")],
            ["see hint"],
            ["nothing"],
        )

    def call(self, at):
        target = self.random.choice([x for x in self.named if x.role in ("action", "rule")])
        args, under = [], []
        spreads = [sort for _, sort in target.params] == ["number", "town"] and self.chance(0.3)
        for _, sort in target.params:
            if spreads and sort == "number":
                args.append(f"{self.operand(at)} evenly")
            elif sort in KINDS and (spreads or self.chance(0.5)):
                best = f"the best {self.one('1', '2', 'level')}"
                hows = ("each",) if spreads else ("a", "a", "an", "a chosen", "each", best)
                words, under, at = self.selection(sort, at, hows)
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
                f"set {self.ref('flag', at, stored)} "
                f"to {self.one('yes', 'no', lambda: self.test(at, 1))}"
            ),
            lambda: self.one(
                f"set mood to {self.value('mood', at)}",
                f"shift mood {self.one('left', 'right')} {self.one('1', 'level')}",
            ),
            lambda: f"add {self.argument('town', at)} to {self.one('route', 'visited')}",
            lambda: self.one(
                f"add camp to the {self.one('top', 'bottom', 'discards')} of cards",
                f"shuffle {self.one('all cards', 'the discards')} into cards",
                f"set {self.one('guards', 'stock', 'everything')} to the start",
            ),
            lambda: (
                "forget "
                + self.one(
                    "gold", "guards everywhere", "rain", f"guards of {self.argument('town', at)}"
                )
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

        def if_known():
            return self.under("as far as known", at, 0)

        own = [if_known] if at.place == "action" else [listed, listed]
        return self.one(choice, choice, cases, each, repeat, *own)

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
            (0.1, lambda: f"legal only if {self.test(inner, 0)}"),
            (0.1, "in part"),
            (0.25, lambda: self.one("limit 1", "limit 2", "limit 1 per turn")),
            (0.2, lambda: f"involves {self.one('leader', 'everyone', 'you')}"),
            (0.1, "asks rain"),
        ):
            lines += [self.one(line)] if self.chance(share) else []
        lines += self.steps(inner, 1) if self.chance(0.8) else []
        return [f'favor bribe_{name} "Bribe {name}"{" of port" * each}:', *indented(lines)]

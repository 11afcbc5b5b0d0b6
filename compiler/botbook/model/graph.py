"""Which declaration depends on which, and where each favor is on offer."""

from collections.abc import Iterable, Iterator, Mapping

from botbook.model import steps as s
from botbook.model.expressions import FLAG, Among, Expr, Not, Ref, Selection
from botbook.model.game import Declaration, Declared, Fact, Game, Kind, Rule, is_retired, per_game
from botbook.model.record import Record, per_record
from botbook.model.tree import find, walk

_READING = (Ref, s.Call, s.Roll, s.Draw)
_NAMING = (*_READING, s.Forget, s.See, s.Window)
_ASKING = (s.Favor, Rule)


def kind_key(id: str) -> str:
    """Kinds have names of their own: `mood` may be both a kind and a fact."""
    return f"kind {id}"


def key_of(declaration: Declaration) -> str:
    return kind_key(declaration.id) if isinstance(declaration, Kind) else declaration.id


@per_game
def everything(game: Game) -> dict[str, Kind | Declared]:
    return {**{kind_key(id): kind for id, kind in game.kinds.items()}, **game.declarations}


def mentions(root: object) -> frozenset[str]:
    """Every declaration that `root` names, in its steps, its types or its phrases."""
    known = vars(root) if isinstance(root, Record) else {}
    if (found := known.get("_mentions")) is None:
        found = known["_mentions"] = frozenset(_mentioned(root))
    return found


def _mentioned(root: object) -> set[str]:
    found = set()
    for node in walk(root):
        if isinstance(node, _NAMING):
            found.add(node.id)
        elif isinstance(node, _ASKING):
            found.update(node.asks)
        elif isinstance(node, Among) and node.group:
            found.add(kind_key(node.group))
        if (of := getattr(node, "type", None)) and of.kind:
            found.add(kind_key(of.kind))
    return found


def running_parts(declaration: Declaration) -> list[object]:
    """The parts that the engine runs, without phrases and marks."""
    names = "value derived usual unless when only_if steps included ties after_tie".split()
    return [getattr(declaration, name, None) for name in names]


def evaluates(root: object, game: Game) -> set[str]:
    """The declarations that running `root` can read or run."""
    found: set[str] = set()
    unread: set[int] = set()
    for node in walk(root):
        if isinstance(node, s.Marked):
            if node.marks.assumed or node.marks.gaps or node.marks.wording:
                unread.update(map(id, walk(node.marks)))
            if isinstance(node, s.Change) and _writes_blind(node):
                unread.add(id(node.target))
        if isinstance(node, _READING):
            if id(node) not in unread:
                found.add(node.id)
        elif isinstance(node, Selection):
            kind = game.kinds[node.type.kind]
            found |= _members_read(kind)
            found |= {kind_key(kind.id)} if node.how == "one" or node.count else set()
        elif isinstance(node, s.Favor) and game.purse:
            found |= {game.purse.id} | _members_read(game.kinds[game.purse.players])
            found |= _members_read(game.kinds[node.each.type.kind]) if node.each else set()
        if isinstance(node, s.Call):
            served = [arg for arg in node.args if isinstance(arg, Selection) and arg.how == "each"]
            found |= {kind_key(arg.type.kind) for arg in served}
    return found


def _members_read(kind: Kind) -> set[str]:
    return {ref.id for ref in find(kind.included, Ref)} if kind.included else set()


def _writes_blind(change: s.Change) -> bool:
    return change.op == "set" or change.target.type.numeric


@per_game
def evaluation_graph(game: Game) -> dict[str, set[str]]:
    members = [(id, sorted(_members_read(x))) for id, x in game.kinds.items() if x.included]
    around = repr([members, game.purse and (game.purse.id, game.purse.players)])
    graph = {}
    for key, each in everything(game).items():
        if (found := (known := _evaluated(each)).get(around)) is None:
            found = known[around] = evaluates(running_parts(each), game)
        graph[key] = found
    return graph


@per_record
def _evaluated(each: Declaration) -> dict[str, set[str]]:
    """By all else that `evaluates` looks at."""
    return {}


def reachable(graph: Mapping[str, Iterable[str]], roots: Iterable[str]) -> set[str]:
    seen, pending = set(), list(roots)
    while pending:
        if (key := pending.pop()) not in seen:
            seen.add(key)
            pending += graph.get(key, ())
    return seen


def inverted(graph: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    users: dict[str, list[str]] = {}
    for user, used in graph.items():
        for key in used:
            users.setdefault(key, []).append(user)
    return users


def facts_read(game: Game, root: object) -> list[str]:
    found = reachable(evaluation_graph(game), evaluates(root, game))
    return sorted(key for key in found if isinstance(game.declarations.get(key), Fact))


@per_game
def favor_windows(game: Game) -> dict[str, list[str]]:
    """For each rule with favors: the rules and phases during which they are on offer."""
    rules = {rule.id: rule for rule in game.all(Rule)}
    calls = {
        id: {c.id for c in find(rule.steps, s.Call)} & set(rules) for id, rule in rules.items()
    }
    inside = {id: reachable(calls, [id]) for id in rules}
    windows = {
        rule.id: {outer for outer in rules if rule.id in inside[outer]}
        for _, rule in game.favors.values()
    }
    for held, during in _held_open(game):
        windows.setdefault(held, set()).update(inside.get(during, ()))
    for rule in filter(is_retired, rules.values()):  # it is played no more, but its phase is
        for held, during in _held_open(game):
            windows[held].update([rule.id] * (rules[during].phase == rule.phase))
    held_rules = {held for held, _ in _held_open(game)}
    return {
        id: sorted(found | {rules[each].phase for each in (found - held_rules or found)})
        for id, found in windows.items()
    }


def _held_open(game: Game) -> Iterator[tuple[str, str]]:
    held: list[str] = []
    for node in walk(game.play):
        if isinstance(node, s.Window):
            held = [id for id in held if id != node.id] + [node.id] * node.opens
        elif isinstance(node, s.Call):
            yield from ((id, node.id) for id in held)


def favor_contexts(rule: Rule) -> Iterator[tuple[s.Favor, list[Expr]]]:
    """Each favor of a rule, with the `if` tests and `by` cases that it stands under."""

    def visit(steps: s.Steps, tests: list[Expr]) -> Iterator[tuple[s.Favor, list[Expr]]]:
        for step in steps:
            if isinstance(step, s.Favor):
                yield step, tests
            elif isinstance(step, s.If):
                yield from visit(step.steps, [*tests, step.test])
                yield from visit(step.otherwise, [*tests, Not(FLAG, step.test)])
            elif isinstance(step, s.By):
                for case in step.cases:
                    values = tuple(each for each in case.patterns if isinstance(each, str))
                    among = [Among(FLAG, step.key, values)] if values else []
                    yield from visit(case.steps, [*tests, *among])
            else:
                for body in s.bodies(step):
                    yield from visit(body, tests)

    return visit(rule.steps, [rule.when] if rule.when else [])

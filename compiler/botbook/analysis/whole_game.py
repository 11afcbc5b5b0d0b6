"""Checks that need the whole model: cycles, clashing favors and unused declarations."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from botbook.diagnostics import Problem, Report, Span, fix
from botbook.model.expressions import Over, Ref
from botbook.model.game import Action, Declaration, Fact, Game, Kind, Rule, Tally, Term, is_retired
from botbook.model.graph import evaluation_graph, everything, mentions
from botbook.model.record import per_record
from botbook.model.steps import Favor, See
from botbook.model.tree import find

MAX_CHAIN = 40


def check_cycles(game: Game, report: Report) -> None:
    declared = everything(game)
    graph = {key: x | _printed_with(declared[key]) for key, x in evaluation_graph(game).items()}
    if _has_long_chain(graph):
        _check_chains(graph, declared, report)
    for kind in game.kinds.values():
        for count in find(kind.included, Over):
            hint = "name the condition as a term"
            report.add(Problem("nested", "`include` cannot count", count.at, hint))


def _has_long_chain(graph: Mapping[str, set[str]]) -> bool:
    """A circle is one too. This is much quicker than finding out where."""
    reached = set(graph)
    for _ in range(MAX_CHAIN):
        reached = set().union(*[graph.get(key, ()) for key in reached])
    return bool(reached)


def _check_chains(
    graph: dict[str, set[str]], declared: Mapping[str, Declaration], report: Report
) -> None:
    while True:
        try:
            order = list(TopologicalSorter({k: sorted(v) for k, v in graph.items()}).static_order())
            break
        except CycleError as error:
            loop = error.args[1][::-1]
            message = f"`{loop[0]}` depends on itself: {' → '.join(loop)}"
            hint = "break the circle; use `repeat` for something that happens again"
            report.add(Problem("cycle", message, declared[loop[0]].at, hint))
            graph[loop[0]].discard(loop[1])
    depth: dict[str, int] = {}
    for key in order:
        depth[key] = 1 + max((depth[each] for each in graph.get(key, ())), default=0)
        if depth[key] == MAX_CHAIN + 1:
            message = f"`{key}` rests on a chain of more than {MAX_CHAIN} declarations"
            report.add(Problem("too-deep", message, declared[key].at, "shorten the chain"))


@per_record
def _printed_with(each: Declaration) -> set[str]:
    """Printing follows phrases and `see`, so they must not loop either."""
    seen = find(each.steps, See) if isinstance(each, Rule) else []
    return {ref.id for ref in find((each.phrase, each.forms), Ref)} | {see.id for see in seen}


def check_favor_ids(game: Game, report: Report) -> None:
    seen: dict[str, Span] = {id: each.at for id, each in game.declarations.items()}
    for rule in game.all(Rule):
        for favor in _favors_in(rule):
            if favor.id in seen:
                message, hint = f"`{favor.id}` is declared twice", "rename or remove one of them"
                report.add(Problem("duplicate", message, favor.at, hint, seen[favor.id]))
            seen[favor.id] = favor.at


@per_record
def _favors_in(rule: Rule) -> list[Favor]:
    return find(rule.steps, Favor)


def check_unused(game: Game, asked_by_examples: set[str], report: Report) -> None:
    """Rules, tables and notes print and can be asked on their own, so they are never unused."""
    declared = everything(game)
    used = {*mentions([game.play, game.purse]), *game.settings.narrow, *asked_by_examples}
    used |= {game.purse.id, f"kind {game.purse.players}"} if game.purse else set()
    for key, each in declared.items():
        used |= mentions(each) - {key}
    for key, each in declared.items():
        if key in used or is_retired(each):
            continue
        helper = isinstance(each, Kind | Fact | Tally | Action | Term) and each.keyword != "table"
        if helper or each.visibility == "private":
            message = f"the {each.keyword} `{each.id}` is never used"
            hint = fix("use or remove it", f"Remove `{each.id}`", removes=True)
            report.add(Problem("unused", message, each.at, hint, severity="warning"))


def check_retired(game: Game, report: Report) -> None:
    """What is printed may lean on nothing that is not, but for the books that it keeps for old
    callers: a silent action, or what a fact is derived from."""
    retired = {
        id
        for id, each in game.declarations.items()
        if is_retired(each) and not getattr(each, "silent", False)
    }
    for each in game.declarations.values() if retired else ():
        if not is_retired(each) and not isinstance(each, Fact):
            for id in sorted(mentions(each) & retired):
                message = f"`{each.id}` uses `{id}`, which is retired and so is never printed"
                hint = "use what replaced it, or take `retired` off"
                report.add(Problem("retired", message, each.at, hint, severity="warning"))

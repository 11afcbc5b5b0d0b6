"""Checks what a sheet will say: that sealed wording is current, and that nothing is missing."""

from botbook.diagnostics import Problem, Report
from botbook.model import expressions as e
from botbook.model import seals
from botbook.model import steps as s
from botbook.model.game import Action, Declaration, Fact, Game, Rule, Term, is_retired
from botbook.model.graph import mentions
from botbook.model.ranges import constant
from botbook.model.tree import find, walk


def check_seals(game: Game, report: Report) -> None:
    for owner, node, wording in seals.passages(game):
        if why := _unsealable(node, wording):
            report.add(Problem("unsealable", why[0], wording.at, why[1]))
        elif report.wants_warnings and not seals.is_current(node, game):
            has_changed = f"the logic of `{owner}` has changed since its wording was sealed"
            message = has_changed if wording.seal else "this wording has no seal"
            hint = f"reread the wording, mend it if need be, then run `botbook seal {owner}`"
            report.add(Problem("stale-seal", message, wording.at, hint, severity="warning"))


def insist_on_seals(report: Report) -> None:
    """An author may try, test and diff new logic before rereading its wording, but not print it."""
    for problem in (each for each in report.problems if each.code == "stale-seal"):
        problem.severity = "error"


def _unsealable(node: seals.Sealable, wording: s.Wording) -> tuple[str, str] | None:
    is_table = isinstance(node, Term) and isinstance(node.value, e.Grid | e.Connected)
    if is_table or (isinstance(node, s.Marked) and seals.is_priority_list(node)):
        return "a table or a priority list is always printed as it is", "remove the wording"
    if isinstance(node, Declaration) and not isinstance(node, Rule | Term | Fact):
        return f"a {node.keyword} has no logic to put into words", "reword its phrase instead"
    if not wording.sentences and not isinstance(node, Term | Rule | s.Favor):
        return "this seal has no wording", 'add a line such as `reads "…"` above it'
    return None


def check_closed(game: Game, report: Report) -> None:
    """A printed line may lean on the base game, but on no hidden part of the bot's own rules."""
    hidden = {id for id, each in game.declarations.items() if _is_hidden(each, game)}
    hint = "take `off sheet` off it; or write `base rule` instead, if every player knows it"
    for each in game.declarations.values():
        if hidden.isdisjoint(mentions(each)) or not _is_shown(each, game):
            continue
        for node in _shown_parts(each):
            if isinstance(node, e.Ref | s.Call) and node.id in hidden:
                hidden.remove(node.id)
                message = f"`{each.id}` is on the sheet, and leans on `{node.id}`, which is off it"
                there = game.declarations[node.id].at
                report.add(Problem("not-closed", message, node.at, hint, there, "warning"))


def _is_shown(each: Declaration, game: Game) -> bool:
    is_bookkeeping = isinstance(each, Action | Fact) and game.settings.hides_bookkeeping
    is_covered = each.marks.is_base or each.marks.wording is not None
    return not (each.off_sheet or is_covered or is_bookkeeping or is_retired(each))


def _is_hidden(each: Declaration, game: Game) -> bool:
    if not each.off_sheet or each.marks.is_base or each.marks.wording:
        return False
    return isinstance(each, Rule) or (isinstance(each, Term) and not constant(each.ref, game))


def _shown_parts(each: Declaration) -> list[e.Node]:
    covered = [x for x in find(each, s.Marked) if x.marks.wording or x.marks.is_base]
    legal = [x for x in find(each, e.Presumed) if x.is_base]
    hidden = {id(node) for node in walk([covered, legal])}
    return [node for node in walk(each) if id(node) not in hidden]

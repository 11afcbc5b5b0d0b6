"""Phrases that `check` accepts, but that will print badly."""

from collections.abc import Iterator

from botbook.diagnostics import Problem, fix
from botbook.english import phrases
from botbook.model import expressions as e
from botbook.model.game import Action, Declared, Game, Rule, Valued, is_retired
from botbook.model.record import per_record
from botbook.model.tree import find


def awkward_phrases(game: Game) -> Iterator[Problem]:
    printed = [x for x in game.declarations.values() if not is_retired(x) and not x.off_sheet]
    negated = {id for each in printed for id in _negated_in(each)}
    for each in printed:
        if fault := _fault(each, each.id in negated):
            yield Problem("awkward-phrase", fault[0], each.at, fault[1], severity="warning")


@per_record
def _negated_in(each: Declared) -> list[str]:
    return [x.test.id for x in find(each, e.Not) if isinstance(x.test, e.Ref)]


def _fault(each: Declared, is_negated: bool) -> tuple[str, str] | None:
    last = each.phrase[-1] if each.phrase else ""
    if isinstance(each, Valued | Action) and isinstance(last, str) and last.endswith((".", "?")):
        hint = f"take the `{last[-1]}` off its end"
        hint = fix(hint, hint.capitalize(), pattern='[.?]"', replacement='"')
        return "this phrase will stand in longer sentences", hint
    if (
        is_negated
        and not each.form("negated")
        and phrases.negated(each.phrase)[0] == phrases.NOT_SO
    ):
        message = f"`not {each.id}` will print as “{phrases.NOT_SO}…”"
        return message, 'add a line `negated "…"`, or give the phrase a verb such as "is"'
    is_said = isinstance(each, Rule) and not (each.marks.is_base or each.marks.wording)
    for param in (x for x in each.params if x.type == e.FLAG and is_said):
        message = f"a test of `{param.name}` will print as “{param.name} applies”"
        return message, "make it a kind with two named values, or a fact with a phrase"
    return None

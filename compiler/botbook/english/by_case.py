"""Values and conditions that go by a fact that sheets are narrowed by, said case by case."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from botbook.english.voice import Voice
from botbook.english.words import Hole, Said, joined, plain, text
from botbook.model import expressions as e
from botbook.model.game import Fact, Game, Term
from botbook.model.seals import one_cell
from botbook.model.tree import map_children, substitute
from botbook.rewriting.values import Folder

Known = Mapping[str, list[e.Value]]


def describe_narrowing(game: Game, fixed: Mapping[str, e.Value]) -> str:
    """Such as "calm, 1 player"."""
    voice, parts = Voice(game), []
    for name, value in fixed.items():
        fact = game.get(name, Fact)
        if fact.type.base == "flag":
            parts.append(voice.clause(fact.ref, negate=not value))
        elif any(isinstance(part, e.Plural) for part in fact.phrase):
            parts.append(voice.fill((e.Literal(fact.type, value), " ", *fact.phrase)))
        else:
            name_first = text(voice.name(fact.ref), " ") if fact.type.numeric else ()
            parts.append(text(name_first, voice.value(value, fact.type)))
    return plain(joined(parts))


def case_table(id: str, game: Game) -> Term | None:
    """A table with no other key."""
    each = game.declarations.get(id)
    if isinstance(each, Term) and isinstance(each.value, e.Grid) and not each.value.keys[1:]:
        key = each.value.keys[0]
        return each if isinstance(key, e.Ref) and key.id in game.settings.narrow else None
    return None


def is_short(id: str, game: Game) -> bool:
    """Whether a sentence has room for all its cases."""
    term = case_table(id, game)
    if not term or term.type.sequence or term.type.base == "flag":
        return False
    assert isinstance(term.value, e.Grid)
    return all(isinstance(cell.value, e.Literal | e.Ref) for cell in term.value.cells)


class Case(NamedTuple):
    label: str  # such as "calm, wild", or nothing for always
    value: e.Expr
    known: Known


def cases(value: e.Expr, game: Game, known: Known | None = None) -> list[Case]:
    """What `value` comes to, and when. `known` has the values that each fact may still take."""
    found = [Case("", _opened(value, game, {}), known or {})]
    for name in (x for x in game.settings.narrow if x not in game.fixed and value != e.YES):
        found = [each for case in found for each in _split(case, game, name)]
    return found


def in_all_cases(voice: Voice, ref: e.Ref, known: Known) -> Hole:
    """Such as "3 (calm) or 5 (angry, wild)"."""
    found = cases(ref, voice.game, known)
    said = [text(voice.noun(each.value), f" ({each.label})") for each in found]
    return Said(ref.type, joined(said, ", ", " or ")) if found[1:] else found[0].value


def _split(case: Case, game: Game, name: str) -> Iterator[Case]:
    results: dict[e.Expr, list[e.Value]] = {}
    for each in case.known.get(name) or game.values(game.get(name, Fact).type):
        results.setdefault(_opened(case.value, game, {name: each}), []).append(each)
    for result, values in results.items():
        label = ", ".join(describe_narrowing(game, {name: x}) for x in values if len(results) > 1)
        yield Case(
            "; ".join(filter(None, [case.label, label])), result, {**case.known, name: values}
        )


def _opened(value: e.Expr, game: Game, known: Mapping[str, e.Value]) -> e.Expr:
    """With the cell in the place of each table that is down to one."""
    fold = Folder(game.whole or game, known, game.declarations.__getitem__, lambda _: None)

    def opened(part: Any) -> Any:
        is_ref = isinstance(part, e.Ref)
        term = is_ref and (one_cell(part.id, game) or case_table(part.id, game))
        if term and not isinstance(cell := fold(term.value), e.Grid):
            return substitute(
                cell, dict(zip((x.name for x in term.params), part.args, strict=True))
            )
        return map_children(part, opened)

    result: e.Expr = fold(opened(value))
    return result

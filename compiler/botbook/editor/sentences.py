"""The sentence that each line of a rule file prints as."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from botbook.editor.reading import Placed, Reading
from botbook.english import maps, sealed
from botbook.english import steps as wording
from botbook.english.blocks import block, usual
from botbook.english.document import each_turn
from botbook.english.outline import Around, finished, outline, prices, running_text
from botbook.english.voice import Voice
from botbook.english.words import Text, capitalised, joined, plain, sentence, text
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Declaration, Declared, Fact, Kind, Note, Rule
from botbook.model.graph import everything
from botbook.model.tree import find, walk
from botbook.syntax import lines as n
from botbook.syntax.values import Name

Said = Iterator[tuple[int, Text]]  # by the line's number

_LEADS = {  # the words before a line's value, by its name in the grammar
    "only_if": "only if ",
    "legal_only_if": "only if ",
    "starts": "starts as ",
    "derived": "worked out as ",
    "worked_out": "worked out as ",
    "through": "only where ",
    "origin": "from ",
    "include": "only if ",
}
_TERMS = {  # the fields of a favor that a line gives
    "limit": ["limit", "per_turn"],
    "forced": ["forced"],
    "involves": ["involves", "everyone"],
    "switch": ["in_part"],
    "asks": ["asks"],
}


def sentences(reading: Reading, path: str) -> dict[int, str]:
    """By the number of a line's first physical line."""
    game, found = reading.game, dict[int, str]()
    placed = {each.line.at.line: each for each in reading.placed(path)}
    faulty = {
        x.at.line
        for x in reading.report.problems
        if x.at.path == path and x.severity == "error" and x.code != "stale-seal"
    }
    said = [
        _declaration(Voice(game).inside(each), each, placed)
        for each in everything(game).values()
        if each.at.path == path and each.at.line in placed and each.phrase
    ]
    said += [_marks(Voice(game), x, placed) for x in game.phases if x.at.path == path]
    if game.play and game.play.at.path == path:
        said.append(_play(Voice(game), placed))
    for lines in said:
        # With errors, a declaration may lean on one that is bare, which has no words.
        with suppress(*[Exception] * (not reading.is_sound)):
            for number, words in lines:
                if words and number in placed:
                    found.setdefault(number, plain(words))
    spans = ((x, range(x, placed[x].line.at.end[0] + 1)) for x in found)
    return {number: found[number] for number, span in spans if faulty.isdisjoint(span)}


def _declaration(voice: Voice, each: Kind | Declared, placed: dict[int, Placed]) -> Said:
    line = placed[each.at.line].line
    if isinstance(line, n.Phase):  # the rule that starts a game is not typed
        return
    yield from _steps(
        voice, getattr(each, "steps", getattr(each, "after_tie", ())), Around(), placed
    )
    printed = block(voice, each)
    if isinstance(line, n.Term | n.Supply | n.Search):
        yield each.at.line, text(printed.title, ": ", printed.text)
    if isinstance(each, Kind):
        yield (
            each.at.line,
            text(capitalised(voice.kind_noun(each.id, True)), ": ", printed.small_print),
        )
        tied = e.Selection(e.Type("kind", each.id), "one", each.id)
        yield from _criteria(voice, tied, each.ties, "prefer ", "then ")
    yield each.at.line, printed.title
    for child in line.body:
        if isinstance(child, n.When):
            yield child.at.line, printed.when
        elif isinstance(child, n.Prose) and isinstance(each, Note):
            yield child.at.line, printed.text
        elif isinstance(child, n.Usually) and isinstance(each, Fact) and each.usual:
            yield child.at.line, sentence(usual(voice, each))
        elif isinstance(child, n.Holds):
            yield child.at.line, block(voice, each.but(starts=None, dice=None)).text
        elif isinstance(child, n.Dice | n.Copies | n.Reshuffled):
            is_deck = isinstance(child, n.Copies | n.Reshuffled)
            yield child.at.line, printed.small_print if is_deck else printed.text
        elif isinstance(child, n.Asks) and isinstance(each, Rule):
            yield (
                child.at.line,
                joined(list(map(sentence, wording.asked_again(voice, each.asks))), " "),
            )
        elif isinstance(child, n.Form):
            form = voice.bind(each, each.form(child.form), wording.any_values(each), False)
            yield child.at.line, voice.fill(form)
    yield from _attributes(voice, each, placed)
    yield from _searches(voice, each)
    yield from _links(voice, each, line) if isinstance(line, n.Map) else _rows(voice, each, placed)
    yield from _marks(voice, each, placed)


def _play(voice: Voice, placed: dict[int, Placed]) -> Said:
    play = voice.game.play
    assert play
    yield from _steps(voice, (*play.setup, *play.turn, *play.ending), Around(), placed)
    for child in placed[play.at.line].line.body:
        if isinstance(child, n.Turn):
            yield child.at.line, sentence(each_turn(voice, play), ":")
        elif isinstance(child, n.EndIf) and play.end_if:
            yield (
                child.at.line,
                sentence(text("go to the end at once if ", voice.clause(play.end_if))),
            )


def _steps(voice: Voice, steps: s.Steps, around: Around, placed: dict[int, Placed]) -> Said:
    for step in (each for each in steps if each.at.line in placed):
        number, line = step.at.line, placed[step.at.line].line
        if isinstance(step, s.Favor):
            yield from _favor(voice, step, line)
        elif isinstance(line, n.Restart | n.Shuffle | n.AddCard):  # each may be several steps
            yield number, running_text(voice, (step,))
        elif s.bodies(step):
            words = wording.order(voice, step)
            yield number, sentence(text("otherwise, " * isinstance(line, n.Else), words), ":")
        elif line.under(n.Choosing) or isinstance(step, s.Pick | s.Draw):
            yield number, sentence(wording.order(voice, step))
        else:
            items = outline(voice, (step,), around)
            yield number, finished(items[0]) if items else text("Not printed: it is retired.")
        if not s.bodies(step):
            for choice in find(step, e.Selection):
                yield from _criteria(voice, choice, choice.tiers, "", "else ")
                lead = "on a tie, " if choice.criterion.rank else "prefer "
                yield from _criteria(voice, choice, choice.preferences, lead, "then ")
        if isinstance(step, s.If):
            siblings = placed[number].above[-1].body
            after = [each for each in siblings if each.at.line > number][:1]
            yield from ((x.at.line, text("Otherwise:")) for x in after if x == n.Else(None))
        elif isinstance(step, s.By):
            for case in step.cases:
                label = wording.patterns(voice, case.patterns, step.key.type)
                yield case.at.line, sentence(text("otherwise") if case.is_else else label, ":")
        inner, within = voice, around
        if isinstance(step, s.ForEach) and step.group.name == step.group.type.kind:
            inner = replace(voice, ambient=voice.ambient | {step.group.name})
        if isinstance(step, s.Try | s.ShareOut):
            within = Around(True, around.in_pot or isinstance(step, s.ShareOut))
        for body in s.bodies(step):
            yield from _steps(inner, body, within, placed)


def _criteria(
    voice: Voice, choice: e.Selection, listed: tuple[e.Criterion, ...], first: str, later: str
) -> Said:
    for index, each in enumerate(listed):
        words = wording.criterion(voice, choice, each)
        yield each.at.line, sentence(text(later if index else first, words))


def _favor(voice: Voice, favor: s.Favor, line: n.Line) -> Said:
    yield favor.at.line, text("Favor: ", capitalised(voice.fill(favor.phrase)))
    tags = [
        text(x.direction, " ", x.amount, text(" (", x.when, ")") if x.when else ())
        for x in prices(voice, favor.price)
    ]
    bare = s.Favor(favor.id, favor.phrase, favor.price, favor.buyer, each=favor.each)
    for child in line.body:
        if isinstance(child, n.Priced):
            yield child.at.line, sentence(joined(tags, "; "))
        elif fields := _TERMS.get(child.node):
            alone = bare.but(**{name: getattr(favor, name) for name in fields})
            yield child.at.line, joined(list(map(sentence, wording.favor_terms(voice, alone))), " ")


def _attributes(voice: Voice, each: Declaration, placed: dict[int, Placed]) -> Said:
    values: dict[tuple[int, int], e.Expr] = {}
    for node in walk(each):
        if isinstance(node, e.Expr):
            values.setdefault(node.at[1:3], node)
    for number, (line, above) in placed.items():
        if line.node in _LEADS and above[0].at.line == each.at.line:
            typed = getattr(line, "test", None) or getattr(line, "value", None)
            if value := typed and values.get(typed.at[1:3]):
                yield number, sentence(text(_LEADS[line.node], voice.noun(value)))


def _searches(voice: Voice, each: Declaration) -> Said:
    for found in find(each, e.Connected):
        limits = filter(None, (found.most, found.most_sorts))
        for limit, words in zip(limits, maps.search_limits(voice, found), strict=True):
            yield limit.at.line, sentence(words)
        for index, aim in enumerate(found.aims):
            lead = "on a tie, " if index else "take "
            yield aim.at.line, sentence(text(lead, maps.search_aim(voice, found.group, aim)))


def _links(voice: Voice, each: Declaration, line: n.Map) -> Said:
    """A link holds both ways, so a row prints more than it lists."""
    for grid in find(each, e.Grid):
        cells = {cell.patterns[0]: cell for cell in grid.cells}
        for row in line.under(n.Row):
            if isinstance(row.cells[0], Name) and (cell := cells.get(row.cells[0].id)):
                start = wording.pattern(voice, cell.patterns[0], grid.keys[0].type)
                yield row.at.line, text(start, ": ", voice.noun(cell.value))


def _rows(voice: Voice, each: Declaration, placed: dict[int, Placed]) -> Said:
    for grid in find(each, e.Grid):
        rows: dict[int, dict[str, list[str]]] = {}
        for cell in grid.cells:
            pairs = zip(cell.patterns, grid.keys, strict=True)
            label = " and ".join(wording.pattern(voice, x, key.type) for x, key in pairs)
            value = "–" if isinstance(cell.value, e.Dash) else plain(voice.noun(cell.value))
            rows.setdefault(cell.at.line, {}).setdefault(value, []).append(label)
        for number, cells in rows.items():
            yield number, text("; ".join(f"{', '.join(x)}: {value}" for value, x in cells.items()))


def _marks(voice: Voice, each: Declaration, placed: dict[int, Placed]) -> Said:
    for node in (x for x in walk(each) if isinstance(x, Declaration | s.Marked)):
        if node.at.line not in placed:
            continue
        line, marks = placed[node.at.line].line, node.marks
        yield from ((x.at.line, text(marks.source)) for x in line.under(n.Source))
        for sort, phrases in ((n.Assumed, marks.assumed), (n.Gap, marks.gaps)):
            typed: list[n.Remark] = [*line.under(sort)]
            yield from ((x.at.line, voice.fill(y)) for x, y in zip(typed, phrases, strict=False))
        own = marks.wording.sentences if marks.wording else ()
        for reads, one in zip(line.under(n.Reads), own, strict=False):
            said = sealed.sentences(voice, s.Wording((one,), ""))
            yield reads.at.line, joined([sentence(each) for each in said], " ")

"""Compares two models, and sorts the changes into play, engine interface and wording."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import ndiff
from typing import Any, Literal

from botbook.diff.details import Sides, settings, shown
from botbook.diff.errata import undone
from botbook.diff.in_play import in_play
from botbook.diff.renames import Renames, named
from botbook.emitters.catalogue import accepts
from botbook.english import sealed
from botbook.english import steps as sentences
from botbook.english.blocks import block
from botbook.english.outline import finished, marks_of, outline, running_text
from botbook.english.voice import Voice
from botbook.english.words import capitalised, plain
from botbook.model import seals
from botbook.model import steps as s
from botbook.model.expressions import Gap, Type
from botbook.model.game import (
    Action,
    Declaration,
    Declared,
    Fact,
    Game,
    Kind,
    Note,
    Rule,
    Tally,
    Term,
    Valued,
)
from botbook.model.graph import evaluation_graph, everything, mentions
from botbook.model.tree import walk

Named = Kind | Declared | s.Favor
Group = Literal["play", "interface", "wording"]


@dataclass(frozen=True)
class Change:
    group: Group
    id: str
    kind: str
    title: str
    details: tuple[str, ...]
    affects: tuple[str, ...] = ()  # the rules and tables that depend on it, nearest first


def compare(old: Game, new: Game, renames: Renames) -> list[Change]:
    """`old` already has the renames applied."""
    before, after = named(old), named(new)
    changes = list(_renamed(renames, new, after))
    for key in [*after, *(key for key in before if key not in after)]:
        was, now = before.get(key), after.get(key)
        if was and now and type(was) is not type(now):
            changes += [*_one_sided(old, was, "removed"), *_one_sided(new, now, "added", True)]
        elif was and now:
            changes += _both_sides(old, new, was, now) if was != now else ()
        else:
            changes += (
                _one_sided(new, now, "added") if now else _one_sided(old, before[key], "removed")
            )
    changes += _whole_game(old, new)
    users = _users(new) if changes else {}
    return [
        replace(c, affects=_dependents(c, new, users)) if c.group == "play" else c for c in changes
    ]


def _voice(game: Game, each: Named) -> Voice:
    return Voice(game).inside(game.favors[each.id][1] if isinstance(each, s.Favor) else each)


def _change(group: Group, game: Game, each: Named, details: Any) -> Iterator[Change]:
    if details := tuple(dict.fromkeys(details)):
        if isinstance(each, s.Favor):
            yield Change(
                group, each.id, "favor", plain(capitalised(Voice(game).fill(each.phrase))), details
            )
        else:
            yield Change(
                group, each.id, each.keyword, plain(sentences.title(Voice(game), each)), details
            )


def _renamed(renames: Renames, new: Game, after: dict[str, Named]) -> Iterator[Change]:
    for was, now in renames.ids.items():
        yield from _change("interface", new, after[now], [f"renamed: {was} → {now}"])
    for was, now in renames.kinds.items():
        yield from _change("interface", new, new.kinds[now], [f"renamed: {was} → {now}"])
    for kind in new.kinds.values():
        lines = [f"value renamed: {a} → {b}" for a, b in renames.values.items() if b in kind.values]
        yield from _change("interface", new, kind, lines)


def _one_sided(game: Game, each: Named, verb: str, replaces: bool = False) -> Iterator[Change]:
    voice = _voice(game, each)
    if isinstance(each, s.Favor):
        item = outline(voice, (each,))[0]
        tags = [f"{t.direction} {plain(t.amount)} {plain(t.when)}".strip() for t in item.prices]
        words = f"{'forced, ' * item.forced}{'; '.join(tags)}. {plain(finished(item))}".strip()
    else:
        printed = block(voice, each)
        rows = [", ".join(plain(box.text) for box in row) for row in printed.table]
        steps = plain(running_text(voice, getattr(each, "steps", ())))
        words = " ".join(filter(None, [plain(printed.text), steps, " / ".join(rows)]))
    line = f"{verb}: {words}" if words else verb
    is_new_input = isinstance(each, Fact | Kind) and not replaces
    plays = not is_new_input if verb == "added" else isinstance(each, Tally)
    group: Group = "wording" if isinstance(each, Note) else "play" if plays else "interface"
    yield from _change(group, game, each, [line])


def _both_sides(old: Game, new: Game, was: Any, now: Any) -> Iterator[Change]:
    sides = Sides(_voice(old, was), _voice(new, now))
    interface, play = list(_interface(old, new, was, now)), list(in_play(sides, was, now))
    yield from _change("interface", new, now, interface)
    remarks = play and [*undone(was, now, play), *_sealed_as(old, new, now)]
    yield from _change("play", new, now, play + remarks)
    yield from _change("wording", new, now, _wording(sides, was, now, bool(play or interface)))


def _sealed_as(old: Game, game: Game, changed: Named) -> list[str]:
    """The author's sentences that stand for this logic, for a reviewer to hold against it."""
    before = {(x.owner, half) for x in seals.passages(old) for half in x.wording.seal.split("-")}
    inner = {id(node) for node in walk(changed) if not isinstance(node, s.Favor) or node is changed}
    return [
        f'on the sheet: "{sealed.passage_words(each, game)}"'
        + ("" if seals.is_current(each.node, game) else ", which is yet to be reread and sealed")
        for each in seals.passages(game)
        if each.wording.sentences or each.node is changed
        if (id(each.node) in inner and each.owner == changed.id)
        or changed in seals.cover(each.node, game).helpers
        if before.isdisjoint((each.owner, x) for x in seals.seal_of(each.node, game).split("-"))
    ]


def _interface(old: Game, new: Game, was: Any, now: Any) -> Iterator[str]:
    if isinstance(now, Kind):
        yield from (f"value removed: {each}" for each in was.values if each not in now.values)
        yield from (f"value added: {each}" for each in now.values if each not in was.values)
    if isinstance(now, Valued) and was.type != now.type:
        verb = "widened" if _contains(now.type, was.type, old, new) else "narrowed"
        yield f"{verb}: {accepts(old, was.type)} → {accepts(new, now.type)}"
    if isinstance(now, Declaration) and was.params != now.params:
        lists = [
            ", ".join(f"{p.name} ({accepts(g, p.type)})" for p in each.params)
            for g, each in ((old, was), (new, now))
        ]
        yield f"takes: {lists[0] or 'nothing'} → {lists[1] or 'nothing'}"
    if isinstance(now, Declaration) and was.visibility != now.visibility:
        yield f"{was.visibility or 'public'} → {now.visibility or 'public'}"
    if isinstance(now, Action):
        yield from settings(was, now, silent="gives no event")


def _contains(wide: Type, narrow: Type, old: Game, new: Game) -> bool:
    if not (wide.numeric and narrow.numeric):
        same = wide.base == narrow.base and bool(wide.kind)
        return same and set(old.kinds[narrow.kind].values) <= set(new.kinds[wide.kind].values)
    low = wide.low is None or (narrow.low is not None and wide.low <= narrow.low)
    return low and (wide.high is None or (narrow.high is not None and wide.high >= narrow.high))


def _texts(voice: Voice, each: Any) -> list[str]:
    """Every piece of prose in a declaration, but not that of the favors inside it."""
    lines = [f'phrase "{plain(voice.fill(each.phrase))}"']
    lines += [f'{name} "{plain(voice.fill(words))}"' for name, words in getattr(each, "forms", ())]
    lines += [f'label "{label}"' for label in getattr(each, "labels", ())]
    if isinstance(each, Note):
        lines += [f'text "{plain(voice.fill(each.text))}"']
        lines += [f"printed when {plain(voice.clause(each.when))}"] if each.when else []
    if isinstance(each, Declaration):
        lines += [f"in the phase {each.phase}"] + ["off the sheets"] * each.off_sheet
    favors = [node for node in walk(each) if isinstance(node, s.Favor) and node is not each]
    theirs = {id(node) for node in walk(favors)}
    for node in (node for node in walk(each) if id(node) not in theirs):
        marks = marks_of(voice, getattr(node, "marks", s.Marks()))
        lines += [f'{mark.kind} "{plain(mark.text)}"' for mark in marks]
        own: s.Marks = getattr(node, "marks", s.Marks())
        lines += ["a base rule"] * own.is_base
        lines += (
            [f'reads "{plain(x)}"' for x in sealed.sentences(voice, own.wording)]
            if own.wording
            else []
        )
        if gap := node.text if isinstance(node, Gap) else getattr(node, "gap", ()):
            lines.append(f'gap "{plain(voice.fill(gap))}"')
    return lines


def _wording(sides: Sides, was: Any, now: Any, has_other_changes: bool) -> Iterator[str]:
    before, after = _texts(sides.old, was), _texts(sides.new, now)
    if has_other_changes and sorted(before) == sorted(after):
        return
    for line in ndiff(before, after) if before != after else ():
        if line[0] in "+-":
            yield f"{'was' if line[0] == '-' else 'now'}: {line[2:]}"


def _whole_game(old: Game, new: Game) -> Iterator[Change]:
    sides = Sides(Voice(old), Voice(new))
    was, now = dict(old.settings.options), dict(new.settings.options)
    play = [
        f"default of {name}: {shown(was.get(name))} → {shown(now.get(name))}"
        for name in {**was, **now}
        if was.get(name) != now.get(name)
    ]
    if old.purse and new.purse:
        play += sides.condition("the purse holds", old.purse.total, new.purse.total)
        play += settings(
            old.purse,
            new.purse,
            never_in_vain="never in vain",
            id="the purse",
            bank="its bank",
            players="its players",
        )
    for part, label in (("setup", "setup"), ("turn", "each turn"), ("ending", "the end")):
        play += sides.steps(
            getattr(old.play, part, ()), getattr(new.play, part, ()), f"order of play, {label}: "
        )
    for part, label in (("until", "the game goes on until"), ("end_if", "the game ends early if")):
        play += sides.condition(label, getattr(old.play, part, None), getattr(new.play, part, None))
    play += settings(old.settings, new.settings, chooser="other ties are settled by")
    names = {name: name for name in ("title", "credits", "currency")}
    wording = list(
        settings(
            old.settings,
            new.settings,
            **names,
            narrow="narrowed by",
            hides_bookkeeping="bookkeeping is off the sheets",
            pinned="the app pins",
            groups="the board's groups",
            printed_as="marked on the board",
            asides="steps with no card of their own",
        )
    )
    before, after = (
        [
            f"{p.id}: {', '.join(x for x in _texts(Voice(g), p) if not x.startswith('in the'))}"
            for p in g.phases
        ]
        for g in (old, new)
    )
    wording += [
        f"{'was' if x[0] == '-' else 'now'}: phase {x[2:]}"
        for x in ndiff(before, after)
        if x[0] in "+-"
    ]
    groups: dict[Group, list[str]] = {"play": play, "wording": wording}
    for group, details in groups.items():
        if details:
            yield Change(group, new.id, "game", new.settings.title, tuple(details))


def _users(game: Game) -> dict[str, list[str]]:
    users: dict[str, list[str]] = {id: [rule.id] for id, (_, rule) in game.favors.items()}
    for user, used in sorted(evaluation_graph(game).items()):
        for key in used:
            users.setdefault(key, []).append(user)
    for user, each in sorted(everything(game).items()):
        stored = (
            key for key in mentions(each) if not isinstance(everything(game)[key], Rule | Term)
        )
        for key in sorted(stored):
            users.setdefault(key, []).append(user)
    return users


def _dependents(change: Change, game: Game, users: dict[str, list[str]]) -> tuple[str, ...]:
    found = [f"kind {change.id}" if change.kind == "kind" else change.id]
    for key in found:
        found += [user for user in dict.fromkeys(users.get(key, ())) if user not in found]
    return tuple(key for key in found[1:] if isinstance(game.declarations.get(key), Rule | Term))

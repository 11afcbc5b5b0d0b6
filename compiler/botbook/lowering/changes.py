"""The meaning of changing a fact, a tally or a term."""

from typing import assert_never

from botbook.english import steps as sentences
from botbook.english.words import plain
from botbook.lowering import plan as p
from botbook.lowering.choosing import choosing
from botbook.lowering.place import Place, say, spoken
from botbook.lowering.values import capped, flat_name, hiding, lower, members, size_of, within
from botbook.model.decks import part_named
from botbook.model.expressions import Over, Selection
from botbook.model.game import Fact, Tally, Term
from botbook.model.moves import as_sum, can_stop, is_withdrawal, number_moved
from botbook.model.ranges import held, stops
from botbook.model.steps import Change

WATCH = p.Local("_watch")
_SIGNS = {"add": 1, "right": 1, "subtract": -1, "left": -1, "adjust": 0}


def lower_change(at: Place, step: Change) -> p.Body:
    words = spoken(sentences.order(at.voice, step))
    body = (*at.probe(plain(sentences.order(at.voice, step)), step), *_store(at, step, words))
    if isinstance(step.value, Selection):
        return choosing(at, step.value, words, body)
    return body if at.quiet else (say("step", words), *body)


def _amount(at: Place, step: Change, words: str) -> p.Value:
    match step.op:
        case "set":
            return lower(at, held(step.value, step.target.type, at.game))
        case "add" | "right":
            return lower(at, step.value)
        case "subtract" | "left":
            amount = lower(at, step.value)
            if isinstance(amount, p.Constant) and isinstance(amount.value, int):
                return p.Constant(-amount.value)
            return p.Arithmetic("-", p.Constant(0), amount)
        case "adjust":
            return p.service("either_way", words, lower(at, step.value))
        case "gather" | "reshuffle":
            raise AssertionError("a shuffle has no amount")
    assert_never(step.op)


def _store(at: Place, step: Change, words: str) -> p.Body:
    if step.op in ("gather", "reshuffle"):
        return _shuffle(at, step)
    target, value = step.target, _amount(at, step, words)
    declared = at.game.declarations[target.id]
    if isinstance(declared, Term):
        return (
            p.Do(p.service("override" if step.op == "set" else "override_by", target.id, value)),
        )
    key, steps = flat_name(at, target.id, target.args), list[p.Statement]()
    is_watched = step in at.watched
    if (is_watched or not at.quiet) and not isinstance(key, p.Constant):
        local = at.local("name")  # the change may move what the name reads
        steps.append(p.Let(local.name, key))
        key = local
    after: list[p.Statement] = [] if at.quiet else [p.Do(p.service("changed", key))]
    moving = as_sum(step)
    if is_withdrawal(at.game, at.owner, step):
        steps.append(p.Do(p.service("note_withdrawal", key, lower(at, moving.value))))
    if is_watched:
        name = param.name if (param := number_moved(step)) else ""
        if moving.op == "set":
            after += [p.Do(p.service("note_set", WATCH, key, name))] * bool(name)
        else:
            before, wanted = at.local("before"), at.local("wanted")
            steps.append(p.Let(wanted.name, _amount(at, moving, words)))
            steps.append(p.Let(before.name, _standing(at, step, key)))
            noted = p.service("note_move", WATCH, key, before, wanted, name, _SIGNS[moving.op])
            after.append(p.Do(noted))
            value = wanted if moving is step else value
    if step.supply:
        value = capped(at, "at most", value, lower(at, step.supply), target.type, "what is added")
    if step.op == "set":
        store = p.service("put", key, value)
    elif step.op in ("left", "right"):
        store = p.service("shift", key, value)
    elif target.type.sequence:
        store = p.service(
            "append", key, lower(at, target), value, *[True] * (part_named(target) == "top")
        )
    elif isinstance(declared, Tally):
        total = p.Arithmetic("+", lower(at, target), value)
        ends = stops(step, at.game)
        store = p.service("put", key, within(at, total, ends, plain(at.voice.name(target))))
    else:
        is_free = not stops(step, at.game).has_end and not (
            isinstance(declared, Fact) and (declared.derived or declared.usual)
        )
        store = p.service("hand" if is_free else "add", key, value)
    return (*steps, p.Do(store), *after)


def _shuffle(at: Place, step: Change) -> p.Body:
    shuffle = p.service("reshuffle", step.target.id)
    if isinstance(every := step.value, Over) and every.measure:
        group, copies = every.group, lower(hiding(at, every.group.name), every.measure)
        cards = p.Over(
            "scores", group.name, members(at, group.type.kind), size_of(at, group), None, copies
        )
        shuffle = p.service("gather", step.target.id, cards)
    key = flat_name(at, step.target.id, step.target.args)
    return (p.Do(shuffle), *([] if at.quiet else [p.Do(p.service("changed", key))]))


def _standing(at: Place, step: Change, key: p.Value) -> p.Value:
    """Where the track stands before a watched change, if that is known."""
    if isinstance(at.game.declarations[step.target.id], Tally) or not step.target.type.numeric:
        return lower(at, step.target)
    return p.service("track" if number_moved(step) and can_stop(at.game, step) else "known", key)

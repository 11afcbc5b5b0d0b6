"""A step's trace as the player hears it: each move, and why a rule makes none."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from botbook.play.names import Names
from botbook.play.state import Json
from botbook.runtime.entries import Rules

MOVES = ("action", "change", "favor", "roll", "note", "gap")

Line = tuple[str, str]  # a kind of trace line, or `idle`; and its words


@dataclass(eq=False)
class _Run:
    """One run of a rule. `speaks` if it is news that it does nothing."""

    rule: str
    title: str
    speaks: bool
    is_step: bool  # of the order of play
    parts: "list[Line | _Run]" = field(default_factory=list)
    reason: str = ""
    has_moves: bool = False


def story(rules: Rules, names: Names, outcome: Json, answers: list[Json]) -> list[Line]:
    faces = iter([each.get("faces") for each in answers if each.get("rolled")])
    running, before = [_Run("", "", False, False)], {"kind": "", "sentence": ""}
    for line in outcome["trace"]:
        kind, words, id = line["kind"], line["sentence"], line["rule"]
        if kind == "rule":
            while running[1:] and id not in names.calls.get(running[-1].rule, ()):
                running.pop()
            speaks = id in names.doers and (not running[1:] or bool(rules.entries[id].when))
            running[-1].parts.append(run := _Run(id, words, speaks, not running[1:]))
            running.append(run)
        while running[-1].rule != id and any(each.rule == id for each in running):
            running.pop()
        if kind == "change" and id in names.starters:
            continue
        if kind in MOVES or (kind, before["kind"]) == ("value", "roll"):
            shown = next(faces, None) if kind == "roll" else None
            words += f" The dice show {' '.join(map(str, shown))}." if shown else ""
            running[-1].parts.append((kind, "No rule covers this. " * (kind == "gap") + words))
            for each in running:
                each.has_moves = True
        elif reason := _reason(names, line, before):
            for each in running:
                each.reason = reason
        before = line
    lines: list[Line] = []
    for told in _told(running[0], [] if outcome["outcome"] == "decided" else running):
        lines += [told] * (told[0] != "idle" or told not in lines)
    for refusal in outcome.get("refused", ()):
        title = rules.favors[refusal["favor"].partition(".")[0]].title
        lines.append(("idle", f"Not bought: {title}. The reason: {refusal['reason']}."))
    return lines


def _reason(names: Names, line: Json, before: Json) -> str:
    if line["kind"] == "test":
        return names.excuses.get(line["sentence"], "")
    why: str = line["sentence"].partition("Does nothing: ")[2].removesuffix(".")
    if line["kind"] != "nothing" or why == "none of its steps applies":
        return ""
    is_choice = why.endswith(" fits") and before["kind"] == "step"
    return f"{why} “{before['sentence'].rstrip('.:')}”" if is_choice else why


def _told(run: _Run, unfinished: list[_Run]) -> Iterator[Line]:
    inner = [
        line for x in run.parts for line in (_told(x, unfinished) if isinstance(x, _Run) else [x])
    ]
    if inner or run.has_moves or not run.speaks or run in unfinished:
        yield from inner
    elif run.reason or run.is_step:
        words = f"{run.title}: does nothing{run.reason and ', because '}{run.reason}"
        yield "idle", words if words.endswith(("!", "?")) else f"{words}."

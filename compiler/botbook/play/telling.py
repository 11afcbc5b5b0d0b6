"""What the table is shown: headings, deeds, favors and questions."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from botbook.english import outcomes
from botbook.english.voice import Voice
from botbook.english.words import capitalised, plain
from botbook.model.game import Rule
from botbook.play import state as keys
from botbook.play.order import Stop
from botbook.play.prompts import Field, Prompt
from botbook.play.session import Session
from botbook.play.state import Json

HELP = """\
Answer with a value or the start of one. Enter takes what is in [brackets], or rolls for you.
Several values go on one line (1 2 1). Correct a list by name (ships 1 2 1; balance 4).
  favors       every favor open now      buy NAME     buy one (NAME@2: at its second moment)
  why          the reasons and the page  status       what the bot keeps
  set NAME X   correct a fact            undo         take back the last answer
  history      this game so far          quit         stop; every answer is already saved"""


def heading(session: Session, stop: Stop) -> str:
    game, rule = session.game, session.game.get(stop.rule, Rule)
    phase = next(each for each in game.phases if each.id == rule.phase)
    entry = session.rules.entries[stop.rule]
    titles = [plain(capitalised(Voice(game).fill(phase.phrase))), entry.title]
    about = [
        session.rules.show(arg, p.domain)
        for arg, (_, p) in zip(stop.args, entry.params, strict=True)
    ]
    return ": ".join(dict.fromkeys(titles)) + (f" ({', '.join(about)})" if about else "")


def story(outcome: Json, answers: list[Json]) -> list[str]:
    """The deeds so far, with the faces of each roll that gave them."""
    faces = iter([each.get("faces") for each in answers if each.get("rolled")])
    lines = []
    for line in outcome["trace"]:
        shown = next(faces, None) if line["kind"] == "roll" else None
        if line["kind"] in outcomes.DEEDS and line["kind"] != "result":
            dice = f" The dice show {' '.join(map(str, shown))}." if shown else ""
            lines.append(
                ("No rule covers this. " if line["kind"] == "gap" else "") + line["sentence"] + dice
            )
    return lines + outcomes.refusals(outcome)


def offer_lines(session: Session, offers: list[Json], preview: bool) -> list[str]:
    lines = []
    for offer in offers:
        lines.append(f"{offer['favor']} - {outcomes.offer_line(offer)}")
        if (
            preview
            and offer.get("affordable") is not False
            and (change := _preview(session, offer))
        ):
            lines.append(f"    {change}")
    return lines


def _preview(session: Session, offer: Json) -> str:
    """What the step would do instead, if that can be told without another answer."""
    assert session.current
    before, effect = session.current.outcome, str(offer["effect"])
    after, assumed = session.with_favor(f"{offer['favor']}@{offer['at'][0]}")
    if after is None or {before["outcome"], after["outcome"]} & {"choose", "needs"}:
        return effect
    was, now = _doings(before), _doings(after)
    if was == now:
        return effect
    same = 0
    while was[same : same + 1] == now[same : same + 1]:
        same += 1
    lead = "It would skip" if not now[same:] else "Instead" if was[same:] else "Then also"
    return f"{lead}{', going by last values' * assumed}: {' '.join(now[same:] or was[same:])}"


def _doings(outcome: Json) -> list[str]:
    lines = [line["sentence"] for line in outcome["trace"] if line["kind"] in ("action", "change")]
    return lines + (
        [outcome["question"].partition(".")[0] + "."] if outcome["outcome"] == "roll" else []
    )


def shown(session: Session, field: Field, value: Any) -> str:
    """A value as it can be typed back."""
    if field.domain.values:
        return (", ".join(value) or "none") if isinstance(value, list) else str(value)
    return str(session.rules.show(value, field.domain))


def question(session: Session, prompt: Prompt) -> tuple[list[str], str]:
    """The lines above the prompt, and the prompt's own words."""
    if not prompt.fields:
        lines = [prompt.text] if prompt.text else []
        ways = {
            "stuck": "`set` a fact, `undo`, or Enter to skip this step",
            "over": "Enter to leave",
        }
        return lines, ways.get(
            prompt.kind,
            "`buy` a favor, or Enter to go on" if session.offers() else "Enter to go on",
        )
    first = prompt.fields[0]
    if len(prompt.fields) == 1:
        assert session.current
        labels = session.current.outcome.get("labels", {})
        options = [
            f"{id} ({label})" if label.lower().replace(" ", "_") != id else id
            for id, label in labels.items()
        ]
        options = options or list(session.current.outcome.get("pile", first.domain.values))
        hint = (
            "yes/no"
            if first.domain.base == "flag"
            else ", ".join(options)
            if len(options) <= 17
            else "a name"
        )
        default = f"[{shown(session, first, first.default)}]" if first.default is not None else ""
        rolls = "[Enter: at random]" if prompt.kind == "roll" else ""
        return [first.question], " ".join(filter(None, [hint, default, rolls]))
    if first.default is None:
        names = " ".join(each.name.rpartition(".")[2] for each in prompt.fields)
        questions = [each.question for each in prompt.fields]
        if len(questions) > 4:
            questions[2:-1] = ["…"]
        return questions, f"{len(prompt.fields)} answers ({names}), or one for all"
    return [
        "Is this still so?",
        *_listed(session, prompt.fields),
    ], "Enter if so, or correct it by name"


def _listed(session: Session, fields: Iterable[Field]) -> list[str]:
    """A line for each family of facts, with each field's default as its value."""
    families: dict[str, dict[str, str]] = {}
    for each in fields:
        part = each.name.removeprefix(each.family).lstrip(".")
        families.setdefault(each.family, {})[part] = shown(session, each, each.default)
    lines = []
    for family, values in families.items():
        usual, count = Counter(values.values()).most_common(1)[0]
        named = [
            f"{part} {value}".strip()
            for part, value in values.items()
            if count < 5 or value != usual
        ]
        named += [f"{'the others' if named else 'all'} {usual}"] * (count >= 5)
        lines.append(f"  {family:<{max(map(len, families))}}  {', '.join(named)}")
    return lines


def status(session: Session) -> list[str]:
    facts, stop = session.facts_now(), session.stop
    place = heading(session, stop) if stop and stop.rule else session.state[keys.PART]
    kept = [
        Field(key, "", fact.domain, facts[key])
        for key, fact in session.rules.facts.items()
        if key in facts and session.is_kept(key) and (facts[key] or not key.startswith("used."))
    ]
    return [f"{place}. Seed {session.record.seed}.", *_listed(session, kept)]


def history(session: Session) -> list[str]:
    told = (step["told"] for step in session.record.past)
    return [("  " if index else "") + line for lines in told for index, line in enumerate(lines)]

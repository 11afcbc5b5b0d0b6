"""What the terminal shows: headings, favors, questions and reports."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from botbook.english import outcomes
from botbook.play import reading, wording
from botbook.play import state as keys
from botbook.play.deals import Deal
from botbook.play.order import Stop
from botbook.play.prompts import Field, Prompt
from botbook.play.session import Session
from botbook.play.state import Json

HELP = """\
Answer with a value or the start of one. Enter takes what is in [brackets], or rolls for you.
Several values go on one line (1 2 1), or by name (north 2, south 0).
Correct a list by a line's letter or a word of its name (A 1 2 1; gold 4).
  favors       every favor open now      buy 2        buy one, by its number or its words
  why          the reasons and the page  status       what the bot keeps
  set NAME X   correct a fact            undo         take back the last answer
  history      this game so far          quit         stop; every answer is already saved"""
_MOST_LISTED = 20


def heading(session: Session, stop: Stop) -> str:
    entry = session.rules.entries[stop.rule]
    titles = dict.fromkeys([session.names.phases[stop.rule], entry.title])
    pairs = zip(stop.args, entry.params, strict=True)
    about = ", ".join(session.rules.show(arg, param.domain) for arg, (_, param) in pairs)
    return ": ".join(titles) + (f" ({about})" if about else "")


def deal_lines(deals: Sequence[Deal]) -> list[str]:
    lines, times = [], Counter(each.favor for each in deals)
    for number, deal in enumerate(deals, 1):
        when = f" Before: {deal.before}" if times[deal.favor] > 1 and deal.before else ""
        dear = f" Not now, as {deal.obstacle}." if deal.obstacle else ""
        lines.append(f"  {number}. {deal.title.rstrip('.')}: {deal.price}.{when}{dear}")
        lines += [f"       {deal.change}"] * bool(deal.change and not dear)
    return lines


def question(session: Session, prompt: Prompt) -> tuple[list[str], str]:
    """The lines above the prompt, and the prompt's own words."""
    if not prompt.fields:
        go_on = (
            "`buy` a favor first, or carry on and press Enter"
            if session.deals
            else "Enter to go on"
        )
        ways = {
            "stuck": "`set` a fact, `undo`, or Enter to skip this step",
            "over": "Enter to leave",
        }
        return [wording.without_ids(session, prompt.text)] * bool(prompt.text), ways.get(
            prompt.kind, go_on
        )
    first, lead = prompt.fields[0], _when(session, prompt)
    if len(prompt.fields) == 1:
        listed, hint = _hint(session, first)
        has_default = first.default is not None
        default = f"[{wording.shown(session, first, first.default)}]" if has_default else ""
        rolls = "[Enter: at random]" * (prompt.kind == "roll")
        return [lead + first.question, *listed], " ".join(filter(None, [hint, default, rolls]))
    if first.default is not None:
        lines = [f"{lead}Is this still so?", *_listed(session, prompt.fields, has_letters=True)]
        return lines, "Enter if so, or correct it"
    names = ", ".join(wording.part_name(session, each) for each in prompt.fields)
    if first.domain.base == "flag":
        return [
            f"{lead}{wording.family_name(session, first)}?",
            f"  {names}",
        ], "name them, or `none`"
    listed, hint = _hint(session, first)
    lines = [f"{lead}{wording.family_name(session, first)}?", f"  {names}", *listed]
    return (
        lines,
        f"{len(prompt.fields)} answers in that order, or one for all" + f" ({hint})" * bool(hint),
    )


def _when(session: Session, prompt: Prompt) -> str:
    """Whether the board is meant as it is before the step's moves, or after those above."""
    if prompt.kind != "facts" or not (session.current and session.current.applies):
        return ""
    if not prompt.tells:
        return "Before it goes on: " if session.lines() else "Before it moves: "
    return "Once that is done: " if session.lines() else ""


def _hint(session: Session, field: Field) -> tuple[list[str], str]:
    options, marks = wording.options(session, field), session.names.marks.get(field.name)
    several = {"list": "any of ", "order": "in order: "}.get(field.domain.base, "")
    if field.domain.base == "flag":
        return [], "yes/no"
    if field.domain.high is not None and not marks:
        return [], f"{field.domain.low} to {field.domain.high}"
    if len(options) > _MOST_LISTED:
        return [], "names, with commas" if several else "a name"
    if reading.is_numbered(options):
        numbered = [f"  {number}. {x}" for number, x in enumerate(options.values(), 1)]
        return numbered, "their numbers or names" if several else "its number or name"
    if len("".join(options.values())) > 150:
        return [f"  {id}. {x}" if id.isdigit() else f"  {x}" for id, x in options.items()], ""
    return [], f"as printed: {', '.join(marks.values())}" if marks else several + ", ".join(
        options.values()
    )


def _listed(session: Session, fields: Sequence[Field], has_letters: bool = False) -> list[str]:
    """A line for each family of facts, with each field's default as its value."""
    families, lines = reading.families_of(fields), []
    letters = iter(ascii_uppercase if has_letters and len(families) > 1 else "")
    for family in families.values():
        letter, name = next(letters, ""), wording.family_name(session, family[0])
        lines.append(f"  {letter}{'  ' * bool(letter)}{name}: {_values(session, family)}")
    return lines


def _values(session: Session, family: list[Field]) -> str:
    values = {wording.part_name(session, x): wording.shown(session, x, x.default) for x in family}
    if "" in values:
        return values[""]
    if family[0].domain.base == "flag" and len(family) == len(session.family_of(family[0].name)):
        return ", ".join(part for part, each in values.items() if each == "yes") or "none"
    usual, count = Counter(values.values()).most_common(1)[0]
    named = {part: each for part, each in values.items() if count < 5 or each != usual}
    named |= {"the others" if named else "all": usual} if count >= 5 else {}
    between = " – " if family[0].domain.kind else " "
    return ", ".join(f"{part}{between}{each}" for part, each in named.items())


def status(session: Session) -> list[str]:
    facts, stop = session.facts_now(), session.stop
    place = heading(session, stop) if stop and stop.rule else session.state[keys.PART].capitalize()
    lines = [f"{place}. Seed {session.record.seed}."]
    kept = [x for x in session.places if session.lifetimes.is_kept(x) and session.is_in_game(x)]
    sure = {x: facts[x] for x in kept if x in facts and (facts[x] or not x.startswith("used."))}
    doubtful = {x: session.remembered(x) for x in kept if x not in facts}
    for title, values in (("", sure), ("To be confirmed:", doubtful)):
        known = session.rules.facts
        fields = [
            Field(x, "", known[x].domain, value) for x, value in values.items() if value is not None
        ]
        lines += [title] * bool(title and fields) + _listed(session, fields)
    return lines


def why(session: Session, told: list[Json]) -> list[str]:
    trace = [line for each in told for line in each["trace"]]
    return outcomes.reasons(
        [{**x, "candidates": wording.candidates(session, x["candidates"])} for x in trace]
    )


def history(session: Session) -> list[str]:
    told = (step["told"] for step in session.record.past)
    return [("  " if index else "") + line for lines in told for index, line in enumerate(lines)]

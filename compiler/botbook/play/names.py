"""What a player calls the facts and steps of a game, and the order in which they are listed."""

import re
from dataclasses import dataclass

from botbook.english.questions import instance
from botbook.english.voice import Voice
from botbook.english.words import Said, capitalised, heading, plain, sentence, text
from botbook.model import steps as s
from botbook.model.expressions import YES, Logic, Value
from botbook.model.game import Action, Fact, Game, Rule, is_retired, per_game
from botbook.model.ranges import plain_cell
from botbook.model.tree import find


@dataclass(frozen=True)
class Names:
    groups: dict[str, list[str]]  # facts by title, in the handbook's order
    kinds: dict[str, list[str]]  # by fact: the kinds that it has a value for each of
    families: dict[str, str]  # `ships` stands for `ships.north` and `ships.south`
    marks: dict[str, dict[str, str]]  # by fact and value: what the board has printed there
    phases: dict[str, str]  # by rule: the title of its phase
    calls: dict[str, list[str]]  # by rule: the rules that it runs
    starters: list[str]  # those that set everything to the start, which is not told fact by fact
    doers: list[str]  # the rules of which it is news that they do nothing
    excuses: dict[str, str]  # by a trace's failed test: what is so instead
    ending: str  # what the player says to end the game early


@per_game
def names_of(game: Game) -> Names:
    voice, facts = Voice(game), [each for each in game.all(Fact) if not is_retired(each)]
    titles = {each.id: plain(capitalised(voice.fill(each.phrase))) for each in game.phases}
    groups = {title: list(ids) for title, ids in game.settings.groups}
    placed = {id for ids in groups.values() for id in ids}
    for each in (x for x in facts if x.id not in placed):
        groups.setdefault(titles[each.phase], []).append(each.id)
    rules, end = game.all(Rule), game.play and game.play.end_if
    return Names(
        groups,
        {x.id: [param.type.kind for param in x.params] for x in game.all(Fact) if x.params},
        {name: label for x in game.all(Fact) for name, label in _families(voice, x).items()},
        {id: _marks(voice, game.get(id, Fact), table) for id, table in game.settings.printed_as},
        {each.id: titles[each.phase] for each in rules},
        {x.id: ids for x in rules if (ids := _rules_run(game, x))},
        [x.id for x in rules if any(each.test == YES for each in find(x.steps, s.If))],
        [x.id for x in rules if _is_printed(x) and _acts(game, x.steps)],
        {test: excuse for each in rules for test, excuse in _excuses(voice, each).items()},
        plain(voice.clause(end)) if end and isinstance(game.declarations[end.id], Fact) else "",
    )


def _families(voice: Voice, fact: Fact) -> dict[str, str]:
    families: dict[str, tuple[Value, ...]] = {}
    for key, values in voice.game.instances(fact):
        families.setdefault(key.rpartition(".")[0] if values and not fact.deck else key, values)
    found = {}
    for name, values in families.items():
        ref = instance(fact, values)
        if values and not fact.deck:
            of, word = fact.params[-1].type, "which " if fact.type.base == "flag" else "each "
            anyone = Said(of, text(word, voice.kind_noun(of.kind)))
            ref = ref.but(args=(*ref.args[:-1], anyone))
        found[name] = re.sub(r"\b(\w+) \1\b", r"\1", plain(heading(voice.name(ref))))
    return found


def _marks(voice: Voice, fact: Fact, table: str) -> dict[str, str]:
    term = voice.game.declarations[table]
    cells = {str(each): plain_cell(term, each) for each in voice.game.values(fact.type)}
    return {value: voice.value(cell.value, cell.type) for value, cell in cells.items() if cell}


def _is_printed(rule: Rule) -> bool:
    return not (rule.visibility or rule.marks.is_base or rule.off_sheet)


def _rules_run(game: Game, rule: Rule) -> list[str]:
    ids = {each.id for each in find(rule.steps, s.Call)}
    return sorted(id for id in ids if isinstance(game.declarations[id], Rule))


def _acts(game: Game, steps: s.Steps) -> bool:
    """Whether they can make a move without a favor."""
    bought = {id(each) for favor in find(steps, s.Favor) for each in find(favor, s.Call)}
    called = (game.declarations[x.id] for x in find(steps, s.Call) if id(x) not in bought)
    return any(
        not each.silent if isinstance(each, Action) else _rule_acts(game, each.id)
        for each in called
    )


@per_game
def _known_doers(_: Game) -> dict[str, bool]:
    return {}


def _rule_acts(game: Game, id: str) -> bool:
    known = _known_doers(game)
    if id not in known:
        known[id] = _acts(game, game.get(id, Rule).steps)
    return known[id]


def _excuses(top: Voice, rule: Rule) -> dict[str, str]:
    tests = [each.test for each in find(rule.steps, s.Repeat) if each.test]
    tests += [each.test for each in find(rule.steps, s.If) if not each.if_known]
    voice = top.inside(rule) if tests else top
    simple = (
        x for x in tests if not (isinstance(x, Logic) and x.op == "and")
    )  # which part failed?
    return {
        plain(sentence(voice.clause(test), "")) + ": no.": plain(voice.clause(test, True))
        for test in simple
    }

"""What is printed is what runs. The only oracle here is what an engine does.

BOTBOOK_ROUNDS=20 tries twenty times as many cases.
"""

import os
import re
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from lark import Lark, UnexpectedInput

from botbook.analysis.game import understand
from botbook.analysis.read_before import forget_what_was_read
from botbook.diagnostics import Report
from botbook.diff.changes import compare
from botbook.diff.renames import find_renames
from botbook.emitters.python.module import load_engine
from botbook.emitters.sheets import differ, sheet
from botbook.english.document import Documents, narrowings, rewritten
from botbook.model.game import Fact, Rule, is_retired
from botbook.model.seals import passages, seal_of
from botbook.project.loading import rules_only
from botbook.rewriting.narrow import narrow
from botbook.syntax.line_parser import STARTS, grammar_text
from botbook.syntax.parser import line_parser
from support.edits import edits_of, slips_of
from support.oracle import any_value, left_to_chance, tables, touched
from support.projects import GAME_YAML, bundled_files, files_of, game_from
from support.random_bots import random_bot

ROUNDS = int(os.environ.get("BOTBOOK_ROUNDS", "1"))
PARTS = range(2 * ROUNDS)


def random_bots(name, count, **options):
    for number in range(count):
        if game := game_from(files := random_bot(seed := f"{name} {number}", **options)):
            yield seed, files, game


@cache
def real(id):
    files = rules_only(bundled_files(id))
    return files, game_from(files)


def edited(files, random, count):
    """Edits that `check` accepts, as many of the loose sort as of the others."""
    pools = [list(edits_of(files)), list(slips_of(files, random))]
    for number in range(count):
        for edit in random.sample(pools[number % 2], 25):
            if game := game_from(changed := edit.applied(files)):
                yield edit, changed, game
                break


# ---- A narrowed model plays as the original does ----


def narrowed_alike(game, ids, seed, tries, positions):
    """Returns how many decisions were compared in which the bot did something."""
    random, engine, chance, compared = Random(seed), load_engine(game, ids), left_to_chance(game), 0
    single = [f.id for f in game.all(Fact) if not (f.params or f.type.sequence or f.id in chance)]
    for _ in range(tries):
        names = [name for name in game.settings.narrow if random.random() < 0.8]
        names += random.sample(single, random.choice((0, 1, 2)))
        fixed = {name: any_value(engine.rules.facts[name].domain, random) for name in names}
        narrowed = load_engine(narrow(game, fixed), ids)
        for id in ids:
            for table in tables(game, engine, id, (seed, *fixed.items()), positions, chance, fixed):
                if (whole := table.play(engine)) is not None:
                    part = table.play(narrowed)
                    assert part, (seed, fixed, id)
                    # With more known, an offer may become certain, but none may change or go.
                    assert whole.pop("offers").items() <= part.pop("offers").items(), (
                        seed,
                        fixed,
                        id,
                    )
                    assert part == whole, (seed, fixed, id, table.facts, table.buy)
                    compared += bool(whole["events"] or whole["changes"] or whole["value"])
    return compared


@pytest.mark.parametrize("part", PARTS)
def test_a_narrowed_random_bot_plays_as_the_whole_one(part):
    compared = 0
    for seed, _, game in random_bots(f"narrowing {part}", 50):
        compared += narrowed_alike(
            game, [x.id for x in game.all(Rule)] + ["fame", "fear"], seed, 3, 4
        )
    assert compared >= 1_000


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("id", ["crown", "arkwright"])
def test_a_real_game_edited_and_narrowed_plays_as_the_whole_one(id, part):
    (files, whole), random, compared = real(id), Random(f"{id} {part}"), 0
    for edit, _, game in edited(files, random, 6):
        others = [each.id for each in random.sample(game.all(Rule), 8)]
        compared += narrowed_alike(game, [*touched(whole, game, 3), *others], str(edit), 2, 4)
    assert compared >= 200


# ---- What is rewritten for print plays as the original does ----


def rewritten_alike(game, seed, positions):
    """Returns how many decisions were compared in rules and terms that a rewrite changed."""
    printed, _ = rewritten(game)
    ids = [id for id, each in printed.declarations.items() if each != game.declarations[id]]
    before, after, compared = load_engine(game, ids), load_engine(printed, ids), 0
    for id in ids:
        for table in tables(game, before, id, seed, positions, left_to_chance(game)):
            if (whole := table.play(before)) is not None:
                assert table.play(after) == whole, (seed, id, table.facts, table.buy)
                compared += 1
    return compared


@pytest.mark.parametrize("part", PARTS)
def test_a_random_bot_rewritten_for_print_plays_as_before(part):
    bots = random_bots(f"rewriting {part}", 40, has_helpers=True)
    assert sum(rewritten_alike(game, seed, 15) for seed, _, game in bots) >= 300


@pytest.mark.parametrize("id", ["crown", "arkwright"])
def test_a_real_game_rewritten_for_print_plays_as_before(id):
    """With nothing sealed or left off, so that every rewrite applies."""
    assert rewritten_alike(all_on_sheet(real(id)[0], b"|reads|sealed"), id, 60) >= 50


# ---- What is kept from before an edit is what would be worked out anew ----


def kept_alike(files, changed, why):
    """Returns how many declarations were kept."""
    old, new = game_from(files), game_from(changed)
    forget_what_was_read()
    fresh = game_from(changed)
    assert new == fresh, why
    assert [x.at for x in new.declarations.values()] == [x.at for x in fresh.declarations.values()]
    before, fixed = Documents(old), list(narrowings(old))[-1]
    before.sections(fixed)
    if fixed in narrowings(new):
        lent = Documents(new, related=before).sections(fixed)
        assert lent == Documents(fresh).sections(fixed), why
    return sum(each is old.declarations.get(id) for id, each in new.declarations.items())


@pytest.mark.parametrize("part", PARTS)
def test_an_edited_game_reads_and_prints_as_if_it_had_never_been_read_before(part):
    random, kept = Random(f"kept {part}"), 0
    bots = [files for _, files, _ in random_bots(f"kept {part}", 12, has_helpers=True)]
    for files in [*bots, real("crown")[0], real("arkwright")[0]]:
        for edit, changed, _ in edited(files, random, 4):
            kept += kept_alike(files, changed, str(edit))
    assert kept >= 3_000


def test_half_typed_rules_get_the_problems_that_a_first_reading_finds():
    """An editor reads every state on the way: names cut short, and lines gone or broken."""
    random, faulty = Random("typing"), 0
    bots = [files for _, files, _ in random_bots("typing", 20, has_helpers=True)]
    for files in [*bots, *[real("arkwright")[0]] * 5]:
        id, states = next(iter(files)).split("/")[1], [files]
        for _ in range(8):
            state = dict(random.choice([files, states[-1]]))
            path = random.choice([each for each in state if each.endswith(".rules")])
            shape = random.choice([rb"(?m)^\w+ \w+", rb"(?m)^\w.*\n( .*\n)*", rb"\w+"])
            if not (places := list(re.finditer(shape, state[path]))):
                continue
            cut = random.choice(places)
            left = cut[0][: random.randrange(len(cut[0]))].decode(errors="ignore").encode()
            states.append(
                state | {path: state[path][: cut.start()] + left + state[path][cut.end() :]}
            )

        def read(state, id=id):
            return understand(id, state, report := Report()).game, report.as_text()

        for state, in_passing in [(each, read(each)) for each in states]:
            forget_what_was_read()
            assert in_passing == read(state)
            faulty += "error" in in_passing[1]
    assert faulty >= 80


def test_an_edit_reaches_what_was_kept_and_leans_on_it():
    rules = """
fact mood "the mood": mood
table fee "Fee" by mood: money
  source book p1
  | calm | angry | wild |
  | £1   | £1    | £2   |
fact walls "the walls": 0..9
  starts at 3
action spend "spend {amount}" (amount: money)
rule repair "Repair":
  source book p1
  spend fee
  set walls to the start
"""
    files = files_of(rules, GAME_YAML + "narrow: [mood]")
    for old, new in ((b"2   |", b"5   |"), (b"at 3", b"at 4")):
        changed = {path: text.replace(old, new) for path, text in files.items()}
        assert kept_alike(files, changed, new) >= 2


# ---- Whatever plays differently is in the diff and on the sheet ----


def first_difference(old, new, seed, positions):
    """A position that the two play differently, if one turns up."""
    ids, chance = touched(old, new, 4), left_to_chance(old, new)
    before, after = load_engine(old, ids), load_engine(new, ids)
    for id in ids:
        for table in tables(old, before, id, seed, positions, chance):
            was, now = table.play(before), table.play(after)
            if was and now and was != now:
                return table
    return None


def words(printed):
    """All that is on the paper, but for its version."""

    def bare(part):
        if isinstance(part, dict):
            return {key: bare(x) for key, x in part.items() if key not in ("id", "version")}
        return list(map(bare, part)) if isinstance(part, list) else part

    return bare(printed.data)


def sheets(old, new, table):
    """Both full references, and both sheets for the position, if they hold its rule and the rule
    applies there."""
    before = Documents(old)
    after = Documents(new, related=before)
    yield sheet(before, {}), sheet(after, {})
    fixed = {name: table.facts[name] for name in old.settings.narrow if name in table.facts}
    blocks = [[b.id for s in each.sections(fixed) for b in s.blocks] for each in (before, after)]
    if all(table.id in each for each in blocks) and table.is_due(load_engine(old, [table.id])):
        yield sheet(before, fixed), sheet(after, fixed)


def all_on_sheet(files, more=b""):
    hiding = rb'(?m)^ *(off sheet|base rule|bookkeeping:%b).*\n( +".*\n)*' % more

    def shown(text):
        text = re.sub(hiding, b"", text).replace(b"legal only if", b"only if")
        second = rb"(?m)^( +only if )(.*)\n((?:\1.*\n)+)"
        return re.sub(second, lambda x: b"%b(%b)\n" % (x[1], joined(x[0], x[1])), text)

    def joined(lines, start):
        return b") and (".join(each.removeprefix(start) for each in lines.splitlines())

    return game_from({path: shown(text) for path, text in files.items()})


def breaks_a_seal(old, new):
    before, after = ([seal_of(x.node, g).split("-") for x in passages(g)] for g in (old, new))
    return any(not set(a) & set(b) for a, b in zip(before, after, strict=False))


def assert_on_the_sheet(files, changed, table, why):
    """An edit to what its author leaves off the sheet shows in the sheet's version. Were it on the
    sheet, it would show in its words, or break the seal of the wording that stands for it."""
    for was, now in sheets(game_from(files), game_from(changed), table):
        assert was.version != now.version, (why, was.label)
    before = Documents(game_from(files))
    assert differ(before, Documents(game_from(changed), related=before), {}), why
    old, new = all_on_sheet(files), all_on_sheet(changed)
    for was, now in () if breaks_a_seal(old, new) else sheets(old, new, table):
        assert words(was) != words(now), (why, was.label)


def assert_in_the_diff(old, new, why):
    renames = find_renames(old, new)
    assert "play" in {each.group for each in compare(renames.apply(old), new, renames)}, why


@pytest.mark.parametrize("part", PARTS)
def test_an_edit_that_changes_a_random_bots_play_is_in_the_diff_and_on_the_sheet(part):
    differing = 0
    for seed, files, old in random_bots(f"editing {part}", 25):
        for edit, changed, new in edited(files, Random(seed), 10):
            if table := first_difference(old, new, seed, 12):
                assert_in_the_diff(old, new, (seed, str(edit)))
                is_printed = not is_retired(old.declarations[table.id])
                if is_printed:
                    assert_on_the_sheet(files, changed, table, (seed, str(edit)))
                differing += 1
    assert differing >= 25


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("id", ["crown", "arkwright"])
def test_an_edit_that_changes_a_real_games_play_is_in_the_diff_and_on_the_sheet(id, part):
    (files, old), differing = real(id), 0
    for edit, changed, new in edited(files, Random(f"editing {id} {part}"), 14):
        if table := first_difference(old, new, str(edit), 40):
            assert_in_the_diff(old, new, str(edit))
            assert_on_the_sheet(files, changed, table, str(edit))
            differing += 1
    assert differing >= 3


def test_the_random_bots_use_every_rule_of_the_grammar():
    postlex = line_parser().lark.options.postlex
    lark = Lark(grammar_text(), parser="lalr", start=STARTS, postlex=postlex)
    unused = {str(each.alias) for each in lark.rules if each.alias}
    assert len(unused) > 50
    for _, files, _ in random_bots("grammar", 60):
        for line in files["handbook/bot/01-turn.rules"].decode().splitlines():
            for start in STARTS:
                with suppress(UnexpectedInput):
                    tree = lark.parse(line.removesuffix(":"), start)
                    unused -= {str(each.data) for each in tree.iter_subtrees()}
    assert unused == set()

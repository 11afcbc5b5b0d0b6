"""Each feature through a real client. The path has spaces, and lines have wide letters."""

import pytest
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from support.editor import CURSOR, editing
from support.projects import run, write_project

RULES, WORDS, EXAMPLES = "01-turn.rules", "00-words.rules", "01-turn.examples.yaml"
WIDE = (
    "e\u0301 \U0001d4d0\u2603"  # two code points that are one in NFC; two UTF-16 units; three bytes
)
FILES = {
    "game.yaml": "format: 1\ntitle: Raid\nsources: {book: Book}\nnarrow: [mood]\n",
    WORDS: """phase words "Words":
  source book p1
kind mood "mood[s]": calm "Caf\u00e9 e\u0301", angry
kind town "town[s]": north "North", south "South"
fact mood "the mood": mood
fact gold "the gold \U0001d4d0": money
fact guards "guard[s] in {town}" of town: 0..
fact walled "{town} is walled" of town: yes/no
action march "send {amount} troop[s] to {town}" (amount: 0.., town: town)
""",
    RULES: f"""phase turn "Turn":
  source book p1
table troops "troop[s]" by mood: 0..
  source book p2
  | calm | angry |
  | 1    | 3     |
term rich "{WIDE} it is rich": yes/no = gold >= £5 and mood is calm
rule raid "Raid":
  source book p2
  if rich:
    march troops to a town with fewest guards
      prefer walled
  else:
    march 2 to north
rule rest_up "Rest":
  source book p3
  reads "Save {{troops}} more."
  add troops to gold
""",
    EXAMPLES: """format: 1
examples:
  - {name: "\U0001d4d0 raid", ask: raid,
     facts: {gold: 5, mood: calm, guards.north: 2, "guards.south": 1},
     expect: {events: [{action: march, amount: 1, town: south}]}}
""",
}


@pytest.fixture
async def editor(request, tmp_path):
    encoding, ending = getattr(request, "param", ("utf-16", "\n"))
    files = {f"handbook/bot/{x}": text.replace("\n", ending).encode() for x, text in FILES.items()}
    project = write_project(tmp_path / "my b\u00f6ts #1", files)
    assert run(project, "seal", "--all").returncode == 0
    async with editing(project / "handbook/bot", encoding) as found:
        assert await found.type(RULES) == []
        yield found


every_encoding = pytest.mark.parametrize(
    "editor", [("utf-16", "\r\n"), ("utf-8", "\n"), ("utf-32", "\n")], indirect=True
)


async def actions(editor, problem):
    asked = lsp.CodeActionParams(editor.id(RULES), problem.range, lsp.CodeActionContext([problem]))
    return await editor.client.text_document_code_action_async(asked)


async def hover(editor, marked, name=RULES):
    found = await editor.client.text_document_hover_async(
        lsp.HoverParams(**editor.at(name, marked))
    )
    return found.contents.value


async def hints(editor):
    """By the end of the line that each follows."""
    everywhere = lsp.Range(lsp.Position(0, 0), lsp.Position(99, 0))
    asked = lsp.InlayHintParams(editor.id(RULES), everywhere)
    found = await editor.client.text_document_inlay_hint_async(asked)
    before = (editor.text(RULES)[: editor.offset(RULES, each.position)] for each in found)
    return {
        x.rpartition("\n")[2].strip(): each.label for x, each in zip(before, found, strict=True)
    }


async def renamed(editor, marked, new, name=RULES):
    asked = lsp.RenameParams(**editor.at(name, marked), new_name=new)
    await editor.apply(await editor.client.text_document_rename_async(asked))


@every_encoding
async def test_a_typo_is_marked_where_it_stands_and_mended_by_its_action(editor):
    sound = editor.text(RULES)
    (problem,) = await editor.change(RULES, "= gold", "= golt")
    assert editor.within(RULES, problem.range) == "golt" and problem.code == "unknown-name"
    (action,) = await actions(editor, problem)
    assert action.title == "Change to `gold`"
    await editor.apply(action.edit)
    assert editor.text(RULES) == sound and await editor.problems(RULES, lambda x: not x) == []


@pytest.mark.parametrize(
    ("old", "slip", "mended"),
    [
        ('"Raid"', "\u201cRaid\u201d", '"Raid"'),
        ('"Raid":', '"Raid:', '"Raid":'),
        ("  source book p3", "\tsource book p3", "  source book p3"),
        ("  else:", "   else:", "  else:"),
        ("  else:", "  elif gold > 1:", "  else if gold > 1:"),
        ("march 2", "do march 2", "march 2"),
        ("march 2", "march £2", "march 2"),
        ("march 2 to north", "stop\n    march 2 to north", "stop\nrule rest_up"),
        (
            "calm | angry |\n  | 1    | 3     |",
            "calm |\n  | 1 |",
            '| calm | angry |\n  | 1 | gap "',
        ),
        ("calm | angry |\n  | 1    | 3     |", "mood | n |\n  | calm | 1 |", '\n  | angry | gap "'),
        ("march 2 to north", "by mood:\n      calm:\n        stop", "angry:\n        stop at gap"),
        ("rule raid", 'term spare "the spare": number\n  = 1\nrule raid', "is calm\nrule raid"),
    ],
)
async def test_a_fix_leaves_the_file_without_a_problem(editor, old, slip, mended):
    problem = (await editor.change(RULES, old, slip))[0]
    await editor.apply((await actions(editor, problem))[0].edit)
    assert mended in editor.text(RULES) and await editor.type(RULES) == []


async def test_problems_in_other_files_come_and_go(editor):
    await editor.change(WORDS, "fact gold", "fact coins")
    assert "`gold`" in (await editor.problems(RULES))[0].message
    (problem,) = await editor.problems(EXAMPLES)
    assert editor.within(EXAMPLES, problem.range) == "gold"
    editor.client.text_document_did_close(lsp.DidCloseTextDocumentParams(editor.id(WORDS)))
    assert await editor.problems(EXAMPLES, lambda found: not found) == []
    (editor.game / "game.yaml").unlink()
    gone = lsp.FileEvent(editor.uri("game.yaml"), lsp.FileChangeType.Deleted)
    editor.client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([gone]))
    assert "no game.yaml" in (await editor.problems(RULES))[0].message


@every_encoding
async def test_a_stale_seal_shows_its_wording_and_is_renewed(editor):
    (problem,) = await editor.change(RULES, "add troops to", "subtract troops from")
    assert problem.code == "stale-seal" and "sealed" in editor.within(RULES, problem.range)
    assert "more." in await hover(editor, "‸sealed")
    await editor.apply((await actions(editor, problem))[0].edit)
    editor.save_all()
    assert run(editor.game, "check").returncode == 0


@every_encoding
async def test_each_line_has_its_sentence_beside_it_and_on_hover(editor):
    found = await hints(editor)
    step = "Send 2 troops to North."
    assert found["march 2 to north"] == step and found["else:"] == "Otherwise:"
    assert found["prefer walled"] == "On a tie, one that is walled."
    assert found["| 1    | 3     |"].endswith(": 1; angry: 3")
    assert any(line.endswith("mood is calm") and "at least £5" in x for line, x in found.items())
    shown = await hover(editor, "ma‸rch 2")
    assert step in shown and "(amount: 0.., town: town)" in shown and "**Raid**" in shown
    assert 'fact gold "the gold' in await hover(editor, "= g‸old")


async def test_it_keeps_working_while_the_file_has_errors(editor):
    assert (
        len(await editor.change(RULES, "if rich:", "march 1 to nowhere\n  set ( gold\n  if rich:"))
        == 2
    )
    await editor.change(WORDS, "fact walled", "fact ?")
    assert (await hints(editor))["march 2 to north"] == "Send 2 troops to North."
    assert "fact gold" in await hover(editor, "set ( g‸old")
    await renamed(editor, "set ( g‸old", "coins")
    assert "set ( coins" in editor.text(RULES) and "fact coins" in editor.text(WORDS)


@pytest.mark.parametrize(
    ("line", "offered", "not_offered"),
    [
        ("  march 1 to ‸", "north south a each", "calm gold rich raid"),
        ("  march 1 to no‸", "north", "calm"),
        ("  march 1 to a ‸", "town mood chosen", "north gold"),
        ("  march 1 to a town with most ‸", "guards troops", "rich march"),
        ("  if mood is ‸", "calm angry not", "north gold"),
        ("  if gold > ‸:", "troops gold", "rich mood raid"),
        ("  for each town as t that walled of ‸", "t north", "calm gold"),
        ("  do ‸", "raid", "march gold"),
        ("  ‸", "march if repeat favor when", "raid gold kept fact"),
        ("  set ‸", "gold guards", "raid if"),
        ("  by mood:\n    ‸", "calm angry else", "north march"),
        ('  assumed "\U0001d4d0 is {‸', "troops gold", "if"),
        ('  assumed "just wo‸rds"', "", "troops if"),
        ('fact x "\U0001d4d0": ‸', "town money yes", "gold north"),
        ('fact x "x": 0..\n  ‸', "kept starts usually", "repeat march"),
        ('note x "X":\n  source ‸', "book", "gold"),
        ("‸", "rule fact table", "if march"),
    ],
)
async def test_completion_goes_by_type_and_place(editor, line, offered, not_offered):
    marked = f"prefer walled\n{line}\n"
    await editor.change(
        RULES, "prefer walled\n  else:\n    march 2 to north\n", marked.replace(CURSOR, "")
    )
    asked = lsp.CompletionParams(**editor.at(RULES, marked))
    found = {x.label: x for x in await editor.client.text_document_completion_async(asked)}
    assert set(offered.split()) <= set(found) and set(found).isdisjoint(not_offered.split())
    if "no‸" in line:
        assert "march 1 to north\n" in editor.edited(RULES, [found["north"].text_edit])


@pytest.mark.parametrize(
    ("line", "label", "active"),
    [
        ("march ‸", "march (amount: 0.., town: town)", "amount: 0.."),
        ("march troops to ‸", "march (amount: 0.., town: town)", "town: town"),
        ("march to north for ‸", "march (amount: 0.., town: town)", "amount: 0.."),
        ("march guards of ‸", "guards (town: town): 0..", "town: town"),
    ],
)
async def test_an_action_shows_its_arguments(editor, line, label, active):
    await editor.change(RULES, "march 2 to north", line.replace(CURSOR, ""))
    asked = lsp.SignatureHelpParams(**editor.at(RULES, f"else:\n    {line}"))
    found = await editor.client.text_document_signature_help_async(asked)
    (signature,) = found.signatures
    assert (signature.label, signature.parameters[found.active_parameter].label) == (label, active)


@every_encoding
async def test_definition_and_references_tell_a_fact_from_the_kind_of_its_name(editor):
    def shown(places):
        assert {editor.within(editor.name(x.uri), x.range) for x in places} == {"mood"}
        return sorted((editor.name(x.uri), x.range.start.line + 1) for x in places)

    async def references(name, marked):
        asked = lsp.ReferenceParams(lsp.ReferenceContext(False), **editor.at(name, marked))
        return shown(await editor.client.text_document_references_async(asked))

    asked = lsp.DefinitionParams(**editor.at(RULES, "and m‸ood"))
    assert shown(await editor.client.text_document_definition_async(asked)) == [(WORDS, 5)]
    uses = [(EXAMPLES, 4), (RULES, 3), (RULES, 7), ("game.yaml", 4)]
    assert await references(RULES, "and m‸ood") == uses
    assert await references(WORDS, "kind m‸ood") == [(WORDS, 5)]


@every_encoding
async def test_renames_reach_the_examples_and_leave_a_game_that_passes_them(editor):
    asked = lsp.PrepareRenameParams(**editor.at(RULES, "= gol‸d"))
    assert (
        editor.within(RULES, await editor.client.text_document_prepare_rename_async(asked))
        == "gold"
    )
    for name, marked, new in (
        (RULES, "= gol‸d", "coins"),
        (RULES, "and m‸ood", "temper"),
        (RULES, "a t‸own", "city"),
        (RULES, "| c‸alm", "peaceful"),
        (RULES, "fewest g‸uards", "watch"),
        (RULES, "table t‸roops", "band"),
        (RULES, "rule r‸aid", "strike"),
        (RULES, "source b‸ook", "manual"),
        (WORDS, "(a‸mount", "size"),
        (EXAMPLES, "action: m‸arch", "send"),
        (EXAMPLES, ".s‸outh", "coast"),
    ):
        await renamed(editor, marked, new, name)
    editor.save_all()
    assert '{coins: 5, temper: peaceful, watch.north: 2, "watch.coast": 1}' in editor.text(EXAMPLES)
    assert "{action: send, size: 1, city: coast}" in editor.text(EXAMPLES)
    assert '"\U0001d4d0 raid"' in editor.text(EXAMPLES) and "the gold" in editor.text(WORDS)
    assert "0 errors, 0 warnings" in run(editor.game, "check").stdout
    assert "1 passed" in run(editor.game, "test").stdout
    assert "| 1        | 3     |" in editor.text(RULES)


@pytest.mark.parametrize(
    ("new", "reason"),
    [
        ("Gold", "cannot be an id"),
        ("rich", "already"),
        ("nothing", "rule language"),
        ("town", "01-turn"),
    ],
)
async def test_a_rename_that_would_break_the_rules_is_refused(editor, new, reason):
    await editor.change(RULES, "prefer walled", "prefer walled and gold > 1")
    with pytest.raises(JsonRpcException, match=reason):
        await renamed(editor, "= gol‸d", new)


@every_encoding
async def test_outline_and_formatting(editor):
    asked = lsp.DocumentSymbolParams(editor.id(RULES))
    found = await editor.client.text_document_document_symbol_async(asked)
    assert [x.name for x in found] == ["turn", "troops", "rich", "raid", "rest_up"]
    assert editor.within(RULES, found[3].range).endswith("march 2 to north")

    tidy = lsp.DocumentFormattingParams(editor.id(RULES), lsp.FormattingOptions(2, True))
    await editor.change(RULES, "| 1    | 3     |", "|1|3|")
    formatted = editor.edited(RULES, await editor.client.text_document_formatting_async(tidy))
    editor.save_all()
    run(editor.game, "fmt")
    assert (
        "| 1    | 3     |" in formatted and (editor.game / RULES).read_bytes() == formatted.encode()
    )
    await editor.change(RULES, "if rich", "if (")
    assert not await editor.client.text_document_formatting_async(tidy)

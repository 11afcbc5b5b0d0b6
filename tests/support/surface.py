"""All that a program can rely on, as seen from outside: by the command and the generated files.

Run as a script in a release's checkout, it prints what to freeze under tests/formats/.
"""

import json
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

GAMES = ("arkwright", "crown")
SAMPLES = Path(__file__).parents[1] / "formats/1"
ASKED = {
    "value": "crown bonus_votes crown_treasury=7",
    "events": "crown allocate_balance climate=lion balance=7 ships.bombay=1 ships.madras=2 "
    "ships.bengal=1 cubes.you=6 players=1",
    "favor": "crown give_cash players=1 cubes.you=6 cubes.crown=6",
    "refused": "crown take_luxury players=1 cubes.you=6 cubes.crown=6",
    "needs a kind": "crown dividend_reserve",
    "needs a number": "crown failure_penalty scenario=1710",
    "dice": "crown shift_climate",
    "pile": "arkwright automa_turn bag.automa_a=1 bag.automa_b=1 bag.neutral=0",
    "choose": "crown take_luxury players=2 cubes.you=7 cubes.partner=7",
    "unknown": "arkwright return_cards cards_returned=1 "
    + " ".join(f"has_card.{space}=yes" for space in range(1, 16)),
}


def botbook(folder, *words):
    command = [sys.executable, "-m", "botbook", *map(str, words)]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8").stdout


def shape(value):
    """The keys and types of JSON, without its values."""
    if isinstance(value, dict):
        return {key: shape(each) for key, each in value.items()}
    if isinstance(value, list):
        shapes = [shape(each) for each in value]
        objects = [each for each in shapes if isinstance(each, dict)]
        return {
            "[]": {k: v for each in objects for k, v in each.items()}
            or sorted(set(map(str, shapes)))
        }
    return type(value).__name__


def flags(folder):
    def options(*words):
        text = botbook(folder, *words, "--help")
        listed = re.findall(r"^  (-[-\w]+(?:, -[-\w]+)?)(?: \[(.*?)\])?", text, re.MULTILINE)
        return {
            flag: sorted(filter(None, x.split("|")))
            for names, x in listed
            for flag in names.split(", ")
        }

    commands = re.findall(
        r"^  (\w+)", botbook(folder, "--help").partition("Commands:")[2], re.MULTILINE
    )
    return {"": options(), **{name: options(name) for name in commands}}


def game_surface(root, game):
    module = runpy.run_path(str(root / f"generated/{game}.py"))
    listed = json.loads(botbook(root, "list", game, "--json"))
    words = json.loads(botbook(root, "list", game, "--facts", "--json"))
    keep = ("kind", "parameters", "for_each", "windows", "per", "fields", "default")
    pages = sorted((root / "site/docs/reference" / game).glob("*.md"))
    anchors = r'(?:\{: #|<div id=")([\w-]+)'
    return {
        "names": sorted(module["__all__"]),
        "calls": {name: " ".join(_arguments(module[name])) for name in ("run", "offers", "settle")},
        "ids": {x["id"]: {key: _names(x[key]) for key in keep if key in x} for x in listed},
        "facts and events": {
            x["id"]: {key: _names(x[key]) for key in keep if key in x} for x in words
        },
        "accepts": {x["id"]: _accepted(x["accepts"]) for x in words if "accepts" in x},
        "list": shape(listed),
        "list --facts": shape([{**x, "per": {}, "fields": {}} for x in words]),
        "pages": {x.stem: sorted(set(re.findall(anchors, x.read_text("utf-8")))) for x in pages},
        "sheets": sorted(
            set(
                re.findall(
                    r"sheets/([\w-]+\.pdf)", (pages[0].parent / "sheets.md").read_text("utf-8")
                )
            )
        ),
    }


def _arguments(function):
    return function.__code__.co_varnames[: function.__code__.co_argcount]


def _names(value):
    if isinstance(value, dict):
        return {
            key: _accepted(each) if isinstance(each, str) else each for key, each in value.items()
        }
    return value


def _accepted(words):
    """A kind may gain values, so they are a list."""
    sort, colon, values = words.partition(": ")
    return {sort: values.split(", ")} if colon else words


def edited_sample(folder):
    project = shutil.copytree(SAMPLES / "handbook", Path(folder) / "new/handbook").parent
    rules = project / "handbook/raider/01-turn.rules"
    text = rules.read_text("utf-8").replace("| 5    | 2    |", "| 5    | 3    |")
    text = text.replace('"Spend its coins"', '"Go shopping"').replace(
        '{province}" of province: 0..\nfact die', '{province}" of province: 0..9\nfact die'
    )
    rules.write_text(text + 'fact spare "the spare": money\n', "utf-8")
    return project


def surface(root):
    with tempfile.TemporaryDirectory() as folder:
        project = edited_sample(folder)
        printed = {
            "check": json.loads(botbook(project, "check", "--format", "json")),
            "diff": json.loads(botbook(folder, "diff", SAMPLES, project, "--format", "json")),
        }
    for witness in printed["diff"]["games"][0]["witnesses"]:
        witness["facts"] = {}
    asked = {
        name: json.loads(botbook(root, "ask", *x.split(), "--json")) for name, x in ASKED.items()
    }
    return {
        "flags": flags(root),
        "json": {name: shape(each) for name, each in (printed | asked).items()},
        "manual": sorted(page.stem for page in (root / "site/docs/manual").glob("*.md")),
        **{game: game_surface(root, game) for game in GAMES},
    }


if __name__ == "__main__":
    print(json.dumps(surface(Path.cwd()), ensure_ascii=False, sort_keys=True, indent=0))

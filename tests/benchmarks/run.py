"""`make bench`: each figure is a ratio of two things timed turn about in this one run."""

import re
import shutil
import statistics
import sys
import tempfile
from itertools import islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import peers
import zen
from authors_loop import keystrokes, preview
from in_a_browser import app, node
from timing import BOTBOOK, best_of, command, compare_commands, misses, report

from botbook.diff.positions import Dealer, attempt, question
from botbook.emitters.python.names import safe_name
from botbook.engines import crown
from botbook.project.saves import SaveFile
from botbook.syntax.parsed_before import NO_CACHE
from support.player import Player, at_random
from support.projects import ROOT, bundled, bundled_engine, git


def decisions():
    tables = zen.ZenEngine({"loader": {"type": "static", "content": peers.zen_graphs()}})
    for id, (calls, flat) in peers.cases().items():
        ours, plain = getattr(crown, id), getattr(peers, id)
        jobs = [
            lambda f=ours, calls=calls: [f(**each) for each in calls],
            lambda f=plain, calls=calls: [f(**each) for each in calls],
            lambda id=id, flat=flat: [
                tables.evaluate(id, each)["result"]["value"] for each in flat
            ],
        ]
        assert jobs[0]() == jobs[1]() == jobs[2]()
        a, b, c = (each / len(calls) * 1e6 for each in best_of(200, *jobs))
        report(f"zen-engine's table / `{id}`", c / a, 10, f"{c:.2f} µs, {a:.2f} µs", at_least=True)
        report(f"`{id}` / plain Python", a / b, 2, f"{a:.2f} µs, {b:.2f} µs")


def calls_of(engine, id):
    """Seeded positions that a table or term answers, each with just the facts that it asks for."""
    dealer = Dealer(engine, id)
    for _ in range(100):
        board, facts = dealer.position(id), {}
        while asked := question(result := attempt(engine, id, facts)):
            facts[asked["fact"]] = board[asked["fact"]]
        if isinstance(result, dict) and result["outcome"] == "decided":
            yield facts


def every_table_and_term():
    engine, ratios = bundled_engine("crown"), {}
    votes = [{"crown_treasury": pounds} for pounds in range(20)] * 5
    for id in (
        id for id, x in engine.rules.entries.items() if x.kind != "rule" and not x.is_private
    ):
        function, calls = getattr(crown, safe_name(id)), list(islice(calls_of(engine, id), 20))
        calls *= 100 // len(calls)
        own, base = best_of(
            9,
            lambda f=function, calls=calls: [f(**each) for each in calls],
            lambda f=crown.bonus_votes: [f(**each) for each in votes],
        )
        ratios[id] = (own / len(calls)) / (base / len(votes)), own / len(calls) * 1e6
    ratio, micros = statistics.median_high(ratios.values())
    name = f"of the Crown's {len(ratios)} tables and terms / `bonus_votes`"
    report(f"The median {name}", ratio, 6, f"{micros:.2f} µs")
    worst = max(ratios, key=ratios.get)
    report(f"The worst {name}", ratios[worst][0], None, f"`{worst}`, {ratios[worst][1]:.1f} µs")


def allocation():
    facts = {"climate": "lion", "balance": 18, "presidency_order": ["bengal", "madras", "bombay"]}
    for place, *values in zip(
        peers.PRESIDENCIES, ("you", "crown", "you"), (1, 2, 1), (2, 0, 1), strict=True
    ):
        facts |= {
            f"{name}.{place}": v
            for name, v in zip(("president", "ships", "crown_writers"), values, strict=True)
        }
    assert crown.run("allocate_balance", facts).events == peers.allocate_for_the_lion(facts)
    jobs = [
        lambda: [crown.run("allocate_balance", facts).trace[-1] for _ in range(200)],
        lambda: [peers.allocate_for_the_lion(facts)[-1] for _ in range(200)],
    ]
    a, b = (each / 200 * 1e6 for each in best_of(200, *jobs))
    report("`allocate_balance` with its trace / plain Python", a / b, 5, f"{a:.1f} µs, {b:.1f} µs")


def worst_trade(scratch):
    """Over every Presidency, number of ships and treasury, with every order open."""
    free = {key: True for key in bundled_engine("crown").rules.facts if "order_free" in key}
    positions = [
        {**free, "climate": "bull", "lowest_die": 1, "presidency": home}
        | {f"ships.{home}": ships, f"treasury.{home}": money}
        for home in peers.PRESIDENCIES
        for ships in range(1, 14)
        for money in range(2, 9)
    ]
    times = best_of(3, *(lambda x=each: crown.run("crown_trade", x) for each in positions))
    worst = positions[times.index(max(times))]
    script = "import time; t = time.perf_counter(); import botbook.engines.crown; "
    script += "print(time.perf_counter() - t)"
    load = min(float(command(scratch, sys.executable, "-c", script)().stdout) for _ in range(9))
    (own,) = best_of(9, lambda: crown.run("crown_trade", worst))
    detail = f"{own * 1e3:.1f} ms, {load * 1e3:.1f} ms"
    report("The Crown's slowest Trade / importing its engine", own / load, 1, detail)


def peak_megabytes(folder, *words):
    script = "import resource as r, subprocess as s, sys; s.check_output(sys.argv[1:]); "
    script += "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    kilobytes = int(command(folder, sys.executable, "-c", script, *words)().stdout)
    return kilobytes / (1024**2 if sys.platform == "darwin" else 1024)


def multiplied(folder, times):
    """One game that holds the automa's rules `times` over, each copy under its own ids."""
    game, target = bundled("arkwright").game, folder / "handbook/big"
    ids = {*game.declarations, *game.kinds, *(each.id for each in game.phases)}
    target.mkdir(parents=True)
    settings = (ROOT / "handbook/arkwright/game.yaml").read_text("utf-8")
    (target / "game.yaml").write_text(settings.partition("pinned:")[0], "utf-8")
    for copy in range(times):
        for path in (ROOT / "handbook/arkwright").glob("*.rules"):
            text = path.read_text("utf-8").partition("\nplay:")[0]
            text = text.replace("set everything to", "set decade to")  # not every copy's facts
            text = re.sub(
                r"\b[a-z]\w*", lambda w, n=copy: f"{w[0]}_x{n}" if w[0] in ids else w[0], text
            )
            (target / f"{copy:03}-{path.name}").write_text(text, "utf-8")
    command(folder, *BOTBOOK, "seal", "--all")()
    return folder


def commands(scratch):
    python = [sys.executable, "-c"]
    engine, lark = (
        command(scratch, *python, f"import {each}") for each in ("botbook.engines.crown", "lark")
    )
    compare_commands("Importing the Crown / importing lark", 1, engine, lark, 15)
    project = scratch / "project"
    for part in ("handbook", "site/docs/manual"):
        shutil.copytree(ROOT / part, project / part)
    check = command(project, *BOTBOOK, "check")
    libraries = command(project, *python, "import lark, jsonschema, yaml")
    compare_commands("`check` / importing lark, jsonschema and yaml", 4, check, libraries, 15)
    cold = command(project, "env", f"{NO_CACHE}=1", *BOTBOOK, "check")
    compare_commands("The same, parsing every file anew", None, cold, libraries)
    mkdocs = command(
        project,
        sys.executable,
        "-m",
        "mkdocs",
        "build",
        "-f",
        "site/mkdocs.yml",
        "-d",
        scratch / "out",
    )
    compare_commands(
        "`build` with all sheets / MkDocs alone", 3, command(project, *BOTBOOK, "build"), mkdocs, 5
    )
    report("Peak memory of `build`, in MB", peak_megabytes(project, *BOTBOOK, "build"), 300, "")
    for words in (["init"], ["add", "handbook"], ["commit", "-m", "Rules"]):
        git(project, *words)
    rules = project / "handbook/crown/10-director.rules"
    rules.write_text(rules.read_text("utf-8").replace("| £3      |", "| £5      |"), "utf-8")
    compare_commands("`diff` of one edit / `check`", 5, command(project, *BOTBOOK, "diff"), check)


def growth(scratch):
    """Each run first does the same to the starter bot, so that start-up is no part of it."""
    command(scratch, *BOTBOOK, "new", "starter")()
    folders = [multiplied(scratch / name, times) for name, times in (("large", 40), ("small", 4))]
    script = [sys.executable, Path(__file__).with_name("after_start_up.py"), scratch / "starter"]
    for word, what, unit, rounds, *how in (
        ("check", "time", "s", 9),
        ("check", "Python's heap", "MB", 1, "heap"),
        ("build", "time", "s", 3),
        ("build", "Python's heap", "MB", 1, "heap"),
    ):
        runs = [
            [float(command(x, *script, word, *how)().stdout.split()[-1]) for x in folders]
            for _ in range(rounds)
        ]
        # The best of a short run is more often a quiet moment than the best of a long one.
        a, b = sorted(runs, key=lambda pair: pair[0] / pair[1])[len(runs) // 2]
        sides = f"{a:.3g} {unit}, {b:.3g} {unit}"
        report(f"`{word}`, ten times the rules: {what}", a / b, 12, sides)


def resuming(scratch):
    fixed = {"players": 1, "scenario": "long_1710"}
    player = Player(bundled("crown").game, bundled_engine("crown")).play(
        lambda each: at_random(each, fixed)
    )
    assert player.turn == 8
    SaveFile(scratch / "finished.json").save(player.record)

    def start():
        (scratch / "new.json").unlink(missing_ok=True)
        command(scratch, *BOTBOOK, "play", "crown", "--save", "new.json")()

    resume = command(scratch, *BOTBOOK, "play", "crown", "--save", "finished.json")
    compare_commands("Resuming a finished eight-turn game / starting one", 2, resume, start)


if __name__ == "__main__":
    print("| Ratio | Measured | Goal | The two sides |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        parts = {
            "decisions": lambda: (decisions(), every_table_and_term(), allocation()),
            **{
                x.__name__: lambda x=x: x(Path(folder))
                for x in (worst_trade, commands, growth, resuming, node, app, preview, keystrokes)
            },
        }
        for name in sys.argv[1:] or parts:
            parts[name]()
    sys.exit(f"Missed: {', '.join(misses)}" if misses else 0)

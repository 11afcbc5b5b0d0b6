"""`make drift`: makes every small edit to the bundled rule files, and lists those that change
the bot's play and still pass every example."""

import gc
import os
import sys
from collections import Counter
from functools import cache
from multiprocessing import Pool
from random import Random

from botbook.emitters.python.module import load_engine
from botbook.model.game import Term
from botbook.model.graph import evaluation_graph, everything, inverted, mentions, reachable
from botbook.model.tree import walk
from botbook.project.examples import answer, mismatches
from botbook.project.loading import rules_only
from botbook.runtime.facts import FactError
from botbook.runtime.table import applies
from support.edits import edits_of
from support.oracle import left_to_chance, tables, touched
from support.projects import bundled, bundled_engine, bundled_files, game_from

EVERY = int(os.environ.get("BOTBOOK_EVERY", "1"))  # 4 tries only every fourth edit
MOST_MISSED = 0.02
POSITIONS = 400  # for each of the nearest rules and terms
VERDICTS = {
    "refused": "refused by `check`",
    "same": "pass the examples, and play the same in every position tried",
    "caught": "change the play, and fail an example",
    "missed": "change the play, and pass every example",
}


@cache
def users(id):
    game = bundled(id).game
    graph = evaluation_graph(game)
    return inverted({key: graph[key] | mentions(each) for key, each in everything(game).items()})


def asked_by(example, game):
    favor = game.favors.get(example.id.partition(".")[0])
    return favor[1].id if favor else example.id


def fails_an_example(id, edit, new, changed):
    """Those of the edited file come first, on an engine of their own: they catch the most."""
    old, affected = bundled(id).game, reachable(users(id), changed)
    examples = [
        x for x in bundled(id).examples if x.question == "offers" or asked_by(x, old) in affected
    ]
    stem = edit.path.partition(".")[0]
    own = [x for x in examples if x.at.path.startswith(stem) and x.question != "offers"]
    for listed in (own, examples):
        bought = {
            old.favors[x.partition("@")[0].partition(".")[0]][1].id for e in listed for x in e.buy
        }
        engine = load_engine(
            new, {asked_by(x, old) for x in own} | bought if listed is own else None
        )
        if any(any(mismatches(each, answer(new, engine, each))) for each in listed):
            return True
    return False


def near_examples(id, ask, table, random):
    """Two tables in three are an example's position, slightly changed."""
    examples = [x for x in bundled(id).examples if x.id == ask and "error" not in x.expect]
    if examples and random.random() < 0.67:
        example, rules = random.choice(examples), bundled_engine(id).rules
        facts = rules.read(ask, example.facts)
        for name in random.sample(sorted(facts), min(len(facts), random.randint(0, 3))):
            if type(facts[name]) is int and name in rules.facts and random.random() < 0.6:
                facts[name] = rules.facts[name].domain.clamp(
                    facts[name] + random.choice((-2, -1, 1, 2))
                )
            else:
                del facts[name]
        table.facts |= {
            k: v for k, v in facts.items() if k in rules.facts and k not in table.chance
        }
        table.params |= {k: v for k, v in facts.items() if k in table.params}
        table.buy = list(example.buy) if random.random() < 0.6 else table.buy
    return table


def applying(engine, table):
    try:
        return applies(engine, table.id, table.facts | table.params).get("value")
    except FactError:
        return None


def witness(id, edit, new, changed):
    """A table on which the two differ."""
    old, before, random = bundled(id).game, bundled_engine(id), Random(str(edit))
    ids, chance = touched(old, new, 4), left_to_chance(old, new)
    ids.sort(key=lambda each: isinstance(old.declarations[each], Term))
    after, nodes = load_engine(new, ids), walk([everything(old)[key] for key in changed])
    notable = [x.value for x in nodes if type(getattr(x, "value", None)) is int]
    for ask in ids:
        for table in tables(old, before, ask, str(edit), POSITIONS, chance, notable=notable):
            table = near_examples(id, ask, table, random)
            sides = [(table.play(each), applying(each, table)) for each in (before, after)]
            if any(
                was is not None and now is not None and was != now
                for was, now in zip(*sides, strict=True)
            ):
                return table
    return None


def judge(job):
    id, edit = job
    if not (new := game_from(edit.applied(rules_only(bundled_files(id))))):
        return "refused", id, edit, None
    before, after = everything(bundled(id).game), everything(new)
    if new.play != bundled(id).game.play:
        engine = load_engine(new)
        fails = any(any(mismatches(x, answer(new, engine, x))) for x in bundled(id).examples)
        return "caught" if fails else "missed", id, edit, None
    changed = [key for key in before if before[key] != after.get(key)]
    changed += [new.purse.id] if new.purse != bundled(id).game.purse else []
    if not changed:
        return "same", id, edit, None
    if fails_an_example(id, edit, new, changed):
        return "caught", id, edit, None
    table = witness(id, edit, new, changed)
    return "missed" if table else "same", id, edit, table


def judged(only=""):
    gc.set_threshold(200_000, 20, 20)
    jobs = [
        (id, x)
        for id in ("arkwright", "crown")
        for x in edits_of(bundled_files(id))
        if only in x.path
    ]
    jobs = jobs[::EVERY]
    with Pool(maxtasksperchild=10) as pool:
        yield from pool.imap(judge, jobs, chunksize=20)


def main(only=""):
    counts = Counter()
    for verdict, _, edit, table in judged(only):
        counts[verdict] += 1
        if verdict == "missed":
            print(f"{edit}; `{table.id if table else 'play'}` plays differently", flush=True)
    print(*(f"{counts[key]:>5} {words}" for key, words in VERDICTS.items()), sep="\n")
    share = counts["missed"] / (counts["missed"] + counts["caught"])
    print(
        f"No example catches {share:.1%} of the changes of meaning; at most {MOST_MISSED:.0%} may."
    )
    return share > MOST_MISSED


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

"""Assembles an engine: the runtime, the game's functions and the tables that describe them."""

import re
from dataclasses import replace
from functools import cache
from importlib.resources import files
from types import ModuleType

from botbook.emitters.python import functions
from botbook.emitters.python.expressions import Probes, Translator, domain, kind_constant
from botbook.emitters.python.favors import param_entries, write_favor
from botbook.emitters.python.functions import optional_tuple
from botbook.emitters.python.plain import write_plain_function
from botbook.emitters.python.source import Code, docstring, readings, safe_name
from botbook.emitters.python.steps import flat_names
from botbook.emitters.templating import render
from botbook.english import questions
from botbook.english.steps import title
from botbook.english.voice import Voice
from botbook.english.words import plain
from botbook.model.expressions import Type
from botbook.model.game import Action, Declaration, Fact, Game, Rule, Term
from botbook.model.graph import (
    evaluates,
    evaluation_graph,
    favor_contexts,
    favor_windows,
    reachable,
    running_parts,
)
from botbook.model.version import rules_version

_RUNTIME_FILES = ("facts", "entries", "ranking", "board", "decision", "favors", "engine")
_HEAD = re.compile(r'\A""".*?"""\n|^(?:from|import) .*?\n', re.MULTILINE | re.DOTALL)


@cache
def _runtime() -> str:
    """The runtime's modules as one text; the template supplies their imports."""
    folder = files("botbook.runtime")
    texts = (folder.joinpath(f"{name}.py").read_text("utf-8") for name in _RUNTIME_FILES)
    return "\n\n".join(_HEAD.sub("", text).strip() + "\n" for text in texts)


def engine_source(game: Game, probes: Probes | None = None, only: set[str] | None = None) -> str:
    """`only` leaves out all other rules, terms and actions, for when few will be asked."""
    code, base = Code(), Translator(game, Voice(game), probes=probes)

    def translator(declaration: Declaration) -> Translator:
        return replace(base, voice=base.voice.inside(declaration), owner=declaration.id)

    # Sorted, so that moving a declaration within the rule files changes nothing here.
    declared = sorted(game.declarations.values(), key=lambda each: each.id)
    if only is not None:
        shared = [*game.kinds.values(), *game.all(Fact)]
        roots = only | evaluates([game.purse, *map(running_parts, shared)], game)
        wanted = reachable(evaluation_graph(game), roots)
        declared = [each for each in declared if each.id in wanted or isinstance(each, Fact)]
    kinds = sorted(game.kinds.values(), key=lambda each: each.id)
    terms = [each for each in declared if isinstance(each, Term)]
    for kind in kinds:
        functions.write_kind(translator(kind), code, kind)
    favors, windows = {}, favor_windows(game)
    for each in declared:
        t = translator(each)
        if isinstance(each, Term):
            functions.write_term(t, code, each)
        elif isinstance(each, Action):
            functions.write_action(t, code, each)
        elif isinstance(each, Rule):
            functions.write_rule(t, code, each)
            for favor, context in favor_contexts(each):
                favors[favor.id] = write_favor(t, code, favor, each, context, windows[each.id])
    public = Code()
    for term in terms:
        write_plain_function(replace(translator(term), probes=None), public, term)
    asked = [each for each in declared if isinstance(each, Term | Rule)]
    return render(
        "engine.py.jinja",
        game=game,
        summary=docstring(f"{game.settings.title}: the engine.\n\n{game.settings.credits}\n"),
        version=rules_version(game),
        runtime=_runtime(),
        kinds={kind_constant(kind.id): kind.values for kind in kinds},
        labels={kind.id: dict(zip(kind.values, kind.labels, strict=True)) for kind in kinds},
        code=code,
        facts=_facts(base, [each for each in declared if isinstance(each, Fact)]),
        entries={each.id: _entry(translator(each), each) for each in asked},
        favors=favors,
        windows=tuple(sorted({each.id for each in [*game.all(Rule), *game.phases]})),
        purse=_purse(base),
        public=public,
        exported=[safe_name(term.id) for term in terms],
    )


def load_engine(
    game: Game, probes: Probes | None = None, only: set[str] | None = None, **extras: object
) -> ModuleType:
    """The engine of the rules as they are now, built in memory."""
    return run_source(engine_source(game, probes, only), game.id, **extras)


def run_source(source: str, id: str, **extras: object) -> ModuleType:
    module = ModuleType(f"botbook_engine_{id}")
    vars(module).update(extras)
    exec(compile(source, f"<engine of {id}>", "exec"), vars(module))
    return module


def _facts(t: Translator, facts: list[Fact]) -> dict[str, str]:
    entries = {}
    for fact in facts:
        extra = optional_tuple("readings", readings(t.voice, fact.marks))
        extra += [f"derive=lambda g: {t(fact.derived)}"] if fact.derived else []
        for key, values in t.game.instances(fact):
            ref = questions.instance(fact, values)
            words = [repr(plain(t.voice.name(ref))), repr(questions.question(t.voice, ref))]
            entries[key] = f"Fact({', '.join([domain(fact.type), *words, *extra])})"
    for id, (favor, _) in sorted(t.game.favors.items()):
        variants = t.game.values(favor.each.type) if favor.each else [""]
        for value in variants if favor.per_turn else []:
            where = f" for {t.voice.value(value, favor.each.type)}" if favor.each else ""
            name = f'"{plain(t.voice.fill(favor.phrase))}"{where}'
            words = [repr(f"uses of {name}"), repr(f"How often was {name} used this turn?")]
            key = f"used.{id}.{value}".rstrip(".")
            entries[key] = f"Fact({', '.join([domain(Type('number', low=0)), *words])})"
    return entries


def _entry(t: Translator, each: Term | Rule) -> str:
    function = f"_rule_{each.id}" if isinstance(each, Rule) else f"_value_{each.id}"
    fields = [
        repr(each.keyword),
        repr(plain(title(t.voice, each))),
        repr(each.marks.source),
        function,
    ]
    fields += optional_tuple("params", param_entries(t, list(each.params)))
    fields += optional_tuple("readings", readings(t.voice, each.marks))
    if isinstance(each, Term):
        fields.append(f"domain={domain(each.type)}")
    else:
        fields += [f"when=_when_{each.id}"] if each.when else []
        fields += optional_tuple("asks", flat_names(t.game, each.asks))
    return f"Entry({', '.join(fields)})"


def _purse(t: Translator) -> str:
    if (purse := t.game.purse) is None:
        return "None"
    functions = f"lambda g: {t.members(purse.players)}, lambda g: {t(purse.total)}"
    return f"Purse({purse.id!r}, {purse.bank!r}, {purse.players!r}, {functions})"

"""The terms of each favor, apart from its rule, so that it can be listed and settled alone."""

from dataclasses import replace

from botbook.emitters.python import calls
from botbook.emitters.python.expressions import Translator, domain
from botbook.emitters.python.functions import optional_tuple
from botbook.emitters.python.source import Code, as_tuple, python_type, readings
from botbook.emitters.python.steps import StepWriter, favor_names, flat_names
from botbook.english.outline import running_text
from botbook.english.questions import param_question
from botbook.english.words import capitalised, plain
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Rule, Term
from botbook.model.tree import find, free_variables


def param_entries(t: Translator, params: list[e.Variable]) -> list[str]:
    return [
        f"({each.name!r}, Fact({domain(each.type)}, {each.name!r}, "
        f"{param_question(t.voice, each)!r}))"
        for each in params
    ]


def write_favor(
    t: Translator, code: Code, favor: s.Favor, rule: Rule, context: list[e.Expr], windows: list[str]
) -> str:
    """Writes the favor's functions, and returns its entry."""
    names = {each.name: each for each in [*favor_names(favor), *free_variables(context)]}
    own = [favor.buyer.name, *([favor.each.name] if favor.each else [])]
    t = replace(t, bound=frozenset([*names, *own]))
    pricing = replace(t, owner=favor.id)
    with code.block(f"def _price_{favor.id}(g: Position) -> {python_type(e.PRICE)}"):
        if isinstance(favor.price, e.Grid):
            code.line(f"value: {python_type(e.PRICE)}")
            pricing.grid(code, favor.price, "")
            code.line("return value")
        else:
            code.line(f"return {pricing(favor.price)}")
    fields = [
        repr(plain(capitalised(t.voice.fill(favor.phrase)))),
        repr(plain(running_text(t.voice, favor.steps))),
        repr(rule.id),
        repr(favor.marks.source or rule.marks.source),
        as_tuple(list(map(repr, windows))),
        f"_price_{favor.id}",
    ]
    conditions = [(t(each), plain(t.voice.clause(each))) for each in e.conjuncts(favor.only_if)]
    if favor.each and t.game.kinds[favor.each.type.kind].included:
        kind = favor.each.type.kind
        takes_part = f"{t(favor.each)} in {t.members(kind)}"
        conditions.insert(0, (takes_part, f"that {plain(t.voice.kind_noun(kind))} is in the game"))
    quiet = replace(t, probes=None)
    if not find(favor.steps[:1], e.Rest):
        conditions += filter(None, [calls.first_step_possible(quiet, favor.steps)])
    surrounding = [
        (quiet(p), plain(t.voice.clause(p))) for each in context for p in e.conjuncts(each)
    ]
    for name, tests in (("conditions", conditions), ("context", surrounding)):
        fields += optional_tuple(name, [f"(lambda g: {test}, {words!r})" for test, words in tests])
    for name, expr in (("forced", favor.forced), ("involves", favor.involves)):
        fields += [f"{name}=lambda g: {t(expr)}"] if expr else []
    for name in ("everyone", "in_part", "limit", "per_turn"):
        fields += [f"{name}={getattr(favor, name)}"] if getattr(favor, name) else []
    fields += [f"each={(favor.each.name, favor.each.type.kind)}"] if favor.each else []
    fields += optional_tuple("params", param_entries(t, list(names.values())))
    fields += optional_tuple("asks", flat_names(t.game, favor.asks))
    fields += optional_tuple("readings", readings(t.voice, favor.marks))
    if _stands_alone(t, favor, rule, own):
        with code.block(f"def _effect_{favor.id}(g: Decision) -> None"):
            StepWriter(quiet, code).write(favor.steps)
        fields.append(f"alone=_effect_{favor.id}")
    return f"Favor({', '.join(fields)})"


def _stands_alone(t: Translator, favor: s.Favor, rule: Rule, own: list[str]) -> bool:
    """Whether its effect means anything outside the decision that it hooks into."""
    lists = [*find(rule.steps, s.Try), *find(rule.steps, s.ShareOut)]
    changed = [t.game.declarations[change.target.id] for change in find(favor.steps, s.Change)]
    return bool(favor.steps) and not (
        any(favor in find(each, s.Favor) for each in lists)
        or any(isinstance(each, Term) for each in changed)
        or find(favor.steps, s.Stop)
        or any(each.name not in own for each in free_variables(favor.steps))
    )

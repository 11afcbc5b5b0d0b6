"""The terms of each favor, apart from its rule, so that it can be listed and settled alone."""

from dataclasses import replace

from botbook.english import steps as sentences
from botbook.english.outline import running_text
from botbook.english.questions import param_question
from botbook.english.words import capitalised, plain
from botbook.lowering import plan as p
from botbook.lowering.calls import possible
from botbook.lowering.place import Place
from botbook.lowering.steps import favor_names, favor_values, lower_steps
from botbook.lowering.tables import VALUE, Table
from botbook.lowering.values import deferred, flat_names, lower, members
from botbook.model import expressions as e
from botbook.model import steps as s
from botbook.model.game import Rule, Term
from botbook.model.tree import find, free_variables

Test = tuple[p.Value, str]


def described_params(at: Place, params: list[e.Variable]) -> p.Row:
    facts = (
        p.described("Fact", p.DomainOf(each.type), each.name, param_question(at.voice, each))
        for each in params
    )
    return p.Row(tuple(p.Row(p.given(v.name, fact)) for v, fact in zip(params, facts, strict=True)))


def lower_favor(
    at: Place, favor: s.Favor, rule: Rule, context: list[e.Expr], windows: list[str]
) -> tuple[list[p.Function], p.Description]:
    """The favor's functions read the rule's names, and its own, from the position as `@name`."""
    params = {each.name: each for each in [*favor_names(favor), *free_variables(context)]}
    if rest := find([favor.price, favor.only_if, favor.forced, context], e.Rest):
        params["rest"] = e.Variable(rest[0].type.but(low=0), "rest")
    own = [favor.buyer.name, *([favor.each.name] if favor.each else [])]
    names = {name: p.Read(p.Constant(f"@{name}")) for name in [*params, *own]}
    terms = replace(at, names=names, trial=True)
    functions = [_price(replace(terms, owner=favor.id), favor)]
    if is_alone := _stands_alone(at, favor, rule, own):
        body = (*favor_values(favor, favor.buyer, favor.each), *lower_steps(at, favor.steps))
        functions.append(p.Function(f"_effect_{favor.id}", (), None, body))
    conditions = _conditions(terms, favor)
    surrounding = [_test(terms.trying(), part) for each in context for part in e.conjuncts(each)]
    is_bare = not (conditions or favor.forced or favor.involves or favor.each or favor.per_turn)
    price = lower(terms.trying(), favor.price) if isinstance(favor.price, e.Price) else None
    title, effect = plain(capitalised(at.voice.fill(favor.phrase))), ""
    if favor.steps:  # a seal says that the steps do not read well
        effect = f"{title}." if favor.marks.wording else plain(running_text(at.voice, favor.steps))
    return functions, p.described(
        "Favor",
        title,
        effect,
        rule.id,
        favor.marks.source or rule.marks.source,
        tuple(windows),
        p.FunctionName(functions[0].name),
        conditions=_with_words(conditions),
        context=_with_words(surrounding),
        forced=deferred(terms, favor.forced),
        involves=deferred(terms, favor.involves),
        everyone=favor.everyone,
        in_part=favor.in_part,
        limit=favor.limit,
        per_turn=favor.per_turn,
        each=(favor.each.name, favor.each.type.kind) if favor.each else None,
        params=described_params(at, list(params.values())),
        asks=flat_names(at.game, favor.asks),
        readings=at.readings(favor.marks),
        alone=is_alone and p.FunctionName(functions[-1].name),
        must_matter=_must_matter(at, favor, rule),
        fixed_price=price if is_bare and isinstance(price, p.Constant) else None,
    )


def _must_matter(at: Place, favor: s.Favor, rule: Rule) -> bool:
    """Not one whose effect is the player's to carry out."""
    counted = [each for step in find(rule.steps, s.Try) if step.count for each in step.steps]
    is_carried_out = bool(favor.steps) or favor in counted
    return bool(at.game.purse and at.game.purse.never_in_vain) and is_carried_out


def _price(at: Place, favor: s.Favor) -> p.Function:
    at = replace(at, trial=False)
    body: p.Body
    if isinstance(favor.price, e.Grid):
        body = (p.Let(VALUE, None, e.PRICE), *Table(at, favor.price, "").lowered())
    else:
        body = (p.Let(VALUE, lower(at, favor.price), e.PRICE),)
    return p.Function(f"_price_{favor.id}", (), e.PRICE, (*body, p.Return(p.Local(VALUE))))


def _test(at: Place, test: e.Expr) -> Test:
    return lower(at, test), plain(at.voice.clause(test))


def _with_words(tests: list[Test]) -> p.Row:
    return p.Row(tuple(p.Row(p.given(p.Deferred(test), words)) for test, words in tests))


def _conditions(at: Place, favor: s.Favor) -> list[Test]:
    found = []
    if favor.each and at.game.kinds[kind := favor.each.type.kind].included:
        takes_part = p.Comparison("in", lower(at, favor.each), members(at, kind))
        found.append((takes_part, f"that {plain(at.voice.kind_noun(kind))} is in the game"))
    return [
        *found,
        *(_test(at, each) for each in e.conjuncts(favor.only_if)),
        *_first_step_possible(at.trying(), favor),
    ]


def _first_step_possible(at: Place, favor: s.Favor) -> list[Test]:
    """What a favor's effect needs, so that nobody pays for nothing."""
    step = favor.steps[0] if favor.steps and not find(favor.steps[0], e.Rest) else None
    if isinstance(step, s.Call) and (test := possible(at, step)):
        return [(test, f"it is possible to {plain(sentences.order(at.voice, step))}")]
    if isinstance(step, s.Change) and step.op == "subtract" and step.target.type.low is not None:
        term = at.game.declarations[step.target.id]
        if isinstance(term, Term) and not term.params:
            is_above = p.Comparison(">", lower(at, step.target), p.Constant(step.target.type.low))
            return [(is_above, f"{plain(at.voice.name(step.target))} can go lower")]
    return []


def _stands_alone(at: Place, favor: s.Favor, rule: Rule, own: list[str]) -> bool:
    """Whether its effect means anything outside the decision that it hooks into."""
    lists = [*find(rule.steps, s.Try), *find(rule.steps, s.ShareOut)]
    changed = [at.game.declarations[change.target.id] for change in find(favor.steps, s.Change)]
    return bool(favor.steps) and not (
        any(favor in find(each, s.Favor) for each in lists)
        or any(isinstance(each, Term) for each in changed)
        or find(favor.steps, s.Stop)
        or any(each.name not in own for each in free_variables(favor.steps))
    )

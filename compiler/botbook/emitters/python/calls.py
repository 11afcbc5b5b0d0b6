"""Choosing, and calling an action or rule with what was chosen."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from botbook.emitters.python.expressions import Translator, clamped
from botbook.emitters.python.source import Code, quoted, safe_name
from botbook.english import steps as sentences
from botbook.english.words import Said, Word, plain, text
from botbook.english.words import sentence as full_sentence
from botbook.model import steps as s
from botbook.model.expressions import Criterion, Expr, Literal, Selection, Type, Variable
from botbook.model.game import Procedure, Rule, Term
from botbook.model.tree import substitute


def possible(t: Translator, call: s.Call, settled: int = 0) -> str:
    """Whether the call can be made, for some choice of its selections from `settled` on."""
    target = t.game.get(call.id, Procedure)
    args = [safe_name(arg.name) if isinstance(arg, Selection) else t(arg) for arg in call.args]
    test = f"_can_{call.id}({', '.join(['g', *args])})" if target.only_if else ""
    selections = [arg for arg in call.args if isinstance(arg, Selection)]
    for selection in selections[settled:][::-1]:
        if (
            not test
            and selection.criterion == Criterion()
            and not t.game.kinds[selection.type.kind].included
        ):
            continue  # every value will do
        test = f"any({test or True} for {safe_name(selection.name)} in {t.candidates(selection)})"
    return test


def first_step_possible(t: Translator, steps: s.Steps) -> tuple[str, str] | None:
    """What a favor's effect needs, as code and words, so that nobody pays for nothing."""
    step = steps[0] if steps else None
    if isinstance(step, s.Call) and (test := possible(t, step)):
        return test, f"it is possible to {plain(sentences.order(t.voice, step))}"
    if isinstance(step, s.Change) and step.op == "subtract" and step.target.type.low is not None:
        term, low = t.game.declarations[step.target.id], step.target.type.low
        if isinstance(term, Term) and not term.params:
            name = plain(t.voice.name(step.target))
            return f"{t(step.target)} > {low}", f"{name} can go lower"
    return None


@contextmanager
def choosing(
    t: Translator, code: Code, selection: Selection, sentence: str, test: str = "", pot: str = ""
) -> Iterator[None]:
    """A block in which the selection's name is bound. `test` drops impossible candidates."""
    name, kind = safe_name(selection.name), t.game.kinds[selection.type.kind]
    found = t.candidates(selection)
    if test:
        found = f"[{name} for {name} in {found} if {test}]"
    noun = plain(t.voice.kind_noun(kind.id))
    code.line(f"found = g.candidates({sentence}, {noun!r}, {found})")
    _narrow(t, code, selection)
    ties = f"_ties_{kind.id}" if kind.ties else "None"
    if selection.how == "each":
        served = f"g.in_turn({kind.id!r}, {sentence}, found, {ties})" if pot else "found"
        with code.block(f"for {name} in {served}"):
            yield
            if pot:
                with code.block(f"if not {pot}[0]"):
                    code.line("break")
        return
    if selection.how == "chosen":
        code.line(f"{name} = g.chosen({kind.id!r}, {sentence}, found)")
    else:
        code.line(f"{name} = g.one({kind.id!r}, {sentence}, found, {ties})")
    with code.block(f"if {name}"):
        yield


def _narrow(t: Translator, code: Code, selection: Selection) -> None:
    if selection.tiers:
        code.line("found = found and (")
        for index, tier in enumerate(selection.tiers):
            words = text(
                "next, " if index else "first, ", sentences.criterion(t.voice, selection, tier)
            )
            call = f"g.tier({quoted(words)}, {t.narrowed('found', selection, tier)})"
            if t.probes:
                call = f"[x for x in {call} if not {t.hit(plain(words), tier)}]"
            code.line(f"    {'or ' if index else ''}{call}")
        code.line(")")
    preferences(t, code, selection, selection.preferences, "prefer ")


def preferences(
    t: Translator, code: Code, selection: Selection, criteria: tuple[Criterion, ...], lead: str
) -> None:
    for each in criteria:
        words = text(lead, sentences.criterion(t.voice, selection, each))
        with code.block("if len(found) > 1"):
            t.probe(code, plain(words), each)
            code.line(
                f"found = g.prefer({quoted(words)}, found, {t.narrowed('found', selection, each)})"
            )


def call(t: Translator, code: Code, step: s.Call, pot: str, pot_key: str) -> None:
    target = t.game.get(step.id, Procedure)
    sentence = quoted(sentences.order(t.voice, step))
    selections = [arg for arg in step.args if isinstance(arg, Selection)]
    if any(each.how == "chosen" for each in selections):
        sentence = _asking(t, step)
    shared = next((arg for arg in step.args if arg.type.numeric), None) if pot else None
    if not selections and (step.args or not isinstance(target, Rule)) and _says_more(step):
        code.line(f"g.say('step', {sentence})")
    with ExitStack() as blocks:
        for index, selection in enumerate(selections, 1):
            test = possible(t, step, index) if target.only_if else ""
            blocks.enter_context(
                choosing(t, code, selection, sentence, test, pot if shared else "")
            )
        if shared:
            code.line(f"_share = min({t(shared)}, {pot}[0])")
            guard = possible(t, step, len(selections))
            blocks.enter_context(code.block(f"if _share > 0{' and ' + guard if guard else ''}"))
            code.line(f"{pot}[0] -= _share")
            if pot_key:
                code.line(f"g.add({pot_key}, -_share)")
        args = [
            _argument(t, arg, shared, param.type)
            for arg, param in zip(step.args, target.params, strict=True)
        ]
        t.probe(code, plain(sentences.order(t.voice, step)), step)
        if isinstance(target, Rule):
            args += ["checked=False"] * _shares_window(t, step, target)
            code.line(f"g.do({', '.join([repr(step.id), *args])})")
        else:
            code.line(f"_action_{step.id}({', '.join(['g', *args])})")


def _asking(t: Translator, step: s.Call) -> str:
    """The step as it is put to the player, who must be told which one "that colour" is."""
    own = {arg.name for arg in step.args if isinstance(arg, Selection)}
    args = tuple(
        Said(arg.type, (Word("", "value", value=arg),))
        if isinstance(arg, Variable) and arg.type.base == "kind" and arg.name not in own
        else arg
        for arg in step.args
    )
    return t.live_text(full_sentence(sentences.order(t.voice, step.but(args=args))))


def _shares_window(t: Translator, step: s.Call, target: Rule) -> bool:
    """A `when` that the calling rule has too is not tested, or asked about, a second time."""
    caller = t.game.declarations.get(t.owner)
    bound = {param.name: arg for param, arg in zip(target.params, step.args, strict=True)}
    return bool(target.when) and substitute(target.when, bound) == getattr(caller, "when", None)


def _says_more(step: s.Call) -> bool:
    """With only plain values, the action's own line in the trace says it all."""
    return not all(isinstance(arg, Literal) for arg in step.args)


def _argument(t: Translator, arg: Expr, shared: Expr | None, of: Type) -> str:
    if arg is shared:
        return "_share"
    if isinstance(arg, Selection):
        return safe_name(arg.name)
    fits = isinstance(arg, Literal) or (arg.type.low, arg.type.high) == (of.low, of.high)
    return t(arg) if fits else clamped(t(arg), of)

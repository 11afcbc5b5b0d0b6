"""One Python function for each kind, term, action and rule."""

from dataclasses import replace

from botbook.emitters.python import calls
from botbook.emitters.python.expressions import Translator, clamped, kind_constant
from botbook.emitters.python.source import (
    Code,
    as_tuple,
    docstring,
    python_type,
    readings,
    safe_name,
)
from botbook.emitters.python.steps import StepWriter
from botbook.english import steps as sentences
from botbook.english.words import plain, sentence, text
from botbook.model import expressions as e
from botbook.model.game import Action, Declaration, Kind, Procedure, Rule, Term


def signature(name: str, declaration: Declaration, position: str, result: str) -> str:
    params = [f"{safe_name(each.name)}: {python_type(each.type)}" for each in declaration.params]
    return f"def {name}({', '.join([f'g: {position}', *params])}) -> {result}"


def summary(t: Translator, declaration: Declaration) -> str:
    return f"{plain(sentences.title(t.voice, declaration))} ({declaration.marks.source})."


def write_kind(t: Translator, code: Code, kind: Kind) -> None:
    if kind.included:
        with code.block(f"def _members_{kind.id}(g: Position) -> tuple[str, ...]"):
            code.line(f"members: tuple[str, ...] = {kind_constant(kind.id)}")
            for value, test in kind.included:
                with code.block(f"if {t(e.Not(e.FLAG, test))}"):
                    if len(kind.included) == 1:
                        code.line(f"return {tuple(each for each in kind.values if each != value)}")
                    else:
                        code.line(f"members = tuple(x for x in members if x != {value!r})")
            code.line("return members")
    if kind.ties:
        with code.block(f"def _ties_{kind.id}(g: Decision, found: list[str]) -> list[str]"):
            if marks := readings(t.voice, kind.marks):
                code.line(f"g.rely({', '.join(marks)})")
            tied = e.Selection(e.Type("kind", kind.id), "one", kind.id)
            calls.preferences(t, code, tied, kind.ties, "break the tie: ")
            if kind.after_tie:
                with code.block(f"for {safe_name(kind.id)} in found if len(found) == 1 else ()"):
                    StepWriter(replace(t, probes=None), code).write(kind.after_tie)
            code.line("return found")


def write_term(t: Translator, code: Code, term: Term) -> None:
    of, value = python_type(term.type), term.value
    with code.block(signature(f"_value_{term.id}", term, "Position", of)):
        code.line(docstring(summary(t, term)))
        is_table = isinstance(value, e.Grid)
        if isinstance(value, e.Grid):
            code.line(f"value: {of}")
            t.grid(code, value, plain(sentences.title(t.voice, term)))
            computed = any(not isinstance(each.value, e.Literal | e.Dash) for each in value.cells)
        else:
            code.line(f"value: {of} = {t(value)}")
            computed = not isinstance(value, e.Literal)
        result = clamped("value", term.type) if computed else "value"
        if is_table or term.marks.assumed or term.marks.gaps or term.id in t.game.changed_terms:
            result = f"_found(g, {term.id!r}, {result}{', why' if is_table else ''})"
        if result != "value":
            code.line(f"result_: {of} = {result}")
        code.line(f"return {'value' if result == 'value' else 'result_'}")


def write_test(t: Translator, code: Code, name: str, owner: Declaration, test: e.Expr) -> None:
    with code.block(signature(name, owner, "Position", "bool")):
        code.line(f"holds_: bool = {t(test)}")
        code.line("return holds_")


def _guard(t: Translator, code: Code, procedure: Procedure) -> None:
    if procedure.only_if:
        args = ", ".join(["g", *(safe_name(each.name) for each in procedure.params)])
        reason = text("does nothing: it is possible only if ", t.voice.clause(procedure.only_if))
        with code.block(f"if not _can_{procedure.id}({args})"):
            code.line(f"g.say('nothing', {plain(sentence(reason))!r})")
            code.line("return")


def write_action(t: Translator, code: Code, action: Action) -> None:
    if action.only_if:
        write_test(t, code, f"_can_{action.id}", action, action.only_if)
    with code.block(signature(f"_action_{action.id}", action, "Decision", "None")):
        _guard(t, code, action)
        if marks := readings(t.voice, action.marks):
            code.line(f"g.rely({', '.join(marks)})")
        fields = [f"'action': {action.id!r}"]
        for param in action.params:
            name = safe_name(param.name)
            fields.append(f"{param.name!r}: {f'list({name})' if param.type.sequence else name}")
        live = replace(t.voice, live=True, ambient=frozenset())
        words = t.live_text(sentence(live.fill(action.phrase)))
        code.line(f"g.act({words}, {'None' if action.silent else '{' + ', '.join(fields) + '}'})")
        StepWriter(replace(t, probes=None), code, quiet=True).write(action.steps)


def write_rule(t: Translator, code: Code, rule: Rule) -> None:
    for prefix, test in (("_when_", rule.when), ("_can_", rule.only_if)):
        if test:
            write_test(t, code, prefix + rule.id, rule, test)
    with code.block(signature(f"_rule_{rule.id}", rule, "Decision", "None")):
        code.line(docstring(summary(t, rule)))
        t.probe(code, "the rule", rule)
        _guard(t, code, rule)
        StepWriter(t, code).write(rule.steps)


def optional_tuple(name: str, items: list[str]) -> list[str]:
    return [f"{name}={as_tuple(items)}"] if items else []

"""A plan as one module: the runtime, the game's functions and the entries that describe them."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

from botbook.emitters.python.names import docstring, kind_constant, safe_name
from botbook.emitters.python.statements import export_lines, function_lines
from botbook.emitters.python.values import Values
from botbook.lowering.game import lower_game
from botbook.lowering.place import Probes
from botbook.lowering.plan import Plan, Value
from botbook.model.game import Game
from botbook.runtime.engine import Engine

_RUNTIME = (
    "facts entries outcomes ranking trace board maps moves chance decision favors vain engine"
).split()
_HEAD = re.compile(r'\A""".*?"""\n|^(?:from|import) .*?\n', re.MULTILINE | re.DOTALL)


def engine_source(plan: Plan) -> str:
    """The whole of `generated/<game>.py`."""
    from botbook.emitters.templating import render

    folder = files("botbook.runtime")
    texts = (folder.joinpath(f"{name}.py").read_text("utf-8") for name in _RUNTIME)
    code, exports = _game_code(plan)
    return render(
        "engine.py.jinja",
        id=plan.id,
        summary=docstring(plan.summary),
        runtime="\n\n".join(_HEAD.sub("", text).strip() + "\n" for text in texts),
        code=code,
        exports=exports,
        exported=[safe_name(each.id) for each in plan.exports],
    )


def load_engine(game: Game, only: Collection[str] | None = None) -> Engine:
    """The engine of the rules as they are now. With `only`, it can be asked just those."""
    return load_plan(lower_game(game, only=only, exports=False))


def load_probed(game: Game, reached: Callable[[int], None]) -> tuple[Engine, Probes]:
    """An engine that reports each of these places, by its number, as a decision reaches it."""
    probes: Probes = []
    plan = lower_game(game, probes=probes, exports=False)

    def probe(g: Any, number: int) -> None:
        if number < 0 or not g.peeking:
            reached(max(number, ~number))

    return load_plan(plan, _probe=probe), probes


def load_plan(plan: Plan, **extras: object) -> Engine:
    """The game's own code, run on this package's runtime instead of on a copy."""
    names = {**_runtime_names(), **extras}
    exec(compile(_game_code(plan)[0], f"<engine of {plan.id}>", "exec"), names)
    engine: Engine = names["_ENGINE"]
    return engine.opened()


@cache
def _runtime_names() -> dict[str, Any]:
    modules = [vars(import_module(f"botbook.runtime.{name}")) for name in _RUNTIME]
    return {name: x for each in modules for name, x in each.items() if not name.startswith("__")}


def _game_code(plan: Plan) -> tuple[str, str]:
    """The code that makes `_ENGINE`, and the functions of its tables and terms."""
    value = Values(plan.facts)
    functions = _apart(function_lines(each, value) for each in plan.functions)
    exports = _apart(export_lines(each, value, plan.labels) for each in plan.exports)
    value.start("", "g")
    by_kind = ", ".join(f"{kind!r}: _LABELS_{kind.upper()}" for kind in plan.labels)
    rules = [f"game={plan.id!r},", "version=VERSION,", f"labels={{{by_kind}}},"]
    for name in ("currency", "chooser", "options", "windows"):
        rules.append(f"{name}={getattr(plan, name)!r},")
    for name in ("facts", "entries", "favors", "members"):
        table: dict[str, Value] = getattr(plan, name)
        rules += [f"{name}={{", *(f"    {key!r}: {value(x)}," for key, x in table.items()), "},"]
    rules.append(f"purse={value(plan.purse)},")
    head = [f"VERSION = {plan.version!r}", ""]
    for kind, labels in plan.labels.items():
        head.append(f"{kind_constant(kind)}: tuple[str, ...] = {tuple(labels)!r}")
        head.append(f"_LABELS_{kind.upper()} = {labels!r}")
    head += sorted(line for _, line in value.constants.values())
    tail = ["_RULES = Rules(", *(f"    {line}" for line in rules), ")", "_ENGINE = Engine(_RULES)"]
    return _apart([head, [functions] * bool(functions), tail]), exports


def _apart(blocks: Iterable[Iterable[str]]) -> str:
    return "\n\n\n".join(filter(None, map("\n".join, blocks)))

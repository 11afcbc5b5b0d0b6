"""A plan as one ES module with its types: the runtime, the game's functions and their entries."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from botbook.emitters.javascript.names import literal, remark
from botbook.emitters.javascript.statements import function_lines
from botbook.emitters.javascript.values import Values, kind_constant
from botbook.emitters.templating import render
from botbook.lowering import plan as p

RUNTIME = "facts entries values trace maps board moves chance decision favors vain engine".split()
_LINKS = re.compile(r"^import [^;]*;\n|^/\*\* @import .*\n|^export ", re.MULTILINE)


@cache
def joined_sources(folder: str, *names: str) -> str:
    """Modules of `browser/` as one text. Their top-level names are all different."""
    texts = (files("botbook.browser").joinpath(folder, f"{x}.js").read_text("utf-8") for x in names)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(_LINKS.sub("", text) for text in texts))


def engine_code(plan: p.Plan) -> str:
    """All that makes `ENGINE`."""
    value = Values()
    wanted = (each for each in plan.functions if not each.is_twin)
    functions = _apart(function_lines(each, value) for each in wanted)
    kinds = ", ".join(f"{literal(kind)}: {kind_constant(kind)}" for kind in plan.labels)
    rules = [f"game: {literal(plan.id)},", "version: VERSION,", f"kinds: {{ {kinds} }},"]
    rules += [f"{x}: {literal(getattr(plan, x))}," for x in ("currency", "chooser", "windows")]
    options: dict[str, p.Value] = {key: p.Constant(each) for key, each in plan.options.items()}
    tables = {
        "options": options,
        "facts": plan.facts,
        "entries": plan.entries,
        "favors": plan.favors,
    }
    for name, table in (*tables.items(), ("members", plan.members)):
        rows = (f"  [{literal(key)}, {value(each)}]," for key, each in table.items())
        rules += [f"{name}: new Map([", *rows, "]),"]
    rules.append(f"purse: {value(plan.purse)},")
    head = [f"const VERSION = {literal(plan.version)};", ""]
    for kind, labels in plan.labels.items():
        described = literal({"values": list(labels), "labels": labels})
        head.append(f"/** @type {{Kind}} */\nconst {kind_constant(kind)} = {described};")
    head += [line for _, line in value.constants.values()]
    tail = ["const ENGINE = new Engine({", *(f"  {line}" for line in rules), "});"]
    runtime = joined_sources("engine", *RUNTIME)
    return _apart([[runtime.rstrip()], ["// ---- The game ----"], head, [functions], tail])


def module_files(plan: p.Plan, code: str) -> dict[str, str]:
    """By their path in a project."""
    values = {"id": plan.id, "summary": remark(plan.summary), "code": code}
    return {
        f"generated/{plan.id}.{x}": render(f"engine.{x}.jinja", **values) for x in ("mjs", "d.mts")
    }


def _apart(blocks: Iterable[Iterable[str]]) -> str:
    return "\n\n".join(filter(None, map("\n".join, blocks)))

"""The first pass: every declaration's id, parameters and type, before any body is read."""

from math import prod

from botbook.analysis.scope import Symbols, lines_of
from botbook.analysis.tables import read_band
from botbook.diagnostics import Problem, Span
from botbook.model.expressions import FLAG, NUMBER, Expr, Type, Variable
from botbook.model.game import Action, Declaration, Dice, Fact, Kind, Note, Rule, Tally, Term
from botbook.syntax.builder import Parsed, Word
from botbook.syntax.outline import CONTINUING_WORDS
from botbook.syntax.parser import line_parser

MAX_FACT_VALUES = 2_000
USES = "used"  # `used.<favor>` counts purchases against a limit per turn


def declare(lines: list[Parsed], symbols: Symbols) -> list[Parsed]:
    """Enters the signatures into `symbols`, and returns the lines that are fit to read on."""
    accepted = []
    seen: dict[tuple[bool, str], Span] = {}
    named = [line for line in lines if line["node"] not in ("phase", "purse", "play")]
    for line in sorted(named, key=lambda line: line["node"] != "kind"):
        if line["node"] == "broken":
            symbols.broken.update(line["words"])
            continue
        name, is_kind = line["id"], line["node"] == "kind"
        if (is_kind, name) in seen:
            hint = "rename or remove one of them"
            message = f"`{name}` is declared twice"
            symbols.report.add(Problem("duplicate", message, name.at, hint, seen[is_kind, name]))
            continue
        seen[is_kind, name] = name.at
        symbols.broken.add(name)
        with symbols.report.catching():
            check_id(name, line["node"])
            if is_kind:
                symbols.kinds[name] = _kind(line, symbols)
            else:
                symbols.declarations[str(name)] = _signature(line, symbols)
            symbols.broken.discard(name)
            accepted.append(line)
    return accepted


def check_id(name: Word, node: str) -> None:
    if "__" in name or name.endswith("_"):
        hint = "use single underscores, between words"
        raise Problem("reserved", f"`{name}` cannot be an id", name.at, hint)
    taken = {USES, "rest", "nothing", "everyone"}
    if node == "action":
        taken |= {*line_parser().first_words["line"], *CONTINUING_WORDS}
    elif node == "param":
        taken = {"action", *line_parser().first_words["case"]}
    elif node in ("fact", "tally", "term", "table"):
        taken |= line_parser().first_words["case"]
    if name in taken:
        message = f"`{name}` is a word of the rule language, so it cannot be this id"
        raise Problem("reserved", message, name.at, f"rename it, for example to `the_{name}`")


def _kind(line: Parsed, symbols: Symbols) -> Kind:
    values: dict[str, Word] = {}
    for value in line["values"]:
        name = value["id"]
        if name in values:
            message = f"`{name}` is listed twice"
            symbols.report.add(
                Problem("duplicate", message, name.at, "remove one", values[name].at)
            )
        if name in ("yes", "no") or (name.startswith("0") and name != "0"):
            hint = "rename it; for a plain yes or no, use the type `yes/no`"
            raise Problem("reserved", f"`{name}` cannot be a value of a kind", name.at, hint)
        values.setdefault(str(name), name)
    return Kind(id=str(line["id"]), phrase=(), values=tuple(values), labels=(), at=line["at"])


def _signature(line: Parsed, symbols: Symbols) -> Declaration:
    id, node, at = str(line["id"]), line["node"], line["id"].at
    params = _params(line.get("params") or [], symbols)
    if node in ("rule", "action"):
        return (Rule if node == "rule" else Action)(id=id, phrase=(), params=params, at=at)
    if node == "note":
        return Note(id=id, phrase=(), text=(), at=at)
    of = read_type(line["type"], symbols)
    if node in ("term", "table"):
        return Term(id=id, phrase=(), params=params, type=of, value=Expr(of), at=at)
    if any(param.type.base != "kind" for param in params):
        raise Problem(
            "wrong-type", f"a {node} is kept per value of a kind", at, "write `of` a kind"
        )
    if prod(len(symbols.values(param.type)) for param in params) > MAX_FACT_VALUES:
        message = f"`{id}` has more than the limit of {MAX_FACT_VALUES:,} values"
        raise Problem("too-large", message, at, "keep it per fewer kinds")
    if node == "fact":
        dice = _dice(line, of) if lines_of(line, "dice") else None
        if dice and params:
            raise Problem("wrong-type", "a roll is a single fact", at, "remove the `of …`")
        return Fact(id=id, phrase=(), params=params, type=of, dice=dice, at=at)
    if of.base in ("kind", "order") or (of.low or 0) > 0:
        hint = "make it a number from 0, a yes/no or a list"
        raise Problem("wrong-type", "a tally must be able to start empty", at, hint)
    return Tally(id=id, phrase=(), params=params, type=of, at=at)


def _dice(line: Parsed, of: Type) -> Dice:
    dice = lines_of(line, "dice")[0]
    faces = read_band(dice["faces"]) if dice["faces"] else None
    if not of.numeric or int(dice["sides"]) < 2 or (dice["reading"] == "count") != bool(faces):
        hint = "under a number, write `dice 6 sides read lowest` or `… read count 1..2`"
        raise Problem("wrong-type", "these dice cannot give this fact", dice["at"], hint)
    return Dice(int(dice["sides"]), str(dice["reading"]), faces)


def _params(nodes: list[Parsed], symbols: Symbols) -> tuple[Variable, ...]:
    params: dict[str, Variable] = {}
    for node in nodes:
        name = node["id"]
        check_id(name, "param")
        if name in params:
            hint = "name them apart, as in `(origin: region, target: region)`"
            raise Problem("duplicate", f"`{name}` is given twice", name.at, hint, params[name].at)
        typed = node.get("type")
        of = read_type(typed, symbols) if typed else Type("kind", symbols.kind(name).id)
        params[name] = Variable(of, str(name), at=name.at)
    return tuple(params.values())


def read_type(node: Parsed, symbols: Symbols) -> Type:
    if node["node"] == "flag_type":
        return FLAG
    if node["node"] == "range":
        band = read_band(node)
        return Type("money" if node["low"]["money"] else "number", low=band.low, high=band.high)
    if node["node"] == "named_type" and node["id"] in ("money", "number"):
        return Type("money", low=0) if node["id"] == "money" else NUMBER
    if node.get("base", "list") not in ("list", "order"):
        hint = "write `list of` or `order of` a kind"
        raise Problem("wrong-type", f"`{node['base']}` is not a type", node["at"], hint)
    return Type(str(node.get("base", "kind")), symbols.kind(node["id"]).id)

"""Records: one table with several result columns. Each column is a table of its own."""

from collections.abc import Iterator, Sequence

from botbook.analysis.scope import Symbols
from botbook.diagnostics import AlreadyReported, Problem, suggest
from botbook.model.record import per_record
from botbook.syntax import lines as n
from botbook.syntax import values as v


def as_tables(lines: Sequence[n.Line], symbols: Symbols) -> Iterator[n.Line]:
    for line in lines:
        if not isinstance(line, n.Records):
            yield line
            continue
        tables = []
        with symbols.report.catching():
            tables = _columns(line)
        symbols.broken.update(() if tables else (each.id for each in line.under(n.Column)))
        symbols.broken.update(word for each in line.under(n.Broken) for word in each.words)
        yield from tables


@per_record
def _columns(records: n.Records) -> list[n.Line]:
    rows, columns = records.under(n.Row), records.under(n.Column)
    if not rows or not columns or records.under(n.Broken):
        raise AlreadyReported
    keys = records.keys or [each.id for each in records.params or ()]
    if len(keys) != 1:
        hint = "write `of` one kind, or `by` one key"
        raise Problem("table-shape", "records have one key", records.at, hint)
    places = _places(rows, keys[0], [each.id for each in columns])
    shared = [each for each in records.body if isinstance(each, n.Mark | n.Switch)]
    tables: list[n.Line] = []
    for column in columns:
        if column.id not in places:
            hint = "add it to the heading, with a cell in each row"
            raise Problem("table-shape", f"no column is headed `{column.id}`", column.at, hint)
        own = [row.but(cells=[row.cells[0], row.cells[places[column.id]]]) for row in rows]
        cited = bool(column.under(n.Source))
        inherited = [each for each in shared if not (cited and isinstance(each, n.Source))]
        table = n.Table(
            column.id, column.phrase, records.params, records.keys, column.type, records
        )
        body = [*inherited, *column.body, *own]
        tables.append(
            table.but(node="table", at=column.at, body=body, visibility=records.visibility)
        )
    return tables


def _places(rows: list[n.Row], key: str, declared: list[v.Word]) -> dict[str, int]:
    head = rows[0]
    for row in rows:
        if len(row.cells) != len(head.cells):
            message = f"this row has {len(row.cells)} cells, the heading {len(head.cells)}"
            hint = "give each column one cell; write `-` where there is no value"
            raise Problem("table-shape", message, row.at, hint)
    names = [cell.id if isinstance(cell, v.Name) and not cell.args else "" for cell in head.cells]
    if names[0] != key:
        hint = f"start the heading with `| {key} |`, and go on with the id of each column"
        raise Problem("table-shape", "this heading does not start with the key", head.at, hint)
    for index, (name, cell) in enumerate(zip(names[1:], head.cells[1:], strict=True), 1):
        if name not in declared:
            hint = suggest(name, declared, "declare it above the rows, with `column`")
            raise Problem("unknown-name", "these records have no such column", cell.at, hint)
        if name in names[1:index]:
            raise Problem("duplicate", f"`{name}` heads two columns", cell.at, "remove one")
    return {name: index for index, name in enumerate(names) if index}

"""Answers each request about a file, in the protocol's terms."""

from collections.abc import Callable, Sequence
from typing import Any

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from botbook.diagnostics import Problem, Span, UserError
from botbook.editor import completion, hovering
from botbook.editor.document import Document, View
from botbook.editor.fixes import action_for
from botbook.editor.reading import last_line
from botbook.editor.renaming import renaming
from botbook.editor.signatures import being_called
from botbook.syntax import lines as n
from botbook.syntax.text import Edit

_KINDS = {  # the protocol's nearest word, for both completions and the outline
    **dict.fromkeys(["fact", "tally", "deck", "column"], "Field"),
    **dict.fromkeys(["term", "table", "records", "map", "search", "supply"], "Constant"),
    **dict.fromkeys(["note", "book"], "File"),
    **dict.fromkeys(["phase", "play", "purse"], "Module"),
    "kind": "Enum",
    "value": "EnumMember",
    "variable": "Variable",
    "action": "Method",
    "rule": "Function",
    "favor": "Event",
    "keyword": "Keyword",
}


def diagnostic(view: View, problem: Problem) -> lsp.Diagnostic:
    others = [view.location(problem.other)] if problem.other else []
    return lsp.Diagnostic(
        view.range(problem.at),
        f"{problem.message}\n{problem.hint}",
        lsp.DiagnosticSeverity[problem.severity.capitalize()],
        problem.code,
        source="botbook",
        related_information=[lsp.DiagnosticRelatedInformation(x, "the other") for x in others],
    )


def code_actions(document: Document, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    view, first, last = document.view, params.range.start.line + 1, params.range.end.line + 1
    found = {}
    for problem in view.folder.problems():
        is_here = problem.at.path == document.path and problem.at.line <= last
        if is_here and first <= problem.at.end[0]:
            if action := action_for(problem, document.reading):
                found[repr(action)] = lsp.CodeAction(
                    action.title,
                    lsp.CodeActionKind.QuickFix,
                    [diagnostic(view, problem)],
                    edit=view.workspace_edit(action.edits),
                )
    return list(found.values())


def hover(document: Document, params: lsp.HoverParams) -> lsp.Hover | None:
    state, (path, number, column) = document.state, document.place(params.position)
    use, placed = state.index.at(path, number, column), document.reading.line_at(path, number)
    parts = [hovering.declaration_of(state.index, use)] if use else []
    if placed:
        parts.append(hovering.escaped(state.sentences(path).get(placed.line.at.line, "")))
        parts += [hovering.on_the_sheet(state.documents, placed)] if state.documents else []
    text = "\n\n---\n\n".join(filter(None, parts))
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, text)) if text else None


def inlay_hints(document: Document, params: lsp.InlayHintParams) -> list[lsp.InlayHint]:
    """A sentence that only repeats what was typed is left to the hover."""
    path, hints = document.path, []
    lines, said = document.reading.lines(path), document.state.sentences(path)
    for line, _ in document.reading.placed(path):
        words, end = said.get(line.at.line, ""), line.at.end[0]
        typed = " ".join(each.strip() for each in lines[line.at.line - 1 : end]).replace('" "', " ")
        is_wanted = params.range.start.line < end <= params.range.end.line + 1
        if is_wanted and words and f'"{words.lower()}"' not in typed.lower():
            after = document.view.positions(path).position(end, len(lines[end - 1]) + 1)
            hints.append(lsp.InlayHint(after, words, padding_left=True))
    return hints


def completions(document: Document, params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    if not document.is_rules:
        return []
    typed, choices = completion.choices(document.reading, *document.place(params.position))
    replaced = document.view.range(typed)
    return [
        lsp.CompletionItem(
            each.label,
            kind=lsp.CompletionItemKind[_KINDS[each.sort]],
            detail=each.detail or None,
            sort_text=f"{each.rank}{each.label}",
            text_edit=lsp.TextEdit(replaced, each.label),
        )
        for each in choices
    ]


def arguments(document: Document, params: lsp.SignatureHelpParams) -> lsp.SignatureHelp | None:
    place = document.place(params.position)
    if not document.is_rules or not (found := being_called(document.reading, *place)):
        return None
    called, active = found
    listed = [lsp.ParameterInformation(each) for each in called.params]
    return lsp.SignatureHelp(
        [lsp.SignatureInformation(called.label, called.phrase, listed)], 0, active
    )


def definition(document: Document, params: lsp.DefinitionParams) -> list[lsp.Location] | None:
    index = document.state.index
    if not (use := index.at(*document.place(params.position))):
        return None
    return [document.view.location(each.at) for each in index.declarations(use.symbol)]


def references(document: Document, params: lsp.ReferenceParams) -> list[lsp.Location] | None:
    index, wants_all = document.state.index, params.context.include_declaration
    if not (use := index.at(*document.place(params.position))):
        return None
    uses = (each for each in index.uses(use.symbol) if wants_all or not each.declares)
    return [document.view.location(each.at) for each in uses]


def prepare_rename(document: Document, params: lsp.PrepareRenameParams) -> lsp.Range | None:
    use = document.state.index.at(*document.place(params.position))
    return document.view.range(use.at) if use else None


def rename(document: Document, params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    index = document.state.index
    if not (use := index.at(*document.place(params.position))):
        return None
    try:
        return document.view.workspace_edit(renaming(index, use.symbol, params.new_name))
    except UserError as error:
        raise JsonRpcException(str(error), lsp.LSPErrorCodes.RequestFailed) from None


def symbols(document: Document, params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
    def inside(lines: Sequence[n.Line]) -> list[lsp.DocumentSymbol]:
        found = []
        for line in lines:
            if not isinstance(line, n.Named | n.Play | n.Purse):
                found += inside(line.body)
                continue
            is_named, last = isinstance(line, n.Named), last_line(line)
            end = last, len(document.reading.lines(document.path)[last - 1]) + 1
            found.append(
                lsp.DocumentSymbol(
                    str(line.id) if isinstance(line, n.Named) else line.node,
                    lsp.SymbolKind[_KINDS[line.node]],
                    document.view.range(line.at._replace(later_end=end)),
                    document.view.range(line.id.at if isinstance(line, n.Named) else line.at),
                    f"{line.node}: {getattr(line, 'phrase', '')}" if is_named else None,
                    children=inside(line.body),
                )
            )
        return found

    return inside(document.reading.handbook.lines.get(document.path, ()))


def formatting(document: Document, params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
    path, reading = document.path, document.reading
    if path not in reading.handbook.lines:
        return []
    lines, tidy = reading.lines(path), reading.formatted(path)
    whole = Span(path, later_end=(len(lines), len(lines[-1]) + 1))
    return [document.view.text_edit(Edit(whole, tidy))] * (tidy != reading.text(path))


FEATURES: list[tuple[str, Callable[[Document, Any], object], object]] = [
    (
        lsp.TEXT_DOCUMENT_CODE_ACTION,
        code_actions,
        lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]),
    ),
    (lsp.TEXT_DOCUMENT_HOVER, hover, None),
    (lsp.TEXT_DOCUMENT_INLAY_HINT, inlay_hints, None),
    (lsp.TEXT_DOCUMENT_COMPLETION, completions, lsp.CompletionOptions(["{"])),
    (lsp.TEXT_DOCUMENT_SIGNATURE_HELP, arguments, lsp.SignatureHelpOptions([" ", ","])),
    (lsp.TEXT_DOCUMENT_DEFINITION, definition, None),
    (lsp.TEXT_DOCUMENT_REFERENCES, references, None),
    (lsp.TEXT_DOCUMENT_PREPARE_RENAME, prepare_rename, None),
    (lsp.TEXT_DOCUMENT_RENAME, rename, None),
    (lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL, symbols, None),
    (lsp.TEXT_DOCUMENT_FORMATTING, formatting, None),
]

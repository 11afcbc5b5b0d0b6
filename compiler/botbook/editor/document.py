"""Turns a game's paths, places and edits into the editor's, and back."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from lsprotocol import types as lsp

from botbook.diagnostics import Span
from botbook.editor.folder import Folder
from botbook.editor.positions import Positions
from botbook.syntax.text import Edit


class View:
    """For the length of one request."""

    def __init__(self, folder: Folder, encoding: str, uris: Mapping[Path, str]) -> None:
        self.folder, self.encoding, self.uris = folder, encoding, uris
        self._positions: dict[str, Positions] = {}

    def uri(self, path: str) -> str:
        file = self.folder.file_of(path)
        return self.uris.get(file) or file.as_uri()

    def positions(self, path: str) -> Positions:
        if path not in self._positions:
            self._positions[path] = Positions(self.folder.typed(path), self.encoding)
        return self._positions[path]

    def range(self, at: Span) -> lsp.Range:
        return self.positions(at.path).range(at)

    def location(self, at: Span) -> lsp.Location:
        return lsp.Location(self.uri(at.path), self.range(at))

    def text_edit(self, edit: Edit) -> lsp.TextEdit:
        ending = self.positions(edit.at.path).ending
        return lsp.TextEdit(self.range(edit.at), edit.text.replace("\n", ending))

    def workspace_edit(self, edits: Iterable[Edit]) -> lsp.WorkspaceEdit:
        changes: dict[str, list[lsp.TextEdit]] = {}
        for each in edits:
            changes.setdefault(self.uri(each.at.path), []).append(self.text_edit(each))
        return lsp.WorkspaceEdit(changes)


class Document:
    """The file that a request is about."""

    def __init__(self, view: View, path: str) -> None:
        self.view, self.path, self.state = view, path, view.folder.state()
        self.reading, self.is_rules = self.state.reading, path.endswith(".rules")

    def place(self, position: lsp.Position) -> tuple[str, int, int]:
        return self.path, *self.view.positions(self.path).place(position)

"""Keeps the editor's buffers, and tells it their problems."""

import asyncio
import gc
import logging
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from botbook.editor.document import Document, View
from botbook.editor.features import FEATURES, diagnostic
from botbook.editor.folder import Folder
from botbook.project.loading import is_source
from botbook.syntax.parsed_before import keep_between_commands

GATHER_SECONDS = 0.002  # for keystrokes that are already on their way
PAUSE_SECONDS = 0.3  # in typing, before the examples are checked
_WATCHED = "**/handbook/**"


class Server(LanguageServer):
    def __init__(self) -> None:
        release = "0"
        with suppress(PackageNotFoundError):
            release = version("botbook")
        super().__init__("botbook", release, lsp.TextDocumentSyncKind.Full)
        self.folders: dict[Path, Folder] = {}
        self.uris: dict[Path, str] = {}  # of open files, as the editor spells them
        self.published: dict[Folder, dict[str, list[lsp.Diagnostic]]] = {}
        self.waiting: dict[Folder, asyncio.TimerHandle] = {}
        self.touched: set[str] = set()  # these hear of their problems even if they are the same

    def locate(self, uri: str) -> tuple[Folder, str] | None:
        """A game is the folder that a file stands in, if that has rules."""
        file = Path(to_fs_path(uri) or "") if uri.startswith("file:") else Path()
        if not is_source("", file.name):
            return None
        if file.suffix != ".rules" and not any(file.parent.glob("*.rules")):
            return None
        if file.parent not in self.folders:
            self.folders[file.parent] = Folder(file.parent)
        return self.folders[file.parent], self.folders[file.parent].path_of(file.name)

    def view(self, folder: Folder) -> View:
        encoding = lsp.PositionEncodingKind(self.workspace.position_encoding or "utf-16")
        return View(folder, encoding.value, self.uris)

    def keep(self, uri: str, text: str | None) -> None:
        """None closes the buffer."""
        if not (found := self.locate(uri)):
            return
        folder, path = found
        if text is None:
            folder.buffers.pop(path, None)
        else:
            folder.buffers[path], self.uris[folder.file_of(path)] = text, uri
            self.touched.add(uri)
        is_quick = folder in self.published and path.endswith((".rules", "/game.yaml"))
        self.soon(folder, GATHER_SECONDS, self.check_rules if is_quick else self.check_all)

    def soon(self, folder: Folder, seconds: float, check: Callable[[Folder], None]) -> None:
        def guarded() -> None:
            try:
                check(folder)
            except Exception as error:
                message = f"botbook failed on these rules, which is its own fault: {error!r}"
                self.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Error, message))

        if folder in self.waiting:
            self.waiting[folder].cancel()
        self.waiting[folder] = asyncio.get_running_loop().call_later(seconds, guarded)

    def check_rules(self, folder: Folder) -> None:
        self.publish(folder)
        gc.collect(0)  # now, or the garbage of ten keystrokes would hold up the next
        self.soon(folder, PAUSE_SECONDS, self.check_all)

    def check_all(self, folder: Folder) -> None:
        is_first = folder not in self.published
        folder.check_the_rest()
        self.publish(folder)
        workspace = self.client_capabilities.workspace
        if workspace and workspace.inlay_hint and workspace.inlay_hint.refresh_support:
            self.workspace_inlay_hint_refresh(None)  # other files' sentences quote this one
        if is_first:
            gc.freeze()  # most of this lasts, and going through it again would hold up typing
        gc.collect()  # in a pause; a keystroke collects only what is young

    def publish(self, folder: Folder) -> None:
        problems, view = folder.problems(), self.view(folder)
        before, now = self.published.get(folder, {}), dict[str, list[lsp.Diagnostic]]()
        for problem in problems:
            is_shown = (
                problem.at.path in folder.buffers or folder.file_of(problem.at.path).is_file()
            )
            for path in [problem.at.path] if is_shown else folder.buffers:
                now.setdefault(view.uri(path), []).append(diagnostic(view, problem))
        own = self.touched & set(map(view.uri, folder.buffers))
        self.touched -= own
        self.published[folder] = now
        for uri in [*own, *({*before, *now} - own)]:
            if uri in own or before.get(uri) != now.get(uri):
                document = self.workspace.text_documents.get(unquote(uri))
                told = lsp.PublishDiagnosticsParams(
                    uri, now.get(uri, []), document and document.version
                )
                self.text_document_publish_diagnostics(told)


def _opened(server: Server, params: lsp.DidOpenTextDocumentParams) -> None:
    server.keep(params.text_document.uri, params.text_document.text)


def _changed(server: Server, params: lsp.DidChangeTextDocumentParams) -> None:
    for change in params.content_changes[-1:]:
        server.keep(params.text_document.uri, change.text)


def _closed(server: Server, params: lsp.DidCloseTextDocumentParams) -> None:
    server.keep(params.text_document.uri, None)


def _changed_on_disk(server: Server, params: object) -> None:
    for folder in server.folders.values():
        server.soon(folder, GATHER_SECONDS, server.check_all)


def _initialized(server: Server, params: lsp.InitializedParams) -> None:
    workspace = server.client_capabilities.workspace
    watching = workspace and workspace.did_change_watched_files
    if watching and watching.dynamic_registration:
        files = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher(_WATCHED)])
        wanted = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, files)
        server.client_register_capability(lsp.RegistrationParams([wanted]))


def _is_a_fault(record: logging.LogRecord) -> bool:
    """pygls also logs a traceback for a request that was refused with its reason."""
    error = record.exc_info and record.exc_info[1]
    return getattr(error, "code", None) != lsp.LSPErrorCodes.RequestFailed


def start() -> None:
    gc.set_threshold(200_000, 20, 20)  # it runs for days, so it must collect
    keep_between_commands(False)
    logging.getLogger("pygls").setLevel(logging.ERROR)  # it warns of each cancel that comes late
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_a_fault)
    server = Server()

    def on(method: str, handle: Callable[[Server, Any], object], options: object = None) -> None:
        server.feature(method, options)(lambda params: handle(server, params))

    def for_document(answer: Callable[[Document, Any], object]) -> Callable[[Server, Any], object]:
        def handle(server: Server, params: Any) -> object:
            found = server.locate(params.text_document.uri)
            return found and answer(Document(server.view(found[0]), found[1]), params)

        return handle

    on(lsp.INITIALIZED, _initialized)
    on(lsp.TEXT_DOCUMENT_DID_OPEN, _opened)
    on(lsp.TEXT_DOCUMENT_DID_CHANGE, _changed)
    on(lsp.TEXT_DOCUMENT_DID_CLOSE, _closed)
    on(lsp.TEXT_DOCUMENT_DID_SAVE, _changed_on_disk)
    on(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, _changed_on_disk)
    for method, answer, options in FEATURES:
        on(method, for_document(answer), options)
    server.start_io()

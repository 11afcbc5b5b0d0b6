"""An editor that talks to `botbook lsp`, and applies its edits as the protocol lays down."""

import asyncio
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from lsprotocol import types as lsp
from pygls.uris import to_fs_path
from pytest_lsp import ClientServerConfig, client_capabilities

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
CURSOR = "‸"


@asynccontextmanager
async def editing(game, encoding="utf-16"):
    """`game` is the folder. Only an editor that offers another encoding gets one."""
    client = await ClientServerConfig([sys.executable, "-m", "botbook", "lsp"]).start()
    client.feature(lsp.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    client.feature(lsp.WORKSPACE_INLAY_HINT_REFRESH)(lambda params: None)
    abilities = client_capabilities("neovim@v0.11.0")
    abilities.general.position_encodings = None if encoding == "utf-16" else [encoding]
    await client.initialize_session(lsp.InitializeParams(abilities, root_uri=game.as_uri()))
    try:
        yield Editor(client, game, encoding)
        assert not client.messages
    finally:
        await client.shutdown_session()
        await client.stop()


class Editor:
    def __init__(self, client, game, encoding):
        self.client, self.game, (self.codec, self.unit) = client, game, _CODECS[encoding]
        self.buffers, self.version = {}, 0

    def uri(self, name):
        return (self.game / name).as_uri()

    def id(self, name):
        return lsp.TextDocumentIdentifier(self.uri(name))

    def text(self, name):
        return self.buffers.get(name) or (self.game / name).read_bytes().decode()

    async def type(self, name, text=None):
        """Opens or changes a buffer, and gives its problems."""
        text, self.version = text or self.text(name), self.version + 1
        self.client.diagnostics.pop(self.uri(name), None)
        if name in self.buffers:
            changed = lsp.VersionedTextDocumentIdentifier(self.version, self.uri(name))
            whole = lsp.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(changed, [whole]))
        else:
            opened = lsp.TextDocumentItem(self.uri(name), "botbook", self.version, text)
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(opened))
        self.buffers[name] = text
        return await self.problems(name, lambda found: found is not None)

    async def problems(self, name, until=bool):
        async with asyncio.timeout(60):
            while not until(found := self.client.diagnostics.get(self.uri(name))):
                await self.client.wait_for_notification(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        return list(found)

    async def change(self, name, old, new):
        assert old in self.text(name)
        return await self.type(name, self.text(name).replace(old, new, 1))

    def at(self, name, marked):
        """The file and the position of the cursor in some words of it."""
        before = self.text(name)[: self.text(name).index(marked.replace(CURSOR, ""))]
        *lines, last = (before + marked.partition(CURSOR)[0]).split("\n")
        position = lsp.Position(len(lines), len(last.encode(self.codec)) // self.unit)
        return {"text_document": self.id(name), "position": position}

    def offset(self, name, position):
        lines = self.text(name).split("\n")
        before = lines[position.line].encode(self.codec)[: position.character * self.unit]
        return sum(len(x) + 1 for x in lines[: position.line]) + len(before.decode(self.codec))

    def within(self, name, range):
        return self.text(name)[self.offset(name, range.start) : self.offset(name, range.end)]

    def name(self, uri):
        return Path(to_fs_path(uri)).name

    def edited(self, name, edits):
        text = self.text(name)
        for edit in sorted(edits, key=lambda each: each.range.start, reverse=True):
            start, end = (self.offset(name, x) for x in (edit.range.start, edit.range.end))
            text = text[:start] + edit.new_text + text[end:]
        return text

    async def apply(self, change):
        for uri, edits in change.changes.items():
            await self.type(self.name(uri), self.edited(self.name(uri), edits))

    def save_all(self):
        for name, text in self.buffers.items():
            (self.game / name).write_bytes(text.encode())

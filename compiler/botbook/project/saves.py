"""Saved games: versioned JSON, written atomically, and never over someone else's."""

import json
from dataclasses import fields
from pathlib import Path

from botbook.diagnostics import UserError
from botbook.model.version import fingerprint
from botbook.play.state import Record
from botbook.project.writing import write_file

SAVE_FORMAT = 1
KIND = "botbook game"


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.last_seen = self._content()

    def _content(self) -> bytes | None:
        return self.path.read_bytes() if self.path.exists() else None

    def load(self, game: str) -> Record | None:
        if self.last_seen is None:
            return None
        try:
            saved = json.loads(self.last_seen.decode("utf-8-sig"))
        except (ValueError, RecursionError):
            raise self._refusal("is damaged, or is not a saved game") from None
        if not isinstance(saved, dict) or saved.get("kind") != KIND:
            raise self._refusal("is not a saved game")
        if isinstance(saved.get("format"), int) and saved["format"] > SAVE_FORMAT:
            raise self._refusal(f"has format {saved['format']}, which needs a newer botbook")
        content = {each.name: saved.get(each.name) for each in fields(Record)}
        if saved.get("format") != SAVE_FORMAT or saved.get("checksum") != fingerprint(content):
            raise self._refusal("is damaged: its checksum does not match")
        if saved["game"] != game:
            raise self._refusal(f"holds a game of {saved['game']}, not of {game}")
        return Record(**{name: saved[name] for name in content})

    def save(self, record: Record) -> None:
        if self._content() != self.last_seen:
            raise self._refusal("was changed by something else during this game")
        content = vars(record)
        saved = {"kind": KIND, "format": SAVE_FORMAT, "checksum": fingerprint(content), **content}
        data = json.dumps(saved, ensure_ascii=False).encode() + b"\n"
        write_file(self.path, data)
        self.last_seen = data

    def _refusal(self, problem: str) -> UserError:
        return UserError(f"{self.path} {problem}. It is untouched; name another file with --save.")

"""Keeps rule files as they were parsed, since from one command to the next most are unchanged."""

import hashlib
import os
import pickle
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

MOST_KEPT = 400  # files
NO_CACHE = "BOTBOOK_NO_CACHE"

_folder: Path | None = None


def trusted_folder() -> Path | None:
    """Pickles go beside this module's bytecode, which is trusted already, and never into a project
    or a shared temporary folder."""
    folder = Path(__file__).with_name("__pycache__")
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
    return folder if os.access(folder, os.W_OK) else None


def keep_between_commands(is_wanted: bool = True) -> None:
    """A command that runs on does better to parse all lines once, and remember each."""
    global _folder
    _folder = trusted_folder() if is_wanted and not os.environ.get(NO_CACHE) else None


@cache
def _parser_version() -> bytes:
    here, grammar = Path(__file__).parent, Path(str(files("botbook.grammar")))
    sources = [*here.glob("*.py"), *grammar.glob("rules.*"), here.parent / "diagnostics.py"]
    sources.append(here.parent / "model/record.py")
    return repr(sorted((x.name, x.stat().st_mtime_ns, x.stat().st_size) for x in sources)).encode()


def _place(folder: Path, text: str, path: str) -> Path:
    content = _parser_version() + f"{path}\n{text}".encode(errors="replace")
    return folder / f"{hashlib.sha256(content).hexdigest()[:32]}.parsed"


def recalled(text: str, path: str) -> Any:
    with suppress(Exception):  # a damaged pickle can raise anything
        if _folder:
            return pickle.loads(_place(_folder, text, path).read_bytes())
    return None


def keep(text: str, path: str, parsed: object) -> None:
    if _folder is None:
        return
    with suppress(OSError, RecursionError):
        place = _place(_folder, text, path)
        draft = place.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(parsed, pickle.HIGHEST_PROTOCOL))
        draft.replace(place)
        if len(kept := list(_folder.glob("*.parsed"))) > MOST_KEPT:
            for old in sorted(kept, key=lambda each: each.stat().st_mtime)[: MOST_KEPT // 2]:
                old.unlink()

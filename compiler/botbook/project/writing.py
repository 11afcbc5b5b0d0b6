"""Writes files so that a failure or an interruption leaves what was there before."""

import os
import secrets
import shutil
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path


def write_file(path: Path, content: bytes) -> None:
    path = path.resolve()
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            temporary.chmod(path.stat().st_mode)
        temporary.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if temporary.exists():
            temporary.unlink()


@contextmanager
def staging(root: Path) -> Iterator[Path]:
    """A scratch folder on the project's own disk, so that moving out of it is atomic.

    It is no `mkdtemp`, whose private permissions would go with its files on Windows.
    """
    folder = root / f".botbook-{secrets.token_hex(4)}"
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def commit(root: Path, files: Mapping[str, bytes], remove: list[str]) -> int:
    """Writes all of `files` and deletes all of `remove`, or does neither. Returns the changes."""
    changed = {
        name: content
        for name, content in files.items()
        if not (root / name).is_file() or (root / name).read_bytes() != content
    }
    with staging(root) as scratch:
        moves: list[tuple[Path, Path]] = []
        for number, name in enumerate([*changed, *remove]):
            target, new, old = root / name, scratch / f"new{number}", scratch / f"old{number}"
            if target.is_dir():
                raise IsADirectoryError(0, "a folder stands where a file is to go", str(target))
            moves += [(target, old)] if target.exists() else []
            if name in changed:
                new.write_bytes(changed[name])
                target.parent.mkdir(parents=True, exist_ok=True)
                moves.append((new, target))
        with _uninterrupted():
            _move_all(moves)
    return len(changed) + len(remove)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in done[::-1]:
            target.replace(source)
        raise


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C and termination back for the moment that the files are swapped."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    signals = (signal.SIGINT, signal.SIGTERM)
    before = [signal.signal(each, lambda number, _: held.append(number)) for each in signals]
    try:
        yield
    finally:
        for each, handler in zip(signals, before, strict=True):
            signal.signal(each, handler)
        for number in held[:1]:
            signal.raise_signal(number)

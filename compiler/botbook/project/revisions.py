"""Reads one side of a diff: a project folder or a git revision. Only rule text is read."""

import subprocess
from pathlib import Path

from botbook.diagnostics import UserError
from botbook.project.loading import Sources, is_source, read_sources
from botbook.syntax.text import MAX_FILE_BYTES


def read_side(name: str, root: Path) -> Sources:
    if (Path(name) / "handbook").is_dir():
        return read_sources(Path(name) / "handbook")
    is_folder = Path(name).is_dir()
    if _git(root, "rev-parse", "--git-dir") is None:
        what = f"{name} has no handbook/" if is_folder else f"there is no folder `{name}`"
        hint = "compare two project folders with `botbook diff OLD NEW`"
        raise UserError(f"{what}, and {root} is not in a git repository; {hint}", status=2)
    commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")
    if commit is None:
        hint = "commit once first" if name == "HEAD" else "see `git log --oneline`, or fetch it"
        what = "has no handbook/" if is_folder else "is no folder"
        raise UserError(f"`{name}` {what} and is not a git revision; {hint}", status=2)
    return _read_commit(root, commit.decode().strip())


def _git(root: Path, *arguments: str, feed: bytes = b"") -> bytes | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=feed, capture_output=True)
    except FileNotFoundError:
        raise UserError("git is not installed; compare two project folders instead", 2) from None
    return None if done.returncode else done.stdout


def _read_commit(root: Path, commit: str) -> Sources:
    blobs, sources = [], dict[str, dict[str, bytes]]()
    for entry in (_git(root, "ls-tree", "-r", "-z", "-l", commit, "--", "handbook") or b"").split(
        b"\0"
    ):
        details, _, name = entry.decode("utf-8", "replace").partition("\t")
        parts = name.split("/")
        if len(parts) == 3 and is_source(parts[1], parts[2]) and details.startswith("100"):
            blob, size = details.split()[2], int(details.split()[3])
            if size > MAX_FILE_BYTES:  # stands in for the file, to be refused by its size
                sources.setdefault(parts[1], {})[name] = bytes(MAX_FILE_BYTES + 1)
            else:
                blobs.append((parts[1], name, blob, size))
    feed = "".join(f"{blob}\n" for _, _, blob, _ in blobs).encode()
    stream, position = _git(root, "cat-file", "--batch", feed=feed) or b"", 0
    for game, name, _, size in blobs:
        start = stream.index(b"\n", position) + 1
        sources.setdefault(game, {})[name] = stream[start : start + size]
        position = start + size + 1
    return sources

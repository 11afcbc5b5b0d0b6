"""Reads one side of a diff: a project folder or a git revision. Only rule text is read."""

import os
import subprocess
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from botbook.diagnostics import UserError
from botbook.project.loading import Sources, is_source, read_sources
from botbook.syntax.text import MAX_FILE_BYTES

_UNREADABLE = {  # by what `git cat-file` says of a path
    "symlink": "is a link that leads out of the repository",
    "dangling": "is a link to something that is not committed",
    "notdir": "is a link to something that is not committed",
    "loop": "is a link that leads back to itself",
}


class _Entry(NamedTuple):
    id: str
    sort: str
    size: int


def repository_top(root: Path) -> Path | None:
    return next((each for each in (root, *root.parents) if (each / ".git").exists()), None)


def read_side(name: str, root: Path) -> Sources:
    if (Path(name) / "handbook").is_dir():
        return read_sources(Path(name) / "handbook")
    is_folder = Path(name).is_dir()
    if not (repository_top(root) or os.environ.get("GIT_DIR")):
        what = f"{name} has no handbook/" if is_folder else f"there is no folder `{name}`"
        what = "there is no commit to compare with, as" if name == "HEAD" else f"{what}, and"
        hint = "commit once, or compare two project folders with `botbook diff OLD NEW`"
        raise UserError(f"{what} {root} is not in a git repository; {hint}", status=2)
    prefix = _git(root, "rev-parse", "--show-prefix").removesuffix("\n")
    asked = ["rev-parse", "--quiet", "--verify", "--end-of-options", f"{name}^{{commit}}"]
    if not (commit := _git(root, *asked, may_find_nothing=True).strip()):
        hint = "commit once first" if name == "HEAD" else "see `git log --oneline`, or fetch it"
        what = "has no handbook/" if is_folder else "is no folder"
        raise UserError(f"`{name}` {what} and is not a git revision; {hint}", status=2)
    return _Revision(root, name, commit, prefix).sources()


def _run(root: Path, *arguments: str, feed: bytes = b"", may_find_nothing: bool = False) -> bytes:
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=feed, capture_output=True)
    except FileNotFoundError:
        raise UserError("git is not installed; compare two project folders instead", 2) from None
    if done.returncode > may_find_nothing or done.returncode < 0:
        reason = "".join(f"\n  {x}" for x in done.stderr.decode(errors="replace").splitlines())
        raise UserError(f"git failed, so nothing was compared:{reason}")
    return done.stdout


def _git(root: Path, *arguments: str, may_find_nothing: bool = False) -> str:
    return os.fsdecode(_run(root, *arguments, may_find_nothing=may_find_nothing))


class _Revision(NamedTuple):
    """Links are followed, as they are on disk."""

    root: Path
    name: str
    commit: str
    prefix: str  # from the repository's top to the project

    def sources(self) -> Sources:
        if not _git(self.root, "ls-tree", self.commit, "--", "handbook"):
            return {}
        games = self._inside(self._look_up(["handbook"]))
        games = [each for each in games if is_source(each.split("/")[1], "game.yaml")]
        paths = [x for x in self._inside(self._look_up(games)) if is_source(*x.split("/")[1:])]
        files = {path: x for path, x in self._look_up(paths).items() if x.sort == "blob"}
        feed = "".join(f"{x.id}\n" for x in files.values() if x.size <= MAX_FILE_BYTES)
        stream = BytesIO(_run(self.root, "cat-file", "--batch", feed=feed.encode()))
        sources: dict[str, dict[str, bytes]] = {}
        for path, entry in files.items():
            if entry.size > MAX_FILE_BYTES:  # stands in for the file, to be refused by its size
                content = bytes(MAX_FILE_BYTES + 1)
            else:
                stream.readline()
                content = stream.read(entry.size + 1)[:-1]
            sources.setdefault(path.split("/")[1], {})[path] = content
        return sources

    def _inside(self, entries: dict[str, _Entry]) -> list[str]:
        listing = ["ls-tree", "--full-tree", "--name-only", "-z"]
        return [
            f"{path}/{name}"
            for path, entry in entries.items()
            if entry.sort == "tree"
            for name in _git(self.root, *listing, entry.id).split("\0")[:-1]
            if "\n" not in name
        ]

    def _look_up(self, paths: list[str]) -> dict[str, _Entry]:
        feed = os.fsencode("".join(f"{self.commit}:{self.prefix}{each}\n" for each in paths))
        said = _run(self.root, "cat-file", "--batch-check", "--follow-symlinks", feed=feed)
        found = {}
        for path, line in zip(paths, os.fsdecode(said).split("\n"), strict=False):
            words = line.split()
            if len(words) != 3 or words[1] not in ("blob", "tree"):
                why = _UNREADABLE.get(words[0], "is a submodule, or git lacks its content")
                hint = "check that revision out, and compare the two folders"
                raise UserError(f"{path} in {self.name} {why}; {hint}")
            found[path] = _Entry(words[0], words[1], int(words[2]))
        return found

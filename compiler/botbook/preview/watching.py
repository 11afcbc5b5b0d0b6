"""Notices when a source of the site is saved."""

from contextlib import suppress
from pathlib import Path

from botbook.project.own_pages import files_in
from botbook.project.ownership import is_generated

Stamp = tuple[int, int, int]


class Watch:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.stamps: dict[str, Stamp] = {}
        self.sources: dict[str, Stamp] | None = None  # those that no build wrote

    def has_changed(self) -> bool:
        """Since it was last asked."""
        stamps, known = self._stamps(), self.sources or {}
        sources = {}
        for name, stamp in stamps.items():
            with suppress(OSError):
                is_same = self.stamps.get(name) == stamp
                if name in known if is_same else not is_generated(self.root, name):
                    sources[name] = stamp
        before, self.stamps, self.sources = self.sources, stamps, sources
        return sources != before

    def _stamps(self) -> dict[str, Stamp]:
        found = {}
        for folder in ("handbook", "site", "generated"):
            for name in files_in(self.root / folder):
                with suppress(OSError):  # an editor is replacing it; the next look will see it
                    status = (self.root / folder / name).stat()
                    found[f"{folder}/{name}"] = status.st_mtime_ns, status.st_size, status.st_ino
        return found

"""The icons and fonts in a game's folder, and Typst with them at hand."""

import struct
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Artwork:
    icons: Mapping[str, bytes] = field(default_factory=dict)  # by file name
    fonts: Path | None = None  # a folder

    def font_families(self) -> list[str]:
        import typst

        if self.fonts is None:
            return []
        found = typst.Fonts(False, False, [str(self.fonts)])
        return sorted(found.families())

    def compiled(self, source: bytes, inputs: Mapping[str, str], **options: Any) -> bytes:
        import typst

        files: Any = (
            {"main.typ": source, **{x: _as_svg(y) for x, y in self.icons.items()}}
            if self.icons
            else source
        )
        fonts = [str(self.fonts)] if self.fonts else []
        result: bytes = typst.compile(
            files, sys_inputs=dict(inputs), font_paths=fonts, ignore_system_fonts=True, **options
        )
        return result

    def can_print(self, letters: str) -> bool:
        """An archival PDF may not have a missing glyph, so Typst refuses to write one."""
        import typst

        source = b"#set document(date: datetime(year: 2000, month: 1, day: 1))\n#sys.inputs.text"
        try:
            self.compiled(source, {"text": letters}, pdf_standards=["a-2b"])
        except typst.TypstError:
            return False
        return True

    def can_show(self, icon: str) -> bool:
        import typst

        try:
            self.compiled(b'#image(sys.inputs.name, format: "svg", width: 1em)', {"name": icon})
        except (typst.TypstError, RuntimeError, struct.error):  # the second if it is not text
            return False
        return True


NO_ARTWORK = Artwork()


def _as_svg(icon: bytes) -> bytes:
    """Typst's binding takes only text files."""
    if not icon.startswith(b"\x89PNG"):
        return icon
    size = b'width="%d" height="%d"' % struct.unpack(">II", icon[16:24])
    image = b'<image %b href="data:image/png;base64,%b"/>' % (size, b64encode(icon))
    return b'<svg xmlns="http://www.w3.org/2000/svg" %b>%b</svg>' % (size, image)

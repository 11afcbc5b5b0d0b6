"""Prints every sheet of a project."""

from collections.abc import Iterator

from botbook.diagnostics import Problem
from botbook.emitters.artwork import Artwork
from botbook.emitters.sheets import PAPERS, Sheet, pdf
from botbook.model.seals import passages

_FEW_WORDS = 300


def print_all(
    games: list[tuple[list[Sheet], Artwork]], address: str
) -> tuple[dict[str, bytes], list[Problem]]:
    """The PDFs and icons, by their paths in the built site; and any warnings."""
    files, warnings = dict[str, bytes](), list[Problem]()
    for sheets, artwork in games:
        files |= {f"icons/{sheets[0].game.id}/{name}": x for name, x in artwork.icons.items()}
        for printed, paper in ((each, paper) for each in sheets for paper in PAPERS):
            files[f"sheets/{printed.file_name(paper)}"] = pdf(printed, paper, artwork, address)
        warnings += _too_much_wording(sheets)
    return files, warnings


def _too_much_wording(sheets: list[Sheet]) -> Iterator[Problem]:
    """Derived sentences cannot go wrong, so they should be most of any sheet of some length."""
    for printed in sheets:
        sealed, words = printed.sealed_share()
        if 3 * sealed > words > _FEW_WORDS:
            message = f"{sealed} of the {words} words of the sheet “{printed.label}” are sealed"
            hint = "keep `reads` to a third: reword phrases, or simplify the rules, instead"
            at = next(passages(printed.game)).wording.at
            yield Problem("mostly-sealed", message, at, hint, severity="warning")
            return

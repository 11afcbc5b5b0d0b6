"""Makes one page, sheet or app at a time, from the last rules that had no error."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from botbook.app.files import app_files
from botbook.app.script import app_script
from botbook.diagnostics import Report
from botbook.emitters.artwork import Artwork
from botbook.emitters.javascript.module import engine_code
from botbook.emitters.pages import SHEETS_PAGE, GamePages, WorkedExample
from botbook.emitters.sheets import PAPERS, Sheet, name_and_label, pdf, sheet
from botbook.english.document import Documents, narrowings
from botbook.lowering.game import lower_game
from botbook.model.game import Game
from botbook.project.artwork import illustrated
from botbook.project.loading import Sources, load_to_print, project_sources, rules_only
from botbook.project.outputs import linked_files, site_sources
from botbook.project.site import SiteSources, built_site
from botbook.project.site_settings import SiteSettings
from botbook.project.writing import staging

MOST_LOANS = 40  # what a lender keeps grows with each


class _Bot:
    def __init__(self, rules: Game, shown: Game, artwork: Artwork, before: "_Bot | None") -> None:
        self.rules, self.shown, self.artwork = rules, shown, artwork
        # Only work that a lender did itself is lent on, so the same one serves for many saves.
        self.lender: Documents | None = None
        self.loans: int = 0
        if before and before.loans < MOST_LOANS:
            self.lender, self.loans = before.next_lender(), before.loans + 1
        self._pages: dict[str, GamePages] = {}

    def next_lender(self) -> Documents | None:
        if "documents" not in vars(self):
            return self.lender
        is_mostly_lent = 2 * len(self.documents.drafter.lent) > len(self.shown.declarations)
        return self.lender if is_mostly_lent else self.documents

    @cached_property
    def documents(self) -> Documents:
        return Documents(self.shown, self.lender)

    @cached_property
    def sheets(self) -> list[Sheet]:
        return [sheet(self.documents, each) for each in narrowings(self.shown)]

    @cached_property
    def app(self) -> dict[str, bytes]:
        code, script = engine_code(lower_game(self.rules)), app_script(self.documents, self.sheets)
        return app_files(self.rules.id, code, script, self.artwork.icons)

    def pages(self, position: str = "") -> GamePages:
        if position not in self._pages:
            self._pages[position] = GamePages(self.documents, position)
        return self._pages[position]


class OnDemand:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.sources: Sources = {}
        self.bots: dict[str, _Bot] = {}
        self.settings: SiteSettings | None = None

    def load(self) -> None:
        """The examples are left to the whole site's build. After an error, nothing has changed."""
        settings, bots = SiteSettings(self.root), {}
        sources = {id: rules_only(each) for id, each in project_sources(self.root).items()}
        for id, handbook in load_to_print(sources, Report(wants_warnings=False)).items():
            shown, artwork = illustrated(handbook.game, self.root / "handbook", Report())
            before = self.bots.get(id)
            if before and before.artwork == artwork and self.sources[id] == sources[id]:
                bots[id] = before
            else:
                bots[id] = _Bot(handbook.game, shown, artwork, before)
        self.settings, self.sources, self.bots = settings, sources, bots

    def bot_of(self, path: str) -> _Bot | None:
        folder, _, rest = path.partition("/")
        return self.bots.get(rest.partition("/")[0]) if folder == "reference" else None

    def site(
        self, path: str, position: str, worked: Mapping[str, Sequence[WorkedExample]]
    ) -> dict[str, bytes]:
        """That page, worded for one position of the switch; and all files that are no pages."""
        assert self.settings
        games, wanted = [], path.rpartition("/")[2].removesuffix(".html") + ".md"
        for id, bot in self.bots.items():
            is_open = bot is self.bot_of(path)
            pages = bot.pages(position if is_open else "")
            texts = dict.fromkeys(pages.titles, "")
            if is_open and wanted in texts:
                sheets = bot.sheets if wanted == SHEETS_PAGE else []
                texts[wanted] = pages.page(wanted, sheets, worked.get(id, ()))
            games.append((pages, texts))
        linked = [x for b in self.bots.values() for x in linked_files(b.shown, b.artwork.icons)]
        sources = SiteSources(self.settings, site_sources(self.root, self.settings, games), linked)
        with staging(self.root) as scratch:
            built = built_site(self.root, scratch, sources, only=path)
        is_other_page = {x for x in built if x.endswith(".html") and x not in (path, "404.html")}
        return {name: content for name, content in built.items() if name not in is_other_page}

    def apart(self, path: str) -> bytes | None:
        """A sheet, an icon or a file of an app."""
        folder, _, rest = path.partition("/")
        id, _, name = rest.partition("/")
        if folder == "icons" and id in self.bots:
            return self.bots[id].artwork.icons.get(name)
        if folder == "play" and id in self.bots:
            return self.bots[id].app.get(path)
        for bot in self.bots.values() if folder == "sheets" else ():
            for fixed, paper in ((x, paper) for x in narrowings(bot.shown) for paper in PAPERS):
                if rest == f"{name_and_label(bot.shown, fixed)[0]}-{paper}.pdf":
                    address = self.settings.address if self.settings else ""
                    return pdf(sheet(bot.documents, fixed), paper, bot.artwork, address)
        return None

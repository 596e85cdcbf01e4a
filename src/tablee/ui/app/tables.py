"""Opens a table: its host, its autosave, and the client that this window is."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tablee.bots.thinker import Thinker
from tablee.client.client import Client
from tablee.host.autosave import Autosave
from tablee.host.host import Host
from tablee.host.live_match import LiveMatch
from tablee.host.local_link import only_link
from tablee.host.practice import StillHost
from tablee.host.replay_link import ReplayLink
from tablee.host.staging import staged_host
from tablee.match.match import Match
from tablee.match.record import Record
from tablee.match.setup import Setup
from tablee.registry import manifest_of
from tablee.store.causes import cause_of
from tablee.store.library import Library
from tablee.store.seen import seen_lately
from tablee.text.language import _
from tablee.text.lettering import Lettering
from tablee.ui.app.pages import Pages
from tablee.ui.pages.playing import PlayPage
from tablee.ui.pages.replay import ReplayPage
from tablee.ui.pages.table_page import TablePage
from tablee.ui.pages.teaching import LessonPage
from tablee.ui.sheets.message import MessageSheet
from tablee.ui.style.keys import SAVE, key_names
from tablee.ui.table.table import table_class


class Tables(QObject):
    troubled = Signal(str)

    def __init__(self, pages: Pages, library: Library, thinker: Thinker, lettering: Lettering) -> None:
        super().__init__(pages)
        self._pages = pages
        self._library = library
        self._thinker = thinker
        self._lettering = lettering
        self.after_guests: Callable[[Callable[[], object]], object] = lambda leave: leave()  # ends any evening first
        self.host: Host | None = None
        self.autosave: Autosave | None = None
        pages.left.connect(self._leave)

    def record(self) -> Record | None:
        """Of the game being played or replayed. A guided game has none."""
        if self.host:
            return self.host.live.record() if self.autosave else None
        page = self._pages.current
        return page.replay.record if isinstance(page, ReplayPage) else None

    def start_game(self, setup: Setup, seed: int | None = None) -> None:
        self.sit_at(LiveMatch(Match.begun(setup, seed, seen_lately(self._library, setup.game))))

    def sit_at(self, live: LiveMatch, slot: Path | None = None) -> None:
        self._pages.leave()
        self.host = Host(live, self._thinker)
        self.autosave = Autosave(self.host, self._library, slot, self._report_failure)
        if live.day:
            self.autosave.save()  # a first try that is left at once can still be taken up
        client = Client(only_link(self.host), self._lettering)
        self._enter(PlayPage(client, self._pages.ground, is_deal_of_the_day=bool(live.day)))

    def restart(self) -> None:
        assert self.host
        setup = self.host.live.setup
        if self.autosave:
            self.autosave.discard()
        self.start_game(setup.at_one_screen())

    def replay(self, record: Record, running: bool = False, at: int = 0) -> ReplayPage:
        self._pages.leave()
        link = ReplayLink(record)
        page = ReplayPage(link, self._lettering, self._pages.ground, at)
        link.set_running(running)
        self._enter(page)
        return page

    def set_up_again(self, live: LiveMatch, make_page: Callable[[Client], TablePage]) -> None:
        """A position in which no bot moves, and which is not saved."""
        self._pages.leave()
        self.host = StillHost(live)
        self._enter(make_page(Client(only_link(self.host), self._lettering)))

    def teach(self, game: str, seated: Callable[[Setup], Setup]) -> None:
        def begin() -> None:
            self._pages.leave()
            lesson = table_class(game).lesson()
            self.host = staged_host(lesson.position, lesson.rival_moves, seated)
            self._enter(LessonPage(Client(only_link(self.host), self._lettering), lesson, self._pages.ground))

        self.if_nothing_is_lost(begin)

    def has_unsaved_moves(self) -> bool:
        return self.autosave is not None and self.autosave.has_unsaved_moves()

    def if_nothing_is_lost(self, leave: Callable[[], object]) -> None:
        autosave = self.autosave
        if autosave is None or not autosave.has_unsaved_moves():
            self.after_guests(leave)
            return

        def leave_anyway() -> None:
            autosave.is_saved = True
            leave()

        warning = _("Your latest moves could not be saved. {keys} saves the game elsewhere.", keys=key_names(SAVE))
        sheet = MessageSheet(self._pages.ground, _("Leave this game?"), warning, (_("Leave anyway"), leave_anyway))
        self._pages.sheets.open(sheet)

    def _enter(self, page: TablePage) -> None:
        self._pages.enter(page, f"{manifest_of(page.client.setup.game).title} – Tablée")

    def _leave(self) -> None:
        if self.autosave:
            self.autosave.leave()
        self.host = None
        self.autosave = None

    def _report_failure(self, error: OSError) -> None:
        self.troubled.emit(not_saved_text(error))


def not_saved_text(error: OSError) -> str:
    facts = {"cause": cause_of(error), "keys": key_names(SAVE)}
    return _("The game could not be saved: {cause}. You can play on; {keys} saves it elsewhere.", **facts)

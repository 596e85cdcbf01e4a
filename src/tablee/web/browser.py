"""One guest in a browser: their visit, the page on show, and what the browser has yet to be told."""

import logging
from contextlib import suppress
from functools import partial
from math import ceil

from attrs import asdict
from PySide6.QtCore import QTimer

from tablee.bots.thinker import Thinker
from tablee.client.client import Client
from tablee.client.visit import Visit
from tablee.match.analyst import Analyst
from tablee.match.study import Study
from tablee.net.address import Address, read_address
from tablee.protocol.evening import FromClient, FromHost, Interrupted, RecordAsked, RecordGiven
from tablee.rules.validation import Unreadable
from tablee.store.settings import PACES
from tablee.text.evening import refusal_text
from tablee.text.language import _
from tablee.text.lettering import LARGER, Lettering, lettered
from tablee.ui.app.notices import moment_of, notices
from tablee.ui.stage.aids import Aids
from tablee.ui.style.widgets import is_upright
from tablee.web import deeds
from tablee.web.allowance import Allowance
from tablee.web.asides import Aside, Asides, MakePage
from tablee.web.courier import Courier
from tablee.web.herald import Herald
from tablee.web.menu import Menu
from tablee.web.pages import AtTable, Game, Lobby
from tablee.web.remote_stage import RemoteStage
from tablee.web.telling import Display, Teller

log = logging.getLogger(__name__)

SIDEWAYS_ZOOM = 0.7  # under which a wide table's words are hard to read


class Browser:
    def __init__(self, thinker: Thinker, analyst: Analyst) -> None:
        self._thinker = thinker
        self._analyst = analyst
        self.lettering = Lettering()
        self._herald = Herald()
        self.visit = Visit(self._tell_table, self.lettering)
        self.visit.on_refusal = lambda code: self._herald.announce(refusal_text(code), is_refusal=True)
        self._menu = Menu(self.visit, self._adopt, partial(self._ask, "lobby"))
        self._courier: Courier | None = None
        self._teller: Teller | None = None  # once the page has said how large it is
        self._address: Address | None = None
        self._page: Lobby | AtTable | None = None
        self._game_followed: tuple[Client, bool] | None = None  # and whether it was over
        self._wants_lobby = True
        self._aside: MakePage | None = None  # wanted in place of the evening's table
        self._aside_shown: MakePage | None = None
        self._moment = moment_of(self.visit)
        self._deeds_heard = 0
        self._allowance = Allowance()
        self._telling = QTimer(singleShot=True)  # so that a burst of changes is painted once
        self._telling.timeout.connect(self._tell_page)

    # The connection

    @property
    def connection(self) -> int | None:
        return self._courier.connection if self._courier else None

    def connect(self, courier: Courier) -> None:
        self.disconnect()
        self._courier = courier

    @lettered
    def disconnect(self) -> None:
        if self._courier is None:
            return
        self._courier = None
        self._teller = None
        self._herald.courier = None
        if self._page:
            self._page.set_paused(True)  # first, or the table would forget what was half done
        self.visit.hear(Interrupted(code="away"))

    def close(self) -> None:
        self._telling.stop()
        if self._page:
            self._page.leave()

    def _tell_table(self, message: FromClient) -> None:
        if self._courier:
            self._courier.tell_table(message)

    # What the table says

    @lettered
    def hear_table(self, message: FromHost) -> None:
        self.visit.hear(message)
        self._follow_game()
        if isinstance(message, RecordGiven):
            study = Study(message.record, self.visit.number or 0, self._analyst)
            Asides(study, self._thinker, self.lettering, self._show_aside).review()
        before = self._moment
        self._moment = moment_of(self.visit)
        is_hidden = self._wants_lobby or self._menu.sheet() is not None
        for notice in notices(before, self._moment, self.visit, is_hidden, is_in_lobby=self._wants_lobby)[-1:]:
            self._herald.announce(notice)
        if self._teller and self._page:
            self._page.follow()
        self._tell_soon()

    def _follow_game(self) -> None:
        """A game that begins, or goes on after its end, calls this screen to the table."""
        client = self.visit.client
        if client is None:
            return
        before = self._game_followed
        is_over = client.view.result is not None
        self._game_followed = client, is_over
        if before is None or before[0] is not client or (before[1] and not is_over):
            self._wants_lobby = False
            self._aside = None
            client.on_decision = self._analyst.work_ahead

    def _show_aside(self, make: MakePage | None) -> None:
        self._aside = make
        self._tell_soon()

    # What the page says

    @lettered
    def hear_page(self, text: str) -> None:
        try:
            message = deeds.read_from_page(text)
        except Unreadable:
            log.info("a page sent something unreadable")
            return
        if isinstance(message, deeds.Sit):
            self._sit(message)
        elif self._teller and self._page:
            self._obey(message, self._teller, self._page)
        self._tell_soon()

    def _sit(self, sit: deeds.Sit) -> None:
        assert self._courier
        self._courier.note_held(sit.pictures)
        self._herald.courier = self._courier
        self._deeds_heard = 0
        with suppress(Unreadable):
            self._address = read_address(sit.address)
        self._use_preferences(sit.preferences)
        self._fit(Teller(Display.of(sit.size, sit.touch), self._courier))
        if self._page:
            self._page.set_paused(False)

    def _obey(self, message: deeds.FromPage, teller: Teller, page: Lobby | AtTable) -> None:
        match message:
            case deeds.Resize(size=size) if (display := Display.of(size, teller.display.by_touch)) != teller.display:
                self._fit(Teller(display, teller.courier))
            case deeds.Choose(sheet=sheet, choice=choice):
                self._menu.choose(sheet, choice)
            case deeds.Dismiss(sheet=sheet):
                self._menu.choose(sheet, None)
            case deeds.Aim() if not self._allowance.wait():
                with self._allowance.spent():
                    page.stage.tell_preview(teller, message)
            case deeds.Deed():
                self._deeds_heard = message.deed
                page.stage.carry_out(message)

    def _fit(self, teller: Teller) -> None:
        self._teller = teller
        display = teller.display
        if self._page:
            self._page.stage.set_display(display)
        if display.by_touch and not is_upright(display.size) and display.zoom < SIDEWAYS_ZOOM:
            self._herald.announce(_("Hold your phone upright for larger pieces."))

    def _use_preferences(self, preferences: deeds.Preferences) -> None:
        self._menu.preferences = preferences
        self._herald.is_muted = preferences.muted
        self.lettering.language = preferences.language
        self.lettering.scale = LARGER if preferences.larger else 1
        if self._page:
            self._prepare(self._page.stage)

    def _prepare(self, stage: RemoteStage) -> None:
        preferences = self._menu.preferences
        stage.pace = PACES[preferences.speed]
        stage.aids = Aids(preferences.forced_moves, preferences.memory_aids)

    def _adopt(self, preferences: deeds.Preferences) -> None:
        self._use_preferences(preferences)
        if self._teller and self._page:
            self._teller.courier.tell("preferences", preferences=asdict(preferences))
            self._page.stage.resized.emit()

    def _ask(self, command: str) -> None:
        if command == "settings":
            self._menu.open_settings()
        elif command == "rules":
            self._menu.open_rules_to_come()
        elif command == "home":
            self._menu.ask_to_leave()
        elif command == "review":
            self.visit.send(RecordAsked())
        else:
            self._wants_lobby = command == "lobby"
            self._aside = None

    # What the page is told

    def _tell_soon(self) -> None:
        if not self._telling.isActive():
            self._telling.start(ceil(1000 * self._allowance.wait()))

    @lettered
    def _tell_page(self) -> None:
        if self._teller and not self.visit.trouble:
            with self._allowance.spent():
                self._tell_all(self._teller)

    def _tell_all(self, teller: Teller) -> None:
        page = self._page_wanted(teller.display)
        if page.stage.is_stale:
            page.stage.tell(teller, self._deeds_heard)
        sheet = self._menu.sheet()
        teller.courier.update("sheet", sheet=sheet.told(teller.courier) if sheet else None)
        must_read_out = isinstance(page, AtTable) and page.must_read_out
        self._herald.tell_bar(page.title, page.status, self._menu.bar(), is_due=page.is_due or must_read_out)
        self._herald.call_to_read_out(must_read_out=must_read_out)
        self._herald.call_to_turn(self.visit.client, is_due=page.is_due)

    def _page_wanted(self, display: Display) -> Lobby | AtTable:
        client = None if self._wants_lobby else self.visit.client
        page = self._page
        is_the_table = isinstance(page, Aside) or client is (page.client if isinstance(page, Game) else None)
        if page and is_the_table and self._aside is self._aside_shown:
            return page
        if page:
            page.leave()
        stage = RemoteStage(display, self._tell_soon)
        self._prepare(stage)
        stage.voice.said.connect(self._herald.say)
        self._aside_shown = self._aside
        table = self._table_for(client, stage)
        self._page = table or Lobby(self.visit, stage, self._address, self._ask)
        self._menu.game = table
        self._menu.close()
        self._page.set_paused(False)
        self._page.follow()
        return self._page

    def _table_for(self, client: Client | None, stage: RemoteStage) -> AtTable | None:
        if client is None:
            return None
        game = self._aside(stage) if self._aside else Game(self.visit, client, stage, self._ask)
        game.director.sounded.connect(self._herald.play)
        game.director.picture_offered.connect(self._menu.open_picture)
        game.director.picture_offered.connect(lambda _picture: self._tell_soon())
        stage.rule_asked.connect(partial(self._menu.open_rules, game))
        return game

"""One evening, as this window shows it: the lobby or the table, and what the others ask."""

from collections.abc import Callable
from functools import partial

from tablee.client.client import Client
from tablee.match.record import Record
from tablee.protocol.evening import Answer, Claim, Company, FromHost, Interrupted, Poll, RecordAsked, RecordGiven
from tablee.protocol.match import Step, Sync
from tablee.registry import manifest_of
from tablee.text.evening import refusal_text
from tablee.text.language import _
from tablee.text.lettering import Lettering
from tablee.ui.app.banner import Banner
from tablee.ui.app.connection import Connection
from tablee.ui.app.notices import moment_of, notices
from tablee.ui.app.pages import Pages
from tablee.ui.pages.lobby import LobbyPage
from tablee.ui.pages.party import PartyPage
from tablee.ui.sheets.poll import ClaimSheet, PollSheet
from tablee.ui.sheets.seating import SeatingSheet
from tablee.ui.table.company import question_of


class Party:
    def __init__(self, connection: Connection, pages: Pages, banner: Banner, lettering: Lettering) -> None:
        self.connection = connection
        self.visit = connection.visit
        self._pages = pages
        self._banner = banner
        self._lettering = lettering
        self._game: tuple[Client, bool] | None = None  # as last heard of, and whether it was over
        self._moment = moment_of(self.visit)
        self._answered: Poll | None = None
        self._wants_record: Callable[[Record], object] | None = None
        self.visit.on_refusal = self._tell_refusal
        connection.heard.connect(self._follow)

    def show_lobby(self) -> None:
        self._pages.leave()
        page = LobbyPage(self.visit, self._lettering, self._pages.ground)
        self._pages.enter(page, _("Lobby") + " – Tablée")
        self.redraw()

    def show_table(self) -> None:
        if client := self.visit.client:
            self._pages.leave()
            page = PartyPage(self.visit, client, self._pages.ground)
            self._pages.enter(page, f"{manifest_of(client.setup.game).title} – Tablée")

    def redraw(self) -> None:
        page = self._pages.current
        if isinstance(page, LobbyPage):
            page.follow(self.connection.address)
        elif isinstance(page, PartyPage):
            page.follow()

    def with_record(self, use: Callable[[Record], object]) -> None:
        """Of the finished game."""
        if self.visit.record:
            use(self.visit.record)
        else:
            self._wants_record = use
            self.visit.send(RecordAsked())

    def offer_seats(self) -> None:
        if client := self.visit.client:
            seats = self.visit.seats_to_claim()
            sheet = ClaimSheet(self._pages.ground, client.setup, seats, lambda seat: self.visit.send(Claim(seat=seat)))
            self._pages.sheets.open(sheet)

    def _follow(self, message: FromHost | Interrupted) -> None:
        match message:
            case Sync() | Step():
                self._follow_game()
            case RecordGiven(record=record) if use := self._wants_record:
                self._wants_record = None
                use(record)
            case Company():
                self._follow_company()
        self._follow_poll()
        self._give_notices()
        self.redraw()

    def _follow_game(self) -> None:
        """A game that begins, or goes on after its end, calls this screen to the table."""
        client = self.visit.client
        if client is None:
            return
        before = self._game
        is_over = client.view.result is not None
        self._game = client, is_over
        if before is None or before[0] is not client or (before[1] and not is_over):
            self._wants_record = None
            self.show_table()

    def _follow_company(self) -> None:
        for sheet in self._pages.sheets:
            if isinstance(sheet, SeatingSheet):
                sheet.follow(self.visit.players())

    def _give_notices(self) -> None:
        before = self._moment
        self._moment = moment_of(self.visit)
        page = self._pages.current
        is_hidden = bool(self._pages.sheets) or not isinstance(page, PartyPage)
        for notice in notices(before, self._moment, self.visit, is_hidden, is_in_lobby=isinstance(page, LobbyPage)):
            self._banner.tell(notice)

    def _follow_poll(self) -> None:
        poll = self.visit.company.poll
        is_asked = poll is not None and self.visit.number in poll.awaited
        sheet = next((each for each in self._pages.sheets if isinstance(each, PollSheet)), None)
        if sheet and not (poll and is_asked and sheet.poll.number == poll.number):
            sheet.withdraw()
            self._pages.sheets.close(sheet)
            sheet = None
        if poll is None:
            self._answered = None
        elif is_asked and sheet is None and not (self._answered and self._answered.number == poll.number):
            self._ask(poll)

    def _ask(self, poll: Poll) -> None:
        if question := question_of(poll, self.visit):
            self._pages.sheets.open(PollSheet(self._pages.ground, poll, question, partial(self._answer, poll)))

    def _answer(self, poll: Poll, agrees: bool) -> None:
        self._answered = poll
        self.visit.send(Answer(poll=poll.number, agrees=agrees))

    def _tell_refusal(self, code: str) -> None:
        self._wants_record = None
        self._banner.refuse(refusal_text(code))

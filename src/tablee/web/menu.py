"""A browser's commands, in its bar and in its menu, and the sheets that they open."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtGui import QPixmap

from tablee.client.visit import Visit
from tablee.match.setup import DEFAULT_LEVEL
from tablee.protocol.evening import Answer, Claim, FromClient, Leave, Restart
from tablee.protocol.match import HandOver, Resign
from tablee.text.evening import resigning_text, restarting_text
from tablee.text.language import _
from tablee.ui.table.company import question_of, seats_holding_up
from tablee.web.asides import Aside, Trying
from tablee.web.deeds import Preferences
from tablee.web.pages import AtTable
from tablee.web.pictures import Picture, encoded
from tablee.web.reading import log_sheet, rules_sheet
from tablee.web.settings import settings_sheet
from tablee.web.sheet import Choice, Choices, Figure, Sheet, Words

KEEPSAKE_DENSITY = 2
IN_THE_BAR = ("hint", "undo", "rules", "log")


class Menu:
    def __init__(self, visit: Visit, adopt: Callable[[Preferences], None], show_lobby: Callable[[], None]) -> None:
        self.game: AtTable | None = None  # the one on show
        self.preferences = Preferences()
        self._visit = visit
        self._adopt = adopt
        self._show_lobby = show_lobby
        self._open_sheet: Callable[[], Sheet] | None = None  # made afresh each time, so that it follows the game

    def sheet(self) -> Sheet | None:
        return self._poll() or (self._open_sheet() if self._open_sheet else None)

    def bar(self) -> list[Choice]:
        game = self.game
        if game is None:
            return []
        commands = self._commands(game)
        shortcuts = [Choice(each.id, each.words, each.action, spare=True) for each in commands if each.id in IN_THE_BAR]
        urgent = game.shortcuts() if isinstance(game, Aside) else self._urgent(game)
        return [Choice("menu", _("Menu"), partial(self._open, self._menu, game)), *shortcuts, *urgent]

    def choose(self, sheet_name: str, choice_id: str | None) -> None:
        """With no choice, closes that sheet. Nothing is done if another has taken its place meanwhile."""
        sheet = self.sheet()
        if sheet_name != (sheet.name if sheet else ""):
            return
        choices = sheet.choices() if sheet else self.bar()
        if choice := next((each for each in choices if each.id == choice_id or (sheet and choice_id is None)), None):
            choice.action()

    def close(self) -> None:
        self._open_sheet = None

    def open_settings(self) -> None:
        self._open(lambda: settings_sheet(self.preferences, self._adopt, self._visit, self._done()))

    def open_rules(self, game: AtTable, refusal: str = "") -> None:
        self._open(lambda: rules_sheet(game.client.setup.variant(), refusal, self._done()))

    def open_rules_to_come(self) -> None:
        if variant := self._visit.variant():
            self._open(lambda: rules_sheet(variant, "", self._done()))

    def open_picture(self, picture: QPixmap) -> None:
        self._open(self._keepsake, encoded(picture.toImage(), KEEPSAKE_DENSITY))

    def ask_to_leave(self) -> None:
        client = self._visit.client
        if client and client.seats and not client.view.result:
            self._open(self._leaving)
        else:
            self._send(Leave())

    def _open(self, make: Callable[..., Sheet], *arguments: object) -> None:
        self._open_sheet = partial(make, *arguments)

    def _then(self, action: Callable[[], object]) -> Callable[[], None]:
        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act

    def _send(self, message: FromClient) -> None:
        self.close()
        self._visit.send(message)

    def _done(self, words: str = "") -> Choice:
        return Choice("done", words or _("Done"), self.close, primary=not words)

    def _commands(self, game: AtTable) -> list[Choice]:
        commands = []
        is_played = bool(game.client.seats) and not isinstance(game, Trying)
        if is_played and game.assistance.offers_hints:
            commands.append(Choice("hint", _("Hint"), self._then(game.assistance.toggle_hint)))
        if is_played:
            commands.append(Choice("undo", _("Take my move back"), self._then(partial(self._undo, game))))
        return [
            *commands,
            Choice("rules", _("Rules"), partial(self.open_rules, game)),
            Choice("log", _("Log"), partial(self._open, lambda: log_sheet(game.client, self._done()))),
            Choice("settings", _("Settings"), self.open_settings),
            Choice("lobby", _("Lobby"), self._show_lobby),
            *(self._aside_commands(game) if isinstance(game, Aside) else self._own_seat(game)),
            Choice("leave", _("Leave the table"), self.ask_to_leave),
        ]

    def _undo(self, game: AtTable) -> None:
        if game.assistance.can_undo:
            game.undo()
        else:
            self._visit.on_refusal("no-such-move")

    def _aside_commands(self, aside: Aside) -> list[Choice]:
        return [Choice(each.id, each.words, self._then(each.action)) for each in aside.commands()]

    def _own_seat(self, game: AtTable) -> list[Choice]:
        client = game.client
        choices = []
        for seat in client.seats if client.seats_that_may_resign() else ():
            is_lent = client.status.levels[seat] is not None
            words = _("Play my seat again") if is_lent else _("Let a bot play for me")
            request = HandOver(seat=seat, level=None if is_lent else DEFAULT_LEVEL)
            choices.append(Choice("hand-over", words, partial(self._send, request)))
        for seat in client.seats_that_may_resign():
            restart = Choice("restart", _("Restart"), partial(self._send, Restart()))
            resign = Choice("resign", _("Resign"), partial(self._send, Resign(seat=seat)))
            choices.append(self._asking_first(restart, _("Restart?"), restarting_text()))
            choices.append(self._asking_first(resign, _("Resign?"), resigning_text()))
        return choices

    def _asking_first(self, choice: Choice, title: str, words: str) -> Choice:
        buttons = [self._done(_("No, play on")), evolve(choice, primary=True)]
        return evolve(choice, action=partial(self._open, Sheet, choice.id, title, [Words.plain(words)], buttons))

    def _urgent(self, game: AtTable) -> list[Choice]:
        if self._visit.seats_to_claim():
            return [Choice("claim", _("Take my seat back…"), partial(self._open, self._claiming, game), primary=True)]
        return [
            Choice("lend", _("Let a bot stand in"), partial(self._send, HandOver(seat=seat, level=DEFAULT_LEVEL)))
            for seat in seats_holding_up(self._visit, game.client)[:1]
        ]

    def _menu(self, game: AtTable) -> Sheet:
        commands = self._commands(game)
        pairs = [Choices(commands[first : first + 2]) for first in range(0, len(commands), 2)]
        return Sheet("menu", _("The game goes on"), pairs, [Choice("done", _("Resume"), self.close, primary=True)])

    def _keepsake(self, picture: Picture) -> Sheet:
        figure = Figure(picture, _("Press and hold the picture to save it."))
        return Sheet("picture", _("Picture"), [figure], [self._done()], is_long=True)

    def _leaving(self) -> Sheet:
        words = Words.plain(_("Your seat will wait for you, if you join again."))
        leave = Choice("leave", _("Leave the table"), partial(self._send, Leave()), primary=True)
        return Sheet("leaving", _("Leave the table?"), [words], [self._done(_("Back")), leave])

    def _claiming(self, game: AtTable) -> Sheet:
        names = game.client.setup.names()
        seats = [
            Choice(f"claim:{seat}", _("I am {name}", name=names[seat]), partial(self._send, Claim(seat=seat)))
            for seat in self._visit.seats_to_claim()
        ]
        note = Words.plain(_("Someone at the table will be asked to confirm."), "help")
        return Sheet("claim", _("Which seat is yours?"), [Choices(seats), note], [self._done(_("Back"))])

    def _poll(self) -> Sheet | None:
        visit = self._visit
        poll = visit.company.poll
        question = poll and visit.number in poll.awaited and question_of(poll, visit)
        if not (poll and question):
            return None
        title, words = question
        no = Choice(f"no:{poll.number}", _("No"), partial(visit.send, Answer(poll=poll.number, agrees=False)))
        agree = partial(visit.send, Answer(poll=poll.number, agrees=True))
        yes = Choice(f"yes:{poll.number}", _("I agree"), agree, primary=True)
        return Sheet(f"poll:{poll.number}", title, [Words.plain(words)], [no, yes])

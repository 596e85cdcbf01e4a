"""Opens the players' page and the history, and does what is asked there."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve

from tablee.match.match import Match
from tablee.match.record import Record
from tablee.rules.validation import Unreadable
from tablee.store.causes import cannot_open
from tablee.store.game_file import read_record
from tablee.store.library import Library
from tablee.store.players import Player
from tablee.text.language import _
from tablee.ui.app.adjustments import Adjustments
from tablee.ui.app.annals import Annals
from tablee.ui.app.pages import Pages
from tablee.ui.app.roster import Roster
from tablee.ui.players.history import HistorySheet
from tablee.ui.players.naming import NamingSheet
from tablee.ui.players.page import PageActions, PlayersSheet
from tablee.ui.sheets.message import Button, MessageSheet


class Players:
    def __init__(
        self,
        pages: Pages,
        roster: Roster,
        annals: Annals,
        library: Library,
        adjustments: Adjustments,
        *,
        play: Callable[[str], None],
        watch: Callable[[Record], object],
        review: Callable[[Record], object],
    ) -> None:
        self._pages = pages
        self._roster = roster
        self._annals = annals
        self._library = library
        self._adjustments = adjustments
        self._play = play
        self._watch = watch
        self._review = review

    def open(self) -> None:
        self._annals.when_ready(self._open_page)

    def _open_page(self) -> None:
        actions = PageActions(add=self._add, edit=self._edit, history=self.open_history, play=self._play_as)
        sheet = PlayersSheet(self._pages.ground, self._roster.household, self._annals.history(), actions)
        self._pages.sheets.open(sheet)

    def open_history(self) -> None:
        sheet = HistorySheet(
            self._pages.ground,
            self._annals.history(),
            self._roster.household(),
            watch=partial(self._with_record, self._watch),
            review=partial(self._with_record, self._review),
        )
        self._pages.sheets.open(sheet)

    def _with_record(self, use: Callable[[Record], object], name: str) -> None:
        path = self._library.record_of(name)
        try:
            record = read_record(path)
            Match.replayed(record)
        except FileNotFoundError:
            self._tell(_("Only the result of this game is kept, and not its moves."))
        except (OSError, Unreadable) as error:
            self._tell(cannot_open(path.name, error))
        else:
            use(record)

    def _tell(self, text: str) -> None:
        self._pages.sheets.open(MessageSheet(self._pages.ground, _("That did not work"), text))

    def _play_as(self, player: Player, game: str) -> None:
        self._roster.choose(player)
        self._play(game)

    def _add(self, then: Callable[[str], None]) -> None:
        def add(name: str, face: str) -> None:
            self._roster.change(lambda household: household.with_new(name, face))
            then(self._roster.household().players[-1].id)

        self._ask(_("New player"), Player(id=""), add, others=[])

    def _edit(self, player: Player) -> None:
        def rename(name: str, face: str) -> None:
            self._roster.change(lambda household: household.renamed(player.id, name, face))

        removing = [(_("Remove…"), partial(self._ask_to_remove, player))] if player.name else []
        self._ask(_("Name and face"), player, rename, removing)

    def _ask(self, title: str, player: Player, accept: Callable[[str, str], None], others: Sequence[Button]) -> None:
        household = self._roster.household()
        sheet = NamingSheet(
            self._pages.ground,
            title=title,
            name=player.name,
            face=player.face or household.free_face(),
            taken=[other.name for other in household.players if other.id != player.id],
            accept=(_("Save"), accept),
            others=[*others, (_("Back"), lambda: None)],
        )
        self._pages.sheets.open(sheet)

    def _ask_to_remove(self, player: Player) -> None:
        title = _("Remove {name}?", name=player.name)
        words = _("Their page and their ratings will be gone for good. Their games stay in the history.")
        remove = (_("Remove"), partial(self._remove, player))
        self._pages.sheets.open(MessageSheet(self._pages.ground, title, words, remove))

    def _remove(self, player: Player) -> None:
        """From the remembered set-ups too, which would bring them back."""
        household = self._roster.household()
        setups = self._adjustments.settings.setups
        for game, setup in setups.items():
            for seat, seated in household.players_at(setup).items():
                if seated == player:
                    setups[game] = setup.with_seat(seat, evolve(setup.seats[seat], name="", face=""))
        if household.known_as(self._adjustments.settings.name) == player:
            self._adjustments.settings.name = ""
        self._adjustments.save()
        self._roster.change(lambda household: household.without(player.id))

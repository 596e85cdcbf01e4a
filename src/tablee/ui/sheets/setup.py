from collections.abc import Callable
from functools import partial
from random import Random

from attrs import evolve, frozen
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from tablee.bots.contract import LEVELS
from tablee.bots.traits import trait_of
from tablee.match.seating import with_holder
from tablee.match.setup import MAX_NAME, Setup, free_face, obstacle_to
from tablee.registry import game_named, manifest_of
from tablee.rules.contract import Choice, Option
from tablee.rules.validation import plain_text
from tablee.store.mixes import Mix, Mixes
from tablee.store.players import Household, Player, with_player
from tablee.text.direction import isolated
from tablee.text.language import _, current_language, listed
from tablee.text.wording import colour_name, level_name, player_kinds, wording_for
from tablee.ui.sheets.colour_list import colour_list
from tablee.ui.sheets.own_rules import OwnRulesSheet
from tablee.ui.sheets.preset_list import preset_list
from tablee.ui.sheets.seat_portrait import SeatPortrait
from tablee.ui.sheets.sheet import Sheet, columns
from tablee.ui.sheets.workshop import Workshop, Written
from tablee.ui.style.widgets import drop_down, is_upright, label, push_button, segments, window_zoom
from tablee.ui.table.table import table_class

NAME_WIDTH = 130
SEAT_GAP = 6
HABIT_HEIGHT = 24  # its line, and the gap that keeps it with the seat above
MOST_SEGMENTS = 4
PARTNER = "partner"  # in place of a level, for a seat that the same person plays
MOST_IN_ONE_COLUMN = 3  # options


@frozen(kw_only=True)
class Offer:
    """What a set-up can draw on, besides the game's own options."""

    workshop: Workshop | None
    mixes: Mixes
    household: Household
    even_level: Callable[[Setup], str | None]


Occupant = Player | int | str | None  # one of the household, a guest's number, a bot's level, or anyone else here


class SetupSheet(Sheet):
    rules_changed = Signal()  # or may have
    paper_width = 720

    def __init__(self, parent: QWidget, setup: Setup, offer: Offer, start: Callable[[Setup], None]) -> None:
        super().__init__(parent)
        self.setup = setup
        self._workshop = offer.workshop
        self._mixes = offer.mixes
        self._household = offer.household
        self._even_level = offer.even_level
        self._choosers: dict[int, QComboBox] = {}  # by seat
        self._start = start
        self._game = game_named(setup.game)
        self._wording = wording_for(setup.game)
        self._has_two_columns = len(self._game.options(len(setup.seats), current_language())) > MOST_IN_ONE_COLUMN
        if self._has_two_columns:
            self.paper_width = 1160

    def title(self) -> str:
        return manifest_of(self.setup.game).title

    def buttons(self) -> list[QPushButton]:
        start = push_button(_("Start"), lambda: self._start(self.setup), "primary")
        start.setEnabled(not obstacle_to(self.setup))
        return [push_button(_("Back"), self.closed.emit), start]

    def body(self) -> QLayout:
        people = QVBoxLayout()
        people.addLayout(self._top())
        people.addLayout(self._seats())
        people.addLayout(self._advice())
        layout = QVBoxLayout()
        if self._has_two_columns:
            people.addStretch()
            layout.addLayout(columns(people, self._options()))
        else:
            layout.addLayout(people)
            layout.addLayout(self._options())
        if self._workshop:
            self.setup = evolve(self.setup, extras=self._workshop.up_to_date(self.setup.extras))
            layout.addLayout(self._workshop.chooser(self, self.setup.extras, self._choose_extras))
        if obstacle := obstacle_to(self.setup):
            layout.addWidget(label(obstacle, "problem", wraps=True))
        return layout

    def uncovered(self) -> None:
        self.build()  # the packs may have changed

    def _top(self) -> QFormLayout:
        counts = {count: str(count) for count in self._game.player_counts}
        top = QFormLayout()
        top.addRow(label(_("Players"), "caption"), segments(counts, len(self.setup.seats), self._resize, _("Players")))
        return top

    def _seats(self) -> QLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        is_narrow = is_upright(self.size())
        teams = {seat: team for team in self.setup.teams() for seat in team}
        for number, seat in enumerate(self.setup.seats):
            name = QLineEdit(seat.name, maxLength=MAX_NAME)
            name.setAccessibleName(_("Name"))
            name.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
            name.setPlaceholderText(self.setup.with_seat(number, evolve(seat, name="")).names()[number])
            name.setReadOnly(bool(seat.guest) or seat.held_by is not None)
            name.setMinimumWidth(0 if is_narrow else round(NAME_WIDTH * window_zoom(self)))
            name.textEdited.connect(partial(self._rename, number))
            row = 2 * number
            grid.addWidget(SeatPortrait(self.setup, number, side=round(42 * window_zoom(self))), row, 0)
            grid.addWidget(name, row, 1)
            grid.addWidget(self._player_chooser(number), row, 2)
            if table_class(self.setup.game).shows_seat_colours:
                grid.addWidget(self._colours(number), row, 3)
            partners = [colour_name(self.setup.seats[other].colour) for other in teams[number] if other != number]
            if partners and not is_narrow:
                grid.addWidget(label(_("with {partner}", partner=listed(partners)), "help"), row, 4)
            habit = self._wording.habit(trait_of(seat.face)) if seat.level in LEVELS else ""
            if habit:
                grid.addWidget(label(habit, "help", wraps=True), row + 1, 1, 1, -1, Qt.AlignmentFlag.AlignTop)
            grid.setRowMinimumHeight(row + 1, round((HABIT_HEIGHT if habit else SEAT_GAP) * window_zoom(self)))
        return grid

    def _advice(self) -> QLayout:
        line = QHBoxLayout()
        levels = {seat.level for seat in self.setup.seats if seat.level}
        level = self._even_level(self.setup) if levels else None
        if level:
            line.addWidget(label(_("For an even game: {level}", level=level_name(level).lower()), "help"))
        if level and levels != {level}:
            line.addWidget(push_button(_("Use this level"), partial(self._set_every_bot, level)))
        line.addStretch()
        return line

    def _set_every_bot(self, level: str) -> None:
        seats = tuple(evolve(seat, level=level) if seat.level else seat for seat in self.setup.seats)
        self._change(evolve(self.setup, seats=seats))

    def _player_chooser(self, number: int) -> QComboBox:
        choose = partial(self._seat, number)
        name = self.setup.names()[number]
        self._choosers[number] = drop_down(self._occupants(number), self._occupant(number), choose, name)
        return self._choosers[number]

    def _occupant(self, number: int) -> Occupant:
        seat = self.setup.seats[number]
        if seat.held_by is not None:
            return PARTNER
        player = self._household.called(seat.name)
        return seat.guest or seat.level or (player if player in self._occupants(number) else None)

    def _occupants(self, number: int) -> dict[Occupant, str]:
        choices: dict[Occupant, str] = {player: isolated(player.name) for player in self._household.members()}
        choices.update(player_kinds(self.setup.seats[number].level).items())
        if self.setup.possible_holder(number) is not None:
            choices[PARTNER] = _("Same person")
        return choices

    def _colours(self, number: int) -> QComboBox:
        recolour = partial(self._recolour, number)
        name = self.setup.names()[number]
        return colour_list(self.setup.seats[number].colour, recolour, name=name, zoom=window_zoom(self))

    def _options(self) -> QFormLayout:
        form = QFormLayout()
        chosen = self.setup.all_options()
        if self._has_two_columns and not is_upright(self.size()):
            form.setContentsMargins(round(14 * window_zoom(self)), 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.ExpandingFieldsGrow)
        if self._game.presets():
            form.addRow(preset_list(self.setup.variant(), self._mixes, self._adopt, self._open_own_rules))
        for option in self._plain_options():
            key = option.key
            names = {choice: self._wording.choice_name(key, choice, self.setup.names()) for choice in option.choices}
            chooser = segments if len(names) <= MOST_SEGMENTS and not option.names_seats else drop_down
            caption = label(self._wording.option_name(key), "caption")
            field = chooser(names, chosen[key], partial(self._choose, key), caption.text())
            form.addRow(caption, field)
            if line := self._wording.option_help(key):
                form.addRow(label(line, "help", wraps=True))
            for choice in option.choices:
                if line := self._wording.choice_help(key, choice):
                    form.addRow(label(line, "help", wraps=True))
        return form

    def _plain_options(self) -> list[Option]:
        """All but the house rules that are behind presets."""
        options = self._game.options(len(self.setup.seats), current_language())
        return [option for option in options if not (option.is_house_rule and self._game.presets())]

    def _change(self, setup: Setup) -> None:
        self.setup = setup.mended(Random())
        self.rules_changed.emit()
        self.rebuild_soon()

    def _adopt(self, mix: Mix) -> None:
        house_rules = {option.key for option in self.setup.variant().offered()}
        others = {key: choice for key, choice in self.setup.options.items() if key not in house_rules}
        self._change(evolve(self.setup, options=others | mix))

    def _open_own_rules(self) -> None:
        self.opens.emit(OwnRulesSheet(self.ground, self.setup.variant(), self._mixes, self._adopt))

    def _resize(self, players: int) -> None:
        self._change(self.setup.resized(players, Random()))

    def _rename(self, number: int, name: str) -> None:
        self.setup = self.setup.with_seat(number, evolve(self.setup.seats[number], name=plain_text(name).strip()))
        self._choosers[number].setCurrentIndex(list(self._occupants(number)).index(self._occupant(number)))

    def _recolour(self, number: int, colour: str) -> None:
        self._change(self.setup.with_seat(number, evolve(self.setup.seats[number], colour=colour)))

    def _seat(self, number: int, occupant: Occupant) -> None:
        if isinstance(occupant, Player):
            self._change(self._with_player(number, occupant))
        elif occupant == PARTNER:
            self._change(with_holder(self.setup, number))
        else:
            self._change(self._recast(number, occupant))

    def _with_player(self, number: int, player: Player) -> Setup:
        """One who sat elsewhere at this screen changes places with whoever had this seat."""
        setup = self.setup
        for other, seated in self._household.players_at(setup).items():
            if seated == player and setup.seats[other].name and not setup.seats[other].guest:
                setup = setup.with_seat(other, evolve(setup.seats[number], colour=setup.seats[other].colour))
        return with_player(setup, number, player)

    def _recast(self, number: int, level: int | str | None) -> Setup:
        """A name that was typed stays, but not a player's."""
        assert not isinstance(level, int)
        seat = self.setup.seats[number]
        if seat.name and self._household.called(seat.name):
            seat = evolve(seat, name="", face="")
        face = seat.face or free_face(self.setup.seats, Random())
        return self.setup.with_seat(number, evolve(seat, level=level, face=face, held_by=None))

    def _choose_extras(self, extras: Written) -> None:
        self._change(evolve(self.setup, extras=extras))

    def _choose(self, key: str, choice: Choice) -> None:
        obstacle = obstacle_to(self.setup)
        self.setup = evolve(self.setup, options={**self.setup.options, key: choice})
        self.rules_changed.emit()
        if obstacle_to(self.setup) != obstacle:
            self.rebuild_soon()

"""The shelf of money: the viewer's own purse, or every purse that an onlooker may see."""

from collections import Counter

from PySide6.QtCore import QRectF

from tablee.games.boursicocotte.rules.box import Notes
from tablee.games.boursicocotte.rules.events import Answered, Won
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.games.boursicocotte.ui.layout import Layout
from tablee.games.boursicocotte.ui.looks import Banknote
from tablee.rules.contract import Event
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, Patch
from tablee.ui.stage.sprites import BOARD, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, HEADING, SMALL, Face
from tablee.ui.style.painting import LEFT, abreast, band, inset, stacked
from tablee.ui.table.onlooker import still_thinking
from tablee.ui.table.table import Table


class Purses:
    title_size = HEADING - 2

    def __init__(self, table: Table[BoursicocotteView], view: BoursicocotteView, layout: Layout) -> None:
        self._table = table
        self._view = view
        self._layout = layout
        self._inner = inset(layout.shelf, 18, 0)

    def sprites(self, set_aside: Notes) -> list[Sprite]:
        tip = _("Your money, which the others cannot see. No change is ever given, and a 0 is there for bluffing.")
        shelf = Sprite("shelf", self._layout.shelf, Patch(), BOARD, tip=tip)
        viewer = self._view.viewer
        if self._table.is_onlooking:
            return [shelf, *still_thinking(self._table, self._view, self._layout.shelf)]
        if not isinstance(viewer, int):
            return [shelf, *self._open_purses()]
        return [shelf, *self._own_purse(viewer, set_aside), *self._last_trade()]

    def _own_purse(self, seat: int, set_aside: Notes) -> list[Sprite]:
        offered = self._view.haggle.offer if self._view.haggle else None
        notes = Counter(self._view.purses[seat]) - Counter(set_aside or offered)
        owner = self._table.names[seat] if self._table.is_shared else _("Your purse")
        line, strip = self._purse_places()
        icon, words = abreast(line, (line.height(), None), gap=line.height() / 4)
        title = Label(f"{owner} · {sum(notes.elements())}", self.title_size, face=Face.CHALK, align=LEFT)
        sprites = [Sprite("purse:icon", icon, Artwork("purse")), Sprite("purse:title", words, title)]
        for value, place in self._layout.note_places(strip, width=112).items():
            sprites.append(Sprite(f"slot:{value}", place, Patch(radius=5), BOARD + 1))
            if notes[value]:
                name = _("In your purse: {count} × {value}", count=notes[value], value=value)
                sprites.append(Sprite(f"note:{value}", place, Banknote(value, notes[value]), name=name))
        return sprites

    def _purse_places(self) -> tuple[QRectF, QRectF]:
        """Of its title, and of its notes."""
        return band(self._inner, 10, 44), band(self._layout.shelf, 60, 84)

    def _last_trade(self) -> list[Sprite]:
        """The latest whose money the viewer saw, and who won it."""
        outcome: list[Event] = []
        for event in reversed(self._view.history):
            if isinstance(event, Won):
                outcome = [event]
            elif isinstance(event, Answered) and event.offer is not None:
                words = _("Your last trade: {told}", told=self._table.told(event, *outcome))
                return [Sprite("purse:trade", band(self._inner, -32, 24), Label(words, BODY, palette.GLOW))]
        return []

    def _open_purses(self) -> list[Sprite]:
        sprites = []
        for seat, purse in enumerate(self._view.purses):
            if purse is None:
                continue
            line = band(self._inner, 8 + seat * 33, 30)
            owner = Label(f"{self._table.names[seat]} · {sum(purse)}", BODY, align=LEFT)
            sprites.append(Sprite(f"open:{seat}", line.adjusted(0, 0, -500, 0), owner))
            places = self._layout.note_places(line.adjusted(line.width() - 490, 0, 0, 0), width=68)
            sprites += [
                Sprite(f"open:{seat}:{value}", inset(places[value], 0, 6), Banknote(value, copies))
                for value, copies in Counter(purse).items()
            ]
        return sprites


class UprightPurses(Purses):
    """The last trade is left to the desk's recap."""

    title_size = SMALL

    def _purse_places(self) -> tuple[QRectF, QRectF]:
        title, notes = stacked(inset(self._layout.shelf, 3, 2), (17, None), gap=1)
        return inset(title, 5, 0), notes

    def _last_trade(self) -> list[Sprite]:
        return []

    def _open_purses(self) -> list[Sprite]:
        purses = {seat: sum(purse) for seat, purse in enumerate(self._view.purses) if purse is not None}
        places = abreast(inset(self._layout.shelf, 4), [None] * len(purses), gap=2)
        return [
            Sprite(f"open:{seat}", place, Label(f"{self._table.names[seat]}\n{total}", SMALL))
            for (seat, total), place in zip(purses.items(), places, strict=True)
        ]

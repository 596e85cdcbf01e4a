"""Who plays with whom, the cards that each holds, and how many pawns they have parked."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.rules.view import TocView
from tablee.games.toc.ui.layout import Layout
from tablee.games.toc.ui.looks import Card
from tablee.rules.contract import EVERYTHING
from tablee.text.language import _, listed
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import NamePlate, Patch
from tablee.ui.stage.sprites import BOARD, PIECE, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import HEADING, SMALL, Face
from tablee.ui.style.painting import band
from tablee.ui.table.table import Table


def team_tip(names: Sequence[str]) -> str:
    if len(names) == 1:
        return _("{name} plays alone, and wins once their 4 pawns are parked.", name=names[0])
    return _("{names} are a team, and win once all 8 of their pawns are parked.", names=listed(names))


class Teams:
    def __init__(self, table: Table[TocView], view: TocView, layout: Layout) -> None:
        self.table = table
        self.view = view
        self.terms = view.terms
        self.layout = layout

    def sprites(self) -> list[Sprite]:
        return [sprite for number in range(self.terms.teams) for sprite in self._team(number)]

    def _team_seats(self, number: int) -> tuple[int, ...]:
        return self.terms.team_of((self.layout.board.nearest + number) % self.view.players)

    def _tally(self, seats: Sequence[int]) -> str:
        return f"{sum(map(self.view.parked, seats))}/{PAWNS * len(seats)}"

    def _team(self, number: int) -> list[Sprite]:
        view = self.view
        seats = self._team_seats(number)
        box = self.layout.team_place(number)
        middle = self.layout.tally_place(number)
        parked = self._tally(seats)
        sprites = [
            Sprite(
                f"team:{number}",
                box,
                Patch(edge=palette.GLOW if set(seats) & set(view.actors) else None),
                BOARD,
                tip=team_tip([self.table.names[seat] for seat in seats]),
            ),
            Sprite(f"team:{number}:count", band(middle, 4, 30), Label(parked, HEADING - 2, palette.BRASS, Face.CHALK)),
            Sprite(f"team:{number}:caption", band(middle, 34, 20), Label(_("parked"), SMALL, face=Face.PLAIN)),
        ]
        for seat in seats:
            sprites += self._seat(seat, self.layout.seat_place(seat), plate_height=42 if self.layout.rows == 3 else 54)
        return sprites

    def _seat(self, seat: int, place: QRectF, *, plate_height: float) -> list[Sprite]:
        view = self.view
        detail = _("dealer") if seat == view.dealer else ""
        plate = band(place, 0, plate_height)
        sprites = [Sprite(f"name:{seat}", plate, NamePlate(self.table.player(seat, view), detail))]
        height = place.height() - plate.height() - 6
        origin = self.layout.board.middle
        shown = self._open_hand(seat)
        step = 28 if shown else min(24, place.width() / 8)
        width = 27 if shown else height * 0.7
        count = view.hand_sizes[seat]
        first = min(plate.left() + plate.height() + 8, place.right() - width - step * (count - 1))
        for index in range(count):
            held = QRectF(first + index * step, place.bottom() - height, width, height)
            look = Card(shown[index] if shown else None, house=view.house)
            sprites.append(Sprite(f"held:{seat}:{index}", held, look, PIECE + index / 10, origin=origin))
        return sprites

    def _open_hand(self, seat: int) -> tuple[str, ...]:
        """Every hand lies open in a replay, and so does the other hand of someone who plays two."""
        view = self.view
        if view.viewer is EVERYTHING:
            return view.hands[seat]
        other = self.table.client.other_view(view, seat)
        if other is None:
            return ()
        is_in_step = other.hand_began == view.hand_began and other.hand_sizes[seat] == view.hand_sizes[seat]
        return other.hands[seat] if is_in_step else ()

"""Draws a view of TOC. Nothing here can be touched: `handling` adds that."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toc.rules.box import GARAGE, IN_RESERVE
from tablee.games.toc.rules.events import Discarded, Laid, Played
from tablee.games.toc.rules.hops import Leg, Pawns
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.rules.view import TocView
from tablee.games.toc.rules.ways import steps_forward
from tablee.games.toc.text.cards import card_index, card_name, card_power
from tablee.games.toc.text.readout import pawn_text
from tablee.games.toc.ui.board import Board
from tablee.games.toc.ui.layout import Layout
from tablee.games.toc.ui.looks import Card, Pawn
from tablee.games.toc.ui.recap import Recap, cards_laid
from tablee.games.toc.ui.tally import TALLY_HEIGHT, tally_sprite
from tablee.games.toc.ui.teams import Teams
from tablee.text.language import _, whose
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Patch, Portrait
from tablee.ui.stage.sprites import BOARD, PIECE, Sprite, numbered
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, SMALL, Face
from tablee.ui.style.painting import around, band, inset, stacked
from tablee.ui.table.onlooker import still_thinking
from tablee.ui.table.table import Table

RECAP_LINES = {1: 6, 2: 4, 3: 3}  # by the rows of seats above the slate


class TocDrawing:
    layout_kind = Layout
    teams_kind = Teams
    chalk_size = BODY + 3

    def __init__(self, table: Table[TocView], view: TocView) -> None:
        self.table = table
        self.view = view
        self.terms = view.terms
        self.me = view.seat if view.viewer in table.client.seats else table.client.anchor
        self.colours = tuple(seat.colour for seat in table.client.setup.seats)
        nearest = table.client.setup.holder_of(self.me)  # the board stays still for someone who plays two seats
        self.layout = self.layout_kind(table.stage, self.terms, nearest)

    def sprites(self, pawns: Pawns | None = None) -> list[Sprite]:
        return [
            *self.furniture(),
            *self.pawns(pawns or self.view.pawns),
            *self.hand(),
            *self.last_card(),
            *self.recap(),
        ]

    def furniture(self) -> list[Sprite]:
        view = self.view
        board = self.layout.board
        sprites = [
            Sprite(
                "board",
                board.box,
                Board(board.plan, self.colours, board.nearest),
                BOARD,
                tip=_("The track. Pawns go round clockwise, from their base to their garage."),
            ),
            Sprite(
                "tray",
                self.layout.tray,
                Patch(),
                BOARD,
                tip=_("Your cards. Those that cannot be played now are dimmed."),
            ),
            Sprite(
                "slate",
                self.layout.slate,
                Patch(palette.SLATE, palette.OAK),
                BOARD,
                tip=_("The latest cards, and what the card that you are playing can do."),
            ),
            *self._discards(),
        ]
        for seat in range(view.players):
            face = Portrait(self.table.player(seat, view))
            sprites.append(Sprite(f"face:{seat}", board.portrait(seat), face, tip=self.table.names[seat]))
            sprites += self._zones(seat)
        return [*sprites, *self.teams_kind(self.table, view, self.layout).sprites()]

    def _zones(self, seat: int) -> list[Sprite]:
        """The parts of the board have nothing to draw, and something to explain."""
        board = self.layout.board
        pawn = seat * PAWNS
        name = whose(self.table.names[seat])
        reserve = _("This is {whose} reserve. An ace or a king enters a pawn from here.", whose=name)
        base = _("This is {whose} base. A pawn on its own base is safe, and bars the way.", whose=name)
        if self.terms.guards_only_fresh:
            base = _("This is {whose} base. A pawn that has just entered is safe here, and bars the way.", whose=name)
        garage = _("This is {whose} garage. It takes an exact count, and nothing can touch a pawn inside.", whose=name)

        def zone(part: str, rect: QRectF, tip: str) -> Sprite:
            return Sprite(f"zone:{seat}:{part}", rect, Patch(None), BOARD, tip=tip)

        return [
            zone("reserve", board.reserve(seat), reserve),
            zone("base", board.hole(board.base(seat), pawn), base),
            *(zone(place, board.hole(place, pawn), garage) for place in GARAGE),
        ]

    def card(self, card: str | None) -> Card:
        return Card(card, house=self.view.house)

    def _discards(self) -> list[Sprite]:
        sprites = [
            Sprite(
                "discards",
                self.layout.discards,
                Patch(edge=palette.faded(palette.OAK, 0.6), dashed=True),
                BOARD,
                tip=_("The discard, for a card that you give up without playing it."),
            ),
            *self._discards_caption(),
        ]
        thrown = [
            (event.seat, card) for event in self.view.history if isinstance(event, Discarded) for card in event.cards
        ]
        for index, (seat, card) in list(enumerate(thrown))[-5:]:
            place = self.layout.thrown_place()
            origin = self.layout.board.portrait(seat).center()
            askew = index * 37 % 21 - 10
            z = PIECE + index / 100
            sprites.append(Sprite(f"thrown:{index}", place, self.card(card), z, origin=origin, angle=askew))
        return sprites

    def _discards_caption(self) -> list[Sprite]:
        return [
            Sprite("discards:caption", band(self.layout.discards, 8, 22), Label(_("Discard"), BODY, face=Face.CHALK))
        ]

    def pawn(self, pawn: int, pawns: Pawns) -> Sprite:
        return self._pawn(pawn, self.view.with_pawns(pawns))

    def pawns(self, pawns: Pawns) -> list[Sprite]:
        view = self.view.with_pawns(pawns)
        return [self._pawn(pawn, view) for pawn in range(len(pawns))]

    def _pawn(self, pawn: int, view: TocView) -> Sprite:
        return Sprite(
            f"pawn:{pawn}",
            self.layout.board.hole(view.pawns[pawn], pawn, size=0.92),
            Pawn(self.colours[pawn // PAWNS]),
            PIECE + 2,
            name=pawn_text(view, pawn, self.table.names),
        )

    def trail(self, name: str, legs: Sequence[Leg], look: Patch, *, size: float) -> list[Sprite]:
        board = self.layout.board
        return [
            Sprite(f"{name}:{leg.pawn // PAWNS}:{place}", board.hole(place, leg.pawn, size=size), look, PIECE + 1)
            for leg in legs
            for place in leg.path
            if place != IN_RESERVE
        ]

    def power(self, card: str) -> str:
        view = self.view
        *_own, copied = view.ranks_of(card)
        if card != "3" or copied == "3":
            return card_power(card, view.house)
        if copied in ("A", "K") and not view.last_entered and len(steps := steps_forward(copied, self.terms)) == 1:
            return _("Forward 3, or {steps} as a copy", steps=steps[0])
        return _("Copy {rank}, or forward 3", rank=card_index(copied))

    def card_look(self, card: str, *, dimmed: bool = False) -> Card:
        """For a card in hand."""
        return Card(card, self.power(card), dimmed, self.view.house)

    def hand(self) -> list[Sprite]:
        view = self.view
        if self.table.is_onlooking:
            return still_thinking(self.table, view, self.layout.tray)
        cards: Sequence[str] = view.hands[self.me]
        places = self.layout.hand_places(view.hand_sizes[self.me])
        if len(cards) < len(places):
            return [Sprite(f"hidden:{index}", place, Card(None)) for index, place in enumerate(places)]
        partner = self.terms.partner(self.me)
        sprites = []
        untouched = all(event.seat != self.me for event in view.history[view.hand_began :])
        partners_face = self.layout.board.portrait(partner).center()
        pitch = self.layout.board.pitch
        origin = self.layout.board.middle if view.swapping or not self.terms.swaps_cards else partners_face
        for (name, card), place in zip(numbered(cards), places, strict=True):
            if view.swapping and name == f"{view.gifts[self.me]}0":
                beside_partner = around(partners_face + QPointF(0.68, 0.57) * pitch, 0.88 * pitch, 1.24 * pitch)
                sprites.append(Sprite(f"card:{name}", beside_partner, Card(None), PIECE + 5, side="given"))
                continue
            spoken = f"{card_name(card)}\n{self.power(card)}"
            sprites.append(Sprite(f"card:{name}", place, self.card_look(card), origin=origin, name=spoken))
            if untouched and not view.swapping and name == f"{view.gifts[partner]}{cards.count(card) - 1}":
                sprites.append(Sprite("received", self.layout.received_place(place), self._received(), PIECE + 1))
        return sprites

    def _received(self) -> Look:
        return Label(_("received"), SMALL, palette.GLOW)

    def centre_card(self, name: str, card: str, origin: QPointF | None = None) -> Sprite:
        width = self.layout.board.pitch * self.layout.board.plan.card_width
        return Sprite(
            name,
            around(self.layout.board.middle, width, width * 1.4),
            self.card(card),
            PIECE + 1,
            origin=origin,
            name=card_name(card),
        )

    def _last(self) -> Laid | None:
        return self.view.history[-1] if len(self.view.history) > self.view.hand_began else None

    def last_card(self) -> list[Sprite]:
        last = self._last()
        if last is None or isinstance(last, Discarded):
            return []
        origin = self.layout.board.portrait(last.seat).center()
        card = self.centre_card(f"played:{len(self.view.history)}", last.card, origin)
        if not isinstance(last, Played):
            return [card]
        colour = palette.PIECE_COLOURS[self.colours[last.legs[0].pawn // PAWNS]]
        # A jack's path is only its two pawns, so its marks must show round them.
        size = 1.25 if last.swapped else 0.3
        return [card, *self.trail("last", last.legs, Patch(colour, palette.WHITE, radius=30), size=size)]

    def recap(self) -> list[Sprite]:
        slate = self.layout.slate
        cards = cards_laid(self.table, self.view)
        if not cards:
            return self.chalked(self._goal(), inset(slate, 12, 4))
        if not self.table.aids.memory:
            return Recap(self.table, cards, self.me, self._recap_lines()).sprites(slate)
        words, tally = stacked(slate, (None, TALLY_HEIGHT), gap=0)
        lines = self._recap_lines() - 1
        recap = Recap(self.table, cards, self.me, lines).sprites(words) if lines else []
        return [
            *recap,
            tally_sprite(self.view, tally if lines else around(slate.center(), slate.width(), TALLY_HEIGHT)),
        ]

    def _goal(self) -> str:
        if self.terms.is_solo:
            return _("Each plays for themselves. The first with 4 pawns in their garage wins.")
        return _("Partners sit face to face. The first team with its 8 pawns in their garages wins.")

    def _recap_lines(self) -> int:
        return RECAP_LINES[self.layout.rows]

    def chalked(self, words: str, place: QRectF) -> list[Sprite]:
        return [Sprite("chalked", place, Label(words, self.chalk_size, palette.CHALK, Face.CHALK))]

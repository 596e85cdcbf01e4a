"""What the waiter due to play can do. Whatever is put on the cloth is a draft, until its button is pressed."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QRectF

from tablee.games.pic.rules.box import COLOURS, WASH, Square, in_order, line_between, squares_of
from tablee.games.pic.rules.checks import check_shape
from tablee.games.pic.rules.moves import Lay, Pass, Special, Take
from tablee.games.pic.rules.view import PicView
from tablee.games.pic.text.advice import move_text
from tablee.games.pic.text.readout import square_text
from tablee.games.pic.ui.drawing import PicDrawing
from tablee.games.pic.ui.looks import SpecialTile
from tablee.text.language import _, ngettext
from tablee.ui.stage.looks import button
from tablee.ui.stage.sprites import CONTROL, Frame, Objection, Sprite, Target, numbered
from tablee.ui.style.painting import around, inset

GHOST = 0.88
DOOMED = 0.25


def _less(tiles: str, taken: str) -> str:
    for tile in taken:
        tiles = tiles.replace(tile, "", 1)
    return tiles


def gone_from_market(view: PicView, taken: str, picks: list[str]) -> list[str]:
    """Of like tiles, those that were picked; or the first, for a draft that was saved."""
    tiles = {f"market:{name}": tile for name, tile in numbered(view.market)}
    picked = picks[: len(taken)]
    if sorted(tiles.get(name, "") for name in set(picked)) == sorted(taken):
        return picked
    return [f"market:{name}" for name, _tile in numbered(taken)]


class Handling:
    def __init__(self, drawing: PicDrawing, picks: list[str]) -> None:
        """`picks` names the market's tiles in the order that they were taken, which the draft does not keep."""
        self._drawing = drawing
        self._table = drawing.table
        self._view = drawing.view
        self._layout = drawing.layout
        self._client = drawing.table.client
        draft = self._client.draft
        self._line = draft if isinstance(draft, Lay) else None
        self._special = draft if isinstance(draft, Special) else None
        self._too_short = self._table.explain(self._client.check(self._line)) if self._line else None
        self._taken = draft.tiles if isinstance(draft, Take) else ""
        self._hand = self._view.hands[drawing.me]
        self._picks = picks

    def frame(self) -> Frame:
        drawing = self._drawing
        taking = bool(self._view.to_take)
        rack = in_order(_less(self._hand, self._on_the_cloth()) + self._taken)
        # The market's tiles keep their places while some are being taken.
        gone = gone_from_market(self._view, self._taken, self._picks)
        no_drawing = partial(Objection, _("The bag only refills the market: nobody draws from it."))
        sprites = [
            evolve(sprite, click=no_drawing, inviting=False) if sprite.id == "bag" else sprite
            for sprite in drawing.furniture()
        ]
        for sprite, tile in zip(drawing.rack(rack), rack, strict=True):
            sprites.append(evolve(sprite, pick=partial(self._from_rack, tile), inviting=not taking))
        for sprite, tile in zip(drawing.market(self._view.market), self._view.market, strict=True):
            if sprite.id not in gone:
                sprites.append(evolve(sprite, pick=partial(self._from_market, tile, sprite.id), inviting=taking))
        if self._line:
            sprites += self._half_laid(self._line)
        if self._special:
            sprites += self._half_struck(self._special)
        planned = self._line or self._special
        return Frame(
            sprites + self._buttons(),
            self._table.prompt(drawing.me, self._instruction()),
            spoken=[move_text(planned)] if planned else [],
            focus="confirm" if planned and not self._too_short else "",
        )

    def _on_the_cloth(self) -> str:
        if self._special:
            return self._special.tile
        return self._line.plates if self._line else ""

    def _half_struck(self, special: Special) -> list[Sprite]:
        cell = self._layout.cell(special.square)
        place = around(cell.center(), 0.62 * cell.height())
        pick = partial(self._from_pile, special.tile)
        tile = Sprite("special", place, SpecialTile(special.tile), CONTROL + 2, pick, name=move_text(special), angle=-8)
        return [*self._struck(special), tile]

    def _half_laid(self, line: Lay) -> list[Sprite]:
        ends = {self._plate_id(end): end for end in (line.squares[0], line.squares[-1])}
        sprites = []
        for sprite in self._drawing.planned(line):
            if end := ends.get(sprite.id):
                name = _("End of your line, on {square}", square=end)
                sprite = evolve(sprite, pick=partial(self._from_line, end), name=name)
            sprites.append(sprite)
        return sprites

    def _instruction(self) -> str:
        if due := self._view.to_take - len(self._taken):
            return ngettext(
                "Take {count} tile from the market.",
                "Take {count} tiles from the market.",
                due,
            )
        if self._line and self._too_short and not self._can_be_finished(self._line):
            return _("This line cannot be made long enough here. Move it, or take it back.")
        if self._too_short:
            return _("Drag the plate along. {reason}", reason=self._too_short.words)
        if self._line and self._hand.count(self._line.plates[0]) > len(self._line.plates):
            return _("Add plates or drag the last one along to stretch the line, then confirm.")
        if self._line or self._special:
            return _("Confirm your move, or take it back.")
        turn = _("Your turn!") if self._view.passed is None else _("Your last turn!")
        return f"{turn} {self._how_to_begin()}"

    def _can_be_finished(self, line: Lay) -> bool:
        lays = (move for move in self._client.moves() if isinstance(move, Lay) and move.plates[0] == line.plates[0])
        return any(set(line.squares) <= set(lay.squares) for lay in lays)

    def _prolongs_the_line(self, square: Square) -> bool:
        return self._line is not None and check_shape((*self._line.squares, square)) is None

    def _how_to_begin(self) -> str:
        if self._client.allows(Pass()):
            return _("You cannot lay anything: pass, and show your hand.")
        if not any(isinstance(move, Lay) for move in self._client.moves()):
            return _("None of your plates can be laid: drag a special tile onto a pile.")
        return _("Drag a plate to a square, and others beside it for a line.")

    def _buttons(self) -> list[Sprite]:
        table = self._table
        first, second = self._layout.buttons
        back = button("back", second, _("Take back"), self._client.drop_draft)
        if self._line:
            ready = not self._too_short
            words = ngettext("Lay {count} plate", "Lay {count} plates", len(self._line.squares))
            lay = partial(table.play, self._line)
            return [button("confirm", first, words, lay, primary=True, ready=ready), back]
        if self._special:
            words = _("Wash the pile") if self._special.tile == WASH else _("Break the plate")
            return [button("confirm", first, words, partial(table.play, self._special), primary=True), back]
        if not self._view.to_take:
            ready = self._client.allows(Pass())
            place = first if ready else second
            return [button("pass", place, _("Pass"), partial(table.play, Pass()), primary=ready, ready=ready)]
        buttons = []
        takes = self._client.moves()
        if len(takes) == 1:
            buttons.append(button("take", first, _("Take them all"), partial(table.play, takes[0]), primary=True))
        if self._taken:
            buttons.append(back)
        return buttons

    def _plate_id(self, square: Square) -> str:
        return f"plate:{square}:{len(square.pile_on(self._view.board))}"

    def _from_market(self, tile: str, piece: str) -> list[Target]:
        take = Take(self._taken + tile)
        make = self._table.move_target if self._client.allows(take) else self._table.draft_target
        name = [name for name, each in numbered(self._hand + take.tiles) if each == tile][-1]
        rack = make(
            "rack",
            inset(self._layout.rack, 0, -20),
            take,
            glow=self._layout.rack,
            default=True,
            by_tap=True,
            name=_("Your rack"),
            becomes=f"hand:{name}",
        )

        def drop() -> Objection | None:
            self._picks[:] = [*gone_from_market(self._view, self._taken, self._picks), piece]
            return rack.drop()

        return [evolve(rack, drop=drop)]

    def _from_rack(self, tile: str) -> list[Target]:
        squares = squares_of(self._layout.size)
        if tile in COLOURS:
            # A plate with nowhere to go is given the first target's reason.
            in_turn = sorted(squares, key=lambda square: not self._prolongs_the_line(square))
            targets = [self._plate_target(tile, square) for square in in_turn]
        else:
            targets = [self._special_target(Special(tile, square)) for square in squares]
        is_another_move = self._special or (self._line and tile not in COLOURS)
        unfinished = Objection(_("First confirm your move, or take it back.")) if is_another_move else None
        return [evolve(target, refusal=target.refusal or unfinished) for target in targets]

    def _from_pile(self, tile: str) -> list[Target]:
        strikes = (self._special_target(Special(tile, square)) for square in squares_of(self._layout.size))
        return [*strikes, Target("rack", self._layout.rack, self._client.drop_draft, name=_("Your rack"))]

    def _struck(self, special: Special) -> list[Sprite]:
        """What the tile would remove, and the standings that it would give."""
        pile = special.square.pile_on(self._view.board)
        levels = range(len(pile) - len(special.removed_from(pile)), len(pile))
        doomed = [evolve(self._drawing.plate(special.square, level, pile[level]), opacity=DOOMED) for level in levels]
        return doomed + self._drawing.standings(self._view.standings(special))

    def _special_target(self, special: Special) -> Target:
        return self._table.draft_target(
            str(special.square),
            self._layout.cell(special.square),
            special,
            partial(self._struck, special),
            glow=self._glow(special.square),
            becomes="special",
            name=square_text(self._view, special.square),
        )

    def _glow(self, square: Square) -> QRectF:
        return inset(self._layout.cell(square), 5, 4)

    def _line_target(self, square: Square, lay: Lay) -> Target:
        preview = partial(self._drawing.planned, lay, opacity=GHOST)
        return self._table.draft_target(
            str(square),
            self._layout.cell(square),
            lay,
            preview,
            glow=self._glow(square),
            becomes=self._plate_id(square),
            name=square_text(self._view, square),
        )

    def _plate_target(self, colour: str, square: Square) -> Target:
        laid = self._line or Lay("", ())
        lay = Lay.on(laid.plates + colour, *laid.squares, square)
        return self._line_target(square, lay)

    def _stretched(self, colour: str, start: Square, end: Square) -> Lay:
        squares = line_between(start, end) or (start, end)
        return Lay.on(colour * len(squares), *squares)

    def _from_line(self, end: Square) -> list[Target]:
        assert self._line
        colour = self._line.plates[0]
        squares = self._line.squares
        anchor = squares[-1] if end == squares[0] else squares[0]
        targets = [
            self._line_target(square, self._stretched(colour, anchor, square))
            for square in squares_of(self._layout.size)
        ]
        rest = [square for square in squares if square != end]
        if rest:
            shorter = Lay.on(colour * len(rest), *rest)
            rack = self._table.draft_target("rack", self._layout.rack, shorter, name=_("Your rack"))
        else:
            rack = Target("rack", self._layout.rack, self._client.drop_draft, name=_("Your rack"))
        return [*targets, rack]

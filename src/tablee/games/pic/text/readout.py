"""The whole table in words."""

from tablee.games.pic.rules.box import Square, squares_of
from tablee.games.pic.rules.view import PicView
from tablee.games.pic.text.wording import plate_colour, tiles_text
from tablee.text.language import _, ngettext
from tablee.text.wording import Names


def square_text(view: PicView, square: Square) -> str:
    if pile := square.pile_on(view.board):
        return _("{square}: {height}, {colour} on top", square=square, height=len(pile), colour=plate_colour(pile[-1]))
    return _("{square}: empty", square=square)


def table_text(view: PicView, names: Names) -> list[str]:
    lines = [
        _("{name} plays for {colour}.", name=name, colour=plate_colour(waiter))
        for name, waiter in zip(names, view.waiters, strict=True)
        if waiter
    ]
    if isinstance(view.viewer, int) and view.hands[view.viewer]:
        lines.append(_("In your hand: {tiles}.", tiles=tiles_text(view.hands[view.viewer])))
    if view.market:
        lines.append(_("In the market: {tiles}.", tiles=tiles_text(view.market)))
    lines.append(ngettext("{count} tile is left in the bag.", "{count} tiles are left in the bag.", view.bag_size))
    piles = [square_text(view, square) for square in squares_of(len(view.board)) if square.pile_on(view.board)]
    lines.append(_("Piles: {piles}.", piles=" · ".join(piles)) if piles else _("Nothing has been laid yet."))
    standings = ", ".join(f"{plate_colour(colour)} {count}" for colour, count in view.standings().items())
    return [*lines, _("Plates by colour: {standings}.", standings=standings)]

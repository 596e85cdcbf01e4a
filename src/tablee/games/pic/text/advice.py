"""A move in words, and a true thing to say for it. All of it is read from the mover's own view."""

from collections import Counter

from tablee.games.pic.rules.box import COLOURS, WASH
from tablee.games.pic.rules.engine import HAND
from tablee.games.pic.rules.moves import Lay, Special, Take
from tablee.games.pic.rules.view import PicView
from tablee.games.pic.text.wording import counted_tiles, plate_colour, span_text, tiles_text
from tablee.rules.contract import Move
from tablee.text.language import _, ngettext
from tablee.text.wording import played_out_best


def move_text(move: Move) -> str:
    match move:
        case Lay(plates, squares):
            return _("Lay {tiles} on {where}", tiles=tiles_text(plates), where=span_text(squares))
        case Special(tile, square) if tile == WASH:
            return _("Wash {where}", where=square)
        case Special(_tile, square):
            return _("Break the top plate of {where}", where=square)
        case Take(tiles):
            return _("Take {tiles}", tiles=tiles_text(tiles))
    return _("Pass")


def reason_text(view: PicView, move: Move) -> str:
    own = view.waiters[view.seat] or ""
    if isinstance(move, Take):
        reason = _for_taking(view, move.tiles, own)
        if own in view.market and own not in move.tiles:
            return f"{reason} " + _("Leaving your own colour helps to keep it secret.")
        return reason
    if isinstance(move, Lay | Special):
        return _for_playing(view, move, own)
    return _("Nothing in your hand can be played.")


def _for_playing(view: PicView, move: Lay | Special, own: str) -> str:
    before = view.standings()
    after = view.standings(move)
    tallest = max(len(square.pile_on(view.board)) for square in move.squares) + 1 if isinstance(move, Lay) else 0
    gain = {"before": before[own], "after": after[own], "height": tallest}
    if after[own] > before[own] and tallest >= min(HAND, len(view.board)):
        return _("Your score goes from {before} to {after}, and no line can cover a pile of {height}.", **gain)
    if after[own] > before[own] and tallest > 1:
        return _(
            "Your score goes from {before} to {after}, and a rival will need a line of {line} to cover your"
            " pile of {height}.",
            line=tallest + 1,
            **gain,
        )
    if after[own] > before[own]:
        return _("Your score goes from {before} to {after}.", **gain)
    if after[own] < before[own]:
        return played_out_best()
    victim = max(COLOURS, key=lambda colour: before[colour] - after[colour])
    if loss := before[victim] - after[victim]:
        return ngettext(
            "It costs {colour} {count} plate, and costs you nothing.",
            "It costs {colour} {count} plates, and costs you nothing.",
            loss,
            colour=plate_colour(victim),
        )
    if isinstance(move, Lay) and own in view.hands[view.seat] and own not in move.plates:
        return _("It costs your colour nothing, and keeps your own plates for taller piles.")
    if isinstance(move, Lay) and own not in view.hands[view.seat]:
        return _("You hold no plate of your colour. This move costs you none, and lets you draw.")
    return played_out_best()


def _for_taking(view: PicView, tiles: str, own: str) -> str:
    hand = Counter(view.hands[view.seat] + tiles)
    if len(tiles) == len(view.market):
        return _("That is all there is in the market.")
    if own in tiles:
        return _("You will then hold {tiles}, in your own colour.", tiles=counted_tiles(own, hand[own]))
    if special := next((tile for tile in tiles if tile not in COLOURS), None):
        return _(
            "You gain {tiles}, which can strike a pile of any height.",
            tiles=counted_tiles(special, tiles.count(special)),
        )
    longest = max(tiles, key=hand.__getitem__)
    if hand[longest] > 1:
        return _(
            "You will then hold {tiles}, for a line of {length}.",
            tiles=counted_tiles(longest, hand[longest]),
            length=hand[longest],
        )
    return played_out_best()

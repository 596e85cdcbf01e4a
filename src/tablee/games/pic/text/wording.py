from collections import Counter

from tablee.bots.traits import Trait
from tablee.games.pic.rules import events, refusals
from tablee.games.pic.rules.box import BROKEN, WASH, Square
from tablee.rules.contract import Choice, Event, Refusal
from tablee.text.language import _, listed, ngettext
from tablee.text.wording import Names, Wording, colour_name

COLOUR_NAMES = {"R": "red", "G": "green", "B": "blue", "Y": "yellow", "P": "purple"}


def plate_colour(colour: str) -> str:
    return colour_name(COLOUR_NAMES[colour])


def counted_tiles(tile: str, count: int) -> str:
    """Each colour has its own sentence, since French makes it agree."""
    return {
        "R": ngettext("{count} red plate", "{count} red plates", count),
        "G": ngettext("{count} green plate", "{count} green plates", count),
        "B": ngettext("{count} blue plate", "{count} blue plates", count),
        "Y": ngettext("{count} yellow plate", "{count} yellow plates", count),
        "P": ngettext("{count} purple plate", "{count} purple plates", count),
        WASH: ngettext("{count} express wash", "{count} express washes", count),
        BROKEN: ngettext("{count} broken plate", "{count} broken plates", count),
    }[tile]


def tiles_text(tiles: str) -> str:
    return listed(counted_tiles(tile, count) for tile, count in Counter(tiles).items())


def span_text(squares: tuple[Square, ...]) -> str:
    return "–".join(map(str, dict.fromkeys((squares[0], squares[-1]))))


class PicWording(Wording):
    def habit(self, trait: Trait) -> str:
        return {
            Trait.BLUFFER: _("Bluffs: plays up a colour that is only a decoy."),
            Trait.HOARDER: _("Hoards: saves up plates for one long line."),
            Trait.GLUTTON: _("Devours: covers all the plates within reach."),
        }.get(trait, "")

    def option_name(self, key: str) -> str:
        return {"size": _("Board"), "first": _("First player")}[key]

    def choice_name(self, key: str, choice: Choice, names: Names) -> str:
        if key == "size":
            return f"{choice} × {choice}"
        return names[choice] if isinstance(choice, int) else _("Drawn by lot")

    def score(self, score: int) -> str:
        return ngettext("{count} plate", "{count} plates", score)

    def refusal(self, refusal: Refusal, names: Names) -> str:
        match refusal:
            case refusals.LayFirst():
                return _("Play first, and then take from the market. Once someone has passed, nobody takes any more.")
            case refusals.TakeFirst():
                return _("First fill your rack from the market.")
            case refusals.MixedColours():
                return _("The plates of one line must all be the same colour.")
            case refusals.NotInHand(tile, held, needed):
                return _("That takes {tiles}, and you hold {held}.", tiles=counted_tiles(tile, needed), held=held)
            case refusals.OffBoard(square):
                return _("There is no square {square} on this board.", square=square)
            case refusals.SquareTwice():
                return _("One plate to a square: lay the next one beside it.")
            case refusals.NotStraight():
                return _("Plates go in a straight line: a row, a column or a diagonal.")
            case refusals.GapInLine():
                return _("A line has no gaps: lay each plate next to another.")
            case refusals.PileFull():
                return _("A pile of 5 is full: no line can cover it.")
            case refusals.PileTooTall(_square, height):
                return ngettext(
                    "That pile has {count} plate: lay at least {needed}, in a line of one colour.",
                    "That pile has {count} plates: lay at least {needed}, in a line of one colour.",
                    height,
                    needed=height + 1,
                )
            case refusals.NothingThere(tile) if tile == WASH:
                return _("There is nothing to wash on an empty square.")
            case refusals.NothingThere():
                return _("There is nothing to break on an empty square.")
            case refusals.MustPlay(special_only=True):
                return _("You cannot pass: your special tile can be played.")
            case refusals.MustPlay():
                return _("You cannot pass while you can lay a plate, even one that helps a rival.")
            case refusals.NotInMarket():
                return _("The market does not have all of those tiles.")
            case refusals.WrongTakeCount(due, taken):
                return ngettext("Take {count} tile, not {taken}.", "Take {count} tiles, not {taken}.", due, taken=taken)
        return super().refusal(refusal, names)

    def event(self, event: Event, names: Names) -> list[str]:
        match event:
            case events.Laid(seat, colour, squares):
                tiles = counted_tiles(colour, len(squares))
                return [_("{name} lays {tiles} on {where}.", name=names[seat], tiles=tiles, where=span_text(squares))]
            case events.Struck(seat, tile, square, _pile, removed) if tile == WASH:
                washed = self.score(len(removed))
                return [_("{name} washes {plates} off {where}.", name=names[seat], plates=washed, where=square)]
            case events.Struck(seat, _tile, square, _pile, removed):
                broken = tiles_text(removed)
                return [_("{name} breaks {tiles} on {where}.", name=names[seat], tiles=broken, where=square)]
            case events.Took(seat, tiles):
                return [_("{name} takes {tiles}.", name=names[seat], tiles=tiles_text(tiles))]
            case events.Passed(seat, hand, first):
                shown = tiles_text(hand) if hand else _("an empty hand")
                passes = _("{name} cannot play, and shows {tiles}.", name=names[seat], tiles=shown)
                return [passes, _("Everyone else has one last turn.")] if first else [passes]
            case events.WaitersRevealed(waiters, plates):
                return [
                    _(
                        "{name} played for {colour}: {plates}.",
                        name=name,
                        colour=plate_colour(waiter),
                        plates=self.score(count),
                    )
                    for name, waiter, count in zip(names, waiters, plates, strict=True)
                ]
        raise TypeError(f"no words for {event}")


WORDING = PicWording()

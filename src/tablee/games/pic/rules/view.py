from collections import Counter
from collections.abc import Iterable

from attrs import frozen

from tablee.games.pic.rules.box import BOX, COLOURS, Board, in_order, squares_of
from tablee.games.pic.rules.events import Laid, Passed, Struck, Took
from tablee.games.pic.rules.moves import Lay, Special
from tablee.rules.contract import Event, View


def tiles_seen_in_hands(history: Iterable[Event], players: int) -> tuple[str, ...]:
    """What anyone who was watching knows each hand to hold: what it took, less what it has played since."""
    seen = [""] * players
    for event in history:
        match event:
            case Took(seat, tiles):
                seen[seat] += tiles
            case Laid(seat, colour, squares):
                seen[seat] = seen[seat].replace(colour, "", len(squares))
            case Struck(seat, tile):
                seen[seat] = seen[seat].replace(tile, "", 1)
            case Passed(seat, hand):
                seen[seat] = hand
    return tuple(map(in_order, seen))


@frozen
class PicView(View):
    board: Board
    waiters: tuple[str | None, ...]
    hands: tuple[str, ...]  # only the tiles that the viewer knows of
    hand_sizes: tuple[int, ...]
    market: str
    bag_size: int
    to_take: int
    passed: int | None
    history: tuple[Event, ...]

    @property
    def players(self) -> int:
        return len(self.waiters)

    def piles(self, after: Lay | Special | None = None) -> list[str]:
        """Now, or after a move."""
        piles = {square: square.pile_on(self.board) for square in squares_of(len(self.board))}
        if isinstance(after, Lay):
            piles |= {square: piles[square] + after.plates[0] for square in after.squares}
        elif after:
            piles[after.square] = piles[after.square].removesuffix(after.removed_from(piles[after.square]))
        return list(piles.values())

    def standings(self, after: Lay | Special | None = None) -> dict[str, int]:
        """How many plates each colour would collect now, or after a move."""
        piles = self.piles(after)
        return {colour: sum(len(pile) for pile in piles if pile.endswith(colour)) for colour in COLOURS}

    def dishwashers(self) -> tuple[int, ...]:
        scores = self.result.scores if self.result else ()
        return tuple(seat for seat, score in enumerate(scores) if score == min(scores))

    def unseen_tiles(self) -> list[str]:
        gone = (event.tile + event.removed for event in self.history if isinstance(event, Struck))
        seen = "".join([*(pile for row in self.board for pile in row), *self.hands, self.market, *gone])
        return list((Counter(BOX) - Counter(seen)).elements())

"""With the bag empty no luck is left, so each guess at the colours is searched move against move."""

from tablee.games.pic.bots.playouts import World
from tablee.games.pic.rules.engine import NOBODY
from tablee.rules.dice import Dice


class Endgame:
    def __init__(self) -> None:
        self.playouts = 0
        self.is_exact = True  # no move that mattered has gone untried

    def outcome(self, world: World, breadth: int) -> World:
        """The end that comes of everyone's best play. `breadth` is shared out among the moves, the likeliest first."""
        engine = world.engine
        seat = engine.turn
        if seat == NOBODY or breadth < 2:
            self.playouts += 1
            self.is_exact = self.is_exact and seat == NOBODY
            world.play_out(Dice(breadth))
            return world
        moves = world.judgement().ranked()
        best = self.outcome(world.after(moves[0]), breadth if len(moves) == 1 else breadth * 2 // 3)
        for rank in range(1, len(moves)):
            if best.lead(seat) > 0:
                break
            if rank >= breadth:
                self.is_exact = False
                break
            other = self.outcome(world.after(moves[rank]), breadth // (rank + 1))
            if other.lead(seat) > best.lead(seat):
                best = other
        return best

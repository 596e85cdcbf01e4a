"""What each trait means at Pîc Assiettes."""

from tablee.bots.traits import Trait
from tablee.games.pic.bots.disguise import Disguise
from tablee.games.pic.rules.engine import COLOURS, KINDS, PASS, Engine

LONG_LINE = 4
MOUTHFUL = 3  # plates covered


def liking(trait: Trait, engine: Engine, disguise: Disguise, move: int) -> float:
    """From -1 to 1: how much the move is in character."""
    if trait is Trait.NONE or (move == PASS and not engine.to_take):
        return 0
    if engine.to_take:
        hand = engine.hands[engine.turn * KINDS :]
        longest_run = max(range(COLOURS), key=hand.__getitem__)
        wanted = {Trait.BLUFFER: disguise.decoy, Trait.HOARDER: longest_run}.get(trait)
        return 0 if wanted is None else min(1, (move >> 3 * wanted & 7) / 2)
    squares = engine.lines.squares[move >> 3]
    if trait is Trait.BLUFFER:
        return disguise.urgency if move & 7 == disguise.decoy else 0
    if trait is Trait.HOARDER:
        return -1 if 1 < len(squares) < LONG_LINE and engine.bag else 0
    return min(1, sum(engine.heights[square] for square in squares) / MOUTHFUL) if move & 7 < COLOURS else 0

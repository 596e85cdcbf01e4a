from tablee.games.pic.rules.engine import NOBODY, Engine
from tablee.rules.dice import Dice


def random_game(start: Engine, dice: Dice) -> int:
    """Plays to the end at random, and returns the number of decisions."""
    engine = start.copy()
    decisions = 0
    while engine.turn != NOBODY:
        engine.play(engine.random_move(dice))
        decisions += 1
    return decisions

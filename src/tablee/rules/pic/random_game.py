from tablee.rules.dice import Dice
from tablee.rules.pic.engine import NOBODY, Engine


def random_game(start: Engine, dice: Dice) -> int:
    """Plays to the end at random, and returns the number of decisions."""
    engine = start.copy()
    decisions = 0
    while engine.turn != NOBODY:
        engine.play(engine.random_move(dice))
        decisions += 1
    return decisions

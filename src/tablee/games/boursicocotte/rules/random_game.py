from tablee.games.boursicocotte.rules.engine import NOBODY, Engine
from tablee.games.boursicocotte.rules.listing import sensible_moves
from tablee.rules.dice import Dice


def random_game(start: Engine, dice: Dice) -> int:
    """Plays to the end at random, and returns the number of decisions."""
    engine = start.copy()
    decisions = 0
    while engine.actor != NOBODY:
        moves = sensible_moves(engine)
        engine.play(moves[dice.below(len(moves))])
        decisions += 1
    return decisions

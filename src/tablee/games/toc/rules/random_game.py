from tablee.games.toc.rules.engine import ACE, JOKER, KING, NO_RANK, NOBODY, Engine
from tablee.rules.dice import Dice


def random_game(start: Engine, dice: Dice) -> int:
    """Plays to the end at random, and returns the number of decisions. A random swap is no more than a shuffle."""
    engine = start.copy()
    track = engine.track
    pack: list[int] = []
    leader = engine.turn
    decisions = 0
    while True:
        seat = engine.turn
        moves = engine.legal(False)
        engine.play(moves[dice.below(len(moves))])
        decisions += 1
        if engine.turn != NOBODY:
            continue
        if track.has_won(seat):
            return decisions
        cards = 4
        if not pack:
            pack = list(range(ACE, KING + 1)) * 4 + [JOKER] * (track.players - 4)
            dice.shuffle(pack)
            cards = 5
            leader = (leader + 1) % track.players
        engine = Engine(
            track, [[pack.pop() for _ in range(cards)] for _ in range(track.players)], leader, NO_RANK, False
        )

from tablee.games.toc.rules.dealing import hand_size, needs_shuffle, passes_the_deal, whole_pack
from tablee.games.toc.rules.engine import NOBODY, Engine
from tablee.rules.dice import Dice


def random_game(start: Engine, dice: Dice) -> int:
    """Plays to the end at random, and returns the number of decisions. A random swap is no more than a shuffle."""
    engine = start.copy()
    track = engine.track
    terms = track.terms
    pack: list[int] = []
    size = 0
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
        is_shuffled = needs_shuffle(terms, size, len(pack))
        if is_shuffled:
            pack = whole_pack(terms)
            dice.shuffle(pack)
        if passes_the_deal(terms, is_shuffled):
            leader = (leader + 1) % terms.players
        size = hand_size(terms, size, is_shuffled)
        engine = Engine(track, [[pack.pop() for _ in range(size)] for _ in range(terms.players)], leader)

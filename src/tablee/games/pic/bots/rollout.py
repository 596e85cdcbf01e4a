"""Plays a game of Pîc Assiettes to its end, quickly and roughly."""

from tablee.games.pic.rules.engine import BROKEN, KINDS, NOBODY, PASS, WASH, Engine
from tablee.rules.dice import Dice


def advantage(engine: Engine, move: int) -> int:
    """What a move does for the seat to play, at a glance. It looks at nothing that is hidden from that seat."""
    own = engine.waiters[engine.turn]
    if engine.to_take:
        return _take_appeal(engine, move, own)
    if move == PASS:
        return 0
    tile = move & 7
    gain = 0
    for square in engine.lines.squares[move >> 3]:
        pile = engine.piles[square]
        height = engine.heights[square]
        gain -= _worth(pile & 7, height, own)
        if tile == BROKEN:
            gain += _worth(pile >> 3 & 7, height - 1, own)
        elif tile != WASH:
            gain += _worth(tile, height + 1, own)
    return gain


def _worth(top: int, height: int, own: int) -> int:
    # Tall piles count for more than their plates, since low ones get covered.
    weight = height * height
    return 3 * weight if top == own else -weight


def _take_appeal(engine: Engine, take: int, own: int) -> int:
    appeal = 0
    for tile in range(KINDS):
        taken = take >> 3 * tile & 7
        appeal += taken * (8 if tile == own else 1 + engine.hands[engine.turn * KINDS + tile])
    return appeal


def play_out(world: Engine, move: int, own_care: int, rivals_care: int, dice: Dice) -> float:
    """How well the game ends for the seat that plays this move: a win, and a little for the margin."""
    engine = world.copy()
    seat = engine.turn
    engine.play(move)
    while engine.turn != NOBODY:
        best = engine.random_move(dice)
        care = own_care if engine.turn == seat else rivals_care
        if care > 1:
            best_advantage = advantage(engine, best)
            for _ in range(care - 1):
                other = engine.random_move(dice)
                other_advantage = advantage(engine, other)
                if other_advantage > best_advantage:
                    best = other
                    best_advantage = other_advantage
        engine.play(best)
    strongest_rival = 0
    for rival in range(len(engine.waiters)):
        if rival != seat:
            strongest_rival = max(strongest_rival, engine.collected(engine.waiters[rival]))
    margin = engine.collected(engine.waiters[seat]) - strongest_rival
    return margin / (abs(margin) + 5)

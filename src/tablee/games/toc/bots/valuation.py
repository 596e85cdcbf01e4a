"""What a position is worth to a team, in squares, and playouts guided by that."""

from typing import Final

from tablee.games.toc.rules.dealing import LATER_HAND, whole_pack
from tablee.games.toc.rules.engine import FOLD, JACK, NO_PAWN, NO_RANK, NOBODY, Engine
from tablee.games.toc.rules.sevens import STEPS, take_steps
from tablee.games.toc.rules.terms import Terms
from tablee.games.toc.rules.track import EMPTY, RESERVE, Track
from tablee.rules.dice import Dice

ENTERED: Final = 30
ON_BASE: Final = 8  # safe, and a 4 away from the garage's door
PARKED: Final = 25
PER_DEPTH: Final = 6
VICTORY: Final = 400
LOST_TURN: Final = 6
PLAIN: Final = 1
PUSHING: Final = 5
# What a card is worth keeping under the book's rules, by its number: none, A, 2… K, joker.
KEEPING: Final = [0, 12, 8, 9, 10, PLAIN, PLAIN, 9, PLAIN, PLAIN, 2, 8, 2, 11, 22]


def keeping(terms: Terms, card: int) -> int:
    if (card == 2 and not terms.two_jumps) or (card == 3 and not terms.three_copies):
        return PLAIN
    return PUSHING if card == 5 and terms.five_pushes else KEEPING[card]


def square_worth(terms: Terms, progress: int) -> int:
    """For a pawn that has not just entered."""
    if progress == RESERVE:
        return 0
    ring = terms.ring
    if progress >= ring:
        return ENTERED + ring + PARKED + PER_DEPTH * (progress - ring)
    come = progress - terms.mouth_progress - 1
    if come < 0:
        come += ring
    return ENTERED + (max(come, ON_BASE) if progress == 0 else come)


def pawn_worth(track: Track, pawn: int) -> int:
    return ENTERED + ON_BASE if track.is_fresh(pawn) else square_worth(track.terms, track.pawns[pawn])


def _share(track: Track, seat: int, owner: int) -> int:
    """A team's own pawns count as much as all its rivals' together."""
    teams = track.terms.teams
    return teams - 1 if (owner - seat) % teams == 0 else -1


def worth(track: Track, seat: int) -> int:
    total = 0
    for pawn in range(len(track.pawns)):
        total += _share(track, seat, pawn >> 2) * pawn_worth(track, pawn)
    for team in range(track.terms.teams):
        if track.has_won(team):
            total += _share(track, seat, team) * VICTORY
    return total


def exposure(track: Track, seat: int) -> int:
    """What the team stands to lose to rivals just behind its pawns, in the units of `worth`."""
    spacing = track.terms.spacing
    risk = 0
    for pawn in range(len(track.pawns)):
        share = _share(track, seat, pawn >> 2)
        if share > 0 and track.is_exposed(pawn):
            square = track.cell(pawn >> 2, track.pawns[pawn])
            threats = 3 if square % spacing == 0 and _share(track, seat, square // spacing) < 0 else 0
            for behind in range(1, 14):
                rival = track.cells[(square - behind) % track.ring]
                if rival != EMPTY and _share(track, seat, rival >> 2) < 0 and behind <= track.to_mouth(rival):
                    threats += 3 if behind <= 7 else 2
            risk += share * threats * pawn_worth(track, pawn)
    return risk // 16


def gain(engine: Engine, move: int) -> int:
    """How much a move changes `worth`, less what its card was worth keeping."""
    track = engine.track
    terms = track.terms
    seat = engine.turn
    rank = move >> 4 & 15
    pawn = move >> 8 & 31
    change = -_share(track, seat, seat) * keeping(terms, move & 15)
    if rank == NO_RANK or rank == FOLD:  # noqa: SIM109 - plain comparisons compile best
        return change
    if rank == 7:
        after = track.copy()
        take_steps(after, move >> 8, STEPS)
        return change + worth(after, seat) - worth(track, seat)
    if pawn == NO_PAWN:
        return change - _share(track, seat, engine.next_to_force()) * LOST_TURN
    end = move >> 13
    if rank == JACK:
        other = end
        end = track.progress_on(pawn >> 2, track.cell(other >> 2, track.pawns[other]))
        others_end = track.progress_on(other >> 2, track.cell(pawn >> 2, track.pawns[pawn]))
    else:
        other = track.pawn_at(pawn >> 2, end)
        others_end = RESERVE
    if other != EMPTY:
        change += _share(track, seat, other >> 2) * (square_worth(terms, others_end) - pawn_worth(track, other))
    arrived = ENTERED + ON_BASE if track.pawns[pawn] == RESERVE else square_worth(terms, end)
    return change + _share(track, seat, pawn >> 2) * (arrived - pawn_worth(track, pawn))


def play_out(engine: Engine, dice: Dice) -> None:
    """Everyone plays the hand out greedily."""
    while engine.turn != NOBODY:
        best = 0
        best_gain = -1_000_000
        for move in engine.legal(False):
            move_gain = gain(engine, move) + dice.below(4)
            if move_gain > best_gain:
                best = move
                best_gain = move_gain
        engine.play(best)


def play_further(engine: Engine, seat: int, dice: Dice) -> int:
    """Plays this hand out, and one more from a whole pack. Returns how the seat then stands."""
    play_out(engine, dice)
    track = engine.track
    players = track.terms.players
    if not any(track.has_won(team) for team in range(track.terms.teams)):
        pack = whole_pack(track.terms)
        dice.shuffle(pack)
        dealt = [[pack.pop() for _ in range(LATER_HAND)] for _ in range(players)]
        play_out(Engine(track, dealt, dice.below(players)), dice)
    return worth(track, seat) - exposure(track, seat)

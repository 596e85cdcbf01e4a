"""How a pair stands between two hands, in hundredths of the log of its odds. `docs/bots.md` gives the method."""

from math import exp
from typing import Final

from tablee.games.toc.bots.valuation import exposure
from tablee.games.toc.rules.track import EMPTY, PAWNS, RESERVE, Track

IN_PLAY: Final = 22
ON_BASE: Final = 3
A_LAP: Final = 10  # little, since a jack or a 4 makes distance cheap
AT_THE_DOOR: Final = 8
DOOR: Final = 11  # squares from the mouth, within which one card may park a pawn
# By the squares that are filled, the first being the lowest bit. A pawn that blocks the way in is worth little, and the
# fourth a great deal: from then on, both partners' cards move the same pawns.
GARAGE: Final = [0, 31, 34, 65, 33, 61, 62, 103, 44, 83, 73, 121, 99, 145, 178, 318]


def _colour_worth(track: Track, seat: int) -> int:
    filled = 0
    for depth in range(PAWNS):
        if track.pawn_at(seat, track.ring + depth) != EMPTY:
            filled |= 1 << depth
    worth = GARAGE[filled]
    for pawn in range(seat * PAWNS, (seat + 1) * PAWNS):
        if RESERVE < track.pawns[pawn] < track.ring:
            to_go = track.to_mouth(pawn)
            worth += IN_PLAY + A_LAP * (track.ring - to_go) // track.ring
            worth += (ON_BASE if track.pawns[pawn] == 0 else 0) + (AT_THE_DOOR if to_go <= DOOR else 0)
    return worth


def prospects(track: Track, seat: int) -> float:
    """From 0 to 1."""
    terms = track.terms
    own_odds = 0.0
    all_odds = 0.0
    for team in range(terms.teams):
        is_own = team == seat % terms.teams
        if track.has_won(team):
            return 1.0 if is_own else 0.0
        at_risk = exposure(track, team) // (2 * (terms.teams - 1))
        odds = exp((_colour_worth(track, team) + _colour_worth(track, terms.partner(team)) - at_risk) / 100.0)
        all_odds += odds
        if is_own:
            own_odds = odds
    return own_odds / all_odds

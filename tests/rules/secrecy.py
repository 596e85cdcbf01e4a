"""Plays each move in two worlds that differ only in what a viewer may not know, and compares what they are shown.

A game's `kit` makes the other world (`scramble`, `secretly_varied`) and states what its rules have a move show
(`uncovered`). That alone may excuse a difference, and it is read from the state: never from the views under test.
"""

from collections import Counter
from itertools import islice

from tablee.rules.chance import Chance
from tablee.rules.contract import PUBLIC
from tests.playing import random_turns

TURNS = 400
WORLDS_TRIED = 12  # for one in which the move is legal and uncovers the same, so that rare moves are compared too


class Leak(AssertionError):
    pass


def check_secrecy(match, kit, rng):
    """Raises `Leak`, or counts the comparisons that could have shown one."""
    compared = Counter()
    for seat, move in islice(random_turns(match, rng), TURNS):
        for viewer in (PUBLIC, *range(match.state.players)):
            for _ in range(WORLDS_TRIED):
                if counts := _check_another_world(kit, viewer, seat, match.state, move, rng):
                    compared += counts
                    break
    return compared


def _check_another_world(kit, viewer, seat, real, move, rng):
    other = real.copy()
    compared = Counter()
    kit.scramble(other, viewer, rng)
    _require_same("the view at rest", real.view(viewer), other.view(viewer))
    if viewer == seat:
        _require_same("the moves", set(real.moves(seat)), set(other.moves(seat)))
    other_moves = [move] if viewer == seat else [move, kit.secretly_varied(other, seat, move, rng)]
    for other_move in dict.fromkeys(other_moves):
        if other.check(seat, other_move) is None and _compare(kit, viewer, seat, real, move, other, other_move):
            if other.position() != real.position():
                compared["hidden pieces"] += 1
            if other_move != move:
                compared["secret moves"] += 1
    return compared


def _compare(kit, viewer, seat, real, move, other, other_move):
    """Says whether the rules uncover the same in both worlds, so that the viewer had to be shown the same."""
    uncovered, view, events = _shown(kit, viewer, real, seat, move)
    other_uncovered, other_view, other_events = _shown(kit, viewer, other, seat, other_move)
    if uncovered != other_uncovered:
        return False
    _require_same("the events", events, other_events)
    _require_same("the view after a move", view, other_view)
    return True


def _shown(kit, viewer, before, seat, move):
    after = before.copy()
    events = [event.seen_by(viewer) for event in after.apply(seat, move, Chance(0))]
    return kit.uncovered(before, seat, move, after, viewer), after.view(viewer), events


def _require_same(what, one, other):
    if one != other:
        raise Leak(f"a secret shows in {what}:\n{one}\n{other}")

"""A review's reasons are facts of the table."""

from random import Random

import pytest

from tablee.games.boursicocotte.text import contrast as boursicocotte
from tablee.games.pic.text import contrast as pic
from tablee.games.toc.text import contrast as toc
from tablee.registry import game_named
from tests.games.boursicocotte.examples import FAIR
from tests.games.pic.examples import OPENING
from tests.games.toc.examples import board
from tests.playing import new_match, random_turns, state_after

REASONS = {
    "pic": lambda view, good, poor, _names: pic.contrast_text(view, good, poor),
    "toc": toc.contrast_text,
    "boursicocotte": boursicocotte.contrast_text,
}
BIDDING = FAIR | {"turn": 2, "pile": ["cow"], "animals": [{"cow": 3}, {}, {}]}


@pytest.mark.parametrize(
    ("position", "before", "good", "poor", "reason"),
    [
        (OPENING, [], "lay R a1-c1", "lay R a4-c4", "It leaves 3 of your plates in piles of 3 or more, instead of 0."),
        (OPENING, [], "wash b1", "wash a2", "It holds blue to 0, instead of 2."),
        (OPENING, ["0 lay B a4"], "take R", "take G", "It leaves you holding 4 red plates, instead of 3."),
        (board("5 6", [55]), [], "play 6 0:55-g2", "play 5 0:55-g1", "It leaves more of the garage open"),
        (
            board("5 6", [17], [22]),
            [],
            "play 5 0:17-22",
            "play 6 0:17-23",
            "It leaves fewer of your side’s pawns unguarded within",
        ),
        (board("5 K", [17]), [], "play K 0:r-0", "play K 0:17-30", "It leaves more of your side’s pawns in play: 2,"),
        (
            BIDDING,
            ["2 auction"],
            "bid 50",
            "pass",
            "Winning would complete a family worth 800. Otherwise C would have 1.",
        ),
        (BIDDING, ["2 auction"], "bid 70", "bid 90", "It is a smaller bluff: 70, instead of 90."),
        (
            OPENING | {"market": "GGPYY"},
            ["0 lay B a4"],
            "take P",
            "take Y",
            "It keeps 1 purple plate from your rivals.",
        ),
        (BIDDING, ["2 auction"], "pass", "bid 70", "It does not bid above your 60"),
        (FAIR, [], "trade 1 cow 2 10 50", "trade 1 cow 2 0", "It offers 60, instead of 0, for a family worth 800."),
    ],
)
def test_the_weightiest_fact_is_given(position, before, good, poor, reason):
    game = game_named(position["game"])
    view = state_after(position, *before).view(0)
    given = REASONS[game.id](view, game.parse_move(good), game.parse_move(poor), "ABCD")
    assert given.startswith(reason)


@pytest.mark.parametrize("game", REASONS)
def test_any_two_moves_can_be_set_against_each_other(game):
    match = new_match(game)
    rng = Random(1)
    reasons = set()
    for seat, move in random_turns(match, rng):
        other = rng.choice(match.state.moves(seat))
        if other != move and len(match.played) < 200:
            reasons.add(REASONS[game](match.state.view(seat), move, other, "ABCD"))
    assert len(reasons) > 10

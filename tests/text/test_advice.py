"""Whatever a reason claims is checked against the state that the move really leads to."""

import re
from random import Random

import pytest
from attrs import evolve

from tablee.games.boursicocotte.rules.box import WORTH
from tablee.games.boursicocotte.text import advice as boursicocotte
from tablee.games.pic.rules.box import squares_of
from tablee.games.pic.text import advice as pic
from tablee.games.toc.rules.moves import Play
from tablee.games.toc.text import advice as toc
from tablee.registry import game_named
from tablee.rules.chance import Chance
from tablee.rules.contract import EVERYTHING
from tests.games.toc.examples import board
from tests.playing import in_both_languages, new_match, random_turns, state_after

NAMES = ["Ana", "Bob", "Cyd", "Dom", "Eve", "Fay"]
REASONS = {
    "pic": lambda view, move, _names: pic.reason_text(view, move),
    "toc": toc.reason_text,
    "boursicocotte": boursicocotte.reason_text,
}


def claims(game, pattern, games=3):
    """The numbers in each reason that fits the pattern, with its seat and move, and the table before and after."""
    found = []
    for seed in range(games):
        match = new_match(game, seed=seed)
        for seat, move in random_turns(match, Random(seed)):
            if claim := re.search(pattern, REASONS[game](match.state.view(seat), move, NAMES)):
                after = match.state.copy()
                after.apply(seat, move, Chance(0))
                found.append(
                    (*map(int, claim.groups()), seat, move, match.state.view(EVERYTHING), after.view(EVERYTHING))
                )
    assert found
    return found


def plates_of(view, seat):
    piles = (square.pile_on(view.board) for square in squares_of(len(view.board)))
    return sum(len(pile) for pile in piles if pile.endswith(view.waiters[seat]))


@pytest.mark.parametrize("game", REASONS)
def test_every_move_has_a_reason_in_both_languages(game):
    match = new_match(game)
    for seat, move in random_turns(match, Random(0)):
        view = match.state.view(seat)
        assert len(in_both_languages(lambda: REASONS[game](view, move, NAMES))) == 2  # noqa: B023


def test_what_pic_says_of_your_colour_is_true():
    for was, becomes, seat, _move, before, after in claims("pic", r"goes from (\d+) to (\d+)"):
        assert (plates_of(before, seat), plates_of(after, seat)) == (was, becomes)
    for seat, _move, before, after in claims("pic", r"you none|costs your colour no"):
        assert plates_of(after, seat) == plates_of(before, seat)
    for line, height, _seat, move, _before, after in claims("pic", r"line of (\d+) to cover your pile of (\d+)"):
        assert max(len(square.pile_on(after.board)) for square in move.squares) == height == line - 1


@pytest.mark.parametrize(
    ("pawns", "move", "words"),
    [
        ([5], "9 0:5-14", "Advance your pawn with a 9"),
        ([5, 20], "2 0:20-50", "Jump the leading pawn across with a 2"),
        ([5, 20], "4 0:5-1", "Move the rear pawn back with a 4"),
        ([5, 20, 30], "J 0:20-40", "Swap the second pawn with one of Bob’s, using a jack (V)"),
        ([5, "g1"], "2 0:g1-g3", "Advance a parked pawn with a 2"),
    ],
)
def test_a_toc_move_is_named_by_what_it_does(pawns, move, words):
    view = state_after(board("2 4 9 J", pawns, [40])).view(0)
    assert toc.move_text(view, game_named("toc").parse_move(f"play {move}"), NAMES) == words


def in_reserve(view, team):
    return sum(place == "r" for pawn, place in enumerate(view.pawns) if pawn // 4 % 2 == team % 2)


def tables_after(view, seat, card):
    """Wherever that card could lead if the seat played it now."""
    hands = tuple((card,) * (each == seat) for each in range(4))
    turn = evolve(view, swapping=False, actors=(seat,), hands=hands, hand_sizes=tuple(map(len, hands)), last_rank=None)
    state = game_named("toc").sample(turn, Random(0))
    for play in (move for move in state.moves(seat) if isinstance(move, Play)):
        after = state.copy()
        after.apply(seat, play, Chance(0))
        yield after.view(EVERYTHING)


@pytest.mark.parametrize(
    ("claim", "change"),
    [
        ("could park a pawn", lambda view, seat: view.parked(seat) + view.parked(seat ^ 2)),
        ("could eat", lambda view, seat: in_reserve(view, seat + 1)),
    ],
)
def test_what_toc_says_a_partner_could_do_with_a_gift_is_true(claim, change):
    for seat, gift, before, _after in claims("toc", claim, games=2):
        assert any(change(after, seat) > change(before, seat) for after in tables_after(before, seat ^ 2, gift.card))


def test_a_gift_said_to_enter_a_pawn_could():
    for seat, gift, before, _after in claims("toc", "this card can enter", games=2):
        moves = (zip(before.pawns, after.pawns, strict=True) for after in tables_after(before, seat ^ 2, gift.card))
        assert any(was == "r" != now for move in moves for was, now in move)


def test_a_gift_said_to_suit_only_the_partner_does():
    for seat, gift, before, _after in claims("toc", "you could not", games=2):
        assert [any(tables_after(before, each, gift.card)) for each in (seat, seat ^ 2)] == [False, True]


def test_what_toc_says_of_pawns_is_true():
    for seat, _move, before, after in claims("toc", "It eats", games=1):
        assert in_reserve(after, seat + 1) > in_reserve(before, seat + 1)
    for seat, _move, before, after in claims("toc", "It enters", games=1):
        assert in_reserve(after, seat) == in_reserve(before, seat) - 1
    for _seat, _move, before, after in claims("toc", "It parks a pawn", games=1):
        assert sum(map(after.parked, range(4))) > sum(map(before.parked, range(4)))
    for seat, _move, _before, after in claims("toc", "wins the game", games=1):
        assert seat in after.result.winners


def test_what_boursicocotte_says_of_money_and_families_is_true():
    for cash, seat, move, before, _after in claims("boursicocotte", r"bluff, since you hold (\d+)"):
        assert sum(before.purses[seat]) == cash < move.amount
    for worth, seat, move, before, _after in claims("boursicocotte", r"complete a family worth (\d+)"):
        stake = before.auction or before.haggle or move
        assert (before.held(seat, stake.animal) + getattr(stake, "count", 1), WORTH[stake.animal]) == (4, worth)

from random import Random

import pytest

from tablee.bots.contract import Question
from tablee.bots.traits import TRAITS, Trait, trait_of
from tablee.match.setup import REGULARS, quick_setup
from tablee.rules.chance import Chance
from tablee.text.wording import wording_for
from tests.playing import bot_move, in_both_languages, new_match

BOARD_GAMES = ["pic", "toc", "boursicocotte"]
HABITS = [Trait.BLUFFER, Trait.HOARDER, Trait.GLUTTON]


def test_every_regular_has_a_trait():
    assert set(TRAITS) == set(REGULARS)


@pytest.mark.parametrize("seed", range(5))
def test_three_bots_are_one_of_each(seed):
    assert {trait_of(seat.face) for seat in quick_setup("toc", Random(seed), 4).seats[1:]} == set(HABITS)


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_each_habit_has_its_line_in_each_language(game):
    lines = [in_both_languages(lambda trait=trait: wording_for(game).habit(trait)) for trait in HABITS]
    assert len(set.union(*lines)) == 6


def played(state, seat, move):
    after = state.copy()
    after.apply(seat, move, Chance(0))
    return after.position()


def lays_a_short_line(state, seat, move):
    plates = [
        sum(len(pile) for row in each["board"] for pile in row)
        for each in (state.position(), played(state, seat, move))
    ]
    return plates[1] - plates[0] in (2, 3)


def covers_plates(state, seat, move):
    piles = [[pile for row in each["board"] for pile in row] for each in (state.position(), played(state, seat, move))]
    return sum(len(old) for old, new in zip(*piles, strict=True) if len(new) > len(old))


def eats(state, seat, move):
    pawns = [sum(map(len, each["pawns"][1 - seat % 2 :: 2])) for each in (state.position(), played(state, seat, move))]
    return pawns[1] < pawns[0]


def spends_a_good_card(_state, _seat, move):
    return str(move).startswith(("play X", "play 7", "play J", "play 4", "play 2", "play 3"))


def overbids(state, seat, move):
    return str(move).startswith("bid") and move.amount > sum(state.purse(seat))


def wants_the_animal(_state, _seat, move):
    return str(move).startswith(("bid", "keep"))


@pytest.mark.parametrize(
    ("game", "sign", "more", "less"),
    [
        ("pic", lays_a_short_line, "", "Colin"),
        ("pic", covers_plates, "Olive", ""),
        ("toc", eats, "Olive", ""),
        ("toc", spends_a_good_card, "", "Colin"),
        ("boursicocotte", overbids, "Anis", ""),
        ("boursicocotte", wants_the_animal, "", "Colin"),
        ("boursicocotte", wants_the_animal, "Olive", ""),
    ],
)
def test_a_habit_shows_in_the_same_positions(game, sign, more, less):
    match = new_match(game, seed=1)
    shown = {more: 0, less: 0}
    while actors := match.state.actors():
        seat = actors[0]
        for face in shown:
            move = Question(
                game, "easy" if sign is eats else "medium", match.state.view(seat), str(len(match.played)), face
            )()
            shown[face] += sign(match.state, seat, move)
        match.play(seat, bot_move(match.state, "medium", len(match.played)))
    assert shown[more] > shown[less]

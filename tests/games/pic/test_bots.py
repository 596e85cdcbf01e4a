from random import Random

import pytest

from tablee.games.pic.bots.disguise import Disguise
from tablee.games.pic.bots.endgame import Endgame
from tablee.games.pic.bots.inference import evidence_on, suspicion_after
from tablee.games.pic.bots.styles import FITTED
from tablee.games.pic.bots.worlds import Dealer
from tablee.games.pic.rules.box import COLOURS
from tablee.games.pic.rules.encoding import encode
from tablee.games.pic.rules.engine import NOBODY
from tablee.rules.dice import Dice
from tests.games.pic.examples import table
from tests.playing import bot_move, new_match, play_out, random_turns, state_after


@pytest.mark.parametrize("level", ["medium", "strong", "expert"])
def test_a_last_turn_goes_for_the_tall_pile(level):
    position = table("GBY BYG GYB YBG", hands=["RRRR", ""], passed=1, waiters="RG")
    assert str(bot_move(state_after(position), level)) == "lay R a1-d1"


@pytest.mark.parametrize("levels", [("medium", "easy"), ("strong", "medium")])
def test_a_level_beats_the_one_below(levels):
    results = [play_out(new_match("pic", 2, seed), levels) for seed in range(30)]
    assert sum(result.winners == (0,) for result in results) >= 18


def suspects(state):
    """The colours that seat 1 takes for seat 0's, likeliest first."""
    evidence = evidence_on(suspicion_after(state.view(1).history, [FITTED] * 2), 0)
    return sorted(COLOURS, key=lambda colour: -evidence[COLOURS.index(colour)])


def test_a_colour_that_gains_is_suspected_and_one_that_is_buried_is_not():
    state = state_after(table("GGB GGB GGB .", hands=["YYYYR", "GG"]), "0 lay Y a1-d1", "0 take YRGP")
    assert (suspects(state)[0], suspects(state)[-1]) == ("Y", "B")


def test_a_colour_that_is_taken_and_held_back_is_suspected_more_than_one_that_is_taken_and_laid():
    position = table(hands=["BBBBB", "GGGGG"], market="PYRRR", bag="RRRRRRRR")
    state = state_after(position, "0 lay B a1-b1", "0 take PY", "1 lay G a4", "1 take R", "0 lay Y d1")
    assert suspects(state)[0] == "P"


def disguise_of(view):
    dealer = Dealer(view, Random(0))
    engine = dealer.deal().engine
    return Disguise(view, engine, dealer.suspicions), engine


def test_the_decoy_is_another_colour_and_varies_from_game_to_game():
    views = [new_match("pic", 2, seed, first=1).state for seed in range(60)]
    for state in views:
        state.apply(1, bot_move(state, "medium"), None)
        state.apply(1, bot_move(state, "medium"), None)
    decoys = {COLOURS[disguise_of(state.view(0))[0].decoy] for state in views if state.view(0).waiters[0] == "R"}
    assert len(decoys) > 2
    assert "R" not in decoys


def test_taking_ones_own_colour_exposes_more_than_taking_the_decoy():
    match = new_match("pic", 2)
    position = table(hands=["wwxx", "GG"], phase="take", bag="GGGGGBBBBBYYYYYPPPPPRRRRR" * 2)
    disguise, engine = disguise_of(state_after(position).view(0))
    own, decoy = (encode(engine, match.game.parse_move(f"take {tile}")) for tile in ("R", COLOURS[disguise.decoy]))
    assert disguise.exposure(own) > disguise.exposure(decoy)


def worlds_of(seed):
    match = new_match("pic", 2, seed, size=4)
    return [
        Dealer(match.state.view(seat), Random(0), guesses=1).deal() for seat, _ in random_turns(match, Random(seed))
    ]


def test_the_quick_choice_of_a_playout_has_the_most_merit_but_for_whim():
    for world in worlds_of(0):
        judgement = world.judgement()
        merits = {move: judgement.merit(move) for move in world.engine.legal()}
        assert merits[judgement.best_move(Dice(1))] > max(merits.values()) - 0.65


def can_force_a_win(world, seat):
    if world.engine.turn == NOBODY:
        return world.lead(seat) > 0
    choose = any if world.engine.turn == seat else all
    return choose(can_force_a_win(world.after(move), seat) for move in world.engine.legal())


def test_the_ending_finds_every_win_that_can_be_forced():
    verdicts = []
    for seed in range(12):
        rng = Random(seed)
        rows = [" ".join("".join(rng.choices("RGBYP", k=rng.choice([1, 2, 2]))) for _ in "abcd") for _ in "1234"]
        state = state_after(table(*rows, hands=["RRx", "GG"], market="", bag=""))
        world = Dealer(state.view(0), rng).deal()
        world.engine = state.engine
        verdicts.append(can_force_a_win(world, 0))
        assert (Endgame().outcome(world, 10**6).lead(0) > 0) == verdicts[-1]
    assert set(verdicts) == {False, True}

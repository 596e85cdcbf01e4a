from random import Random

import pytest

from tablee.bots import appraisal
from tablee.bots.appraisal import Appraiser, Decision, glance_at, scrutinise
from tablee.registry import game_named
from tests.games.toc.examples import board
from tests.playing import new_match, random_turns, state_after

JUDGED = ["pic", "toc", "boursicocotte"]


def verdict_on(position, text):
    game = position["game"]
    decision = Decision(game, 0, state_after(position).view(0), game_named(game).parse_move(text))
    return scrutinise(glance_at(decision, 0.2), 0.2)


def test_passing_up_a_win_is_a_mistake_and_taking_it_is_none():
    full = ["g1", "g2", "g3", "g4"]
    position = board("5 4", [*full[1:], 55], [*full[1:], 10], full, full)
    blunder = verdict_on(position, "play 4 0:55-51")
    win = verdict_on(position, "play 5 0:55-g1")
    assert (blunder.is_mistake, str(blunder.better)) == (True, "play 5 0:55-g1")
    assert (win.is_mistake, win.chance.mean, win.cost.mean) == (False, 1, 0)


def coin_appraiser(odds):
    """Each move wins by a coin of its own, which no sharing of deals can steady."""

    class CoinJudge(Appraiser):
        glance = 50
        scrutiny = 400

        def __init__(self, view, rng):
            self._rng = rng

        def deal(self):
            return None

        def encode(self, world, move):
            return move

        def chance(self, world, move, dice):
            return float(self._rng.random() < odds[move])

    return CoinJudge


@pytest.mark.parametrize(("odds", "fewest", "most"), [((0.5, 0.5), 0, 1), ((0.3, 0.5), 195, 200)])
def test_noise_is_not_called_a_mistake_and_a_real_cost_is(monkeypatch, odds, fewest, most):
    monkeypatch.setattr(appraisal, "_appraiser_of", lambda _decision: coin_appraiser(odds))
    monkeypatch.setattr(appraisal, "answer", lambda _question: 1)
    verdicts = [scrutinise(glance_at(Decision("", number, None, 0))) for number in range(200)]
    assert fewest <= sum(verdict.is_mistake for verdict in verdicts) <= most


@pytest.mark.parametrize("game", JUDGED)
def test_a_judge_takes_any_legal_move_of_a_whole_game(game):
    match = new_match(game)
    chances = []
    for number, (seat, move) in enumerate(random_turns(match, Random(1))):
        if number < 400:
            decision = Decision(game, number, match.state.view(seat), move)
            chances.append(scrutinise(appraisal.Appraisal(decision, move, None, None), 0).chance.mean)
    assert 0 <= min(chances) < max(chances) <= 1

from itertools import islice
from random import Random

import pytest

from tablee.bots import appraisal
from tablee.bots.appraisal import Decision, appraise, chance_after
from tablee.bots.appraiser import Appraiser
from tablee.registry import game_named
from tests.games.toc.examples import board
from tests.playing import new_match, random_turns, state_after

JUDGED = ["pic", "toc", "boursicocotte"]


def decision_at(position, text):
    game = position["game"]
    return Decision(game, state_after(position).view(0), game_named(game).parse_move(text))


def test_passing_up_a_win_is_a_mistake_and_taking_it_is_none():
    full = ["g1", "g2", "g3", "g4"]
    position = board("5 4", [*full[1:], 55], [*full[1:], 10], full, full)
    blunder = appraise(decision_at(position, "play 4 0:55-51"), 0.2)
    win = decision_at(position, "play 5 0:55-g1")
    assert (blunder.mistake.good, blunder.merit) == (win.played, None)
    assert appraise(win, 0.2).mistake is None
    assert chance_after(win, 0.2) > 0.95


class CoinJudge(Appraiser):
    """A move is its own odds, and wins by a coin that no sharing of deals can steady."""

    batch = 200
    trust = (1, 1)
    sides = 2
    progress = 0

    def __init__(self, view, rng):
        self._rng = Random(view)

    def deal(self):
        return None

    def encode(self, world, move):
        return move

    def chance(self, world, move, dice):
        return float(self._rng.random() < move)


@pytest.mark.parametrize(("played", "fewest", "most"), [(0.4999, 0, 0), (0.48, 0, 6), (0.3, 98, 100)])
def test_neither_noise_nor_a_trifle_is_called_a_mistake_and_a_real_cost_is(monkeypatch, played, fewest, most):
    monkeypatch.setattr(appraisal, "part_of", lambda _game, _part: CoinJudge)
    monkeypatch.setattr(appraisal, "answer", lambda _question: 0.5)
    verdicts = [appraise(Decision("", seed, played)) for seed in range(100)]
    assert fewest <= sum(verdict.mistake is not None for verdict in verdicts) <= most


def test_a_good_move_is_set_against_one_that_might_have_tempted(monkeypatch):
    monkeypatch.setattr(appraisal, "part_of", lambda _game, _part: CoinJudge)
    monkeypatch.setattr(appraisal, "answer", lambda question: 0.2 if question.level == "easy" else 0.6)
    merit = appraise(Decision("", 1, 0.6)).merit
    assert (merit.good, merit.poor, round(merit.gap, 1)) == (0.6, 0.2, 0.4)


def test_playouts_are_trusted_more_as_the_game_goes_on():
    judge = CoinJudge(0, None)
    judge.trust = (0.5, 1)
    judge.sides = 4
    early = judge.calibrated(0.85)
    judge.progress = 1
    assert (early, judge.calibrated(0.85), judge.calibrated(0.25)) == pytest.approx((0.55, 0.85, 0.25))


@pytest.mark.parametrize("game", JUDGED)
def test_a_judge_takes_any_legal_move_of_a_whole_game(game):
    match = new_match(game)
    turns = islice(random_turns(match, Random(1)), 0, 400, 3)
    chances = [chance_after(Decision(game, match.state.view(seat), move), effort=0) for seat, move in turns]
    assert 0 <= min(chances) < max(chances) <= 1

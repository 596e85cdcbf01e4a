import doctest
import inspect
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tablee import api
from tablee.api import GAMES, Game, Refused, built_in

MANUAL = Path(__file__).parents[1] / "docs" / "api.md"
# Programs rely on these. Add to them freely, and never change or remove one.
PROMISED = {
    "Game": "game players seed options",
    "Game.load": "path",
    "Game.save": "self path",
    "Position.moves": "self seat",
    "Position.play": "self seat move",
    "Position.play_out": "self bots rng",
    "Position.view": "self seat",
    "Position.notation": "self",
    "View.moves": "self",
    "View.sample": "self rng",
    "built_in": "level",
}


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 10) == (0, True)


@pytest.mark.parametrize("name", PROMISED)
def test_a_promised_call_keeps_its_arguments(name):
    owner, _dot, method = name.partition(".")
    call = getattr(getattr(api, owner), method) if method else getattr(api, owner)
    promised = PROMISED[name].split()
    assert list(inspect.signature(call).parameters)[: len(promised)] == promised


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_played_through_views_alone_and_saved(name, tmp_path):
    def careful(view, rng):
        assert (view.game, view.moves()) == (name, game.moves(view.seat))
        return built_in("easy")(view, rng)

    game = Game(name, 4, seed=1)
    assert (game.scores, game.winners, game.moves(9)) == (None, (), [])
    game.play_out([careful, *[built_in("easy")] * 3], Random(0))
    game.save(tmp_path / "game.tablee")
    assert Game.load(tmp_path / "game.tablee").notation() == game.notation()
    assert game.scores[game.winners[0]] == max(game.scores)


def test_a_sample_is_the_bots_own_and_does_not_give_the_secrets_away():
    game = Game("pic", 2, seed=1)
    before = game.notation()
    view = game.view(0)
    guesses = [view.sample(Random(seed)) for seed in range(20)]
    assert {guess.notation()["waiters"][0] for guess in guesses} == {before["waiters"][0]}
    assert len({guess.notation()["waiters"][1] for guess in guesses}) == 4
    guesses[0].play(0, view.moves()[0])
    assert game.notation() == before != guesses[0].notation()


@pytest.mark.parametrize(("seat", "move", "code"), [(0, "dance", "unreadable-move"), (7, "pass", "no-such-seat")])
def test_a_refusal_has_the_referees_code_and_changes_nothing(seat, move, code):
    game = Game("pic", seed=1)
    before = game.notation()
    with pytest.raises(Refused) as refused:
        game.play(seat, move)
    assert (refused.value.code, game.notation()) == (code, before)


@pytest.mark.parametrize(
    ("call", "problem"),
    [
        (lambda: Game("chess"), "unknown game"),
        (lambda: Game("toc", 7), "not played by 7"),
        (lambda: Game("toque", options={"rounds": 0}), "cannot be 0"),
        (lambda: Game("pic", seed=2**70), "seed"),
        (lambda: Game("pic").view(-1), "no seat"),
        (lambda: Game("pic", 2).play_out([], Random()), "as many bots"),
        (lambda: built_in("easy")(Game("pic", seed=7).view(1), Random()), "not due"),
        (lambda: built_in("genius"), "unknown level"),
        (lambda: Game.load(MANUAL), "JSON"),
        (lambda: Game("pic", options={"size": 5.0}), "whole number, not 5.0"),
        (lambda: Game("toque", options={"rounds": True}), "whole number, not True"),
    ],
)
def test_a_bad_argument_is_named(call, problem):
    with pytest.raises(ValueError, match=problem):
        call()


CALLS = [
    lambda bad: Game(bad),
    lambda bad: Game("pic", bad),
    lambda bad: Game("pic", seed=bad),
    lambda bad: Game("pic", options=bad),
    lambda bad: Game("pic", options={"first": bad}),
    lambda bad: Game.load(bad),
    lambda bad: Game("pic").save(bad),
    lambda bad: Game("pic", 2, seed=7, options={"first": 1}).play(bad, "pass"),
    lambda bad: Game("pic").play(0, bad),
    lambda bad: Game("pic", 2).play_out(bad, Random()),
    lambda bad: Game("pic", 2).play_out([bad, bad], Random()),
    lambda bad: Game("pic", 2).play_out([lambda _view, _rng: bad] * 2, Random()),
    lambda bad: Game("pic", 2).play_out([built_in("easy")] * 2, bad),
    lambda bad: Game("pic").view(0).sample(bad),
    lambda bad: built_in(bad),
    lambda bad: built_in("easy")(bad, Random()),
]


@pytest.mark.parametrize("call", CALLS)
def test_an_argument_of_the_wrong_type_is_a_value_error(call):
    for bad in (True, 1.0, 2.0, b"pass", [0], {0, 1}, object()):
        with pytest.raises(ValueError) as caught:
            call(bad)
        assert not isinstance(caught.value, Refused)


def test_asking_about_a_seat_takes_whatever_it_always_took():
    game = Game("toque", seed=1)
    assert (game.moves(None), game.moves(1.0), game.view(False).seat) == ([], game.moves(1), 0)
    with pytest.raises(ValueError, match="no seat"):
        game.view([0])


def test_it_never_loads_qt():
    script = "import sys, tablee.api; tablee.api.Game('toque').moves(0); print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"

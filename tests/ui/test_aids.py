"""The settings that play a forced move, and that show what a seat has seen."""

import pytest

from tablee.games.pic.rules.events import Took
from tablee.store.settings import read_settings
from tests.games.boursicocotte.examples import FAIR
from tests.games.pic.examples import JAMMED, OPENING
from tests.games.toc.examples import board
from tests.playing import steps
from tests.ui.players import moves_of


@pytest.fixture
def choose(push):
    def choose(hand, words):
        hand.window.staff.open_settings()
        push(hand.window, words)
        hand.window.sheets.return_to_page()

    return choose


@pytest.mark.parametrize(
    ("position", "moves", "played"),
    [
        (JAMMED, [], ["pass"]),
        (OPENING, [], []),
        (board("5 6"), [], ["fold"]),
        (board("5 6", [5]), [], []),
        (FAIR, ["0 auction", "1 pass", "2 bid 100", "1 pass"], ["sell"]),
        (FAIR | {"turn": 2}, ["2 auction", "0 bid 10", "1 pass", "2 sell"], []),
    ],
)
def test_a_move_plays_itself_only_if_there_is_no_other(sit, choose, position, moves, played):
    players = len(position.get("hands") or position["money"])
    hand = sit(position["game"], players, position=position, moves=moves)
    assert moves_of(hand) == []
    choose(hand, "Played for me")
    assert moves_of(hand)[:1] == played


def test_it_is_announced_first_and_is_left_alone_after_an_undo(sit, choose):
    hand = sit("toc", people=2)
    client = hand.client
    client.lift_curtain()
    while len(client.moves()) > 1:
        client.play(client.moves()[0])
        steps(client)
        client.lift_curtain()
    made = client.played
    hand.window.settings.speed = "slow"
    choose(hand, "Played for me")
    client.lift_curtain()
    hand.window.page.director.advance()
    assert (hand.table.frame.status.startswith("Your only move: "), client.played) == (True, made)
    hand.window.page.director.end_beat()
    assert (client.played, hand.record().stand_ins) == (made + 1, ())
    hand.table.pace = 0
    hand.window.page.undo()
    hand.click("curtain:lift")
    assert (client.played, len(client.moves())) == (made, 1)


def test_a_shared_screen_plays_no_move_that_would_tell_of_a_purse(sit, choose):
    hand = sit("boursicocotte", 3, people=2, position=FAIR, moves=["0 auction", "1 pass", "2 bid 100", "1 pass"])
    choose(hand, "Played for me")
    assert moves_of(hand) == []


def test_a_rivals_hand_shows_only_the_tiles_that_were_seen_taken(sit, choose, tmp_path):
    hand = sit("pic", 2, first=1)

    def face_up():
        return sum(name.startswith("held:1:") and bool(sprite.side) for name, sprite in hand.sprites.items())

    assert face_up() == 0
    choose(hand, "Show what I have seen")
    (took,) = (event for event in hand.view.history if isinstance(event, Took))
    assert face_up() == len(took.tiles) < 5
    assert read_settings(tmp_path / "settings.json").memory_aids


def test_the_cards_played_are_tallied(sit, choose):
    position = board("K", [5], [16], [31], [46], turn=1, hands=[["K"], ["9"], ["9"], ["5"]])
    hand = sit("toc", position=position, moves=["1 play 9 1:16-25", "2 play 9 2:31-40", "3 play 5 3:46-51"])
    assert "tally" not in hand.sprites
    choose(hand, "Show what I have seen")
    assert hand.sprites["tally"].name == "5 ×1, 9 ×2"


def test_each_rivals_purse_is_given_as_far_as_it_is_known(sit, choose):
    hand = sit("boursicocotte", 3)
    choose(hand, "Show what I have seen")
    assert {name: each.look.text for name, each in hand.sprites.items() if name.startswith("known:")} == {
        "known:1": "90",
        "known:2": "90",
    }

import copy
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.match.referee import judge_line
from tablee.registry import game_ids
from tests.games.toque.examples import COOKING, RIGHT_VOTES, VOTING
from tests.mutation import mutated
from tests.playing import judge, new_match, random_turns


def test_play_stops_at_the_first_refused_move():
    answer = judge(position=VOTING, moves=["0 vote 3 4 1", "1 vote 4 4 1", "2 vote 3 4 1"])
    assert (answer["refused"]["index"], answer["refused"]["code"]) == (1, "token-used-twice")
    assert "Theme 4" in answer["refused"]["message"]
    assert (answer["position"]["turn"], answer["scores"]) == (1, None)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("vote 3 4 1", "unreadable-move"),
        ("0 dance", "unreadable-move"),
        ("", "unreadable-move"),
        ("7 keep", "no-such-seat"),
    ],
)
def test_a_move_that_makes_no_sense_is_refused(line, code):
    assert judge(position=VOTING, moves=[line])["refused"]["code"] == code


def test_legal_lists_each_outcome_for_the_seat_whose_turn_it_is():
    legal = judge(position=VOTING | {"turn": 2}, legal=True)["legal"]
    assert sorted(entry["move"] for entry in legal) == [f"2 vote {a} {b} 1" for a in "234" for b in "234" if a != b]
    assert judge(position=COOKING, legal=True)["legal"] is None


def test_a_finished_game_has_scores_and_nothing_to_play():
    answer = judge(position=VOTING | {"round": 4}, moves=RIGHT_VOTES, legal=True, bot="expert")
    assert (answer["scores"], answer["legal"], answer["choice"]) == ([4, 4, 4], [], None)


def test_a_bots_choice_leads_where_the_same_move_would():
    asked = {"position": VOTING, "moves": RIGHT_VOTES, "seed": 5}
    choice = judge(**asked, bot="medium")["choice"]
    assert choice == judge(**asked, bot="medium")["choice"]
    assert choice["position"] == judge(**asked | {"moves": [*RIGHT_VOTES, choice["move"]]})["position"]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        (b"", "not valid JSON"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        (b"[1]", "must be a JSON object"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * 5_000_000, "more than"),
        (b"{}", "position is missing"),
        (b'{"position": {"game": "chess"}}', "unknown game"),
        (b'{"position": {"game": "toque"}, "moves": "0 keep"}', "moves must be a list"),
        (b'{"position": {"game": "toque"}, "bot": "genius"}', "bot must be one of"),
        (b'{"position": {"game": "toque"}, "seed": true}', "seed must be a whole number"),
    ],
    ids=lambda value: str(value[:30]),
)
def test_an_invalid_request_says_what_is_wrong(line, problem):
    assert problem in judge_line(line)["error"]


@pytest.mark.parametrize("game", game_ids())
@settings(max_examples=150)
@given(st.data(), st.integers(0, 25))
def test_a_mutated_request_ends_in_an_answer_or_an_error(game, data, turns):
    match = new_match(game)
    *_, (seat, move) = islice(random_turns(match, Random(turns)), turns + 1)
    request = {"position": match.state.position(), "moves": [f"{seat} {move}"], "legal": True, "bot": "easy"}
    answer = judge(**mutated(copy.deepcopy(request), data))
    assert answer.get("error") or "error" not in judge(position=answer["position"])


def test_a_message_quotes_right_to_left_text_as_it_came():
    refused = judge(position=new_match("pic").state.position(), moves=["0 שלום"])["refused"]
    assert refused["message"].startswith("“שלום”")

from random import Random

import pytest

from tablee.games.boursicocotte.rules import refusals
from tablee.games.boursicocotte.rules.events import Caught, TurnMissed
from tablee.text.wording import wording_for
from tests.playing import after, judge, new_match, play_out, random_turns, refusal_of

BLUFF = ("0 auction", "1 bid 100", "2 pass", "0 sell", "2 pass")


def market(**rules):
    return {
        "game": "boursicocotte",
        "turn": 0,
        "pile": ["hen", "cat", "dog"],
        "animals": [{"cow": 2, "pig": 2}, {"cow": 2, "pig": 1}, {}],
        "money": [[10, 50], [10], [100]],
        "rules": rules,
    }


def test_with_forced_pairs_two_against_two_is_for_two():
    assert refusal_of(market(), "0 trade 1 cow 1 10") is None
    assert refusal_of(market(pairs="forced"), "0 trade 1 cow 1 10") == refusals.PairGoesTogether()
    listed = (entry["move"].split() for entry in judge(position=market(pairs="forced"), legal=True)["legal"])
    assert {tuple(words[3:5]) for words in listed if words[1] == "trade"} == {("cow", "2"), ("pig", "1")}


@pytest.mark.parametrize(("caught", "turn"), [("skip", 2), ("free", 1)])
def test_a_caught_bluffer_is_out_of_the_auction_and_may_miss_a_turn(caught, turn):
    assert after(market(caught=caught), *BLUFF[:-1])["auction"]["caught"] == [1]
    assert after(market(caught=caught), *BLUFF)["turn"] == turn


def test_where_bluffers_go_free_the_log_takes_no_turn_from_them():
    match = new_match("boursicocotte", 3, caught="free")
    list(random_turns(match, Random(1)))
    caught = next(event for event in match.events if isinstance(event, Caught))
    assert "turn" not in wording_for("boursicocotte").event(caught, "ABC")[0]
    assert not any(isinstance(event, TurnMissed) for event in match.events)


def test_bots_play_by_the_house_rules_and_positions_carry_them():
    match = new_match("boursicocotte", 3, pairs="forced", caught="free", ending="families")
    assert play_out(match, ["easy", "medium", "random"]).winners
    assert match.state.position()["rules"] == {"pairs": "forced", "caught": "free"}
    assert new_match("boursicocotte").record().setup.options == {"ending": "pile"}


@pytest.mark.parametrize("rules", [{"pairs": "always"}, {"ending": "pile"}])
def test_an_unknown_house_rule_is_an_error(rules):
    assert "cannot be" in judge(position=market(**rules))["error"]

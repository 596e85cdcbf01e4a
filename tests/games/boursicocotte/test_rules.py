from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.games.boursicocotte.rules import refusals
from tablee.games.boursicocotte.rules.box import ANIMALS, MONEY, packed, unpacked
from tablee.games.boursicocotte.rules.events import Answered, Caught, Paid
from tablee.games.boursicocotte.rules.purse import NOT_ENOUGH, NOTES, cheapest
from tablee.rules.contract import PUBLIC, NotYourTurn
from tests.games.boursicocotte.examples import BLUFF, FAIR, SOLD_AT_20
from tests.games.boursicocotte.kit import census
from tests.playing import after, judge, new_match, refusal_of, state_after


def test_five_farmers_use_the_whole_box():
    state = new_match("boursicocotte", 5).state
    assert census(state) == (Counter(ANIMALS * 4), Counter(MONEY))
    assert state.purse(3) == (0, 0, 10, 10, 10, 10, 50)


@pytest.mark.parametrize(("donkeys_left", "note"), [(4, 50), (3, 100), (2, 200), (1, 500)])
def test_each_donkey_pays_everyone_more(donkeys_left, note):
    money = after(FAIR | {"pile": ["donkey"] * donkeys_left}, "0 auction")["money"]
    assert money == [sorted([*purse, note]) for purse in FAIR["money"]]


def test_the_top_bidder_cannot_outbid_themselves_and_the_seller_does_not_bid():
    assert refusal_of(FAIR, "0 auction", "1 bid 10", "1 bid 20") == NotYourTurn((2,))
    assert refusal_of(FAIR, "0 auction", "1 bid 10", "2 pass", "1 bid 20") == NotYourTurn((0,))
    assert refusal_of(FAIR, "0 auction", "1 bid 10", "2 pass", "0 bid 20") == refusals.WrongPhase("decide")


def test_who_passed_may_bid_again_after_a_raise():
    assert after(FAIR, "0 auction", "1 pass", "2 bid 10", "1 bid 20")["turn"] == 2


@pytest.mark.parametrize(
    ("amount", "refusal"),
    [(20, refusals.BidTooLow(30)), (35, refusals.BidNotRound(10)), (190, refusals.BidTooHigh(180)), (180, None)],
)
def test_a_bid_is_a_higher_multiple_of_ten_and_may_exceed_the_purse(amount, refusal):
    assert refusal_of(FAIR, "0 auction", "1 bid 20", f"2 bid {amount}") == refusal


def test_with_no_bid_the_seller_keeps_the_animal_free():
    position = after(FAIR, "0 auction", "1 pass", "2 pass")
    assert (position["animals"][0]["pig"], position["money"], position["turn"]) == (1, FAIR["money"], 1)


def test_a_sale_is_paid_in_plain_sight_with_no_change():
    state = state_after(FAIR, *SOLD_AT_20, "0 sell", "2 pay 100")
    assert (state.purse(0), state.purse(2), state.view(1).held(2, "pig")) == ((0, 10, 50, 100), (0,), 1)
    assert Paid(2, 0, (100,), to_keep=False) in state.view(PUBLIC).history


def test_keeping_pays_the_top_bidder():
    position = after(FAIR, *SOLD_AT_20, "0 keep 50 0")
    assert (position["money"][2], position["animals"][0]["pig"]) == ([0, 0, 50, 100], 1)


def test_a_payment_reaches_the_price_with_notes_that_are_held():
    assert refusal_of(FAIR, *SOLD_AT_20, "0 keep 10") == refusals.PaymentShort(20, 10)
    assert refusal_of(FAIR, *SOLD_AT_20, "0 keep 10 10") == refusals.NotesNotHeld(10)
    assert refusal_of(FAIR, *SOLD_AT_20, "0 sell", "2 pay 20") == refusals.NotesNotHeld(20)
    assert refusal_of(FAIR, "0 auction", "1 bid 70", "2 pass", "0 keep 50 10") == refusals.CannotAffordToKeep(70)


def test_a_caught_bidder_shows_their_money_and_the_auction_restarts_without_them():
    view = state_after(FAIR, *BLUFF).view(PUBLIC)
    assert Caught(1, 30, (10, 10)) in view.history
    assert (view.actors, view.auction.bid, view.skips) == ((2,), 0, (1,))
    assert after(FAIR, *BLUFF, "2 bid 10")["phase"] == "decide"


def test_a_restart_brings_no_second_donkey_payment_and_with_no_bidder_left_the_animal_is_free():
    position = after(
        FAIR | {"pile": ["donkey", "cat"]}, "0 auction", "1 bid 900", "2 pass", "0 sell", "2 bid 900", "0 sell"
    )
    assert (position["money"][0], position["animals"][0]["donkey"]) == ([0, 10, 50, 500], 1)
    assert (position["turn"], position["skips"]) == (0, [])


def test_one_turn_is_lost_however_often_one_is_caught_and_one_still_bids():
    position = after(FAIR | {"skips": [1]}, *BLUFF, "2 pass")
    assert (position["turn"], position["skips"]) == (2, [])


@pytest.mark.parametrize(
    ("trade", "refusal"),
    [
        ("2 cow 1 0", refusals.NoSpeciesInCommon(2, "cow")),
        ("1 hen 1 0", refusals.NoSpeciesInCommon(1, "hen")),
        ("2 dog 2 0", refusals.WrongAnimalCount(1)),
        ("1 cow 0 0", refusals.WrongAnimalCount(2)),
        ("0 cow 1 0", refusals.NeedsARival()),
        ("1 cow 1", refusals.EmptyOffer()),
        ("1 cow 1 0", None),
    ],
)
def test_a_trade_needs_animals_that_both_hold_and_an_offer(trade, refusal):
    assert refusal_of(FAIR, f"0 trade {trade}") == refusal


def test_only_an_empty_purse_may_offer_nothing():
    assert refusal_of(FAIR, "0 trade 1 cow 1 0", "1 counter") == refusals.EmptyOffer()
    assert refusal_of(FAIR | {"money": [[], [], [10]]}, "0 trade 1 cow 1", "1 counter") is None


def test_the_defender_is_not_shown_the_challengers_money():
    views = [state_after(FAIR, f"0 trade 1 cow 2 {notes}").view(1) for notes in ("0 10", "10 50")]
    assert views[0] == views[1]
    assert (views[0].haggle.cards, views[0].haggle.offer, views[0].purses[0]) == (2, None, None)


def test_accepting_takes_the_offer_and_hands_over_the_animals():
    position = after(FAIR, "0 trade 1 cow 2 0", "1 accept")
    assert (position["money"][1], position["animals"][0]["cow"]) == ([0, 10, 10], 4)


def test_a_counter_swaps_the_offers_unseen_by_others_and_the_higher_wins():
    state = state_after(FAIR, "0 trade 1 cow 1 0 10", "1 counter 10 10")
    assert (state.purse(0), state.purse(1), state.view(2).held(1, "cow")) == ((10, 10, 50), (0, 10), 3)
    answered = Answered(0, 1, offer_cards=2, counter_cards=2, tied=False, offer=(0, 10), counter=(10, 10))
    assert answered in state.view(1).history
    assert evolve(answered, offer=None, counter=None) in state.view(2).history


def test_a_tie_is_played_again_and_a_second_gives_the_challenger_the_animals_free():
    tie = ["0 trade 1 cow 1 0 10", "1 counter 10"]
    assert refusal_of(FAIR, *tie, "0 auction") == refusals.WrongPhase("offer")
    position = after(FAIR, *tie, "0 offer 10", "1 counter 10")
    assert (position["money"], position["animals"][0]["cow"]) == (FAIR["money"], 3)


def test_only_whole_families_score_times_their_number_and_the_last_sale_ends_the_game():
    farms = [{"cow": 4, "cat": 3, "horse": 3}, {"hen": 4}, {"dog": 3}]
    answer = judge(
        position=FAIR | {"pile": ["cat"], "animals": farms, "skips": [1]}, moves=["0 auction", "1 pass", "2 pass"]
    )
    assert (answer["scores"], answer["position"]["skips"]) == ([(800 + 90) * 2, 10, 0], [1])


def test_under_families_trades_go_on_past_whoever_has_none():
    position = FAIR | {
        "ending": "families",
        "pile": [],
        "animals": [{"cow": 2, "dog": 2}, {"cow": 2}, {"dog": 2}],
        "skips": [1],
    }
    assert refusal_of(position, "0 auction") == refusals.PileEmpty()
    moves = ["0 trade 1 cow 2 0", "1 accept"]
    assert (after(position, *moves)["turn"], after(position, *moves)["skips"]) == (2, [])
    assert judge(position=position, moves=[*moves, "2 trade 0 dog 2 0", "0 accept"])["scores"] == [800, 0, 160]


def test_thirty_idle_trades_force_an_auction_or_end_the_game():
    position = FAIR | {"animals": [{"cow": 1}, {"cow": 1}, {"cow": 1}], "idle_trades": 29}
    moves = ["0 trade 2 cow 1 0", "2 accept"]
    assert refusal_of(position, *moves, "1 trade 0 cow 1 10") == refusals.MustAuction(30)
    assert after(position | {"ending": "families", "pile": []}, *moves)["turn"] is None
    assert after(FAIR | {"idle_trades": 29}, "0 trade 1 cow 2 0", "1 accept")["idle_trades"] == 0


@settings(max_examples=200)
@given(st.lists(st.sampled_from(NOTES), max_size=9), st.integers(1, 150))
def test_the_cheapest_payment_is_the_cheapest(purse, tens):
    sums = map(sum, chain.from_iterable(combinations(purse, size) for size in range(len(purse) + 1)))
    best = min((total for total in sums if total >= 10 * tens), default=None)
    found = cheapest(packed(purse), 10 * tens)
    assert found == NOT_ENOUGH if best is None else sum(unpacked(found)) == best
    assert best is None or not Counter(unpacked(found)) - Counter(purse)


def test_a_sample_follows_the_money_that_was_seen():
    match = new_match("boursicocotte", 3, seed=1)
    for line in ("auction", "bid 50", "pass", "sell", "pay 50"):
        match.play(match.state.actors()[0], match.game.parse_move(line))
    assert all(
        match.game.sample(match.state.view(2), Random(seed)).engine.purses == match.state.engine.purses
        for seed in range(9)
    )


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"pile": ["cow"]}, "box holds 4"),
        ({"money": [[20], [], []]}, "unknown money card"),
        ({"animals": [{"yak": 1}, {}, {}]}, "the animals are"),
        ({"skips": [3]}, "skips must be a seat"),
        ({"turn": None}, "not over"),
        ({"phase": "bid"}, "needs its host"),
    ],
)
def test_an_impossible_position_is_an_error(change, problem):
    assert problem in judge(position=FAIR | change)["error"]

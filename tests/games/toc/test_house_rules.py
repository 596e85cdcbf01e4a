from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.api import Game
from tablee.games.toc.rules import refusals
from tablee.games.toc.rules.box import GARAGE, PLAYERS, pack_for
from tablee.games.toc.rules.encoding import decode, encode
from tablee.games.toc.rules.events import Dealt
from tablee.games.toc.rules.game import GAME
from tablee.games.toc.rules.hops import steps_left
from tablee.games.toc.rules.house import HOUSE_OPTIONS, PRESETS
from tablee.games.toc.rules.moves import Force, Hop, Play
from tablee.games.toc.text.advice import move_text, reason_text
from tablee.match.match import Match
from tablee.rules.chance import Chance
from tablee.rules.dice import Dice
from tablee.text.wording import wording_for
from tests.games.toc import kit
from tests.games.toc.examples import FULL, board, under
from tests.playing import after, bot_move, judge, new_match, random_turns, refusal_of
from tests.rules.secrecy import check_secrecy

mixes = st.fixed_dictionaries({option.key: st.sampled_from(option.choices) for option in HOUSE_OPTIONS})
tables = st.sampled_from(PLAYERS)
seeds = st.integers(0, 10**6)


def legal(position):
    return {entry["move"][2:].removeprefix("play ") for entry in judge(position=position, legal=True)["legal"]}


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        (under("side=18", "5", [69]), {"5 0:69-g3"}),
        (under("mouth=3", "2", [56, 58]), {"2 0:56-g1", "2 0:56-26", "2 0:58-0", "2 0:58-28"}),
        (under("mouth=0 two=plain", "2", [59]), {"2 0:59-g1"}),
        (under("mouth=0", "A", [0]), {"A 0:0-g1"}),
        (under("mouth=0 laps=free", "A", [0], fresh=[0]), {"A 0:0-1"}),
        (under("mouth=0", "3", [0, 58], fresh=[0]), {"3 0:0-3"}),
        (under("laps=free", "3", [58]), {"3 0:58-g2", "3 0:58-1"}),
        (under("laps=free", "9", [58]), {"9 0:58-7"}),
        (under("guard=fresh", "5", [12], [15]), {"5 0:12-17"}),
        (under("guard=fresh", "5", [12], [15], fresh=[1]), {"discard 5"}),
        (
            under("ace=eleven", "A", [1, 20, 30, 40]),
            {f"A 0:{at}-{at + by}" for at in (1, 20, 30, 40) for by in (1, 11)},
        ),
        (under("two=plain", "2", [1]), {"2 0:1-3"}),
        (under("three=plain", "3", [1], last="Q"), {"3 0:1-4"}),
        (under("four=either", "4", [10]), {"4 0:10-6", "4 0:10-14"}),
        (under("five=any", "5", [], [12, 15], [27], ["g1"]), {"5 2:27-32"}),
        (under("seven=lands", "7", [1, "g3"]), {"7 0:1-8", "7 0:1-7 0:g3-g4"}),
        (under("ten=discard", "10", [1]), {"10 0:1-11", "force 10"}),
        (under("ten=discard", "3", last="10"), {"force 3"}),
        (under("king=enter", "K", [1]), {"K 0:r-0"}),
        (under("stuck=discard", "5 6"), {"discard 5", "discard 6"}),
        (under("stuck=fold", "J 4", ["g1", 59]), {"4 0:59-55"}),
        (under("stuck=fold", "J Q", [59]), {"fold"}),
        (under("three=plain", "3 5"), {"fold"}),
        (under("teams=solo", "7", [58, *FULL[1:]], [], [31]), {"discard 7"}),
        (board("2", [10], [], [], players=3), {"2 0:10-12", "2 0:10-32"}),
        (board("5", [12, 27], [30], players=2), {"5 0:12-17"}),
    ],
)
def test_each_option_gives_the_moves_that_it_should(position, moves):
    assert legal(position) == moves


@pytest.mark.parametrize(
    ("position", "move", "refusal"),
    [
        (under("swap=none", "5", [1]), "give 5", refusals.NoSwap()),
        (under("mouth=3", "2", [58]), "play 2 0:58-g1", refusals.MustGoRound(is_fresh=False)),
        (under("mouth=0", "A", [0], fresh=[0]), "play A 0:0-g1", refusals.MustGoRound(is_fresh=True)),
        (under("five=any", "5", [1], [15]), "play 5 1:15-20", refusals.CannotPush()),
        (under("five=any", "5", [1], [12]), "play 5 1:12-g3", refusals.CannotPush()),
        (under("seven=lands", "7", [1, 20]), "play 7 0:1-3 0:3-8", refusals.SplitInTwo(5)),
        (under("seven=lands", "7", [1, 20, 40]), "play 7 0:1-3 0:20-22 0:40-43", refusals.SplitInTwo(5)),
        (board("10", [1]), "force 10", refusals.TenDoesNotForce()),
        (under("ten=discard", "10", [1], hands=[["10"], [], [], []]), "force 10", refusals.NobodyToForce()),
        (under("ten=discard", "5", [1], last="10", forced=True), "play 5 0:1-6", refusals.ForcedToDiscard()),
        (under("ten=discard", "10"), "fold", refusals.MustPlay("10")),
        (under("king=enter", "K", [1]), "play K 0:1-14", refusals.KingOnlyEnters()),
        (under("three=plain", "3", [1], last="5"), "play 3=5 0:1-6", refusals.WrongRank("3", "5")),
        (under("three=plain", "3"), "play 3 0:r-0", refusals.CardCannotEnter()),
        (under("teams=solo", "5", [1], [], [31]), "play 5 2:31-36", refusals.NotYourPawn(0, is_solo=True)),
        (under("five=any", "6", [1], [], [31]), "play 6 2:31-37", refusals.NotYourPawn(0, five_pushes=True)),
        (under("laps=free", "9", [58]), "play 9 0:58-g4", refusals.TooFarForGarage(5, can_go_round=True)),
        (under("stuck=fold", "J", [1]), "discard J", refusals.MustFold(always=True)),
        (under("stuck=discard", "5"), "fold", refusals.MustDiscard(always=True)),
        (under("guard=fresh", "J", [1], [15], fresh=[1]), "play J 0:1-15", refusals.CannotSwap(guards_only_fresh=True)),
    ],
)
def test_a_refusal_names_the_house_rule(position, move, refusal):
    assert refusal_of(position, f"0 {move}") == refusal


def test_the_wrong_square_is_told_by_the_cards_power_at_this_table():
    refused = judge(position=under("ace=eleven", "A", [1]), moves=["0 play A 0:1-5"])["refused"]
    assert refused["message"].endswith("Enter, or go 1 or 11.")


def test_entering_eats_your_own_unguarded_pawn_and_makes_a_fresh_one():
    position = after(under("guard=fresh", "K", [0]), "0 play K 0:r-0")
    assert (position["pawns"][0], position["fresh"]) == ([0], [0])
    assert after(under("guard=fresh", "5", [0], fresh=[0]), "0 play 5 0:0-5")["fresh"] == []


def test_a_seven_that_lands_eats_only_there():
    assert after(under("seven=lands", "7", [1], [4, 8]), "0 play 7 0:1-8")["pawns"][1] == [4]


def test_a_forced_discard_takes_a_turn_and_leaves_nothing_to_copy():
    forced = after(under("ten=discard", "10", [1], [16]), "0 force 10")
    assert (forced["turn"], forced["forced"], forced["last"]["rank"]) == (1, True, "10")
    done = after(forced, "1 discard 9")
    assert (done["turn"], done["forced"], done["last"]) == (2, False, None)


@pytest.mark.parametrize("ten", ["plain", "discard"])
def test_only_the_books_ten_skips(ten):
    assert after(under(f"ten={ten}", "10", [1]), "0 play 10 0:1-11")["turn"] == 1


def test_alone_the_first_to_park_four_wins():
    assert judge(position=under("teams=solo", "A", [59, *FULL[1:]]), moves=["0 play A 0:59-g1"])["scores"] == [
        1,
        0,
        0,
        0,
    ]


@pytest.mark.parametrize(
    ("players", "options", "sizes", "dealers"),
    [
        (2, {}, [4, 4, 4, 4, 4, 5], [1, 1, 1, 1, 1, 0]),
        (5, {}, [4, 5, 4, 5, 4, 5], [4, 0, 0, 1, 1, 2]),
        (6, {"jokers": "never"}, [4] * 6, [5, 0, 0, 1, 1, 2]),
        (6, {"deal": "countdown"}, [5, 4, 3, 2, 6, 5], [0, 1, 2, 3, 4, 5]),
    ],
)
def test_the_deals_after_the_first(players, options, sizes, dealers):
    match = new_match("toc", players, **options)
    list(islice(random_turns(match, Random(0)), 300))
    deals = [event for event in match.events if isinstance(event, Dealt)][:6]
    assert ([deal.cards for deal in deals], [deal.dealer for deal in deals]) == (sizes, dealers)


@pytest.mark.parametrize(
    ("position", "problem"),
    [
        (under("sides=18", "5"), "option 'sides' cannot be 18"),
        (under("side=17", "5"), "option 'side' cannot be 17"),
        (board("5", rules={"side": "18"}), "option 'side' cannot be '18'"),
        (board("5", rules={"mouth": True}), "must be a whole number or text"),
        (under("guard=fresh", "5", fresh=[0]), "no pawn on its base"),
        (board("5", forced=True), "nobody is forced"),
        (under("swap=none", "5", swap=[None] * 4), "no card is swapped"),
        (under("jokers=never", "X", players=6), "box holds 0"),
    ],
)
def test_an_unknown_option_or_an_impossible_position_is_an_error(position, problem):
    assert problem in judge(position=position)["error"]


def test_only_what_differs_from_the_book_is_written_down(tmp_path):
    game = Game("toc", 3, seed=1, options={"side": 18, "two": "jump"})
    game.save(tmp_path / "game")
    assert Game.load(tmp_path / "game").notation()["rules"] == {"side": 18}
    assert '"two"' not in (tmp_path / "game").read_text("utf-8")
    assert not {"rules", "fresh", "forced", "dealt"} & Game("toc").notation().keys()


@settings(max_examples=25)
@given(mixes, tables, seeds)
def test_any_mix_plays_to_its_end(mix, players, seed):
    match = new_match("toc", players, seed, **mix)
    state = match.state
    rng = Random(seed)
    names = "ABCDEF"[:players]
    assert state.random_game(Dice(seed)) > 0
    while actors := state.actors():
        seat = actors[0]
        move = bot_move(state, "easy", rng.random()) if rng.random() < 0.9 else rng.choice(state.moves(seat))
        if len(match.played) % 10 == 0:
            view = state.view(seat)
            assert kit.census(state) == (+Counter(pack_for(state.terms)), True)
            assert GAME.read_position(state.position(), Chance(0)).position() == state.position()
            assert GAME.sample(view, rng).view(seat) == view
            assert GAME.parse_move(str(move)) == move
            assert move_text(view, move, names)
            assert reason_text(view, move, names)
        assert match.play(seat, move) is None
    assert len(state.result().winners) == len(state.terms.team_of(0))
    assert Match.replayed(match.record()).state.position() == state.position()
    assert all(wording_for("toc").spoken(event, names) for event in state.history)


def accepted_plays(state, seat, draft):
    """Every whole play that the checks accept, found hop by hop."""
    view = state.view(seat)
    legs = view.legs_of(draft)
    now = view.after(legs[-1]) if legs else view
    starts = {(pawn // 4, place): pawn for pawn, place in enumerate(now.pawns)}
    for (owner, start), pawn in starts.items():
        ends = now.natural_ends(pawn, "7") if draft.rank == "7" else (*range(view.ring), *GARAGE)
        for end in ends:
            play = Play(draft.card, draft.rank, (*draft.hops, Hop(owner, start, end)))
            if state.allows(seat, play):
                yield play
            elif draft.rank == "7" and not draft.hops and state.check_draft(seat, play) is None:
                assert steps_left(view.legs_of(play)) > 0
                yield from accepted_plays(state, seat, play)


@settings(max_examples=30)
@given(mixes, tables, seeds, st.integers(0, 150))
def test_under_any_mix_the_engine_and_the_checks_agree(mix, players, seed, turns):
    match = new_match("toc", players, seed, **mix)
    state = match.state
    for seat, _ in islice(random_turns(match, Random(seed)), turns, turns + 1):
        if state.swapping:
            continue
        view = state.view(seat)
        listed = state.moves(seat)
        assert all(state.allows(seat, move) for move in listed)
        for card in set(view.hands[seat]):
            assert state.allows(seat, Force(card)) == (Force(card) in listed)
            has_a_use = any(isinstance(move, Play | Force) and move.card == card for move in listed)
            assert (state.check_draft(seat, Play(card)) is None) == has_a_use
            for rank in view.ranks_of(card)[-2:]:
                for play in accepted_plays(state, seat, Play(card, rank)):
                    assert (decode(state.engine, encode(state.engine, play)) if rank == "7" else play) in listed


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", [4, 6])
def test_a_playout_at_each_preset_is_a_legal_game(preset, players):
    match = new_match("toc", players, **GAME.presets()[preset])
    rng = Random(1)
    while actors := match.state.actors():
        if match.state.swapping:
            match.play(actors[0], match.state.moves(actors[0])[0])
            continue
        fast = match.state.engine.copy()
        code = rng.choice(fast.legal(every_seven=False))
        assert match.play(actors[0], decode(fast, code)) is None
        fast.play(code)
        assert fast.track.pawns == match.state.engine.track.pawns
        assert fast.track.outcome() == match.state.engine.track.outcome()


@pytest.mark.parametrize("preset", ["quebec-tock", "swiss-dog"])
def test_house_rules_give_away_no_secret(preset):
    compared = check_secrecy(new_match("toc", 4, **GAME.presets()[preset]), kit, Random(1))
    assert compared["hidden pieces"] > 10

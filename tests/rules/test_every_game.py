"""What must hold for any game. Each brings a `kit`: a census of its pieces, and what `secrecy` asks of it."""

import json
from importlib import import_module
from itertools import islice
from random import Random

import pytest

from tablee.match.match import Match
from tablee.rules.chance import Chance
from tablee.rules.contract import PUBLIC, GameOver
from tablee.store.game_file import read_record, write_record
from tablee.text.wording import wording_for
from tests.playing import SMALLEST_AND_LARGEST, in_both_languages, new_match, random_turns
from tests.rules.secrecy import check_secrecy

LONG_ENOUGH = 260

pytestmark = [
    pytest.mark.parametrize(("game", "players"), [*SMALLEST_AND_LARGEST, ("toc", 4)]),
    pytest.mark.parametrize("seed", [1, 2]),
]


@pytest.fixture
def match(game, players, seed):
    return new_match(game, players, seed)


@pytest.fixture
def rng(seed):
    return Random(seed)


@pytest.fixture
def kit(game):
    return import_module(f"tests.games.{game}.kit")


def test_listed_moves_are_accepted_and_their_text_reads_back(match, rng):
    for seat, _ in islice(random_turns(match, rng), LONG_ENOUGH):
        for move in match.state.moves(seat):
            assert match.state.check(seat, move) is None
            assert match.state.check_draft(seat, move) is None
            assert match.game.parse_move(str(move)) == move


def test_a_refused_move_changes_nothing_and_has_a_reason(match, rng, game, players):
    seen = []
    refused = 0
    for _, move in islice(random_turns(match, rng), LONG_ENOUGH):
        seen.append(move)
        before = match.state.position(), match.record()
        for seat, stale in ((seat, rng.choice(seen)) for seat in range(-1, players + 1)):
            if refusal := match.state.check(seat, stale):
                assert match.play(seat, stale) == refusal
                assert wording_for(game).refusal(refusal, match.setup.names())
                refused += 1
        assert (match.state.position(), match.record()) == before
    assert refused


def test_pieces_are_conserved(match, rng, kit):
    start = kit.census(match.state)
    for _ in random_turns(match, rng):
        assert kit.census(match.state) == start
    assert kit.census(match.state) == start


def test_positions_read_back(match, rng):
    def check():
        position = json.loads(json.dumps(match.state.position()))
        twin = match.game.read_position(position, Chance(0))
        assert twin.position() == position
        assert (twin.actors(), twin.result()) == (match.state.actors(), match.state.result())
        assert all(set(twin.moves(seat)) == set(match.state.moves(seat)) for seat in twin.actors())

    for _ in random_turns(match, rng):
        check()
    check()


def test_a_copy_shares_nothing_with_its_original(match, rng):
    for seat, move in islice(random_turns(match, rng), LONG_ENOUGH):
        before = match.state.position(), match.state.view(seat)
        match.state.copy().apply(seat, move, Chance(0))
        assert (match.state.position(), match.state.view(seat)) == before


def test_a_record_replays_to_the_same_end_whatever_the_seed(match, rng, tmp_path):
    *_, (seat, move) = random_turns(match, rng)
    assert match.state.check(seat, move) == GameOver()
    write_record(tmp_path / "game.json", match.record())
    text = (tmp_path / "game.json").read_text("utf-8")
    (tmp_path / "game.json").write_text(json.dumps(json.loads(text) | {"seed": 999}))
    twin = Match.replayed(read_record(tmp_path / "game.json"))
    assert twin.state.position() == match.state.position()
    assert twin.state.result() == match.state.result()
    assert twin.events == match.events


def test_views_and_events_are_the_same_whatever_is_hidden(match, rng, kit, game, players):
    compared = check_secrecy(match, kit, rng)
    assert compared["hidden pieces"] > 10
    is_all_in_sight = game == "pic" or (game, players) == ("toc", 2)  # where no card is given
    assert compared["secret moves"] > 0 or is_all_in_sight


def test_a_sample_fits_its_view(match, rng, kit):
    for seat, _ in islice(random_turns(match, rng), LONG_ENOUGH):
        view = match.state.view(seat)
        sample = match.game.sample(view, rng)
        assert sample.view(seat) == view
        assert kit.census(sample) == kit.census(match.state)


def test_a_sample_judges_a_seats_moves_as_the_real_state_does(match, rng):
    """A client relies on this to answer a drop without asking its host."""
    seen = []
    for seat, move in islice(random_turns(match, rng), LONG_ENOUGH):
        seen.append(move)
        sample = match.game.sample(match.state.view(seat), rng)
        assert list(sample.moves(seat)) == list(match.state.moves(seat))
        for tried in (move, *rng.choices(seen, k=8)):
            assert sample.check(seat, tried) == match.state.check(seat, tried)
            assert sample.check_draft(seat, tried) == match.state.check_draft(seat, tried)
            assert sample.needs_secret(seat, tried) == match.state.needs_secret(seat, tried)


def test_every_event_has_words_in_both_languages(match, rng, game, players):
    list(random_turns(match, rng))
    wording = wording_for(game)
    for event in match.events:
        for seen in (event, event.seen_by(PUBLIC)):
            said = in_both_languages(lambda seen=seen: " ".join(wording.event(seen, "ABCDEF"[:players])))
            assert len(said) == 2 or said == {""}, seen

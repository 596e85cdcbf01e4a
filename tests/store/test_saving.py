import errno
import json
import os
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.host.live_match import LiveMatch
from tablee.match.match import Match
from tablee.registry import game_ids
from tablee.rules.contract import EVERYTHING, PUBLIC
from tablee.rules.validation import Unreadable
from tablee.store.causes import cause_of
from tablee.store.filing import save_game
from tablee.store.game_file import read_record, write_record
from tablee.store.library import Library
from tests.mutation import mutated
from tests.playing import new_match, only_screen, random_turns, resumed
from tests.store.test_files import SAMPLES

SAMPLE = (SAMPLES / "pic-1.json").read_bytes()


def load(path):
    return Match.replayed(read_record(path))


def brisk_turns(match, rng):
    """Random, but quick to auction and to pass, without which a market lasts thousands of moves."""
    while actors := match.state.actors():
        moves = match.state.moves(actors[0])
        yield
        match.play(actors[0], moves[0] if rng.random() < 0.6 else rng.choice(moves))


@pytest.mark.parametrize("game", game_ids())
def test_saving_and_loading_at_any_move_gives_the_same_views_and_moves(game, tmp_path):
    match = new_match(game, seed=3)
    for _ in brisk_turns(match, Random(3)):
        if len(match.played) > 100 and len(match.played) % 7:  # each load replays the whole game
            continue
        write_record(tmp_path / "game", match.record())
        twin = load(tmp_path / "game").state
        for viewer in (PUBLIC, EVERYTHING, *range(twin.players)):
            assert twin.view(viewer) == match.state.view(viewer)
        assert all(twin.moves(seat) == match.state.moves(seat) for seat in match.state.actors())


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), indent=8).replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
    ],
)
def test_marks_line_ends_indents_and_accented_paths_make_no_difference(rewrite, tmp_path):
    (tmp_path / "pîc été").write_bytes(rewrite(SAMPLE.decode()))
    assert read_record(tmp_path / "pîc été") == read_record(SAMPLES / "pic-1.json")


def edited(**changes):
    return json.dumps(json.loads(SAMPLE) | changes).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE[:300], "cut short"),
        (b"\x89PNG\r\n", "not a Tablée file"),
        (b'{"name": "other"}', "not a Tablée file of that kind"),
        (edited(version=2), "newer version"),
        (edited(moves=["1 lay R z9"]), "move 1 (1 lay R z9) is against the rules"),
        (edited(seed="7"), "seed must be a whole number"),
        (edited(levels=[None, None]), "a seat cannot go to None"),
        (edited(drafts=["0 take R"]), "unfinished move"),
        (edited(shuffles=[]), "move"),
        (b"[" * 60 + b"]" * 60, "50 levels"),
        (b" " * 4_000_001, "4 MB"),
    ],
    ids=lambda value: str(value[-20:]),
)
def test_a_bad_file_names_its_cause_and_is_left_alone(content, cause, tmp_path):
    (tmp_path / "game").write_bytes(content)
    with pytest.raises(Unreadable) as caught:
        load(tmp_path / "game")
    assert cause in cause_of(caught.value)
    assert (tmp_path / "game").read_bytes() == content


@pytest.mark.parametrize("game", game_ids())
@settings(max_examples=120)
@given(data=st.data())
def test_a_mutated_save_is_refused_or_is_a_game_that_can_go_on(game, tmp_path_factory, data):
    match = new_match(game)
    path = tmp_path_factory.getbasetemp() / "mutated"
    list(islice(random_turns(match, Random(0)), 14))
    write_record(path, LiveMatch(match).record())
    path.write_text(json.dumps(mutated(json.loads(path.read_bytes()), data)))
    try:
        client = only_screen(resumed(read_record(path)))
    except Unreadable as error:
        assert cause_of(error)
    else:
        assert client.next_step() or client.actor is not None


def test_a_full_disk_keeps_the_last_good_save(tmp_path, monkeypatch):
    match = new_match("pic")
    write_record(tmp_path / "game", match.record())
    good = (tmp_path / "game").read_bytes()

    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError) as caught:
        write_record(tmp_path / "game", new_match("toc").record())
    assert cause_of(caught.value) == "the disk is full"
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [good]


def test_two_windows_on_one_game_each_keep_their_own_file(tmp_path):
    library = Library(tmp_path)
    record = new_match("pic").record()
    first = library.new_slot("pic")
    save_game(library, first, record, None)
    second = library.claim(first, "pic")
    save_game(library, first, record, None)
    assert set(library.unfinished()) == {first, second}


def test_an_unfinished_game_of_format_version_1_still_opens():
    client = only_screen(resumed(read_record(SAMPLES / "unfinished-1.json")))
    assert (len(client.draft.menu.tiles), client.status.practice, client.status.levels[1]) == (2, True, "expert")

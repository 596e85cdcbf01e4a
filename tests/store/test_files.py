import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from tablee.match.match import Match
from tablee.match.setup import check_setup
from tablee.rules.validation import Unreadable
from tablee.store.game_file import read_record
from tablee.store.guest_file import read_guests
from tablee.store.settings import Settings, read_settings, write_settings
from tablee.store.visits import Stub, Visits
from tests.playing import setup_for

SAMPLES = Path(__file__).parents[1] / "samples"
SCORES = json.loads((SAMPLES / "scores.json").read_text())


@pytest.mark.parametrize("name", SCORES)
def test_a_game_of_each_format_version_still_replays(name):
    assert list(Match.replayed(read_record(SAMPLES / name)).state.result().scores) == SCORES[name]


def test_settings_of_format_version_1_still_open():
    settings = read_settings(SAMPLES / "settings-1.json")
    assert (settings.language, settings.speed, settings.log_open) == ("fr", "fast", True)
    assert settings.setups["toque"].names() == ["Zoé", "Basile", "Olive"]
    assert settings.setups["toque"].options == {"rounds": 6}
    assert (settings.larger_text, settings.volume, settings.lessons_offered) == (False, 70, [])


def test_settings_of_format_version_2_still_open():
    access = {"larger_text": True, "reduced_motion": True, "volume": 40, "muted": True, "lessons_offered": ["toc"]}
    assert read_settings(SAMPLES / "settings-2.json") == evolve(read_settings(SAMPLES / "settings-1.json"), **access)


def test_a_guest_file_of_format_version_1_still_opens():
    guests = read_guests(SAMPLES / "guests-1.tablee")
    assert (guests.code, guests.port, guests.turn_offsets, guests.lent) == ("ACEF34", 7353, (31, 31), (0,))
    assert [(ticket.number, ticket.name, len(ticket.token)) for ticket in guests.tickets] == [(1, "Zoé", 32)]


def test_visits_of_format_version_1_still_open_and_stay_private(tmp_path):
    shutil.copy(SAMPLES / "visits-1.json", tmp_path / "visits.json")
    visits = Visits(tmp_path)
    address = visits.last_address()
    visits.remember(Stub(address, "Max", "other"))
    assert [visits.token_for(address, name) for name in ("Zoé", "Max", "")] == [
        "00112233445566778899aabbccddeeff",
        "other",
        None,
    ]
    assert os.name == "nt" or (tmp_path / "visits.json").stat().st_mode & 0o077 == 0


def test_a_record_names_its_first_illegal_move():
    record = read_record(SAMPLES / "toque-1.json")
    with pytest.raises(Unreadable, match=r"move 3 \(0 keep\) is refused"):
        Match.replayed(evolve(record, moves=(*record.moves[:2], "0 keep")))


def test_a_record_cannot_bring_pieces_of_its_own():
    record = read_record(SAMPLES / "toque-1.json")
    with pytest.raises(Unreadable, match="shuffle 1"):
        Match.replayed(evolve(record, shuffles=(("caviar",) * 324, *record.shuffles[1:])))


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"version": 99}, "newer"),
        ({"format": "other"}, "not a tablee-settings"),
        ({"speed": "warp"}, "unknown speed"),
        ({"volume": 101}, "from 0 to 100"),
    ],
)
def test_bad_settings_name_their_fault(tmp_path, change, problem):
    path = tmp_path / "settings.json"
    write_settings(path, Settings())
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(Unreadable, match=problem):
        read_settings(path)


def test_colours_stay_distinct_through_any_change():
    setup = setup_for("toque", 3)
    setup = setup.with_seat(0, evolve(setup.seats[0], colour="blue"))
    setup = setup.with_seat(2, evolve(setup.seats[2], colour="orange")).resized(6, Random(0))
    check_setup(setup)
    assert [seat.colour for seat in setup.seats] == ["blue", "red", "orange", "green", "yellow", "purple"]

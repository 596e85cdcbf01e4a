"""Every test's messages go through the codec, so here is only what those do not show."""

import json

import pytest
from attrs import evolve

from tablee.client.client import Client
from tablee.games.toque.rules.custom import CustomPack
from tablee.games.toque.rules.lexicon import Packs
from tablee.host.local_link import only_link
from tablee.net.codec import Codec
from tablee.protocol.match import Play
from tablee.registry import game_ids
from tablee.rules.validation import Unreadable
from tablee.store.storage import read_file
from tablee.text.lettering import Lettering
from tests.links import JsonLink
from tests.playing import host_for, only_screen, play_on, setup_for
from tests.store.test_files import SAMPLES


def first_messages(setup):
    link = JsonLink(only_link(host_for(setup)))
    play_on(Client(link, Lettering()), 2)
    return link.received


def test_a_sync_and_a_step_have_the_keys_of_the_seat_protocol():
    sync, step, *_later = map(json.loads, first_messages(setup_for("pic", 2, first=0)))
    for message, kind, turn in ((sync, "sync", 0), (step, "step", 1)):
        assert [message[key] for key in ("type", "seat", "turn", "due", "scores")] == [kind, 0, turn, True, None]
    assert [event["type"] for event in step["events"]] == ["laid"]


def test_a_play_needs_only_its_turn_and_move_and_unknown_keys_are_ignored():
    text = '{"type": "play", "turn": 4, "move": "bid 30", "mood": "bold"}'
    assert Codec().read_from_client(text) == Play(turn=4, move="bid 30")


def test_a_games_packs_are_sent_once():
    pack = read_file(SAMPLES / "pack-1.json", "tablee-pack", 1, CustomPack)
    messages = first_messages(evolve(setup_for("toque", 3), extras=Packs(custom=(pack,)).written()))
    assert [text.count('"built_in"') for text in messages] == [1] + [0] * (len(messages) - 1)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("play", "not valid JSON"),
        ("[]", "a message is an object with a type"),
        ('{"type": "sync"}', "type must be one of"),
        ('{"type": "play", "turn": "4", "move": ""}', "turn must be a whole number"),
        ('{"type": "play", "move": ""}', "turn is missing"),
    ],
)
def test_a_bad_message_names_its_fault(text, problem):
    with pytest.raises(Unreadable, match=problem):
        Codec().read_from_client(text)


@pytest.mark.parametrize("game", game_ids())
def test_a_view_keeps_its_types_where_equality_would_not_tell(game):
    host = host_for(setup_for(game, level="random"))
    client = only_screen(host)
    play_on(client, 9)
    assert repr(client.view) == repr(host.live.match.state.view(0))

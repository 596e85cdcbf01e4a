"""Both ends' readers, fuzzed: a message is refused, or else it does no harm."""

import hashlib
import json
from copy import deepcopy
from functools import cache
from itertools import islice
from random import Random
from typing import get_args
from unittest.mock import Mock

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.bots.thinker import InlineThinker
from tablee.client.visit import Visit
from tablee.host.archive import Archive
from tablee.host.evening import Evening
from tablee.host.reception import Reception
from tablee.host.telling import step_for, sync_for
from tablee.match.match import Match
from tablee.match.seating import laid_for, with_holder
from tablee.net.codec import Codec
from tablee.net.server import SocketLine
from tablee.net.vetting import Vetter
from tablee.protocol.evening import EDITION, FromClient, FromHost
from tablee.protocol.match import Status
from tablee.registry import game_ids, game_named
from tablee.rules.contract import PUBLIC
from tablee.rules.validation import Unreadable
from tablee.store.guest_file import GuestFile
from tablee.text.lettering import Lettering
from tests.mutation import mutated
from tests.playing import SMALLEST_AND_LARGEST, new_match, random_turns, setup_for, steps

GUESTS_SAY = [
    {"type": "hello", "protocol": 1, "name": "A", "token": "x", "watch": False, "moves": True, "edition": EDITION},
    {"type": "play", "turn": 0, "seat": 0, "move": "keep", "standing": False},
    {"type": "draft", "turn": 0, "move": None},
    {"type": "hand-over", "seat": 1, "level": "easy"},
    {"type": "face-chosen", "face": "Olive"},
    {"type": "claim", "seat": 1},
    {"type": "resign", "seat": 1},
    {"type": "restart"},
    {"type": "answer", "poll": 1, "agrees": True},
    {"type": "star-given", "turn": 0, "to": 1},
    {"type": "move-on", "cue": {"scene": 1, "beat": 2}},
    *({"type": kind, "turn": 0, "played": 1} for kind in ("hint-asked", "undo", "redo", "caught-up", "paused")),
    *({"type": kind} for kind in ("resumed", "rematch", "leave", "position-asked", "record-asked")),
]


class Paper:
    """In place of a wire."""

    def __init__(self):
        self.texts = []
        self.is_open = True

    def send(self, text):
        self.texts.append(text)

    def close(self):
        self.is_open = False


def evening_of(game):
    """Two guests, whose game has begun, and a latecomer."""
    evening = Evening(GuestFile(code="A", port=1), Archive(), InlineThinker(), Mock(), pace=1)
    reception = Reception(evening)
    papers = [Paper() for _ in range(3)]
    lines = [SocketLine(paper, reception.hear, []) for paper in papers]
    for line in lines:
        line.hear(json.dumps(GUESTS_SAY[0]))
    players = game_named(game).player_counts[0]
    visitors = [guest.ticket for guest in evening.guests][:2]
    evening.start(laid_for(setup_for(game, players, level="random"), [], visitors), allows_hints=False, seed=1)
    return evening, reception, lines, papers


def test_the_fuzzer_knows_every_message_of_a_guest():
    assert {type(Codec().read_from_client(json.dumps(each))) for each in GUESTS_SAY} == set(get_args(FromClient))


@pytest.mark.parametrize("game", game_ids())
@given(data=st.data())
def test_whatever_guests_send_the_game_stays_legal_and_all_that_they_are_told_makes_sense(game, data):
    evening, reception, lines, papers = evening_of(game)
    for _ in range(data.draw(st.integers(1, 25))):
        number = data.draw(st.integers(0, 2))
        message = deepcopy(data.draw(st.sampled_from(GUESTS_SAY + GUESTS_SAY[1:2] * 5)))
        state = evening.live.match.state
        if "move" in message and number in state.actors():
            message |= {"move": str(state.moves(number)[0]), "seat": number, "turn": evening.live.turns[number]}
        text = json.dumps(mutated(message, data) if data.draw(st.booleans()) else message)
        if data.draw(st.integers(0, 9)) == 9:
            text = data.draw(st.text())
        if papers[number].is_open:
            lines[number].hear(text)
        if data.draw(st.integers(0, 19)) == 19:
            reception.lose(lines[number])
    assert Match.replayed(evening.live.record()).state.position() == evening.live.match.state.position()
    for paper in papers:
        codec = Codec()
        vetter = Vetter()
        for text in paper.texts:
            vetter.check(codec.read_from_host(text))


def told(match, viewer, rng):
    status = Status(levels=(None,) * match.state.players)
    yield sync_for(viewer, match, status, () if viewer is PUBLIC else (viewer,))
    for _turn in random_turns(match, rng):
        if match.played:
            yield step_for(viewer, match, status)
    yield step_for(viewer, match, status)


@pytest.mark.parametrize(("game", "players"), SMALLEST_AND_LARGEST)
@pytest.mark.parametrize("viewer", [1, PUBLIC])
def test_a_guest_never_hangs_up_on_an_honest_host(game, players, viewer):
    match = new_match(game, players, seed=players)
    vetter = Vetter()
    for message in told(match, viewer, Random(players)):
        vetter.check(message)
    assert message.scores


@pytest.mark.parametrize(
    ("seats", "viewers", "problem"),
    [((0, 1), (0,), "one person's seats"), ((0, 2), (0, PUBLIC), "another seat"), ((0, 2), (0, 2, 1), "another seat")],
)
def test_a_guest_who_holds_two_seats_is_told_of_both_and_of_no_other(seats, viewers, problem):
    match = Match(with_holder(setup_for("toc", people=2), 2), seed=1)
    *honest, last = (sync_for(viewer, match, Status(levels=(None,) * 4), seats) for viewer in viewers)
    vetter = Vetter()
    for message in honest:
        vetter.check(message)
    with pytest.raises(Unreadable, match=problem):
        vetter.check(last)


@cache
def honest_texts(game):
    _evening, _reception, _lines, papers = evening_of(game)
    door = [text for text in papers[0].texts if json.loads(text)["type"] != "sync"]
    codec = Codec()
    return [*door[:2], *map(codec.write, islice(told(new_match(game), 0, Random(1)), 25))]


@pytest.mark.parametrize("game", game_ids())
@settings(max_examples=100)
@given(data=st.data())
def test_whatever_a_host_sends_is_refused_or_a_client_can_use_it(game, data):
    texts = honest_texts(game)
    number = data.draw(st.integers(0, len(texts) - 1))
    codec = Codec()
    vetter = Vetter()
    visit = Visit(lambda _message: None, Lettering())
    damaged = json.dumps(mutated(json.loads(texts[number]), data))
    for text in (*texts[: min(number, 3)], damaged):
        try:
            message = codec.read_from_host(text)
            vetter.check(message)
        except Unreadable:
            assert text is damaged
            return
        visit.hear(message)
    if client := visit.client:
        steps(client)
        assert all(client.check(move) is None for move in client.moves())


def shapes(kind, seen):
    if attrs.has(kind) and kind not in seen:
        seen[kind] = [(field.name, str(field.type)) for field in attrs.fields(attrs.resolve_types(kind))]
        for field in attrs.fields(kind):
            shapes(field.type, seen)
    for inner in get_args(kind):
        shapes(inner, seen)


def test_the_edition_rises_when_a_message_a_view_an_event_or_a_rule_changes():
    seen = {}
    games = [game_named(game) for game in game_ids()]
    for kind in (FromHost, FromClient, *(each for game in games for each in (game.view_type, *game.event_types))):
        shapes(kind, seen)
    played = []
    for game in game_ids():
        match = new_match(game)
        played += [str(move) for _seat, move in random_turns(match, Random(0))]
    described = json.dumps([sorted((kind.__name__, fields) for kind, fields in seen.items()), played])
    assert (EDITION, hashlib.sha256(described.encode()).hexdigest()[:12]) == (5, "1e9c81302ebe"), (
        "raise EDITION, then update this"
    )

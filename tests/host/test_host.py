"""The host, spoken to in bare messages."""

import logging
from importlib import import_module
from itertools import islice
from random import Random

import pytest

from tablee.bots.thinker import InlineThinker
from tablee.games.toque.rules.moves import Clear
from tablee.host.host import Host
from tablee.host.live_match import LiveMatch
from tablee.host.local_link import LocalLink
from tablee.match.match import Match
from tablee.protocol.match import CaughtUp, Draft, HandOver, HintAsked, Paused, Play, Redo, Refused, Sync, Undo
from tablee.registry import game_ids
from tablee.rules.chance import fresh_seed
from tests.links import JsonLink
from tests.playing import SlowThinker, host_for, only_screen, random_turns, resumed, setup_for, steps


class Ear:
    def __init__(self, host, *seats, is_awaited=False):
        self.heard = []
        self.link = JsonLink(LocalLink(host, seats, is_awaited))
        self.link.open(self.heard.append)

    def say(self, message):
        """Returns the code of the refusal, if there is one."""
        before = len(self.heard)
        self.link.send(message)
        return next((each.code for each in self.heard[before:] if isinstance(each, Refused)), None)


def cooks(people=3, thinker=None):
    return host_for(setup_for("toque", 3, people), thinker=thinker)


def menu_of(host, seat):
    return str(host.live.match.state.moves(seat)[0])


def test_a_move_sent_twice_is_played_once():
    host = host_for(setup_for("pic", 2, first=0))
    ear = Ear(host, 0)
    play = Play(turn=0, move=menu_of(host, 0))
    assert [ear.say(play), ear.say(play)] == [None, "stale-turn"]
    assert len(host.live.match.played) == 1


def test_seats_that_act_at_the_same_moment_never_collide():
    host = cooks()
    ears = [Ear(host, seat) for seat in range(3)]
    plays = [Play(turn=ear.heard[0].turn, move=menu_of(host, seat)) for seat, ear in enumerate(ears)]
    assert [ear.say(play) for ear, play in zip(ears, plays, strict=True)] == [None] * 3
    assert [[message.turn for message in ear.heard] for ear in ears] == [[0, 1, 1, 1], [0, 0, 1, 1], [0, 0, 0, 1]]


def test_an_undo_raises_every_seats_turn():
    host = cooks()
    ear = Ear(host, 0, 1, 2)
    ear.say(Play(seat=1, turn=0, move=menu_of(host, 1)))
    ear.say(Undo(played=1))
    assert [(type(each), each.seat, each.turn) for each in ear.heard[-4:-1]] == [
        (Sync, 0, 1),
        (Sync, 1, 2),
        (Sync, 2, 1),
    ]


@pytest.mark.parametrize("seats", [(), (1,)], ids=["a watcher", "a rival"])
def test_nobody_acts_for_a_seat_that_is_not_theirs(seats):
    host = cooks()
    ear = Ear(host, *seats)
    before = host.live.record()
    menu = menu_of(host, 0)
    asked = [Play(seat=0, turn=0, move=menu), Draft(seat=0, turn=0, move=menu), HintAsked(seat=0, turn=0)]
    assert {ear.say(message) for message in (*asked, HandOver(seat=0, level="easy"))} == {"not-your-seat"}
    assert host.live.record() == before


def test_one_screen_cannot_undo_for_people_at_another():
    host = cooks()
    ear = Ear(host, 0)
    ear.say(Play(turn=0, move=menu_of(host, 0)))
    assert (ear.heard[-1].status.undo_seat, ear.say(Undo(played=1))) == (None, "needs-consent")


@pytest.mark.parametrize(
    ("message", "code"),
    [
        (Play(turn=0, move="dance"), "unreadable-move"),
        (Play(turn=0, move="keep"), "wrong-phase"),
        (Play(turn=7, move="dance"), "stale-turn"),
        (Draft(turn=0, move="dance"), "unreadable-move"),
        (Draft(turn=0, move="serve [unicorn]"), "unknown-tile"),
        (HandOver(seat=1, level=None), "always-a-bot"),
        (HandOver(seat=1, level="genius"), "no-such-level"),
        (HandOver(seat=9, level="easy"), "not-your-seat"),
        (Undo(played=0), "stale-turn"),
        (Undo(played=2), "no-such-move"),
        (Redo(played=2), "no-such-move"),
    ],
)
def test_the_host_checks_everything_and_a_refusal_changes_nothing(message, code):
    host = cooks(people=1)
    ear = Ear(host, 0)
    before = host.live.record()
    assert (ear.say(message), host.live.record()) == (code, before)


def test_a_seat_that_is_lent_to_a_bot_takes_no_move_from_its_person():
    host = cooks(thinker=SlowThinker())
    ear = Ear(host, 0)
    ear.say(HandOver(seat=0, level="easy"))
    assert ear.heard[-1].levels == ("easy", None, None)
    assert ear.say(Play(turn=0, move=menu_of(host, 0))) == "seat-is-lent"


def test_a_draft_is_saved_and_comes_back_in_that_seats_sync_alone():
    host = cooks()
    rival = Ear(host, 1)
    menu = menu_of(host, 0)
    Ear(host, 0).say(Draft(turn=0, move=menu))
    assert len(rival.heard) == 1
    syncs = Ear(resumed(host.live.record()), 0, 1).heard
    assert [(sync.seat, sync.draft) for sync in syncs] == [(0, menu), (1, None), (None, None)]


def test_a_move_is_saved_before_any_screen_hears_of_it():
    host = cooks()
    ear = Ear(host, 0)
    heard_when_saved = []
    host.on_change = lambda: heard_when_saved.append(len(ear.heard))
    ear.say(Play(turn=0, move=menu_of(host, 0)))
    assert (heard_when_saved, len(ear.heard)) == ([1], 2)


def test_every_screen_hears_moves_in_order_even_if_one_answers_at_once():
    host = cooks()
    link = LocalLink(host, (1,))
    link.open(lambda message: message.played == 1 and link.send(Play(turn=0, move=menu_of(host, 1))))
    ear = Ear(host, 0)
    ear.say(Play(turn=0, move=menu_of(host, 0)))
    assert [step.mover for step in ear.heard[1:]] == [0, 1]


def test_bots_wait_for_no_animation():
    ear = Ear(cooks(people=0))
    assert ear.heard[-1].scores is not None


def test_bots_never_run_ahead_of_a_screen_that_is_awaited_nor_of_its_pause():
    thinker = SlowThinker()
    host = cooks(people=0, thinker=thinker)
    ear = Ear(host, is_awaited=True)
    ear.say(CaughtUp(played=0))
    thinker.finish_one()
    thinker.finish_one()
    assert len(host.live.match.played) == 1
    ear.say(CaughtUp(played=0))
    assert len(host.live.match.played) == 1
    ear.say(CaughtUp(played=1))
    ear.say(CaughtUp(played=2))
    ear.say(Paused())
    thinker.finish_one()
    assert len(host.live.match.played) == 2


def test_bots_stop_once_the_last_screen_has_left():
    thinker = SlowThinker()
    host = cooks(people=0, thinker=thinker)
    Ear(host).link.close()
    thinker.finish_one()
    assert host.live.match.played == []


def test_a_late_answer_is_dropped_when_the_person_comes_back():
    thinker = SlowThinker()
    host = cooks(thinker=thinker)
    ear = Ear(host, 0)
    for level in ("easy", None):
        ear.say(HandOver(seat=0, level=level))
    thinker.finish_one()
    assert host.live.match.played == []


def test_handing_a_seat_back_and_forth_piles_up_no_thinking():
    thinker = SlowThinker()
    host = cooks(thinker=thinker)
    ear = Ear(host, 0)
    for level in ("expert", None) * 20 + ("easy",):
        ear.say(HandOver(seat=0, level=level))
    assert len(thinker.asked) == 1
    thinker.finish_one()
    assert ([question.level for question, _reply in thinker.asked], host.live.match.played) == (["easy"], [])


@pytest.mark.parametrize("reply_with", [None, Clear(keep=True)])
def test_the_game_goes_on_when_a_bot_fails_or_plays_illegally(reply_with):
    thinker = SlowThinker()
    ear = Ear(cooks(people=1, thinker=thinker), 0)
    _question, reply = thinker.asked[0]
    reply(reply_with)
    assert ear.heard[-1].view.actors == (0, 2)


def test_a_seeded_game_repeats_whoever_watches():
    hosts = [cooks(people=0), cooks(people=0)]
    Ear(hosts[0])
    steps(only_screen(hosts[1]))
    assert hosts[0].live.match.state.result()
    assert hosts[0].live.record() == hosts[1].live.record()


@pytest.mark.parametrize("game", game_ids())
def test_matches_that_differ_only_in_secrets_send_a_seat_the_same_bytes(game):
    kit = import_module(f"tests.games.{game}.kit")
    match = Match(setup_for(game, 4, people=4), 1)
    differing = 0
    for _ in islice(random_turns(match, Random(1)), 20):
        twins = [match.rewound(len(match.played)) for _ in range(2)]
        kit.scramble(twins[1].state, 0, Random(len(match.played)))
        twins[1].seed = 99
        differing += twins[0].state.position() != twins[1].state.position()
        first, second = (Ear(Host(LiveMatch(twin), InlineThinker()), 0).link.received for twin in twins)
        assert first == second
    assert differing > 10


def test_a_client_in_the_same_process_shares_nothing_that_can_change():
    host = cooks()
    heard = []
    LocalLink(host, (0,)).open(heard.append)
    heard[0].setup.options.clear()
    assert host.live.setup.options


@pytest.mark.parametrize("game", game_ids())
def test_the_log_is_the_same_whatever_is_dealt_and_chosen(game, caplog):
    caplog.set_level(logging.DEBUG, "tablee")
    logs = []
    for seed in (918273645, 546372819):
        caplog.clear()
        options = {"first": 0} if game == "pic" else {}
        client = only_screen(host_for(setup_for(game, 4, people=4, **options), seed))
        client.lift_curtain()
        move = client.moves()[seed % len(client.moves())]
        client.set_draft(move)
        client.lift_curtain()
        client.acting.ask_for_hint()
        client.send(Play(seat=0, turn=0, move=f"{move} {seed}"))
        client.play(move)
        logs.append(caplog.messages)
    assert logs[0] == logs[1]
    assert "seat 0 makes move 1" in logs[0]


def test_a_seed_that_nobody_chose_has_62_bits():
    assert max(fresh_seed().bit_length() for _ in range(64)) == 62

"""Faults that other online tables have shipped, each tried over real sockets."""

import asyncio
import json
from unittest.mock import Mock

import pytest
import wakepy

from tablee.api import View
from tablee.bench.relay import Relay
from tablee.bots.thinker import InlineThinker
from tablee.host.archive import Archive
from tablee.host.evening import Evening
from tablee.host.live_match import LiveMatch
from tablee.host.reception import Reception
from tablee.match.seating import with_guest, with_holder
from tablee.net import limits
from tablee.net.address import LOOPBACK, address_at
from tablee.net.wire import Wire
from tablee.protocol.evening import EDITION, HOST, Hello
from tablee.registry import game_ids
from tablee.store.game_file import read_record
from tablee.store.guest_file import GuestFile, Ticket, read_guests
from tests.playing import setup_for
from tests.serving.callers import play_to_the_end, until
from tests.serving.fixtures import Doorway


@pytest.mark.parametrize("game", game_ids())
async def test_the_core_alone_is_enough_to_play_a_game_and_a_rematch(open_table, unthrottled, game):
    table = await open_table(game, guests=2)
    first, second = await table.seat(2)
    watcher = await table.join(watch=True)
    assert [(await each.hears("sync"))["seat"] for each in (first, second, watcher)] == [0, 1, None]
    await play_to_the_end(first, second, watcher)
    assert watcher.latest["scores"] == list(table.live.match.state.result().scores)
    assert len(watcher.all("step")) + watcher.all("sync")[0]["played"] == len(table.live.match.played)
    turns = [first.latest["turn"], second.latest["turn"]]
    await first.send("rematch")
    await first.settle()
    assert first.latest["scores"]
    again = await second.ask("rematch", "sync")
    assert (again["scores"], again["played"]) == (None, 0)
    assert again["turn"] > max(turns)
    assert table.live.match.seed != 1
    assert {message["type"] for message in first.heard} == {"welcome", "sync", "step"}


async def test_a_program_that_is_given_a_whole_team_plays_one_seat_and_a_bot_the_other(open_table):
    table = await open_table("toc", guests=2)
    program = await table.join()
    setup = with_guest(setup_for("toc", people=0), 2, table.evening.guests.numbered(1).ticket)
    table.evening.start(with_holder(setup, 0), allows_hints=False)
    await until(lambda: program.all("sync") and table.live.levels[0])
    assert {message["seat"] for message in program.all("sync")} == {2}


async def test_nothing_of_the_game_comes_before_it_starts(open_table):
    table = await open_table("pic", 2)
    early = await table.join()
    assert (await early.ask("play", turn=0, move="pass"))["code"] == "no-game"
    assert [message["type"] for message in early.heard] == ["welcome", "refused"]


async def test_someone_who_left_before_the_game_holds_no_seat(open_table):
    table = await open_table("pic", 2)
    await (await table.join("Gone")).drop()
    await until(lambda: not table.evening.guests.here())
    await table.seat(2)
    assert "Gone" not in table.live.setup.names()


async def test_moves_are_listed_as_the_api_lists_them_and_only_on_request(open_table):
    table = await open_table("toque", 3, guests=2)
    asking = await table.join()
    silent = await table.join(moves=False)
    assert (await asking.hears("sync"))["moves"] == View("toque", table.live.match.state.view(0)).moves()
    assert (await silent.hears("sync"))["moves"] == []


async def test_a_move_made_while_a_guest_was_away_reaches_them_with_their_draft(open_table):
    table = await open_table("toque", 3)
    away, other, _third = await table.seat(3)
    menu = away.latest["moves"][0]
    await away.send("draft", turn=0, move=menu)
    await away.drop()
    await other.play()
    back = await table.join(token=away.token)
    sync = await back.hears("sync")
    assert (sync["seat"], sync["turn"], sync["view"]["actors"], sync["draft"]) == (0, 0, [0, 2], menu)
    assert [event["type"] for event in sync["events"]] == ["served"]


async def test_a_move_sent_twice_is_played_once(open_table):
    table = await open_table("pic", 2, first=0)
    mover, _rival = await table.seat(2)
    play = {"turn": 0, "move": mover.latest["moves"][0]}
    await mover.send("play", **play)
    assert (await mover.ask("play", **play))["code"] == "stale-turn"
    for wrong in ({"move": "nonsense"}, {"move": 7}, {}, {"move": play["move"], "seat": 1}):
        assert (await mover.ask("play", turn=0, **wrong))["code"] == "stale-turn"
    assert len(table.live.match.played) == 1


async def test_seats_that_act_at_the_same_moment_are_all_taken(open_table):
    table = await open_table("toque", 6)
    cooks = await table.seat(6)
    await asyncio.gather(*(cook.play() for cook in cooks))
    assert len(table.live.match.played) == 6
    assert [cook.all("refused") for cook in cooks] == [[]] * 6


async def test_nobody_acts_for_another_seat_and_a_watcher_not_at_all(open_table):
    table = await open_table("pic", 2, first=0)
    due, rival = await table.seat(2)
    watcher = await table.join(watch=True)
    latecomer = await table.join(token="0" * 32)
    move = due.latest["moves"][0]
    before = table.live.record()
    for caller in (rival, watcher, latecomer):
        for kind in ("play", "draft", "hint-asked", "hand-over"):
            assert (await caller.ask(kind, seat=0, turn=0, move=move, level="easy"))["code"] == "not-your-seat"
        assert (await caller.ask("play", turn=0, move=f"0 {move}"))["type"] == "refused"
        assert (await caller.ask("undo", played=0))["code"] == "needs-consent"
        assert (await caller.ask("claim", seat=0))["code"] == "seat-is-taken"
    assert (await rival.ask("play", turn=0, move=move))["code"] == "not-your-turn"
    assert (latecomer.latest["seat"], table.live.record()) == (None, before)


async def test_a_dead_connection_is_found_and_its_guest_is_seen_to_be_away(open_table, session, monkeypatch):
    assert limits.PING_SECONDS * (limits.UNANSWERED_PINGS + 1) < 15
    monkeypatch.setattr(limits, "PING_SECONDS", 0.25)
    table = await open_table("pic", 2)
    relay = Relay(table.port)
    await relay.open()
    sleeper = await Doorway(session, address_at(LOOPBACK, relay.port, table.address.code)).join()
    (awake,) = await table.seat(1, is_tablee=True)
    await asyncio.sleep(1.5)  # silence alone is no fault
    assert len(table.evening.guests.here()) == 2
    relay.stall()
    assert (await awake.hears("status"))["away"] == [0]
    assert (await (await table.join(token=sleeper.token)).hears("sync"))["seat"] == 0
    relay.close()


async def test_a_second_device_takes_over_and_the_first_is_told(open_table):
    table = await open_table("pic", 2, first=0)
    first, rival = await table.seat(2, is_tablee=True)
    second = await table.join(token=first.token)
    assert await first.why_closed() == "replaced"
    await second.hears("sync")
    await second.play()
    await rival.settle()
    assert rival.latest["status"]["away"] == []  # the first one's going did not take the seat with it


async def test_guests_are_told_when_the_host_leaves(open_table):
    table = await open_table("pic", 2)
    guests = await table.seat(2)
    table.evening.close()
    assert [await guest.why_closed() for guest in guests] == ["host-left"] * 2


async def test_a_welcome_or_a_step_is_sent_only_once_it_is_on_disk(open_table, tmp_path, monkeypatch):
    save = tmp_path / "game.tablee"
    on_disk = {}

    def note(_wire, text):
        message = json.loads(text)
        if message["type"] == "welcome":
            on_disk[message["token"]] = message["token"] in [ticket.token for ticket in read_guests(save).tickets]
        if message["type"] == "step":
            on_disk["step"] = len(read_record(save).moves) == message["played"]
        send(_wire, text)

    send = Wire.send
    monkeypatch.setattr(Wire, "send", note)
    table = await open_table("pic", 2, save=save, first=0)
    mover, _rival = await table.seat(2)
    await mover.play()
    assert list(on_disk.values()) == [True] * 3


@pytest.mark.parametrize(
    ("hello", "who"),
    [
        ({"protocol": 2, "name": {"first": "Zoé"}}, "The host must update"),
        ({"protocol": 0}, "You must update"),
        ({"protocol": True}, "You must update"),
        ({"edition": EDITION + 1, "face": 7}, "The host must update"),
        ({"edition": EDITION - 1}, "You must update"),
    ],
)
async def test_another_version_is_turned_away_at_the_door_and_told_who_must_update(open_table, hello, who):
    table = await open_table("pic", 2)
    caller = await table.join(**hello)
    assert await caller.why_closed() == "wrong-version"
    assert who in caller.heard[-1]["message"]
    assert list(table.evening.guests) == []


async def test_no_two_seats_have_the_same_name(open_table):
    table = await open_table("toque", 6, guests=5)
    bot = setup_for("toque", 6, people=0).seats[5].face
    long = "Anne-Charlotte de la Tour"
    for name in ("Zoé", " zoé\u200b\n", long, long, bot):
        last = await table.join(name)
    names = table.live.setup.names()
    assert names[:5] == ["Zoé", "zoé\u200b 2", "Anne-Charlotte de la", "Anne-Charlotte de 2", bot]
    assert names[5] != bot
    assert len({seat.face for seat in table.live.setup.seats}) == 6
    assert (await last.hears("sync"))["setup"]["seats"][1]["name"] == names[1]


async def test_a_latecomer_watches_and_takes_a_seat_that_was_left_for_the_next_game(open_table, unthrottled):
    table = await open_table("pic", 2)
    staying, leaving = await table.seat(2)
    late = await table.join("Late")
    assert (await late.hears("sync"))["seat"] is None
    await play_to_the_end(staying, leaving)
    await staying.send("rematch")
    await leaving.send("leave")
    assert (await until(lambda: late.all("sync")[1:]))[0]["seat"] == 1


async def test_a_game_that_was_saved_without_its_guests_gives_its_seats_to_whoever_comes(open_table):
    first = await open_table("pic", 2, first=0)
    mover, _rival = await first.seat(2)
    await mover.play()
    again = await open_table("pic", 2, resumed=LiveMatch.resumed(first.live.record()))
    assert [(each.latest["seat"], each.latest["played"]) for each in await again.seat(2)] == [(0, 1), (1, 1)]


async def test_bots_leave_a_moment_after_each_move_and_wait_for_no_guest(open_table):
    table = await open_table("pic", 3, guests=1, pace=3600, first=1)
    (guest,) = await table.seat(1)
    await guest.drop()
    for played in range(3):
        await asyncio.sleep(0.02)
        assert len(table.live.match.played) == played
        table.evening.host._end_rest()


@pytest.mark.parametrize(("guests", "played"), [(0, 0), (1, 1)])
def test_bots_wait_for_the_hosts_screen_only_while_it_is_the_only_one(guests, played):
    clock = Mock()
    own = Ticket(number=HOST, name="", face="", token="own")
    evening = Evening(GuestFile(code="A", port=1, tickets=(own,)), Archive(), InlineThinker(), clock, pace=1)
    for hello in (Hello(token="own"), *[Hello(watch=True)] * guests):
        Reception(evening).hear(Mock(), hello)
    evening.start(setup_for("pic", 2, first=1), allows_hints=False)
    _seconds, end_rest = clock.call_later.call_args.args
    end_rest()
    assert len(evening.live.match.played) == played


async def test_the_computer_is_kept_awake_while_there_are_guests(open_table):
    table = await open_table("pic", 2)
    awake = wakepy.modecount()
    guest = await table.join()
    await until(lambda: wakepy.modecount() == awake + 1)
    await guest.send("leave")
    await until(lambda: wakepy.modecount() == awake)


async def test_no_rematch_waits_for_someone_who_gave_their_seat_to_a_bot_and_went(open_table, unthrottled):
    table = await open_table("pic", 2)
    staying, going = await table.seat(2)
    await going.send("hand-over", seat=1, level="easy")
    await going.drop()
    await play_to_the_end(staying)
    assert (await staying.ask("rematch", "sync"))["setup"]["seats"][1]["level"] == "medium"


async def test_a_seat_left_at_the_final_scores_is_still_its_guests_in_an_encore(open_table, unthrottled):
    table = await open_table("toque", 3, guests=2, rounds=2)
    keen, leaving = await table.seat(2)
    await play_to_the_end(keen, leaving)
    await leaving.ask("leave")
    await keen.play("encore")
    stranger = await table.join()
    back = await table.join(token=leaving.token)
    assert [(await each.hears("sync"))["seat"] for each in (stranger, back)] == [None, 1]


async def test_a_table_that_all_have_left_waits_for_as_many_new_guests(open_table, unthrottled):
    table = await open_table("pic", 2)
    players = await table.seat(2)
    await play_to_the_end(*players)
    watcher = await table.join(watch=True)
    for player in players:
        await player.ask("leave")
    await watcher.send("rematch")
    await watcher.settle()
    assert watcher.latest["scores"]
    firsts = [each.all("sync")[0] for each in await table.seat(2)]
    assert [(sync["seat"], sync["scores"]) for sync in firsts] == [(0, None), (1, None)]

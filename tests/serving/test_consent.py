"""What concerns everyone: an undo, an encore, the record, and a seat that changes hands."""

import pytest

from tablee.host import polls
from tablee.match.match import Match
from tablee.net.codec import Codec
from tablee.protocol.evening import CONSENT_SECONDS, EDITION
from tests.serving.callers import play_to_the_end, until


async def hears_of_absence(caller):
    await until(lambda: any(status["away"] for status in caller.all("status")[-1:]))


async def poll_of(caller):
    return await until(lambda: caller.company["poll"])


async def answer(caller, agrees):
    await caller.send("answer", poll=(await poll_of(caller))["number"], agrees=agrees)


@pytest.fixture
async def cooks(open_table, unthrottled):
    table = await open_table("toque", 3, rounds=2)
    return table, *await table.seat(3, is_tablee=True)


async def test_an_undo_needs_everyone_and_costs_nobody_their_menu(cooks):
    table, asker, served, cooking = cooks
    menus = [cook.latest["moves"][0] for cook in (asker, served, cooking)]
    await asker.play()
    await served.play()
    await cooking.send("draft", turn=0, move=menus[2])
    await asker.send("undo", played=1)
    await answer(served, True)
    await until(lambda: len(cooking.company["poll"]["awaited"]) == 1)
    assert len(table.live.match.played) == 2
    await answer(cooking, True)
    syncs = [(await until(lambda cook=cook: cook.all("sync")[1:]))[0] for cook in (asker, served, cooking)]
    assert [(sync["turn"], sync["draft"]) for sync in syncs] == list(zip([2, 2, 1], menus, strict=True))


async def test_one_no_is_enough_and_nobody_answers_for_another(cooks):
    table, asker, unwilling, _silent = cooks
    watcher = await table.join(watch=True, edition=EDITION)
    await asker.play()
    await asker.send("undo", played=1)
    for caller in (asker, watcher):
        await answer(caller, True)
        await caller.settle()
    assert len(watcher.company["poll"]["awaited"]) == 2
    assert (await asker.ask("undo", played=1))["code"] == "busy"
    await answer(unwilling, False)
    await until(lambda: asker.all("refused")[-1]["code"] == "declined")
    assert len(table.live.match.played) == 1


async def test_silence_means_no(cooks, monkeypatch):
    assert CONSENT_SECONDS == 30
    monkeypatch.setattr(polls, "CONSENT_SECONDS", 0.05)
    table, asker, *_others = cooks
    await asker.play()
    assert (await asker.ask("undo", played=1))["code"] == "declined"
    assert (asker.company["poll"], len(table.live.match.played)) == (None, 1)


async def test_nobody_waits_for_the_absent_or_for_a_program(open_table):
    table = await open_table("toque", 3)
    asker = await table.join(edition=EDITION)
    absent = await table.join(edition=EDITION)
    await table.seat(1)
    await absent.drop()
    await hears_of_absence(asker)
    await asker.play()
    assert (await asker.ask("undo", "sync", played=1))["played"] == 0


async def test_an_encore_needs_everyone(cooks):
    _table, asker, *others = cooks
    await play_to_the_end(asker, *others)
    await asker.send("play", turn=asker.latest["turn"], move="encore")
    await answer(others[0], True)
    await asker.settle()
    assert asker.latest["scores"]
    await answer(others[1], True)
    await until(lambda: asker.latest["scores"] is None)


async def test_the_record_comes_only_when_nothing_in_it_can_matter_and_without_its_seed(cooks):
    table, *players = cooks
    watcher = await table.join(watch=True)
    assert (await players[0].ask("record-asked"))["code"] == "not-over"
    await play_to_the_end(*players)
    assert (await watcher.ask("record-asked"))["code"] == "may-go-on"
    await players[0].send("play", turn=players[0].latest["turn"], move="encore")
    await answer(players[1], False)
    await players[0].hears("refused", after=len(players[0].heard) - 1)
    await watcher.ask("record-asked", "record-given")
    record = Codec().read_from_host(watcher.texts[-1]).record
    assert (record.seed, Match.replayed(record).state.result()) == (0, table.live.match.state.result())
    assert (await players[0].ask("play", turn=players[0].latest["turn"], move="encore"))["code"] == "sealed"
    assert (await players[0].ask("undo", played=len(record.moves)))["code"] == "no-such-move"


async def test_a_player_who_takes_the_record_ends_a_call_for_an_encore(cooks):
    table, asker, reader, _third = cooks
    await play_to_the_end(*cooks[1:])
    await asker.send("play", turn=asker.latest["turn"], move="encore")
    await poll_of(reader)
    await reader.ask("record-asked", "record-given")
    assert (await asker.hears("refused"))["code"] == "sealed"
    assert table.live.match.state.result()


async def test_hints_are_off_unless_the_host_allows_them(cooks):
    table, cook, *_others = cooks
    assert (await cook.ask("hint-asked", turn=0))["code"] == "no-hints"
    table.evening.start(table.live.setup, allows_hints=True)
    await until(lambda: cook.latest["turn"])
    assert (await cook.ask("hint-asked", "hint-given", turn=cook.latest["turn"]))["move"].startswith("serve")


async def test_a_seat_is_lent_until_its_guest_returns(cooks):
    table, asker, other, absent = cooks
    await absent.drop()
    await hears_of_absence(asker)
    await asker.send("hand-over", seat=2, level="easy")
    await answer(other, True)
    assert (await asker.hears("step"))["mover"] == 2
    back = await table.join(token=absent.token)
    assert (await back.hears("sync"))["status"]["levels"] == [None] * 3


@pytest.mark.parametrize("agrees", [True, False])
async def test_someone_who_has_lost_their_token_picks_their_seat_and_it_is_confirmed(cooks, agrees):
    table, first, second, lost = cooks
    await lost.drop()
    await hears_of_absence(first)
    stranger = await table.join("Me again", edition=EDITION)
    await stranger.hears("sync")
    await stranger.send("claim", seat=2)
    await answer(first, True)
    await stranger.settle()
    assert stranger.latest["seat"] is None
    await answer(second, agrees)
    await until(lambda: stranger.all("refused") or stranger.latest["seat"])
    finder = await table.join(token=lost.token)
    seats = [stranger.latest["seat"], (await finder.hears("sync"))["seat"]]
    assert seats == ([2, None] if agrees else [None, 2])


async def test_a_claim_that_was_refused_cannot_be_made_again_at_once(cooks):
    table, first, _second, lost = cooks
    await lost.drop()
    await hears_of_absence(first)
    stranger = await table.join()
    await stranger.send("claim", seat=2)
    await answer(first, False)
    assert (await stranger.hears("refused"))["code"] == "declined"
    assert (await stranger.ask("claim", seat=2))["code"] == "busy"


async def test_a_watcher_cannot_end_the_players_question_by_asking_for_the_record(open_table, unthrottled):
    table = await open_table("pic", 2)
    asker, other = await table.seat(2, is_tablee=True)
    await play_to_the_end(asker, other)
    await asker.send("undo", played=asker.latest["played"])
    await poll_of(other)
    assert (await (await table.join(watch=True)).ask("record-asked", "record-given"))["code"] == "may-go-on"


async def test_the_host_removes_a_guest_and_locks_the_table(cooks):
    table, staying, _other, removed = cooks
    table.evening.lock(True)
    table.evening.remove(3)
    assert await removed.why_closed() == "removed"
    assert (await staying.hears("step"))["mover"] == 2
    assert await (await table.join(token=removed.token)).why_closed() == "locked"
    assert (await (await table.join(token=staying.token)).hears("sync"))["seat"] == 0


async def test_a_restart_needs_everyone_who_still_plays(cooks):
    table, asker, willing, leaver = cooks
    first = table.live
    watcher = await table.join(watch=True, edition=EDITION)
    assert (await watcher.ask("restart"))["code"] == "not-your-seat"
    await asker.send("restart")
    await answer(leaver, False)
    await until(lambda: asker.all("refused") and not willing.company["poll"])
    assert table.live is first
    await leaver.ask("resign", "status", seat=2)
    await asker.send("restart")
    assert len((await poll_of(willing))["awaited"]) == 1
    await answer(willing, True)
    await until(lambda: table.live is not first)
    assert (table.live.setup, table.live.resigned) == (first.setup, [])


async def test_a_guest_resigns_their_own_seat_alone_and_cannot_have_it_back(cooks):
    table, leaver, *_others = cooks
    assert (await leaver.ask("resign", seat=1))["code"] == "not-your-seat"
    await leaver.send("resign", seat=0)
    assert (await leaver.ask("hand-over", seat=0, level=None))["code"] == "resigned"
    await leaver.drop()
    back = await table.join(token=leaver.token, edition=EDITION)
    await back.settle()
    assert (back.latest["status"]["resigned"], bool(table.live.levels[0])) == ([0], True)
    await until(lambda: any(seat == 0 for seat, _move in table.live.match.played))

"""Each limit refuses the one who goes past it, and the others play on."""

import asyncio
import json
import socket

import pytest
from aiohttp import WSCloseCode, WSServerHandshakeError

from tablee.host import guests
from tablee.net import limits
from tests.serving.callers import until


@pytest.fixture
async def table(open_table):
    """Whatever a test does to it, its game must go on."""
    table = await open_table("pic", 2, first=0)
    mover, rival = await table.seat(2)
    yield table
    await mover.play()
    await rival.hears("step")


def padded(size):
    bare = json.dumps({"type": "position-asked", "padding": ""})
    return json.dumps({"type": "position-asked", "padding": "x" * (size - len(bare))})


async def test_a_message_has_64_kB_at_most(table):
    caller = await table.join(watch=True)
    await caller.socket.send_str(padded(65536))
    await caller.hears("position-given")
    await caller.socket.send_str(padded(65537))
    await until(lambda: caller.socket.closed)
    assert caller.socket.close_code == WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize("text", ["", "play", "[]", '{"type": 3}', '{"type": "play"}', "[" * 60_000])
async def test_what_cannot_be_read_is_refused_and_what_is_unknown_is_ignored(table, text):
    caller = await table.join(watch=True)
    await caller.send("wave", to="everyone")
    await caller.socket.send_str(text)
    await caller.hears("refused")
    await caller.settle()
    assert [message["code"] for message in caller.all("refused")] == ["bad-message"]


def test_the_throttle_lets_thirty_messages_through_each_second(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    throttle = limits.Throttle(limits.GUEST_MESSAGES_A_SECOND)
    for _ in range(89):
        now[0] += throttle.delay()
    assert now[0] == pytest.approx(102)


async def test_a_fast_guest_is_read_slowly_and_not_dropped(table, monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.1)
    hasty = await table.join(watch=True)
    for _ in range(70):
        await hasty.send("rematch")
    await (await table.join(watch=True)).settle()
    assert len(hasty.all("refused")) < 70
    await until(lambda: len(hasty.all("refused")) == 70)


async def test_there_are_64_sockets_at_most(table):
    idle = [await table.knock() for _ in range(62)]
    assert await (await table.knock()).why_closed() == "table-full"
    await idle[0].drop()
    await until(lambda: idle[0].socket.closed)
    assert (await table.join(watch=True)).token


async def test_a_player_who_comes_back_to_a_full_table_takes_an_onlookers_place(open_table, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 4)
    table = await open_table("pic", 2)
    away, _rival = await table.seat(2)
    await away.drop()
    await until(lambda: len(table.evening.guests.here()) == 1)
    *_earlier, latest = [await table.join(watch=True) for _ in range(3)]
    assert await (await table.join(token=latest.token[::-1])).why_closed() == "table-full"
    assert (await (await table.join(token=away.token)).hears("sync"))["seat"] == 0
    assert await latest.why_closed() == "table-full"


async def test_connections_that_ask_for_nothing_cannot_pile_up(table, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_CONNECTIONS", 5)
    ends = []
    for _ in range(20):
        ends.append(await asyncio.open_connection("127.0.0.1", table.port))
        await asyncio.sleep(0.002)
    await until(lambda: sum(reader.at_eof() for reader, _writer in ends) >= 12)
    assert (await table.join(watch=True)).token
    for _reader, writer in ends:
        writer.close()


async def test_a_menu_that_would_take_seconds_to_paint_is_refused(open_table):
    cook, *_others = await (await open_table("toque", 3)).seat(3)
    for kind in ("play", "draft"):
        assert (await cook.ask(kind, turn=0, move=cook.latest["moves"][0] + "!" * 2000))["code"] == "move-too-long"


async def test_hello_comes_first_and_soon(table, monkeypatch):
    rude = await table.knock()
    await rude.send("rematch")
    assert await rude.why_closed() == "no-hello"
    assert limits.HELLO_SECONDS == 10
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.3)
    polite = await table.join(watch=True)
    mumbling = await table.knock()
    await mumbling.socket.send_str("hello")
    assert await mumbling.why_closed() == "no-hello"
    assert (await polite.ask("hello", protocol=1))["code"] == "said-hello"


async def test_a_connection_that_asks_for_nothing_is_dropped(open_table, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.2)
    table = await open_table("pic", 2)
    guest = await table.join()
    reader, writer = await asyncio.open_connection("127.0.0.1", table.port)
    assert await asyncio.wait_for(reader.read(), 20) == b""
    writer.close()
    assert not guest.socket.closed


async def test_ten_wrong_codes_bar_an_address(table, session):
    async def status(path):
        async with session.get(f"http://{table.address.place}/{path}") as response:
            return response.status

    assert await status(table.address.code.lower()) == 200
    assert {await status("favicon.ico") for _ in range(11)} == {404}
    assert [await status(f"WRONG{number}/seat") for number in range(11)] == [404] * 10 + [429]
    assert await status(table.address.code) == 429


def test_the_bar_is_for_one_address_and_one_minute():
    now = [0]
    wrong = limits.WrongCodes(lambda: now[0])
    for _ in range(10):
        wrong.note("one")
    now[0] = 59
    assert (wrong.bars("one"), wrong.bars("another")) == (True, False)
    now[0] = 60
    assert not wrong.bars("one")


async def test_a_guest_who_does_not_read_is_cut_off(open_table, unthrottled, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 100_000)
    table = await open_table("toque", 3)
    cook, *_others = await table.seat(3)
    deaf = await table.session.ws_connect(table.address.seat_url)
    deaf.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    await deaf.send_json({"type": "hello", "protocol": 1, "watch": True})
    await until(lambda: len(table.evening.guests.here()) == 4)
    for _ in range(5000):
        if len(table.evening.guests.here()) == 4:
            await deaf.send_json({"type": "position-asked"})
            await asyncio.sleep(0.001)
    assert len(table.evening.guests.here()) == 3
    await cook.play()


async def test_those_who_came_and_went_are_not_remembered_for_ever(table, monkeypatch):
    monkeypatch.setattr(guests, "MOST_REMEMBERED", 3)
    for _ in range(10):
        await (await table.join()).drop()
    assert len(list(table.evening.guests)) <= 2 + 4


@pytest.mark.parametrize(
    "origin", ["http://elsewhere.invalid", "null", "http://127.0.0.1", "file://{place}", "http://["]
)
async def test_an_origin_must_match_the_host(table, origin):
    with pytest.raises(WSServerHandshakeError) as refusal:
        await table.knock(origin=origin.format(place=table.address.place))
    assert refusal.value.status == 403


async def test_its_own_origin_is_welcome_even_behind_a_proxy(table):
    await table.knock(origin=f"http://{table.address.place}")
    await table.knock(origin="https://Table.invalid", headers={"Host": "table.invalid:443"})
    assert len(table.evening.guests.here()) == 2  # neither has said hello


@pytest.mark.parametrize(
    "path", ["", "page.html", "../pyproject.toml", "{code}/../../pyproject.toml", "{code}/page.css"]
)
async def test_it_serves_its_own_files_alone_under_a_strict_policy(table, session, path):
    reader, writer = await asyncio.open_connection("127.0.0.1", table.port)
    writer.write(f"GET /{path.format(code=table.address.code)} HTTP/1.0\r\n\r\n".encode())
    assert b" 404 " in await reader.readline()
    writer.close()
    async with session.get(str(table.address)) as response:
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]

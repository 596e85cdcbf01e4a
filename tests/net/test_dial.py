"""A guest's connection, against hosts that misbehave or stand behind TLS."""

import asyncio
import json
import ssl
from contextlib import asynccontextmanager

import pytest
import trustme
from aiohttp import connector, web
from aiohttp.test_utils import TestServer

from tablee.net import limits
from tablee.net.address import read_address
from tablee.net.dial import Dial
from tablee.protocol.evening import EDITION, Closed, Hello, Interrupted, Welcome
from tests.serving.callers import until

WELCOME = json.dumps({"type": "welcome", "token": "t", "guest": 1, "name": "A"})


@asynccontextmanager
async def dialling(texts, tls=None):
    """A host that says these things to each caller. Yields what the guest hears, and the hellos."""
    hellos = []

    async def seat(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        hellos.append(await socket.receive_json())
        for text in texts:
            await socket.send_str(text)
        async for _frame in socket:
            pass
        return socket

    application = web.Application()
    application.router.add_get("/games/ACEF34/seat", seat)
    server = TestServer(application, host="127.0.0.1")
    await server.start_server(ssl=tls)
    heard = []
    dial = Dial(read_address(str(server.make_url("/games/ACEF34"))), Hello(edition=EDITION), heard.append)
    calling = asyncio.create_task(dial.run())
    yield heard, hellos
    calling.cancel()
    await asyncio.gather(calling, return_exceptions=True)
    await server.close()


@pytest.mark.parametrize(
    "text",
    [
        "nonsense",
        '{"type": "status", "levels": []}',
        '{"type": "hint-given", "seat": 3, "turn": 0, "move": null}',
        '{"type": "welcome", "token": "t", "guest": 1, "name": "A\\nB"}',
    ],
)
async def test_it_hangs_up_on_a_host_that_makes_no_sense(text):
    async with dialling([WELCOME, '{"type": "fireworks"}', text]) as (heard, _hellos):
        await until(lambda: len(heard) == 2)
        assert (type(heard[1]), heard[1].code) == (Closed, "bad-host")


async def test_it_takes_no_message_past_the_limit_and_comes_back_with_its_token(monkeypatch):
    monkeypatch.setattr(limits, "HOST_MESSAGE_BYTES", 1000)
    async with dialling([WELCOME, json.dumps({"type": "company", "padding": "x" * 1000})]) as (heard, hellos):
        await until(lambda: len(heard) > 2)
        assert [type(each) for each in heard[:3]] == [Welcome, Interrupted, Welcome]
        assert [hello["token"] for hello in hellos[:2]] == [None, "t"]


async def test_it_does_not_wait_for_ever_for_a_welcome(monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.1)
    async with dialling([]) as (heard, _hellos):
        assert (await until(lambda: heard))[0].code == "unreachable"


@pytest.mark.parametrize("is_trusted", [True, False])
async def test_an_https_address_is_reached_over_wss_if_its_certificate_is_trusted(monkeypatch, is_trusted):
    authority = trustme.CA()
    serving = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(serving)
    trusting = ssl.create_default_context()
    if is_trusted:
        authority.configure_trust(trusting)
    monkeypatch.setattr(connector, "_SSL_CONTEXT_VERIFIED", trusting)
    async with dialling([WELCOME], serving) as (heard, _hellos):
        first = (await until(lambda: heard))[0]
        assert first == (Welcome(token="t", guest=1, name="A") if is_trusted else Closed(code="bad-certificate"))

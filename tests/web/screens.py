"""A page without a browser: it speaks to the painter by hand."""

from tablee.protocol.evening import EDITION
from tests.serving.callers import Caller, until

SIT = {
    "size": {"width": 360, "height": 548, "ratio": 100},
    "touch": True,
    "address": "",
    "preferences": {"speed": "instant"},
    "pictures": [],
}


async def knock(table, **hello):
    page = Caller(await table.session.ws_connect(f"{table.address}/screen"))
    await page.ask("hello", "welcome", protocol=1, edition=EDITION, **hello)
    return page


async def sit(table, pictures=(), **hello):
    page = await knock(table, **hello)
    await page.ask("sit", "bar", **SIT | {"pictures": list(pictures)})
    return page


async def due(page):
    await until(lambda: page.all("bar")[-1]["isDue"])
    return page.all("frame")[-1]


def every_sprite(page):
    return [sprite for frame in page.all("frame") for sprite in frame["sprites"] if isinstance(sprite, dict)]


async def sprites_when_due(page):
    await due(page)
    return {sprite["id"]: sprite for sprite in every_sprite(page)}

"""Takes the docs' pictures of phones, in Chromium, at a real table on the loopback address."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath
from PySide6.QtWidgets import QApplication

from tablee.bench.hosting import hosting
from tablee.bench.phone import Phone, chromium
from tablee.match.seating import laid_for
from tablee.match.setup import quick_setup
from tablee.protocol.match import HandOver
from tablee.serving.orders import Start
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.party import Party
from tablee.ui.style import palette
from tablee.ui.style.painting import SMOOTH, inset, rounded, row

NAMES = ("Basile", "Madeleine", "Romarin")
PHONE = QSize(390, 664)
BEZEL = 12
SETTLING_SECONDS = 1.5
MOMENTS: dict[str, Callable[[Any], object]] = {
    "toque": lambda _view: True,
    "pic": lambda view: view.bag_size < 28 and not view.to_take,
    "toc": lambda view: len(view.history) > 30 and min(view.hand_sizes) > 3 and not view.swapping,
    "boursicocotte": lambda view: len(view.pile) < 26 and view.phase == "bid" and view.auction.bid,
}


async def _keep_painting() -> None:
    while True:
        QApplication.processEvents()
        await asyncio.sleep(0.01)


@asynccontextmanager
async def three_phones(party: Party) -> AsyncIterator[list[Phone]]:
    painting = asyncio.create_task(_keep_painting())
    async with chromium() as browser:
        phones = [await Phone.switched_on(browser, pixel_ratio=2) for _ in NAMES]
        for phone, name in zip(phones, NAMES, strict=True):
            await phone.page.add_init_script("localStorage['tablee:preferences'] = JSON.stringify({speed: 'instant'})")
            await phone.join(str(party.connection.address), name)
        await asyncio.sleep(SETTLING_SECONDS)
        yield phones
    painting.cancel()


def begin(party: Party, game: str, players: int, seed: int) -> None:
    setup = laid_for(quick_setup(game, Random(seed), players), [], party.visit.players())
    party.connection.order(Start(setup=setup.settled(), allows_hints=False, seed=seed))


async def _let_bots_play(party: Party, until: Callable[[Any], object]) -> None:
    """The guests have their seats back once the public view is as wanted."""
    await asyncio.sleep(SETTLING_SECONDS)
    client = party.visit.client
    assert client
    for seat in client.setup.people:
        client.send(HandOver(seat=seat, level="expert" if client.setup.game == "toque" else "medium"))
    while not until(client.view):
        await asyncio.sleep(0.005)
    for seat in client.setup.people:
        client.send(HandOver(seat=seat, level=None))
    await asyncio.sleep(4 * SETTLING_SECONDS)


async def _photograph(phone: Phone) -> QImage:
    return QImage.fromData(await phone.page.screenshot())


async def _cook(phone: Phone) -> None:
    tiles = await phone.movable()
    for tile, place in zip(tiles[::3], ("new-dish", "line:0:1", "new-dish", "line:1:1"), strict=True):
        await phone.drag(tile, phone.target(place))


async def _read_out(phones: list[Phone]) -> None:
    for _menu in range(2 * len(phones)):
        for phone in phones:
            if await phone.press_one_of(await phone.ready(), "next"):
                break  # the other phones are about to change
        await asyncio.sleep(SETTLING_SECONDS)


async def _take(bistro: Bistro, party: Party) -> tuple[QImage, list[QImage], list[QImage]]:
    """The shared screen, the phones at that table, and one phone at each game."""
    async with three_phones(party) as phones:
        begin(party, "toque", players=4, seed=15)
        await _let_bots_play(party, lambda view: view.phase == "vote")
        await _read_out(phones)
        for phone in phones[:2]:
            await phone.drag_one_of(await phone.movable(), Random(1))
        await asyncio.sleep(SETTLING_SECONDS)
        shared = bistro.grab().toImage()
        at_one_table = [await _photograph(phone) for phone in phones]
        at_each_game = []
        for game, until in MOMENTS.items():
            begin(party, game, players=4, seed=3)
            await _let_bots_play(party, until)
            due = [phone for phone in phones if await phone.is_due()]
            if game == "toque":
                await _cook(due[0])
            await asyncio.sleep(SETTLING_SECONDS)
            at_each_game.append(await _photograph((due or phones)[0]))
    return shared, at_one_table, at_each_game


def _framed(painter: QPainter, picture: QImage, place: QRectF, radius: float) -> None:
    rounded(painter, inset(place, -BEZEL), radius + BEZEL, palette.SLATE)
    outline = QPainterPath()
    outline.addRoundedRect(place, radius, radius)
    painter.save()
    painter.setClipPath(outline)
    painter.drawImage(place, picture.scaled(place.size().toSize(), mode=Qt.TransformationMode.SmoothTransformation))
    painter.restore()


def _arranged(size: QSize, screens: list[tuple[QImage, QRectF]]) -> QImage:
    sheet = QImage(size, QImage.Format.Format_RGB32)
    sheet.fill(QColor(palette.CREAM))
    with QPainter(sheet) as painter:
        painter.setRenderHints(SMOOTH)
        for picture, place in screens:
            _framed(painter, picture, place, radius=12 if place.height() > place.width() else 2)
    return sheet


def phone_pictures(bistro: Bistro) -> dict[str, QImage]:
    bistro.staff.evenings.pace = 0.3
    with hosting(bistro) as party:
        shared, at_one_table, at_each_game = asyncio.run(_take(bistro, party))
    beside = row(QPointF(1488, 300), len(at_one_table), 0.78 * PHONE.width(), 0.78 * PHONE.height(), gap=38)
    abreast = row(QPointF(870, 362), len(at_each_game), PHONE.width(), PHONE.height(), gap=42)
    screen = (shared, QRectF(30, 41, 921, 518))
    return {
        "together.jpg": _arranged(QSize(2012, 600), [screen, *zip(at_one_table, beside, strict=True)]),
        "phones.jpg": _arranged(QSize(1740, 724), list(zip(at_each_game, abreast, strict=True))),
    }

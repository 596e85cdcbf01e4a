"""Each takes one step of its game by touch, knowing only what the page shows."""

import asyncio
from random import Random

RNG = Random(1)
FINAL = "finale:table"


def starting(ready, prefix):
    return [name for name in ready if name.startswith(prefix)]


async def play_toque(phone, ready):
    if await phone.press_one_of(ready, "serve", "vote", "keep", "redraw"):
        return
    if tokens := starting(ready, "token:"):
        unplaced = [token for token in tokens if "slate" not in await phone.piece(token).get_attribute("aria-label")]
        await phone.tap(phone.piece(unplaced[0]))
        await phone.tap(phone.target(starting(await phone.lit(), "slate:")[len(tokens) - len(unplaced)]))
    elif tiles := starting(ready, "tile:"):
        await phone.drag_one_of(tiles[len(starting(ready, "gap:")) // 2 :], RNG, "new-dish")


async def play_pic(phone, ready):
    if await phone.press_one_of(ready, "confirm", "take", "pass"):
        return
    tiles = starting(ready, "market:") + starting(ready, "hand:")
    RNG.shuffle(tiles)
    if not await phone.drag_one_of(tiles, RNG):
        await phone.press_one_of(ready, "back")


async def play_toc(phone, ready):
    if await phone.press_one_of(ready, "fold"):
        return
    pawns = starting(ready, "pawn:")
    cards = starting(ready, "card:")
    if "back" in ready:
        await phone.drag_one_of(pawns, RNG)
    else:
        await phone.drag_one_of(cards, RNG, "partner", "discards", *(f"pawn:{number}" for number in range(24)))


async def play_boursicocotte(phone, ready):
    notes = starting(ready, "note:")
    if notes and not starting(ready, "laid:") and "cheapest" not in ready:
        await phone.drag_one_of(notes[:1], RNG)
    elif not await phone.press_one_of(ready, "cheapest", "confirm", "sell", "out"):
        await phone.drag_one_of(starting(ready, "pile:") + starting(ready, "pen:"), RNG)


THUMBS = {"toque": play_toque, "pic": play_pic, "toc": play_toc, "boursicocotte": play_boursicocotte}


async def play_to_the_end(phone, game, patience=120):
    async with asyncio.timeout(patience):
        while FINAL not in (ready := await phone.ready()):
            if await phone.page.locator("#bar.due").count():
                await THUMBS[game](phone, ready)
            else:
                await asyncio.sleep(0.02)

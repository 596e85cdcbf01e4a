"""Each takes one step of its game by touch, knowing only what the page shows."""

import asyncio
from random import Random

RNG = Random(1)
FINAL = "finale:table"


async def press_one_of(phone, ready, *prefixes):
    name = next((name for prefix in prefixes for name in ready if name.split(":")[0] == prefix), None)
    if name:
        await phone.tap(phone.piece(name))
    return name is not None


async def drag_one_of(phone, pieces, *preferred):
    """The first that has somewhere to go: to a preferred place, or else to any that lights up."""
    for piece in pieces:
        below = await phone.lift(piece)
        lit = await phone.lit()
        if lit:
            x, y = await phone.centre(phone.target(next((name for name in preferred if name in lit), RNG.choice(lit))))
            await phone.touch("touchMove", (x, y + below))
            await phone.let_go()
            return True
        await phone.touch("touchCancel")
    return False


def starting(ready, prefix):
    return [name for name in ready if name.startswith(prefix)]


async def play_toque(phone, ready):
    if await press_one_of(phone, ready, "serve", "vote", "keep", "redraw"):
        return
    if tokens := starting(ready, "token:"):
        unplaced = [token for token in tokens if "slate" not in await phone.piece(token).get_attribute("aria-label")]
        await phone.tap(phone.piece(unplaced[0]))
        await phone.tap(phone.target(starting(await phone.lit(), "slate:")[len(tokens) - len(unplaced)]))
    elif tiles := starting(ready, "tile:"):
        await drag_one_of(phone, tiles[len(starting(ready, "gap:")) // 2 :], "new-dish")


async def play_pic(phone, ready):
    if await press_one_of(phone, ready, "confirm", "take", "pass"):
        return
    tiles = starting(ready, "market:") + starting(ready, "hand:")
    RNG.shuffle(tiles)
    if not await drag_one_of(phone, tiles):
        await press_one_of(phone, ready, "back")


async def play_toc(phone, ready):
    if await press_one_of(phone, ready, "fold"):
        return
    pawns = starting(ready, "pawn:")
    cards = starting(ready, "card:")
    if "back" in ready:
        await drag_one_of(phone, pawns)
    else:
        await drag_one_of(phone, cards, "partner", "discards", *(f"pawn:{number}" for number in range(24)))


async def play_boursicocotte(phone, ready):
    notes = starting(ready, "note:")
    if notes and not starting(ready, "laid:") and "cheapest" not in ready:
        await drag_one_of(phone, notes[:1])
    elif not await press_one_of(phone, ready, "cheapest", "confirm", "sell", "out"):
        await drag_one_of(phone, starting(ready, "pile:") + starting(ready, "pen:"))


THUMBS = {"toque": play_toque, "pic": play_pic, "toc": play_toc, "boursicocotte": play_boursicocotte}


async def play_to_the_end(phone, game, patience=120):
    async with asyncio.timeout(patience):
        while FINAL not in (ready := await phone.ready()):
            if await phone.page.locator("#bar.due").count():
                await THUMBS[game](phone, ready)
            else:
                await asyncio.sleep(0.02)

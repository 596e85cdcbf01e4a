"""Each takes one step of its game by touch, knowing only what the page shows. The bench and the tests share them."""

from random import Random

from tablee.bench.phone import Phone

PAWNS = tuple(f"pawn:{number}" for number in range(24))


def _starting(names: list[str], prefix: str) -> list[str]:
    return [name for name in names if name.startswith(prefix)]


async def _play_toque(phone: Phone, ready: list[str], rng: Random) -> None:
    if await phone.press_one_of(ready, "next", "serve", "vote", "keep", "redraw"):
        return
    if tokens := _starting(ready, "token:"):
        unplaced = [token for token in tokens if "slate" not in await phone.name_of(token)]
        await phone.tap(phone.piece(unplaced[0]))
        slates = _starting(await phone.lit(), "slate:")
        await phone.tap(phone.target(slates[len(tokens) - len(unplaced)]))
    elif tiles := _starting(ready, "tile:"):
        on_the_slate = len(_starting(ready, "gap:")) // 2
        await phone.drag_one_of(tiles[on_the_slate:], rng, "new-dish")


async def _play_pic(phone: Phone, ready: list[str], rng: Random) -> None:
    if await phone.press_one_of(ready, "confirm", "take", "pass"):
        return
    tiles = _starting(ready, "market:") + _starting(ready, "hand:")
    rng.shuffle(tiles)
    if not await phone.drag_one_of(tiles, rng):
        await phone.press_one_of(ready, "back")


async def _play_toc(phone: Phone, ready: list[str], rng: Random) -> None:
    if await phone.press_one_of(ready, "fold", "force"):
        return
    if "back" in ready:
        await phone.drag_one_of(_starting(ready, "pawn:"), rng)
    else:
        await phone.drag_one_of(_starting(ready, "card:"), rng, "partner", "discards", *PAWNS)


async def _play_boursicocotte(phone: Phone, ready: list[str], rng: Random) -> None:
    notes = _starting(ready, "note:")
    if notes and not _starting(ready, "laid:") and "cheapest" not in ready:
        await phone.drag_one_of(notes[:1], rng)
    elif not await phone.press_one_of(ready, "cheapest", "confirm", "sell", "pass"):
        await phone.drag_one_of(_starting(ready, "pile:") + _starting(ready, "pen:"), rng)


THUMBS = {"toque": _play_toque, "pic": _play_pic, "toc": _play_toc, "boursicocotte": _play_boursicocotte}


async def take_a_step(phone: Phone, game: str, rng: Random) -> None:
    """The phone must be set to English."""
    await THUMBS[game](phone, await phone.ready(), rng)

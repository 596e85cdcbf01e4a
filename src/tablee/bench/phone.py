"""A phone, as Playwright and Chromium can play one. The bench and the tests share it."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random

from playwright.async_api import Browser, CDPSession, Locator, Page, async_playwright

QUIET = ("--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
PIXEL_RATIO = 3
RIDE = 22  # a carried piece rides this far above the finger, and half its own height more
UNTIL_ANSWERED = """async () => {
    const isBusy = () => document.querySelector("#pieces").ariaBusy === "true";
    for (let tries = 0; tries < 5000 && isBusy(); tries += 1) await new Promise((wake) => setTimeout(wake, 4));
}"""
Point = tuple[float, float]


def chromium_path() -> str | None:
    return shutil.which("chromium") or shutil.which("chromium-browser")


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)
        yield browser
        await browser.close()


class Phone:
    """It finds things by the ids of sprites, targets and choices, and touches the screen where they are."""

    def __init__(self, page: Page, screen: CDPSession) -> None:
        self.page = page
        self.screen = screen

    @classmethod
    async def switched_on(
        cls, browser: Browser, size: tuple[int, int] = (390, 664), language: str = "en", pixel_ratio: int = PIXEL_RATIO
    ) -> "Phone":
        context = await browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=pixel_ratio,
            is_mobile=True,
            has_touch=True,
            locale=language,
        )
        page = await context.new_page()
        return cls(page, await context.new_cdp_session(page))

    async def join(self, address: str, name: str) -> None:
        await self.page.goto(address)
        await self.page.get_by_role("textbox").fill(name)
        await self.page.keyboard.press("Enter")
        await self.page.locator("#pieces img").first.wait_for()

    def piece(self, name: str) -> Locator:
        return self.page.locator(f'#handles [data-id="{name}"]')

    def target(self, name: str) -> Locator:
        return self.page.locator(f'#targets [data-id="{name}"]')

    async def name_of(self, piece: str) -> str:
        return await self.piece(piece).get_attribute("aria-label") or ""

    async def is_due(self) -> bool:
        return bool(await self.page.locator("#bar.due").count())

    async def ready(self, prefix: str = "") -> list[str]:
        """The pieces that invite a touch."""
        return [name for name in await self._ids("#handles .ready") if name.startswith(prefix)]

    async def movable(self) -> list[str]:
        return await self._ids("#handles .movable")

    async def lit(self) -> list[str]:
        return await self._ids("#targets button")

    async def _ids(self, selector: str) -> list[str]:
        ids: list[str] = await self.page.locator(selector).evaluate_all("all => all.map(each => each.dataset.id)")
        return ids

    async def centre(self, thing: Locator) -> Point:
        box = await thing.bounding_box()
        assert box
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def touch(self, kind: str, *points: Point) -> None:
        touches = [{"x": x, "y": y} for x, y in points]
        await self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    async def tap(self, thing: Locator, seconds: float = 0) -> None:
        await self.touch("touchStart", await self.centre(thing))
        await asyncio.sleep(seconds)
        await self.let_go()

    async def let_go(self) -> None:
        await self.touch("touchEnd")
        await self.wait_for_answer()

    async def wait_for_answer(self) -> None:
        await self.page.evaluate(UNTIL_ANSWERED)

    async def choose(self, *choices: str) -> None:
        """The first is in the bar, unless a sheet is open."""
        for choice in choices:
            await self.page.locator(f'#sheet[open] [data-id="{choice}"], #bar [data-id="{choice}"]:visible').last.tap()

    async def lift(self, piece: str) -> float:
        """Returns how far below the finger must be from where the piece is wanted."""
        box = await self.piece(piece).bounding_box()
        assert box
        x, y = await self.centre(self.piece(piece))
        await self.touch("touchStart", (x, y))
        await self.touch("touchMove", (x, y - 20))
        return min(box["height"], 60) / 2 + RIDE

    async def carry(self, piece: str, place: Locator) -> None:
        below = await self.lift(piece)
        x, y = await self.centre(place)
        await self.touch("touchMove", (x, y + below))

    async def drag(self, piece: str, place: Locator) -> None:
        await self.carry(piece, place)
        await self.let_go()

    async def press_one_of(self, names: Sequence[str], *kinds: str) -> bool:
        """Of the first of those kinds that there is. Says whether there was any."""
        name = next((name for kind in kinds for name in names if name.partition(":")[0] == kind), None)
        if name:
            await self.tap(self.piece(name))
        return name is not None

    async def drag_one_of(self, pieces: Sequence[str], rng: Random, *preferred: str) -> bool:
        """The first that has somewhere to go: to a preferred place, or else to any that lights up."""
        for piece in pieces:
            below = await self.lift(piece)
            if lit := await self.lit():
                x, y = await self.centre(
                    self.target(next((name for name in preferred if name in lit), rng.choice(lit)))
                )
                await self.touch("touchMove", (x, y + below))
                await self.let_go()
                return True
            await self.touch("touchCancel")
        return False

import multiprocessing
import os

import pytest
from playwright.async_api import expect

from tablee.bench.phone import Phone, chromium, chromium_path

expect.set_options(timeout=30_000)
NO_BROWSER = "this needs Chromium on the PATH. On Debian: sudo apt-get install chromium"
INSTANT = """if (location.host) localStorage["tablee:preferences"] ??= JSON.stringify({speed: "instant"});"""
# Time runs fast for the page alone, so that no test waits for a control to stop being fresh.
HURRY = "const now = performance.now.bind(performance); performance.now = () => now() * 1000;"


@pytest.fixture
async def browser():
    if chromium_path() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    async with chromium() as browser:
        yield browser


@pytest.fixture
async def new_phone(browser, unthrottled):
    """Any error in a page, or anything that its policy refuses, fails the test."""
    faults = []

    async def new_phone(size=(390, 664), language="en"):
        phone = await Phone.switched_on(browser, size, language, pixel_ratio=1)
        page = phone.page
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda entry: "Content Security Policy" in entry.text and faults.append(entry.text))
        await page.add_init_script(INSTANT)
        await page.add_init_script(HURRY)
        return phone

    yield new_phone
    assert faults == []


@pytest.fixture
def painters():
    """Finds the painter processes that this one has started."""
    return lambda: [child for child in multiprocessing.active_children() if child.name == "painter"]

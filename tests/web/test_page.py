"""What a guest can do in a real browser, and what happens to them there."""

import re

import pytest
from playwright.async_api import expect

from tablee.bench.relay import Relay
from tablee.net.address import LOOPBACK, address_at
from tests.serving.callers import until

MARKUP = "<img src=x>"


@pytest.fixture
async def kitchen(open_table):
    return await open_table("toque", players=3, guests=1, lang="en")


async def lay(phone, count):
    tiles = (await phone.ready("tile:"))[:count]
    for tile in tiles:
        await phone.drag(tile, phone.target("new-dish"))
    return tiles


async def expect_on_the_slate(phone, tiles):
    for tile in tiles:
        await expect(phone.piece(tile)).to_have_accessible_name(re.compile("on your slate"))


async def test_nothing_half_made_is_lost(kitchen, new_phone, painters):
    relay = Relay(kitchen.port, delay=lambda: 0)
    await relay.open()
    phone = await new_phone()
    page = phone.page
    await phone.join(str(address_at(LOOPBACK, relay.port, kitchen.address.code)), "Zoé")
    tiles = await lay(phone, 2)
    await phone.tap(phone.piece("gap:0:0"))
    await page.locator("#field input").fill("with so")
    await phone.wait_for_answer()

    await page.reload()
    await expect(page.locator("#field input")).to_have_value("with so")

    relay.cut()
    await expect(page.locator("#trouble")).to_contain_text("The connection is lost.")
    assert await page.locator("#table").evaluate("table => table.inert")
    await expect(page.locator("#trouble")).to_be_hidden()
    await expect(page.locator("#field input")).to_have_value("with so")

    await page.goto("about:blank")
    await until(lambda: not kitchen.evening.guests.here())
    await page.go_back()
    await expect_on_the_slate(phone, tiles)

    await page.set_viewport_size({"width": 664, "height": 390})
    await expect(page.locator("#notice")).to_contain_text("upright")
    await page.set_viewport_size({"width": 390, "height": 664})

    (painter,) = painters()
    painter.kill()
    await expect(page.locator("#field")).to_be_hidden()
    await expect_on_the_slate(phone, tiles)
    await phone.drag((await phone.ready("tile:"))[5], phone.target("new-dish"))
    await until(lambda: str(kitchen.live.drafts.get(0)).count("[") == 3)
    assert [guest.ticket.name for guest in kitchen.evening.guests] == ["Zoé"]
    relay.close()


async def test_a_refusal_explains_itself_and_leads_to_its_rule(kitchen, new_phone):
    phone = await new_phone()
    page = phone.page
    await phone.join(str(kitchen.address), "Zoé")
    await expect(page).to_have_title(re.compile("your turn"))
    tile = (await phone.ready("tile:"))[0]
    await phone.drag(tile, phone.piece("panel:1"))
    await expect(page.locator("#voice")).to_contain_text("cannot go there")
    await phone.tap(phone.piece(tile), seconds=0.7)
    await expect(page.get_by_alt_text(re.compile("^[^.]+\\. (A|An) "))).to_be_visible()
    assert await phone.lit() == []  # a long press explains, and picks nothing up
    await phone.tap(page.get_by_alt_text(re.compile("^[^.]+\\. (A|An) ")))
    await phone.tap(phone.piece("serve"))
    x, y = await phone.centre(page.get_by_alt_text("A menu needs"))
    await phone.touch("touchStart", (x - 110, y))  # beside its link
    await phone.let_go()
    assert await phone.lit() == []  # a tap on a note only takes it away, though tiles lie under it
    await phone.tap(phone.piece(tile))
    await phone.tap(phone.target("new-dish"))
    await expect_on_the_slate(phone, [tile])
    await phone.tap(phone.piece("serve"))
    await phone.tap(phone.piece("note:rule"))
    await expect(page.locator("#sheet .marked")).to_contain_text("at least 4")
    await expect(page.locator("#sheet .marked")).to_be_in_viewport()
    await phone.choose("done", "menu", "undo")
    await expect(phone.piece("wipe")).to_be_hidden()

    await phone.piece(tile).press("Enter")
    await page.keyboard.press("Enter")
    await expect_on_the_slate(phone, [tile])


async def test_a_name_stays_text_and_each_guest_has_their_own_settings(open_table, new_phone):
    table = await open_table("pic", players=2)
    first, second = [await new_phone(), await new_phone(language="fr-FR")]
    asked = []
    second.page.on("request", lambda request: asked.append(request.url))
    await first.join(str(table.address), MARKUP)
    await first.tap(first.piece("settings"))
    await first.choose("face:Prune", "muted:true", "done")
    await second.join(str(table.address).lower() + "/", "Zoé")
    await expect(second.page.locator("#status")).to_contain_text(MARKUP)
    assert [seat.face for seat in table.live.setup.seats] == ["Prune", "Basile"]

    await expect(first.page).to_have_title(re.compile("your turn"))
    await first.drag((await first.ready("hand:"))[0], first.target("a1"))
    if "confirm" in await first.ready():
        await first.tap(first.piece("confirm"))
    await until(lambda: table.live.match.played)
    await second.choose("menu", "log")
    await expect(second.page.locator("#sheet")).to_contain_text(MARKUP)

    await first.choose("menu", "undo")
    await expect(second.page.locator("#sheet h2")).to_contain_text(MARKUP)
    assert await second.page.locator("#sheet img").count() == 0
    await second.page.get_by_role("button", name="D’accord").tap()
    await until(lambda: not table.live.match.played)

    await second.choose("done", "menu", "settings", "language:en")
    await expect(second.page.locator("#sheet h2")).to_have_text("Settings")
    await second.page.reload()
    await expect(second.page.locator("#status")).to_contain_text("Waiting for")
    assert all(url.startswith((f"http://{table.address.place}/", "blob:")) and not url.endswith("/x") for url in asked)

    await first.choose("menu", "leave")
    await expect(first.page.locator("#sheet h2")).to_have_text("Leave the table?")
    await first.choose("leave")
    await expect(first.page.locator("#trouble")).to_contain_text("You have left")
    await expect(second.page.locator("#status")).to_contain_text("to come back")
    await first.page.get_by_role("button", name="Join again").tap()
    await first.page.get_by_role("textbox").press("Enter")
    await expect(first.page).to_have_title(re.compile("your turn"))


async def test_a_laptop_has_the_wide_table_and_a_hint(open_table, browser):
    table = await open_table("boursicocotte", players=3, guests=1)
    page = await browser.new_page(viewport={"width": 1280, "height": 728})
    await page.goto(str(table.address))
    await page.get_by_role("textbox").press("Enter")
    top_card = page.get_by_role("button", name="The top card of the pile")
    await top_card.wait_for()
    table.evening.host.allows_hints = True
    table.evening.host.refresh()
    await page.get_by_role("button", name="Hint").click()
    await expect(page.locator('[data-id="advice"]')).to_be_attached()
    assert (await top_card.bounding_box())["width"] == 112
    await top_card.hover()
    await page.mouse.down()
    await page.mouse.move(600, 400, steps=4)
    await expect(page.locator(".glow.aimed")).to_be_visible()
    await page.mouse.up()
    await until(lambda: table.live.match.played)


async def test_a_refused_word_is_dropped_by_a_second_tap_elsewhere(kitchen, new_phone):
    phone = await new_phone()
    await phone.join(str(kitchen.address), "Zoé")
    await expect(phone.page).to_have_title(re.compile("your turn"))
    await lay(phone, 1)
    await phone.tap(phone.piece("gap:0:0"))
    await phone.page.locator("#field input").fill("hippopotamus")
    await phone.tap(phone.piece("wipe"))
    await expect(phone.page.locator("#voice")).to_contain_text("hippopotamus")
    await phone.tap(phone.piece("wipe"))
    await expect(phone.page.locator("#field")).to_be_hidden()
    assert str(kitchen.live.drafts[0]).count("[") == 1


async def test_one_tap_bids_a_typed_amount_and_one_lays_a_note(open_table, new_phone):
    table = await open_table("boursicocotte", players=3, guests=1)
    phone = await new_phone()
    await phone.join(str(table.address), "Zoé")
    await phone.drag("pile:0", phone.target("block"))
    await phone.tap(phone.piece("keep"))
    await phone.tap(phone.piece("note:10"))
    await phone.tap(phone.piece("note:10"))
    await until(lambda: str(table.live.drafts.get(0)) == "keep 10 10")
    await phone.tap(phone.piece("back"))
    await phone.tap(phone.piece("sell"))
    await phone.tap(phone.piece("limit"))
    await phone.tap(phone.piece("amount"))
    await phone.page.locator("#field input").fill("210")
    await phone.tap(phone.piece("bid"))
    await until(lambda: (0, "bid 210") in [(seat, str(move)) for seat, move in table.live.match.played])

import asyncio
from random import Random

import pytest
from playwright.async_api import expect

from tablee.bench.thumbs import take_a_step
from tablee.match.seating import with_guest, with_holder
from tablee.registry import game_ids, game_named
from tablee.text.wording import wording_for
from tests.playing import setup_for
from tests.serving.callers import until

SHORTEST = {
    "toque": {"players": 3, "rounds": 2},
    "pic": {"players": 2, "size": 4},
    "boursicocotte": {"players": 3, "ending": "pile"},
}
LONG_GAMES = ("toc", "boursicocotte")
MOST_STEPS = 50  # by touch, in one of those, before its player resigns


async def play_to_the_end(phone, game):
    rng = Random(1)
    taken = 0
    async with asyncio.timeout(120):
        while "finale:table" not in await phone.ready():
            if game in LONG_GAMES and taken == MOST_STEPS:
                await phone.choose("menu", "resign", "resign")
                await phone.piece("finale:table").wait_for()
            elif await phone.is_due():
                await take_a_step(phone, game, rng)
                taken += 1
            else:
                await asyncio.sleep(0.02)


async def review_and_try_again(phone):
    await phone.tap(phone.piece("finale:review"))
    await phone.piece("remark:1:again").wait_for(timeout=100_000)
    await phone.tap(phone.piece("remark:1:again"))
    await phone.tap(phone.piece("advice:show"))
    await expect(phone.page.locator("#status")).to_contain_text("Just before move")
    await phone.tap(phone.piece("timeline:0"))
    await phone.piece("advice:review").wait_for(state="detached")
    await phone.choose("menu", "review")
    await phone.tap(phone.piece("review:game"))


@pytest.mark.parametrize("game", game_ids())
async def test_a_game_by_touch_and_then_another(open_table, new_phone, game):
    table = await open_table(game, guests=1, **SHORTEST.get(game, {}))
    phone = await new_phone(size=(360, 600))
    await phone.join(str(table.address), "Zoé")
    await play_to_the_end(phone, game)
    finished = table.live
    assert sum(seat == 0 for seat, _move in finished.match.played) >= 5
    verdict = wording_for(game).verdict(finished.match.state.result(), finished.setup.names())
    await expect(phone.page.locator("#status")).to_have_text(verdict)
    if game == "pic":
        await review_and_try_again(phone)
    await phone.tap(phone.piece("finale:again"))
    await until(lambda: table.live is not finished)
    await phone.piece("finale:again").wait_for(state="detached")


async def test_a_phone_reads_the_house_rules_in_the_lobby_and_plays_both_seats_of_a_team(open_table, new_phone):
    table = await open_table("toc", guests=2, **game_named("toc").presets()["swiss-dog"])
    phone = await new_phone(size=(360, 600))
    await phone.join(str(table.address), "Zoé")
    await phone.tap(phone.piece("rules"))
    await expect(phone.page.get_by_text("At this table: Swiss Dog")).to_be_visible()
    await phone.choose("done")
    setup = setup_for("toc", people=0, level="easy", **table.evening.next_game.options)
    table.evening.start(
        with_holder(with_guest(setup, 0, table.evening.guests.numbered(1).ticket), 2), allows_hints=False
    )
    rng = Random(1)
    async with asyncio.timeout(60):
        while min(sum(seat == own for seat, _move in table.live.match.played) for own in (0, 2)) < 3:
            assert "curtain:lift" not in await phone.ready()
            await (take_a_step(phone, "toc", rng) if await phone.is_due() else asyncio.sleep(0.02))

"""Plays a whole game of Pîc Assiettes by touch, in Chromium, at the address given."""

import asyncio
import sys
from random import Random

from tablee.bench.phone import Phone, chromium
from tablee.bench.thumbs import take_a_step

LONGEST_SECONDS = 300


async def play(address: str) -> None:
    rng = Random(1)
    async with chromium() as browser, asyncio.timeout(LONGEST_SECONDS):
        phone = await Phone.switched_on(browser, pixel_ratio=1)
        await phone.page.add_init_script("""localStorage["tablee:preferences"] = '{"speed": "instant"}'""")
        await phone.join(address, "Zoé")
        while "finale:table" not in await phone.ready():
            if await phone.is_due():
                await take_a_step(phone, "pic", rng)
            await asyncio.sleep(0.5)  # a control that has only just appeared ignores a touch


if __name__ == "__main__":
    asyncio.run(play(sys.argv[1]))

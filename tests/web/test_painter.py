import json
import re
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee.files import resource
from tablee.net import limits
from tablee.protocol.evening import EDITION
from tablee.registry import game_ids, manifest_of
from tablee.rules.validation import Unreadable
from tablee.serving import painter_process
from tablee.ui.style import palette
from tablee.web import allowance, courier
from tablee.web.deeds import Size, read_from_page
from tablee.web.pictures import Picture
from tablee.web.telling import Display
from tests.serving.callers import until
from tests.web.screens import SIT, due, every_sprite, knock, sit, sprites_when_due

pytestmark = pytest.mark.usefixtures("unthrottled")


def has_drawn_its_latest_picture(page):
    """A picture comes ahead of the frame that shows it."""
    return page.all("picture")[-1]["id"] in {sprite.get("picture") for sprite in every_sprite(page)}


async def test_a_page_gets_the_pictures_of_its_own_frames_and_no_view(open_table):
    table = await open_table("toque", players=3, guests=2)
    pages = [await sit(table), await sit(table)]
    secrets = [(await sprites_when_due(page))["secret"] for page in pages]
    for page, rivals in zip(pages, reversed(secrets), strict=True):
        await until(lambda page=page: has_drawn_its_latest_picture(page))
        shown = {sprite.get("picture") for sprite in every_sprite(page)}
        assert {picture["id"] for picture in page.all("picture")} == shown - {None}
        assert not any(rivals["picture"] in text or json.dumps(rivals["name"]) in text for text in page.texts)
        assert page.all("sync", "step", "company") == []
    for path in (f"/{table.address.code}/", "/web/"):
        async with table.session.get(f"http://{table.address.place}{path}{secrets[0]['picture']}") as response:
            assert response.status == 404

    held = [picture["id"] for picture in pages[0].all("picture")]
    again = await sit(table, token=pages[0].token, pictures=held)
    assert (await sprites_when_due(again))["secret"]["picture"] == secrets[0]["picture"]
    assert not set(held) & {picture["id"] for picture in again.all("picture")}
    assert await pages[0].why_closed() == "replaced"


async def test_a_deed_counts_only_on_the_frame_it_was_done_on_and_nonsense_does_no_harm(open_table):
    table = await open_table("boursicocotte", players=3, guests=1)
    page = await sit(table)
    decision = (await due(page))["decision"]
    drop = {"piece": "pile:0", "target": "block", "x": 0, "y": 0}
    for nonsense in ("[", '{"type": []}', '{"type": "sit"}', '{"type": "play", "turn": 0, "move": "auction"}'):
        await page.socket.send_str(nonsense)
    await page.send("choose", sheet="", choice="no such thing")
    await page.send("aim", piece="no such thing", target="")
    await page.send("resize", size={"width": 0, "height": 99_999, "ratio": 99_999})
    await page.send("drop", deed=1, decision=decision + 1, **drop)
    await until(lambda: page.all("frame")[-1]["heard"] == 1)
    assert table.live.match.played == []
    for deed in (2, 3):
        await page.send("drop", deed=deed, decision=decision, **drop)
    await until(lambda: page.all("frame")[-1]["heard"] == 3)
    await due(page)
    assert [str(move) for seat, move in table.live.match.played if seat == 0] == ["auction"]


async def test_browsers_are_limited_but_a_player_can_always_return(open_table, monkeypatch):
    monkeypatch.setattr(limits, "BROWSERS", 2)
    table = await open_table("pic", players=2, guests=1)
    player = await knock(table)
    await player.drop()
    await until(lambda: not table.evening.guests.here())
    watchers = [await knock(table, watch=True) for _ in range(3)]
    assert await watchers[-1].why_closed() == "too-many-browsers"
    assert (await knock(table, token=player.token)).token == player.token
    assert (await table.join(watch=True)).token


async def test_a_painter_that_cannot_start_is_given_up_and_the_table_goes_on(open_table, monkeypatch):
    monkeypatch.setattr(painter_process, "PAINTER", "sys:exit")
    monkeypatch.setattr(painter_process, "MOST_DEATHS", 2)
    table = await open_table("pic", players=2)
    page = await knock(table)
    assert await page.why_closed() == "no-painter"
    assert (await table.join()).token


async def test_no_painter_runs_until_a_browser_comes(open_table, painters):
    table = await open_table("pic", players=2)
    await table.seat(2)
    assert painters() == []
    async with table.session.get(str(table.address)):
        assert len(painters()) == 1


async def test_a_face_must_be_free(open_table):
    table = await open_table("pic", players=3)
    first, second = [await table.join(edition=EDITION), await table.join(edition=EDITION)]
    for face in ("Basile", "../icon"):
        assert (await second.ask("face-chosen", face=face))["code"] == "face-is-taken"
    await second.ask("face-chosen", "company", face="Prune")
    await until(lambda: [member["face"] for member in first.company["members"]] == ["Basile", "Prune"])


def test_a_page_is_told_to_forget_the_pictures_that_it_has_not_used_for_longest(monkeypatch):
    monkeypatch.setattr(courier, "MOST_HELD", 3)
    monkeypatch.setattr(courier, "FORGOTTEN_AT_ONCE", 2)
    sent = []
    post = courier.Courier(1, lambda message: sent.append(json.loads(getattr(message, "text", None) or message.data)))
    for name in "abcadb":
        post.deliver(Picture(name, b"", 1, 1))
    assert [each.get("id") or each["pictures"] for each in sent] == ["a", "b", "c", "d", ["b", "c"], "b"]


JSON = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=4)


@given(st.sampled_from(sorted(SIT)), JSON | st.dictionaries(st.sampled_from(["width", "language", "speed"]), JSON))
def test_a_damaged_message_is_refused_or_is_fit_to_use(key, value):
    try:
        message = read_from_page(json.dumps({"type": "sit", **SIT, key: value}))
    except Unreadable:
        return
    assert isinstance(message.touch, bool)
    assert message.preferences.language in ("en", "fr")


@given(st.integers(0, 10**6), st.integers(0, 10**6), st.integers(0, 10**6))
def test_no_page_can_ask_for_a_stage_that_is_out_of_all_proportion(width, height, ratio):
    display = Display.of(Size(width=width, height=height, ratio=ratio), by_touch=False)
    assert display.size.width() * display.size.height() * display.pixel_ratio**2 < 6_000_001
    assert 359 < display.stage.width() < 3000
    assert 547 < display.stage.height() < 1500


def test_the_page_uses_the_palette():
    colours = re.findall(r"--([a-z-]+): (#\w+);", resource("web", "page.css").read_text("utf-8"))
    assert len(colours) > 10
    assert [name for name, colour in colours if getattr(palette, name.upper().replace("-", "_")) != colour] == []


def test_the_script_names_no_game_and_writes_no_markup():
    script = "".join(path.read_text("utf-8") for path in resource("web").glob("*.js"))
    names = [*game_ids(), *(manifest_of(game).title for game in game_ids()), "innerHTML", "insertAdjacentHTML"]
    assert [name for name in names if re.search(rf"\b{re.escape(name)}\b", script, re.IGNORECASE)] == []


def test_a_browser_that_costs_more_than_its_share_waits(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(allowance, "monotonic", lambda: clock.now)
    monkeypatch.setattr(allowance, "thread_time", lambda: clock.now)
    share = allowance.Allowance()
    waits = []
    for seconds in (1, 1, 1):
        with share.spent():
            clock.now += seconds
        waits.append(share.wait())
    assert waits == [0, 1, 4]


async def test_a_choice_counts_only_on_the_sheet_where_it_was_made_and_a_turn_is_called_once(open_table):
    table = await open_table("pic", players=2)
    page, _rival = [await sit(table), await sit(table)]
    await due(page)
    await page.ask("choose", "sheet", sheet="", choice="menu")
    for _twice in range(2):
        await page.send("choose", sheet="menu", choice="leave")
    await page.send("dismiss", sheet="menu")
    await page.ask("choose", "sheet", sheet="leaving", choice="done")
    await until(lambda: page.all("sheet")[-1]["sheet"] is None)
    assert len(table.evening.guests.here()) == 2
    assert len(page.all("buzz")) == 1

"""The reading out, the reveal, the timer and the racks, at one screen."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtSvg import QSvgRenderer

from tablee.files import resource
from tablee.games.toque.rules import pack
from tablee.games.toque.ui.cards import picture_of
from tablee.ui.sound.sounds import Sound
from tablee.ui.table import stopwatch
from tests.games.toque.examples import COOKING, RIGHT_VOTES, SERVES, VOTING
from tests.ui.players import hear_the_menus, play_toque

BARE_WOOD = QPointF(4, 4)


def serve(hand):
    hand.click("curtain:lift")
    for tile in hand.movable("tile:")[:4]:
        hand.double_click(tile)
    hand.click("serve")


def beats_shown(hand):
    director = hand.window.page.director
    while director.is_animating:
        yield hand.table.frame.status, hand.sprites
        director.end_beat()


def test_each_menu_waits_for_its_reader_and_then_all_lie_open_with_no_secret(sit):
    hand = sit("toque", 3, people=2, position=COOKING, moves=SERVES[1:])
    serve(hand)
    for cook in (1, 2, 0):
        hand.click(BARE_WOOD)
        hand.window.page.director.end_beat()
        assert f"presented:{cook}" in hand.sprites
        hand.click(f"next:{cook}")
    assert {*(f"menu:{cook}" for cook in range(3)), *(f"theme:{number}" for number in range(1, 5))} <= set(hand.sprites)
    assert not any(name.startswith("token:") or getattr(each.look, "tag", "") for name, each in hand.sprites.items())
    hand.click("next:vote")
    assert "curtain:lift" in hand.sprites


def test_alone_against_bots_nothing_waits_to_be_read_out(sit):
    hand = sit("toque", 3, speed="fast", position=COOKING, moves=SERVES[1:])
    play_toque(hand)
    presented = [name for _status, sprites in beats_shown(hand) for name in sprites if name.startswith("presented:")]
    assert presented == ["presented:1", "presented:2", "presented:0"]


def test_the_curtain_says_who_has_finished_and_who_is_next(sit):
    hand = sit("toque", 3, people=3, position=COOKING)
    assert hand.sprites["curtain:progress"].look.text == "Next: Player 2, Player 3."
    serve(hand)
    assert hand.sprites["curtain:progress"].look.text == "Player 1 has finished. Next: Player 3."


def test_everyone_keeps_or_swaps_their_rack_together(sit):
    hand = sit("toque", 3, people=3, position=VOTING, moves=RIGHT_VOTES)
    hand.click("redraw:0")
    hand.click("keep:0")
    hand.click("redraw:1")
    hand.click("racks:fold")
    hand.click("racks:unfold")
    assert hand.view.round == 1
    hand.click("racks:done")
    assert hand.record().moves == ("0 keep", "1 redraw", "2 redraw")


@pytest.mark.parametrize("rounds", [1, 2])
def test_the_reveal_builds_slate_by_slate_and_ends_on_the_standings_or_the_awards(sit, rounds):
    hand = sit("toque", 3, position=VOTING | {"rounds": rounds}, moves=RIGHT_VOTES[1:], speed="slow")
    play_toque(hand)
    shown = list(beats_shown(hand))
    faces = [
        (sum(bool(sprites[f"vote:1:{voter}"].look.number) for voter in (0, 2)), sprites["revealed:1:theme"].side)
        for _status, sprites in shown[:5]
    ]
    assert faces == [(0, ""), (1, ""), (2, ""), (2, ""), (2, "up")]
    assert shown[3][0] == "And the theme was…"
    for _status, sprites in shown[:15]:
        assert not any(
            each.rect.intersects(sprites["revealed"].rect) for name, each in sprites.items() if "remark" in name
        )
    assert shown[14][0].startswith("Player 1 cooked for")
    last = shown[-1][1]
    if rounds == 1:
        assert ("awards:title" in last, "finale:table" in hand.sprites) == (True, True)
    else:
        assert tuple(last[f"standing:{cook}"].look.total for cook in range(3)) == hand.view.totals


def test_a_theme_card_votes_as_its_token_does_and_is_no_second_stop_for_the_keyboard(sit):
    hand = sit("toque", 3, position=VOTING)
    hand.drag("theme:4", "slate:1")
    hand.drag("theme:4", "slate:2")
    assert hand.client.draft.tokens == (3, None, 4)
    hand.drag("theme:3", "slate:1")
    assert "Theme 3 is the one that you cooked for" in hand.note
    stops = set()
    for _ in range(12):
        hand.press(Qt.Key.Key_Tab)
        stops.add(hand.table.keyboard.focus.id.partition(":")[0])
    assert stops == {"token", "star", "vote"}


@pytest.mark.parametrize("cooks", [3, 5, 6])
def test_slates_are_of_one_size_and_clear_of_the_longest_column(sit, cooks):
    hand = sit("toque", cooks, decoys=2)
    play_toque(hand)
    places = [each.rect for name, each in hand.sprites.items() if name.startswith(("slate:", "theme:"))]
    assert len({hand.sprites[f"slate:{cook}"].rect.size().toTuple() for cook in range(cooks)}) == 1
    assert len(places) == cooks + max(4, cooks) + 2
    assert not any(one.intersects(other) for one, other in combinations(places, 2))


def test_the_timer_warns_rings_stops_for_a_pause_and_throws_nothing_away(sit, monkeypatch):
    now = 0
    monkeypatch.setattr(stopwatch, "monotonic", lambda: now)
    hand = sit("toque", 3, timer=60)
    director = hand.window.page.director
    sounds = []
    hand.drag(hand.movable("tile:")[0], "new-dish")
    director.sounded.connect(sounds.append)
    director.set_paused(True)
    now += 1000
    director.set_paused(False)
    times = []
    while alarm := hand.table.frame.alarm:
        times.append(hand.sprites["timer"].look.left)
        now += alarm.seconds
        director.ring()
    assert times == [*range(60, 15, -5), *range(15, 0, -1)]
    assert sounds == [Sound.TURN, Sound.BELL]
    assert hand.table.frame.status == "Time is up! Serve as soon as you can."
    assert len(hand.client.draft.menu.tiles) == 1
    play_toque(hand)
    hear_the_menus(hand)
    assert "vote" in hand.sprites


def test_every_theme_has_a_picture_of_its_own(qapp):
    files = [resource("art", f"{picture_of(theme)}.svg") for theme in (*pack.themes(), "p.ours")]
    assert all(QSvgRenderer(str(file)).isValid() for file in files)
    assert len({file.read_bytes() for file in files}) == 101

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Dish, Magnet, Menu, parse_menu
from tablee.games.toque.rules.moves import Serve
from tablee.games.toque.rules.pack import LANGUAGES, tiles
from tablee.games.toque.ui.editing import first_slip
from tablee.ui.style.fonts import TINY
from tests.games.toque.examples import COOKING, VOTING
from tests.ui.players import hear_the_menus, play_to_the_end, play_toque


@pytest.fixture
def cook(sit):
    hand = sit("toque", 3, position=COOKING)
    hand.drag("tile:soupe", "new-dish")
    hand.drag("tile:crouton", "line:0:1")
    return hand


@pytest.fixture
def voter(sit):
    return sit("toque", 3, position=VOTING)


def chalk(hand, gap, words):
    hand.click(gap)
    hand.table.editor.setText(words)
    hand.press(Qt.Key.Key_Return)


def slate(hand):
    return str(hand.client.draft.menu)


@pytest.mark.parametrize("cooks", [3, 6])
def test_a_whole_game_by_mouse(sit, cooks):
    hand = sit("toque", cooks)
    play_to_the_end(hand)
    result = hand.view.result
    assert all(f"finale:hat:{seat}" in hand.sprites for seat in result.winners)
    assert sum(result.scores) == sum(map(sum, hand.view.past_scores)) > 0
    hand.click("finale:prolong")
    play_to_the_end(hand)
    assert (hand.view.round, bool(hand.view.result)) == (5, True)


def test_magnets_go_between_others_to_another_line_and_off_again(cook):
    cook.drag("tile:citrouille", "line:0:1")
    assert slate(cook) == "[soupe] [citrouille] [crouton]"
    cook.drag("tile:soupe", "line:0:3")
    assert slate(cook) == "[citrouille] [crouton] [soupe]"
    cook.drag("tile:crouton", "new-dish")
    assert slate(cook) == "[citrouille] [soupe]; [crouton]"
    cook.drag("tile:crouton", "rack")
    assert slate(cook) == "[citrouille] [soupe]"
    assert cook.sprites["count"].look.text == "2 of 4 tiles"


def test_neighbours_slide_apart_before_the_drop(cook):
    def spread():
        scene = cook.table.table_scene
        return scene.centre_of("tile:crouton").x() - scene.centre_of("tile:soupe").x()

    before = spread()
    cook.lift("tile:citrouille")
    cook.move("line:0:1")
    assert spread() > before + 80
    assert slate(cook) == "[soupe] [crouton]"


def test_a_click_gives_the_plural_and_suggestions_follow_it(cook):
    cook.click("tile:crouton")
    cook.click("gap:0:1")
    cook.click("chalk:0:1:link:aux")
    assert cook.sprites["readback"].look.text == "Soupe aux croûtons"


@pytest.mark.parametrize(
    ("link", "plural", "singular"),
    [
        ("et au", "et aux", "et au"),
        ("sur son", "sur ses", "sur son"),
        ("avec un", "avec des", "avec un"),
        ("à la", "à la", "à la"),  # it never agreed, so it is the cook's own
    ],
)
def test_an_article_that_agrees_follows_its_noun(cook, link, plural, singular):
    chalk(cook, "gap:0:1", link)
    for expected in (f"{plural} [crouton]s", f"{singular} [crouton]"):
        cook.click("tile:crouton")
        assert slate(cook) == f"[soupe] {expected}"


def test_chalk_bends_to_a_tile_put_after_it_and_is_elided_when_typed(cook, qtbot):
    cook.click("gap:0:2")
    cook.click("chalk:0:2:link:à la")
    cook.drag("tile:aneth", "line:0:2")
    assert slate(cook) == "[soupe] [crouton] à l'[aneth]"
    chalk(cook, "gap:0:2", "de")
    assert slate(cook) == "[soupe] [crouton] d'[aneth]"


@pytest.mark.parametrize(
    ("tile", "link", "offer", "mended"),
    [
        ("citrouille", "aux", "aux citrouilles", "aux [citrouille]s"),
        ("citrouille", "et son", "et sa citrouille", "et sa [citrouille]"),
    ],
)
def test_a_slip_is_kept_and_one_click_mends_it(cook, tile, link, offer, mended):
    cook.drag(f"tile:{tile}", "line:0:2")
    assert "mend" not in cook.sprites
    chalk(cook, "gap:0:2", link)
    assert slate(cook) == f"[soupe] [crouton] {link} [{tile}]"
    assert cook.sprites["mend"].spoken() == f"Correct to “{offer}”"
    cook.click("mend")
    assert slate(cook) == f"[soupe] [crouton] {mended}"
    assert "mend" not in cook.sprites


@pytest.mark.parametrize(
    ("lang", "menu", "mended"),
    [
        ("fr", "[soupe] aux [miel]", "[soupe] au [miel]"),
        ("fr", "[soupe]; [nem] au [carotte]s", "[soupe]; [nem] aux [carotte]s"),
        ("fr", "[soupe] à côté du [carotte]", "[soupe] à côté de la [carotte]"),
        ("en", "[soupe] with a [oignon]", "[soupe] with an [oignon]"),
    ],
)
def test_the_article_gives_way_where_a_plural_cannot_be_meant(lang, menu, mended):
    slip = first_slip(parse_menu(menu), Lexicon(lang))
    assert str(slip.mended) == mended
    assert first_slip(slip.mended, Lexicon(lang)) is None


@pytest.mark.parametrize(
    ("place", "left"),
    [("rack", "[crouton]"), ("new-dish", "[crouton]; [soupe]"), ("line:0:2", "[crouton] [soupe]")],
)
def test_a_first_tile_that_moves_leaves_no_link_word_stranded(cook, place, left):
    chalk(cook, "gap:0:1", "au")
    cook.drag("tile:soupe", place)
    assert slate(cook) == left


def test_chalk_typed_between_two_clicks_leaves_no_focus_ring(cook):
    chalk(cook, "gap:0:1", "au")
    assert cook.table.keyboard.focus is None


def test_a_crowded_upright_slate_keeps_its_room_for_the_menu(sit):
    hand = sit("toque", 6)
    hand.window.resize(400, 680)
    QApplication.processEvents()
    rack = sorted(hand.view.racks[0], key=lambda tile: not tiles()[tile].is_noun)
    dishes = [Dish((Magnet(rack[0], "a", plural=True),)), *(Dish((Magnet(tile),)) for tile in rack[1:])]
    offered = []
    for count in (2, 8):
        assert hand.client.set_draft(Serve(Menu(tuple(dishes[:count])))) is None
        hand.window.page.director.redraw()
        offered.append("mend" in hand.sprites)
        assert all(hand.sprites["slate"].rect.contains(hand.sprites[f"tile:{tile}"].rect) for tile in rack[:count])
    assert offered == [True, False]


def test_an_article_at_the_front_stays_while_its_tile_does(cook):
    chalk(cook, "gap:0:0", "la")
    cook.drag("tile:crouton", "rack")
    assert slate(cook) == "la [soupe]"


def test_clicks_take_an_adjective_through_its_forms_and_back(cook):
    cook.drag("tile:violet", "line:0:1")
    words = []
    for _ in range(5):
        words.append(cook.sprites["tile:violet"].look.word)
        cook.click("tile:violet")
    assert words == ["violette", "violet", "violets", "violettes", "violette"]


def test_a_click_on_the_grip_picks_a_magnet_up(cook):
    rect = cook.sprites["tile:crouton"].rect
    cook.click(QPointF(rect.left() + 8, rect.center().y()))
    cook.click("rack")
    assert slate(cook) == "[soupe]"


def test_typed_chalk_is_tidied_and_kept_by_a_click_elsewhere(cook, qtbot):
    cook.click("gap:0:1")
    qtbot.keyClicks(cook.table.editor, "ET a la")
    cook.click(QPointF(5, 5))
    assert slate(cook) == "[soupe] et à la [crouton]"


def test_a_chalked_noun_is_refused_and_stays_to_be_corrected(cook, qtbot):
    cook.click("gap:0:1")
    qtbot.keyClicks(cook.table.editor, "de poulet")
    cook.press(Qt.Key.Key_Return)
    assert "“poulet” is not a link word" in cook.note
    assert (cook.table.editor.text(), cook.table.editor.isVisible()) == ("de poulet", True)
    cook.press(Qt.Key.Key_Escape)
    assert (slate(cook), cook.table.editor.isVisible(), cook.window.sheets) == ("[soupe] [crouton]", False, [])


def test_fewer_than_four_tiles_cannot_be_served(cook):
    cook.click("serve")
    assert cook.note == "A menu needs at least 4 tiles, and yours has 2."


def test_a_rivals_magnet_slides_home(cook):
    cook.drag("tile:ail", "new-dish")
    assert f"“ail” is {cook.client.setup.names()[1]}’s tile" in cook.note
    assert cook.is_at_rest()


def test_a_token_cannot_be_used_twice(voter):
    voter.drag("token:4", "slate:1")
    voter.drag("spent:4", "slate:2")
    assert "Token 4 is already on a slate" in voter.note
    voter.drag("token:3", "slate:2")
    assert "Theme 3 is the one that you cooked for" in voter.note


def test_your_own_slate_takes_no_other_token(voter):
    voter.drag("token:1", "slate:0")
    assert voter.note == "That is your own slate, where token 3 stays: vote on the others."


def test_tokens_swap_and_can_be_taken_back(voter):
    voter.drag("token:4", "slate:1")
    voter.drag("token:1", "slate:2")
    voter.drag("token:1", "slate:1")
    assert voter.client.draft.tokens == (3, 1, 4)
    voter.drag("token:4", "column")
    voter.click("vote")
    assert voter.note == "1 slate still needs a token."


def test_two_people_see_only_their_own_theme(sit):
    hand = sit("toque", 3, people=2, position=COOKING)
    for title in ("Le goûter sans dent", "Le congrès des sorcières"):
        assert all(name.startswith("curtain") for name in hand.sprites)
        hand.click("curtain:lift")
        assert hand.sprites["secret"].look.face.title == title
        for tile in hand.movable("tile:")[:4]:
            hand.double_click(tile)
        hand.click("serve")
    hear_the_menus(hand)
    assert hand.client.curtain_for == 0


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("dishes", [1, 12])
def test_the_longest_words_stay_readable_and_apart(sit, lang, dishes):
    longest = sorted(tiles(), key=lambda tile: -len(tiles()[tile].words[lang].text))
    racks = [longest[seat:216:18] for seat in range(6)]
    position = COOKING | {"racks": racks, "lang": lang, "totals": [0] * 6, "menus": [None] * 6}
    hand = sit("toque", 6, position=position | {"themes": ["ski", "noel", "gras", "ogre", "fees", "asie"]})
    magnets = [Magnet(tile, "et" if lang == "fr" else "and") for tile in racks[0]]
    hand.client.set_draft(Serve(Menu(tuple(Dish(tuple(magnets[n::dishes])) for n in range(dishes)))))
    hand.window.page.director.redraw()
    shown = [sprite for name, sprite in hand.sprites.items() if name.startswith("tile:")]
    zones = [sprite.rect for name, sprite in hand.sprites.items() if name == "slate" or name.startswith("panel:")]
    assert min(sprite.look.size for sprite in shown) >= TINY
    assert all(any(zone.contains(sprite.rect) for zone in zones) for sprite in shown)
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(shown, 2))


def test_a_wiped_slate_can_be_put_back(cook):
    cook.click("wipe")
    assert cook.client.draft is None
    cook.click("unwipe")
    assert slate(cook) == "[soupe] [crouton]"


def test_the_show_waits_for_everyone_on_a_shared_screen(sit):
    hand = sit("toque", 3, people=2, position=VOTING, moves=["0 vote 3 4 1", "2 vote 3 4 1"], speed="fast")
    hand.click("curtain:lift")
    hand.drag("token:3", "slate:0")
    hand.drag("token:1", "slate:2")
    hand.click("vote")
    assert hand.window.page.status.text == "Everyone can look!"
    hand.click("gathering:card")
    assert hand.window.page.status.text == "What did Player 2 cook for?"


def test_each_bot_says_why_it_voted_as_it_did(sit):
    hand = sit("toque", 3, position=VOTING, moves=["0 vote 3 4 1", "2 vote 3 4 1"], speed="slow")
    hand.click(QPointF(4, 4))
    assert hand.sprites["remark:1:2"].look.text.count("“Le congrès des sorcières”") == 1
    assert "renouille" in hand.sprites["remark:1:2"].look.text
    assert "remark:1:0" not in hand.sprites


def test_undo_takes_back_one_tile_or_a_wipe_at_a_time(sit):
    hand = sit("toque", 3, position=COOKING)
    menus = []
    hand.drag("tile:soupe", "new-dish")
    hand.drag("tile:nem", "new-dish")
    hand.click("wipe")
    for _ in range(3):
        hand.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        menus.append(hand.client.draft and hand.client.draft.menu.tiles)
    assert menus == [("soupe", "nem"), ("soupe",), None]


def test_a_wiped_menu_is_not_offered_back_in_the_next_round(sit):
    hand = sit("toque", 3)
    hand.drag(hand.movable("tile:")[0], "new-dish")
    hand.click("wipe")
    for _ in range(3):
        play_toque(hand)
    assert (hand.view.round, "unwipe" in hand.sprites) == (2, False)

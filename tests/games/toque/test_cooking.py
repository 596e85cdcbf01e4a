"""What the chefs cook: which tiles, in which courses, and in what words."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee.bots.contract import LEVELS
from tablee.games.toque.bots.characters import CHARACTERS
from tablee.games.toque.bots.choosing import OPPOSITE, Choice, choose
from tablee.games.toque.bots.courses import plan_courses
from tablee.games.toque.bots.phrasing import course_phrase
from tablee.games.toque.bots.plots import plots, tell, tellings, written
from tablee.games.toque.bots.reading import Sense, senses
from tablee.games.toque.bots.taste import SKILLS, Chef
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Dish, Menu, check_menu, tidy_menu
from tablee.games.toque.rules.moves import Clear
from tablee.games.toque.rules.pack import LANGUAGES, Role, tiles
from tablee.games.toque.text.wording import menu_text
from tests.games.toque.examples import COOKING, RIGHT_VOTES, VOTING
from tests.playing import bot_move, state_after

RIVALS_TILES = {tile for rack in COOKING["racks"][1:] for tile in rack}


def cooked(rack, theme="sans-dent", level="expert", lang="fr"):
    position = {"racks": [rack, *COOKING["racks"][1:]], "themes": [theme, "ski", "noel"], "lang": lang}
    state = state_after(COOKING | position)
    move = bot_move(state, level)
    assert state.allows(0, move)
    return move.menu


def choice_of(served, refused=""):
    """The last tile served is the one that tells."""
    served, refused = ([tiles()[tile] for tile in names.split()] for names in (served, refused))
    strengths = dict.fromkeys(served, 0.5) | {served[-1]: 6} | dict.fromkeys(refused, 6)
    return Choice(tuple(served), tuple(refused), strengths)


def plainly(chosen, lang):
    lexicon = Lexicon(lang)
    courses = plan_courses([tiles()[tile] for tile in chosen.split()])
    return menu_text(Menu(tuple(Dish(tuple(course_phrase(course, lexicon))) for course in courses)), lexicon)


@pytest.mark.parametrize(
    ("chosen", "french", "english"),
    [
        (
            "soupe citrouille aneth crouton",
            "Soupe de citrouille à l’aneth et aux croûtons",
            "Pumpkin soup with dill and croutons",
        ),
        ("tarte homard geant au-four", "Tarte géante au homard, au four", "Oven-baked giant lobster tart"),
        ("montagne grenouille creme", "Montagne de grenouilles à la crème", "Mountain of frogs with cream"),
        ("aile escargot canard", "Ailes de canard aux escargots", "Duck wings with snails"),
        ("sel moutarde carotte", "Carottes au sel et à la moutarde", "Carrots with salt and mustard"),
        ("lit riz poulet", "Poulet sur un lit de riz", "Chicken on a bed of rice"),
        ("soupe navet ail larme", "Soupe de navets à l’ail, avec une larme", "Turnip soup with garlic, and a teardrop"),
        ("pyramide jambon", "Pyramide de jambon", "Pyramid of ham"),
        ("boule soupe citrouille", "Soupe de citrouille, en boule", "Pumpkin soup, in a ball"),
        ("soupe navet de-grand-mere", "Soupe de navets de grand-mère", "Turnip soup, like Granny’s"),
    ],
)
def test_menus_read_like_a_menu(chosen, french, english):
    assert (plainly(chosen, "fr"), plainly(chosen, "en")) == (french, english)


@given(
    st.lists(st.sampled_from(sorted(set(tiles()) - RIVALS_TILES)), min_size=4, max_size=12, unique=True),
    st.sampled_from(LANGUAGES),
    st.sampled_from(LEVELS),
)
def test_any_rack_gives_a_legal_and_tidy_menu(rack, lang, level):
    menu = cooked(rack, level=level, lang=lang)
    assert tidy_menu(menu, Lexicon(lang)) == menu
    assert len(menu.tiles) <= 7


@pytest.mark.parametrize("role", Role)
def test_a_rack_of_one_kind_still_gives_a_menu(role):
    rack = [tile.id for tile in tiles().values() if tile.role is role and tile.id not in RIVALS_TILES][:12]
    assert len(cooked(rack).tiles) >= 4


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_cooks_with_the_tiles_that_tell(level):
    rack = ["gateau", "guimauve", "chocolat", "fraise", "limace", "moisi", "boudin", "ortie", "biere"]
    said = senses(cooked(rack, "anniversaire", level), Lexicon("fr"))
    assert {tile for tile, sense in said.items() if sense is Sense.SERVED} == set(rack[:4])


@pytest.mark.parametrize("level", LEVELS)
def test_a_poor_rack_is_filled_up_with_tiles_that_point_nowhere(level):
    rack = ["fantome", "buche", "chocolat", "champagne", "gratin", "jambon", "sel", "moutarde"]
    assert set(cooked(rack, "chateau-hante", level).tiles) & set(rack[:4]) == {"fantome"}


def test_a_rich_rack_gives_a_longer_menu():
    rack = ["potion", "bave-de-crapaud", "araignee", "au-chaudron", "magique", "chauve-souris", "quinoa", "sushi"]
    assert set(cooked(rack, "sorcieres").tiles) == set(rack[:6])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_plot_is_legal_and_is_read_as_it_was_meant(lang):
    lexicon = Lexicon(lang)
    rng = Random(0)
    told = set()
    for _ in range(150):
        rack = rng.sample(sorted(tiles()), 6)
        refusals = rng.choice((0, 0, 1, 2))
        choice = choice_of(" ".join(rack[refusals:]), " ".join(rack[:refusals]))
        for telling in {telling.plot.id: telling for telling in tellings(choice)}.values():
            menu = written(telling, lexicon)
            assert check_menu(menu, 0, [rack], lexicon) is None
            assert sorted(menu.tiles) == sorted(rack)
            refused = {tile for tile, sense in senses(menu, lexicon).items() if sense is Sense.REFUSED}
            assert refused == set(rack[:refusals]), menu
            told.add(telling.plot.id)
    assert told == set(plots())


def test_an_afterthought_agrees_with_the_dish_and_not_with_the_nearest_noun():
    telling = next(each for each in tellings(choice_of("soupe navet ail vert")) if each.plot.id == "but")
    assert menu_text(written(telling, Lexicon("fr")), Lexicon("fr")).startswith("Soupe de navets à l’ail… mais verte")


def test_a_fruit_on_its_own_takes_an_article_in_english():
    telling = next(
        each
        for each in tellings(choice_of("soupe navet ail citron"))
        if each.plot.id == "and-with-that" and each.twist.noun.id == "citron"
    )
    assert menu_text(written(telling, Lexicon("en")), Lexicon("en")).endswith("And with that? A lemon!")


def test_with_the_same_luck_each_character_turns_to_a_favourite_story():
    choice = choice_of("soupe navet ail araignee")
    assert len({tell(choice, chef, Lexicon("fr"), Random(0)) for chef in CHARACTERS}) >= 4


def test_the_telling_word_is_kept_for_last():
    choice = choice_of("soupe navet ail araignee")
    menus = [tell(choice, chef, Lexicon("fr"), Random(chef.name)) for chef in CHARACTERS]
    assert all("araignee" in menu.tiles[-2:] for menu in menus)
    assert sum(menu.tiles[-1] == "araignee" for menu in menus) > len(menus) / 2


def test_a_rack_with_no_dish_left_is_redrawn():
    assert bot_move(state_after(VOTING, *RIGHT_VOTES, "0 keep"), "expert") == Clear(keep=False)


@pytest.mark.parametrize(("tile", "theme"), [("renne", "canicule"), ("triple", "regime")])
def test_a_menu_never_goes_without_what_nobody_expects(tile, theme):
    chef = Chef(SKILLS["expert"], CHARACTERS[0], Lexicon("fr"))
    assert chef.common_notion(tile, theme) <= OPPOSITE
    assert tiles()[tile] not in choose(chef, [tile, "sushi", "navet", "vanille"], theme, ["noel", "ogre"]).refused

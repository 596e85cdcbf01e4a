from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee.bots.contract import LEVELS
from tablee.games.toque.bots.courses import plan_courses
from tablee.games.toque.bots.guessing import clues, refused_tiles
from tablee.games.toque.bots.phrasing import phrase
from tablee.games.toque.bots.reasons import Reason, reason_for
from tablee.games.toque.bots.taste import PALATES, SKILLS, Chef
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import parse_menu, tidy_menu
from tablee.games.toque.rules.moves import Clear, Vote
from tablee.games.toque.rules.pack import LANGUAGES, Role, read_rows, themes, tiles, weights
from tablee.games.toque.text.wording import menu_text
from tests.games.toque.examples import COOKING, RIGHT_VOTES, VOTING, WORKED_ROUND
from tests.playing import bot_move, new_match, state_after

RIVALS_TILES = {tile for rack in COOKING["racks"][1:] for tile in rack}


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
        ("tete oeuf noir gluant", "Tête noire et gluante d’œuf", "Slimy black egg head"),
        ("montagne pates blanc geant", "Montagne blanche et géante de pâtes", "Giant white mountain of pasta"),
        ("soupe pizza ail miel", "Soupe d’ail · Pizza au miel", "Garlic soup · Honey pizza"),
    ],
)
def test_menus_read_like_a_menu(chosen, french, english):
    for lang, expected in (("fr", french), ("en", english)):
        courses = plan_courses(chosen.split(), [], Lexicon(lang), Random(0))
        assert menu_text(phrase(courses, Lexicon(lang), PALATES[0], Random(0)), Lexicon(lang)) == expected


@given(
    st.lists(st.sampled_from(sorted(set(tiles()) - RIVALS_TILES)), min_size=4, max_size=12, unique=True),
    st.sampled_from(LANGUAGES),
    st.sampled_from(LEVELS),
)
def test_any_rack_gives_a_legal_and_tidy_menu(rack, lang, level):
    state = state_after(COOKING | {"racks": [rack, *COOKING["racks"][1:]], "lang": lang})
    move = bot_move(state, level)
    assert state.allows(0, move)
    assert tidy_menu(move.menu, Lexicon(lang)) == move.menu


@pytest.mark.parametrize("role", Role)
def test_a_rack_of_one_kind_still_gives_a_menu(role):
    rack = [tile.id for tile in tiles().values() if tile.role is role and tile.id not in RIVALS_TILES][:12]
    state = state_after(COOKING | {"racks": [rack, *COOKING["racks"][1:]]})
    assert state.allows(0, bot_move(state, "expert"))


def test_no_bare_lists_and_no_chains_of_and():
    for seed in range(150):
        for dish in bot_move(new_match("toque", seed=seed, lang="fr").state, "expert", seed).menu.dishes:
            nouns = [magnet for magnet in dish.magnets if tiles()[magnet.tile].is_noun]
            assert " ".join(dish.links).split().count("et") <= 1, dish
            assert sum(map(bool, dish.links)) >= len(nouns) - 1, dish


def test_the_expert_reads_the_worked_round():
    assert bot_move(state_after(WORKED_ROUND | {"turn": 1}), "expert") == Vote((2, 3, 1, 4))


def test_the_expert_cooks_with_the_tiles_that_tell():
    rack = ["gateau", "guimauve", "chocolat", "fraise", "limace", "moisi", "boudin", "ortie", "biere"]
    state = state_after(COOKING | {"racks": [rack, *COOKING["racks"][1:]], "themes": ["anniversaire", "ski", "noel"]})
    assert set(bot_move(state, "expert").menu.tiles) == set(rack[:4])


def test_without_holds_for_one_noun_and_its_adjectives():
    menu = parse_menu("[soupe] sans [faux] [ail] ni [miel] et au [lait]; [pain]")
    assert refused_tiles(menu, Lexicon("fr")) == {"faux", "ail", "miel"}


def test_a_rack_with_no_dish_left_is_redrawn():
    assert bot_move(state_after(VOTING, *RIGHT_VOTES, "0 keep"), "expert") == Clear(keep=False)


def test_higher_levels_guess_better():
    right = dict.fromkeys(LEVELS, 0)
    for seed in range(60):
        match = new_match("toque", seed=seed)
        for seat in range(4):
            match.play(seat, bot_move(match.state, "medium", seed))
        for level in LEVELS:
            tokens = bot_move(match.state, level, seed).tokens
            right[level] += sum(tokens[cook] == match.state.own_token(cook) for cook in (1, 2, 3))
    assert 60 < right["easy"] < right["medium"] - 15 < right["expert"] - 30


def test_a_dish_can_mean_more_than_its_tiles():
    chef = Chef(SKILLS["expert"], 0, Lexicon("fr"))
    together, apart = (
        clues(chef, parse_menu(menu), "fin-de-mois") for menu in ("[pates] au [beurre]", "[pates]; [beurre]")
    )
    assert sum(together.values()) > sum(apart.values()) + 1


def test_known_dishes_name_tiles_and_themes_that_exist():
    for row in read_rows("dishes.csv"):
        assert set(row["tiles"].split()) <= set(tiles()), row
        assert set(weights(row["themes"])) <= set(themes()), row


@pytest.mark.parametrize(
    ("menu", "reason"),
    [
        ("[soupe] de [guimauve] à l'[ail] et aux [bonbon]s", Reason("anniversaire", ("bonbon", "guimauve"))),
        ("[nem] sans [beurre]", Reason("regime", ("beurre",), without=True)),
        ("[nem] au [roquefort]", Reason("canicule")),
    ],
)
def test_a_reason_names_the_tiles_that_told(menu, reason):
    assert reason_for("expert", 0, parse_menu(menu), reason.theme, Lexicon("fr")) == reason


def test_chefs_have_turns_of_phrase_of_their_own():
    courses = plan_courses(["soupe", "pepite", "roquefort", "citrouille"], [], Lexicon("fr"), Random(0))
    assert len({menu_text(phrase(courses, Lexicon("fr"), palate, Random(4)), Lexicon("fr")) for palate in PALATES}) >= 5

"""How the chefs read a menu, vote on it, and say why."""

import pytest

from tablee.bots.contract import LEVELS
from tablee.games.toque.bots.characters import CHARACTERS
from tablee.games.toque.bots.guessing import clues
from tablee.games.toque.bots.reading import Sense, senses
from tablee.games.toque.bots.reasons import Reason, reason_for
from tablee.games.toque.bots.taste import SKILLS, Chef
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import parse_menu
from tablee.games.toque.rules.moves import Vote
from tablee.games.toque.text.remarks import remark_number, remark_text
from tablee.text.language import set_language
from tests.games.toque.examples import WORKED_ROUND
from tests.playing import bot_move, new_match, state_after

EXPERT = Chef(SKILLS["expert"], CHARACTERS[0], Lexicon("fr"))


def test_the_expert_reads_the_worked_round():
    assert bot_move(state_after(WORKED_ROUND | {"turn": 1}), "expert") == Vote((2, 3, 1, 4))


@pytest.mark.parametrize(
    ("lang", "menu", "refused", "contrasted"),
    [
        ("fr", "[soupe] sans [faux] [ail] ni [miel] et au [lait]; [pain]", "faux ail miel", ""),
        ("fr", "[soupe]; du [beurre]? jamais!", "beurre", ""),
        ("fr", "jamais de [soupe] sans [ail]!", "", ""),
        ("fr", "[soupe], avec ou sans [ail]?", "", ""),
        ("fr", "avant: [caviar] [royal]; après: [pates]", "", "caviar royal"),
        ("fr", "en guise de [pain]? un [caillou]!", "", "pain"),
        ("en", "[soupe]; no [beurre], no [creme]!", "beurre creme", ""),
        ("en", "[beurre]? no! [eau]!", "beurre", ""),
        ("en", "before: [caviar], then [pates]", "", "caviar"),
    ],
)
def test_the_chalk_says_whether_a_tile_is_served(lang, menu, refused, contrasted):
    menu = parse_menu(menu)
    expected = dict.fromkeys(menu.tiles, Sense.SERVED)
    expected |= dict.fromkeys(refused.split(), Sense.REFUSED) | dict.fromkeys(contrasted.split(), Sense.CONTRASTED)
    assert senses(menu, Lexicon(lang)) == expected


def test_what_came_before_may_be_the_opposite_of_the_theme():
    story, served = (
        clues(EXPERT, parse_menu(menu), "fin-de-mois") for menu in ("avant: [caviar]; après: [pates]", "[caviar]")
    )
    assert served["caviar"] < 0 < story["caviar"]


def test_higher_levels_guess_better():
    right = dict.fromkeys(LEVELS, 0)
    for seed in range(40):
        match = new_match("toque", seed=seed, decoys=2)
        for seat in range(4):
            match.play(seat, bot_move(match.state, "medium", seed))
        for level in LEVELS:
            tokens = bot_move(match.state, level, seed).tokens
            right[level] += sum(tokens[cook] == match.state.own_token(cook) for cook in (1, 2, 3))
    assert 30 < right["easy"] < right["medium"] - 10 < right["expert"] - 15


def test_a_dish_can_mean_more_than_its_tiles():
    together, apart = (
        clues(EXPERT, parse_menu(menu), "fin-de-mois") for menu in ("[pates] au [beurre]", "[pates]; [beurre]")
    )
    assert sum(together.values()) > sum(apart.values()) + 1


@pytest.mark.parametrize(
    ("menu", "reason"),
    [
        ("[soupe] de [guimauve] à l'[ail] et aux [bonbon]s", Reason("anniversaire", ("bonbon", "guimauve"))),
        ("[nem] sans [beurre]", Reason("regime", ("beurre",), without=True)),
        ("[nem] au [porc]", Reason("canicule")),
    ],
)
def test_a_reason_names_the_tiles_that_told(menu, reason):
    assert reason_for(EXPERT, parse_menu(menu), reason.theme) == reason


@pytest.mark.parametrize(
    ("language", "remark"),
    [
        ("en", "I see the lack of “beurre”. Sounds like"),
        ("fr", "Je vois l’absence de «\xa0beurre\xa0». Ça sent"),
    ],
)
def test_a_remark_tells_what_is_missing(language, remark):
    set_language(language)
    reason = Reason("regime", ("beurre",), without=True)
    assert remark_text(reason, parse_menu("[nem] sans [beurre]"), Lexicon("fr")).startswith(remark)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("clue", [(), ("nem",)])
def test_no_remark_comes_twice_in_ten_rounds_of_six_cooks(language, clue):
    set_language(language)
    numbers = [
        remark_number(game_round, 6, cook, voter)
        for game_round in range(1, 11)
        for cook in range(6)
        for voter in range(6)
        if voter != cook
    ]
    remarks = {remark_text(Reason("asie", clue), parse_menu("[nem]"), Lexicon("fr"), number) for number in numbers}
    assert len(remarks) == len(numbers)

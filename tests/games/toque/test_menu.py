from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee.games.toque.rules import refusals
from tablee.games.toque.rules.grammar import suggested_links
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.links import check_link, link_words, tidy_link
from tablee.games.toque.rules.menu import parse_menu
from tablee.games.toque.text.wording import dish_text
from tablee.rules.contract import UnreadableMove
from tests.games.toque.examples import COOKING, THREE_MENUS, WORKED_MENUS
from tests.playing import after, refusal_of


def chalking(link):
    return f"0 serve [soupe] {link} [citrouille] [aneth] [crouton]"


def read(menu, lang="fr"):
    return " · ".join(dish_text(dish, Lexicon(lang)) for dish in parse_menu(menu).dishes)


@pytest.mark.parametrize(
    ("menu", "refusal"),
    [
        ("[soupe] de [citrouille]; [nem]", refusals.TooFewTiles(3, 4)),
        ("", refusals.TooFewTiles(0, 4)),
        ("[soupe] [citrouille] [aneth] [soupe]s", refusals.TileUsedTwice("soupe", Lexicon("fr"))),
        ("[soupe] [citrouille] [aneth] [ail]", refusals.NotYourTile("ail", 1, Lexicon("fr"))),
        ("[soupe] [citrouille] [aneth] [caviar]", refusals.NotYourTile("caviar", None, Lexicon("fr"))),
        ("[soupe] [citrouille] [aneth] [zzz]", refusals.UnknownTile("zzz")),
        ("[soupe] [citrouille]; et; [aneth] [nem]", refusals.EmptyDish()),
        ("[soupe] [citrouille] [aneth] [nem];", refusals.EmptyDish()),
        ("[soupe] [citrouille] [aneth] [violet:xx]", UnreadableMove("[violet:xx]")),
    ],
)
def test_a_menu_uses_four_of_the_cooks_own_tiles_once_each(menu, refusal):
    assert refusal_of(COOKING, f"0 serve {menu}") == refusal


@pytest.mark.parametrize("word", ["façon", "belle", "maïs", "sûr", "thé", "or", "with", "l", "dela"])
def test_chalk_never_writes_a_noun_or_an_adjective(word):
    assert refusal_of(COOKING, chalking(f"de {word}")) == refusals.NotALinkWord(word, "fr")


@pytest.mark.parametrize("sign", ["3", "🎂", "]", "_", "€", "\u200b"])
def test_digits_emoji_and_brackets_are_refused(sign):
    assert refusal_of(COOKING, chalking(sign)) == refusals.ForbiddenSign(sign)


def test_a_semicolon_cannot_be_chalked():
    assert check_link("et ; de", "fr") == refusals.ForbiddenSign(";")


@pytest.mark.parametrize(
    ("typed", "tidied"),
    [("A  LA", " à la "), ("a l’", " à l'"), ("a\u0300 l' ", " à l'"), (" , et", ", et "), ("d'un", " d'un ")],
)
def test_case_spaces_accents_and_apostrophes_are_tidied(typed, tidied):
    assert after(COOKING, chalking(typed))["menus"][0] == f"[soupe]{tidied}[citrouille] [aneth] [crouton]"


@pytest.mark.parametrize(
    ("lang", "chalk"),
    [
        *(("fr", chalk) for chalk in ("pas de", "ou bien", "alors", "jamais de", "cette", "parce qu'", "grâce aux")),
        *(("en", chalk) for chalk in ("outside", "beyond", "up", "not", "never", "these", "instead of", "à la")),
    ],
)
def test_every_kind_of_small_word_may_be_chalked(lang, chalk):
    assert check_link(chalk, lang) is None
    assert tidy_link(chalk, lang) == chalk


@pytest.mark.parametrize(
    ("typed", "tidied"),
    [
        ("au-dessus de", "au-dessus de"),
        ("Au - dessus", "au-dessus"),
        ("au dela du", "au-delà du"),
        ("vis a vis", "vis-à-vis"),
        ("à cote d’un", "à côté d'un"),
        ("et-avec", "et - avec"),
    ],
)
def test_a_phrase_is_tidied_whole(typed, tidied):
    assert check_link(typed, "fr") is None
    assert tidy_link(typed, "fr") == tidied


@pytest.mark.parametrize(
    ("lang", "chalk", "word"),
    [
        ("fr", "de côté", "côté"),
        ("fr", "le long", "long"),
        ("fr", "bien", "bien"),
        ("fr", "à la façon de", "façon"),
        ("fr", "pas trop de", "trop"),
        ("fr", "pour toi", "toi"),
        ("en", "on top", "top"),
        ("en", "away", "away"),
    ],
)
def test_a_word_from_a_phrase_and_a_word_that_only_seems_small_are_refused(lang, chalk, word):
    assert check_link(chalk, lang) == refusals.NotALinkWord(word, lang)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_any_link_word_may_follow_any_other(lang):
    pairs = map(" ".join, product(link_words(lang), repeat=2))
    assert [pair for pair in pairs if check_link(pair, lang)] == []


def test_link_words_are_those_of_the_games_language():
    english = COOKING | {"lang": "en"}
    assert refusal_of(english, chalking("with a")) is None
    assert refusal_of(english, chalking("avec")) == refusals.NotALinkWord("avec", "en")


def test_grammar_is_never_a_reason_to_refuse():
    assert refusal_of(COOKING, "0 serve et les [violet:fp] un [soupe]s de la [nem] ni; [aneth] ?") is None


def test_a_link_that_starts_with_s_is_no_plural_mark():
    assert read("[soupe]sans [ail]") == "Soupe sans ail"


def test_the_sheets_dishes_read_as_printed():
    assert [read(menu) for menu in (*WORKED_MENUS, THREE_MENUS[0], THREE_MENUS[2])] == [
        "Pancake au porc aux pépites de roquefort · Galette de guimauve à la crème et à l'huile d'argan",
        "Émulsion de raisins secs · Hamburger de tomate aux cheveux d'ange",
        "Bouchées d'orange · Nems violets · Mousse d'agrumes au sucre glace",
        "Tête de grenouille au four à l'ail",
        "Soupe de citrouille à l'aneth et aux croûtons",
        "Pizza aux palourdes et son coulis de framboise",
    ]


@pytest.mark.parametrize(
    ("menu", "reads"),
    [
        ("[soupe] [violet] de [homard]", "Soupe violette de homard"),
        ("[geant] [soupe]s", "Géantes soupes"),
        ("[homard] et sa [geant] [soupe]", "Homard et sa géante soupe"),
        ("[soupe] [noir] et [gluant]", "Soupe noire et gluante"),
        ("[pates] [cru]", "Pâtes crues"),
        ("[nem] [violet:fp]", "Nem violettes"),
        ("[violet]", "Violet"),
    ],
)
def test_an_adjective_agrees_with_its_noun_unless_told_otherwise(menu, reads):
    assert read(menu) == reads


@pytest.mark.parametrize(
    ("noun", "links"),
    [
        ("[huile-d-argan]", ["d'", "à l'", "et à l'", "et son"]),
        ("[homard]", ["de", "au", "et au", "et son"]),
        ("[creme]", ["de", "à la", "et à la", "et sa"]),
        ("[crouton]s", ["de", "aux", "et aux", "et ses"]),
    ],
)
def test_suggestions_fit_the_next_noun(noun, links):
    assert suggested_links(parse_menu(f"[soupe] {noun}").dishes[0], 1, Lexicon("fr"))[:4] == links


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_suggestion_is_legal_chalk(lang):
    for dish in parse_menu("; ".join([*WORKED_MENUS, "[noir] [ail]"])).dishes:
        for gap in range(len(dish.links)):
            assert [
                check_link(link, lang) for link in suggested_links(dish, gap, Lexicon(lang)) if check_link(link, lang)
            ] == []


@given(st.data(), st.sampled_from(["fr", "en"]))
def test_tidied_chalk_is_legal_and_stays_as_it_is(data, lang):
    words = data.draw(st.lists(st.sampled_from([*link_words(lang), ",", "!", "(", "…"]), max_size=5))
    tidied = tidy_link("  ".join(words).upper(), lang)
    assert check_link(tidied, lang) is None
    assert tidy_link(tidied, lang) == tidied

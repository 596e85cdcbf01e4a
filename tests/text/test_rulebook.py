import re
from importlib import import_module

import pytest

from tablee.registry import game_ids, manifest_of
from tablee.rules.contract import GameOver, NotYourTurn, Refusal
from tablee.text.language import LANGUAGE_NAMES, set_language
from tablee.text.rulebook import Figure, Passage, Rulebook, Section, parse_rulebook, rulebook_for

every_game = pytest.mark.parametrize("game", game_ids())
both_languages = pytest.mark.parametrize("language", LANGUAGE_NAMES)

PAGE = """# Snap

*By Zoé*

Be quick.

## A turn

<!-- picture pair: Two kings: shout! -->

Turn up **one** card. <!-- refuses: too-many not-your-turn -->

1. Look.
- Shout.

> **Our way**
>
> - A whisper counts. <!-- refuses: too-quiet -->
"""


def refusal_codes(game):
    names = vars(import_module(f"tablee.games.{game}.rules.refusals")).values()
    own = [each for each in names if isinstance(each, type) and Refusal in each.__mro__[1:]]
    return sorted(object.__new__(kind).code for kind in (*own, GameOver, NotYourTurn))


def test_a_page_is_read_into_sections_of_rules_and_rulings():
    turn = Passage("Turn up **one** card.", "", ("too-many", "not-your-turn"))
    whisper = Passage("A whisper counts.", "•", ("too-quiet",))
    rules = (turn, Passage("Look.", "1."), Passage("Shout.", "•"))
    section = Section("A turn", Figure("pair", "Two kings: shout!"), rules, "Our way", (whisper,))
    book = parse_rulebook(PAGE, "en")
    assert book == Rulebook("Snap", "By Zoé", "Be quick.", (section,))
    assert [book.rule_for(code) for code in ("not-your-turn", "too-quiet", "too", "")] == [turn, whisper, None, None]
    assert turn.plain == "Turn up one card."


@pytest.mark.parametrize("line", ["Wait. <!-- refuse: too-soon -->", "<!-- picture second: Another. -->", "### Deeper"])
def test_a_line_that_would_be_lost_or_shown_raw_is_an_error(line):
    with pytest.raises(ValueError, match=re.escape(line)):
        parse_rulebook(PAGE + line, "en")


@every_game
@both_languages
def test_every_refusal_has_exactly_one_rule(game, language):
    explained = [code for passage in rulebook_for(game, language).passages() for code in passage.refuses]
    assert sorted(explained) == refusal_codes(game)


@every_game
def test_both_languages_have_the_same_outline_and_pictures(game):
    def shapes(passages):
        return [(passage.marker, passage.refuses) for passage in passages]

    def outline(language):
        return [
            (section.figure and section.figure.name, shapes(section.rules), shapes(section.rulings))
            for section in rulebook_for(game, language).sections
        ]

    assert outline("fr") == outline("en")


@every_game
@pytest.mark.parametrize(("language", "heading"), [("en", "How we play it here"), ("fr", "Comme on y joue ici")])
def test_rulings_are_marked_and_the_authors_credited(game, language, heading):
    set_language(language)
    book = rulebook_for(game, language)
    manifest = manifest_of(game)
    assert {section.rulings_heading for section in book.sections if section.rulings} == {heading}
    assert (book.title, book.credit) == (manifest.title, manifest.credit())


@every_game
def test_french_rules_have_french_typography(game):
    book = rulebook_for(game, "fr")
    texts = [book.credit, book.introduction, *(passage.plain for passage in book.passages())]
    for section in book.sections:
        texts += [section.heading, section.figure.caption if section.figure else ""]
    faulty = r"""['"]|[^\u00a0][!?:;»]|«[^\u00a0]|\.\.\."""
    assert [text for text in texts if re.search(faulty, text)] == []

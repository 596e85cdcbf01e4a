import re
from importlib import import_module

import pytest

from tablee.match.rulebook import rulebook_of
from tablee.match.variant import Variant
from tablee.registry import game_ids, game_named, manifest_of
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


def each_house_rule(game):
    """The book's rules, and then each other choice by itself."""
    book = Variant(game, game_named(game).player_counts[-1])
    others = ({each.key: choice} for each in book.offered() for choice in each.choices if choice != each.default)
    return [book.in_force(), *(book.in_force() | mix for mix in others)]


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
    explained = set()
    for in_force in each_house_rule(game):
        codes = [code for passage in rulebook_for(game, language, in_force).passages() for code in passage.refuses]
        assert len(set(codes)) == len(codes)
        explained.update(codes)
    assert sorted(explained) == refusal_codes(game)


@pytest.mark.parametrize("game", ["toc", "boursicocotte"])
def test_each_house_rule_changes_the_page_alike_in_both_languages(game):
    book, *mixes = each_house_rule(game)
    for in_force in mixes:
        english, french = (list(rulebook_for(game, language, in_force).passages()) for language in ("en", "fr"))
        assert [(each.marker, each.refuses) for each in english] == [(each.marker, each.refuses) for each in french]
        is_only_the_board = in_force.get("side") != book.get("side")
        assert english != list(rulebook_for(game, "en", book).passages()) or is_only_the_board


def test_a_table_reads_its_own_rules_and_none_of_the_books_that_they_replace():
    keezen = Variant("toc", 2, game_named("toc").presets()["dutch-keezen"])
    book = rulebook_of(keezen)
    text = " ".join(passage.plain for passage in book.passages())
    assert book.sections[0].heading == "At this table: Dutch Keezen"
    assert "The king: only enters" in text
    assert book.rule_for("king-only-enters").plain == "R (king): bring a pawn in, and nothing else."
    assert [word for word in ("partner", "jump", "skip", "any card you like", "13") if word in text] == []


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

"""House rules, and which themes a new game deals."""

import json
from collections import Counter
from random import Random

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from tablee import api
from tablee.games.toque.rules import pack, refusals
from tablee.games.toque.rules.custom import CustomPack, CustomTheme, CustomTile
from tablee.games.toque.rules.lexicon import Packs
from tablee.match.match import Match
from tablee.match.setup import obstacle_to
from tablee.rules.contract import EVERYTHING
from tablee.store.library import Library
from tablee.store.seen import note_seen, seen_lately
from tests.games.toque.examples import COOKING, SERVES, VOTING
from tests.playing import after, judge, new_match, play_out, random_turns, refusal_of, setup_for
from tests.store.test_files import SAMPLES

OURS = CustomPack("p", "Ours", themes=tuple(CustomTheme(f"p.t{number}", f"Theme {number}") for number in range(5)))


def with_packs(packs, players=4, **options):
    return evolve(setup_for("toque", players, **options), extras=packs.written())


@given(st.integers(3, 6), st.integers(0, 2), st.integers(0, 99))
def test_decoys_join_the_books_intruder_in_the_column(cooks, decoys, seed):
    match = new_match("toque", cooks, seed, decoys=decoys, rounds=1)
    for _turn in random_turns(match, Random(seed)):
        assert len(match.state.column) in (0, max(4, cooks) + decoys)
        assert after(match.state.position()) == match.state.position()
    assert len(match.state.column) == max(4, cooks) + decoys


def test_bots_play_with_the_most_decoys():
    assert sum(play_out(new_match("toque", 6, decoys=2, rounds=1), ["expert"] * 6).scores) > 6


def test_a_position_carries_only_the_rules_that_differ_from_the_books():
    voting = after(COOKING | {"rules": {"decoys": 2, "marker": "links"}}, *SERVES)
    assert (voting["rules"], len(voting["column"])) == ({"decoys": 2}, 6)
    assert "rules" not in after(COOKING | {"rules": {"decoys": 0}})
    assert refusal_of(voting, "0 vote 7 7 7") == refusals.NoSuchToken(7, 6)


@pytest.mark.parametrize(
    "position",
    [
        *(COOKING | {"rules": rules} for rules in ({"decoys": 3}, {"decoys": True}, {"marker": "x"}, {"side": 18}, [])),
        VOTING | {"rules": {"decoys": 1}},
    ],
)
def test_an_unknown_rule_and_a_column_that_lacks_its_decoy_are_errors(position):
    assert set(judge(position=position)) == {"error"}


def test_a_save_has_a_house_rule_only_when_it_differs(tmp_path):
    api.Game("toque", options={"decoys": 0, "marker": "generous", "lang": "fr"}).save(tmp_path / "game")
    saved = json.loads((tmp_path / "game").read_text())["setup"]["options"]
    assert saved == {"rounds": 4, "lang": "fr", "marker": "generous"}
    assert api.Game.load(tmp_path / "game").notation()["rules"] == {"marker": "generous"}


@pytest.mark.parametrize(
    ("lang", "allowed", "refused"),
    [
        ("fr", "pour toi|rien|pas trop de|tout|encore|partout|c'est|déjà", "bon|deux|façon|est|mange"),
        ("en", "for you|everyone|more|all|again|away|is|it's", "good|one|way|eat"),
    ],
)
def test_a_generous_marker_writes_more_small_words_but_no_noun_adjective_or_number(lang, allowed, refused):
    def is_allowed(chalk, marker):
        position = COOKING | {"lang": lang, "rules": {"marker": marker}}
        return refusal_of(position, f"0 serve [soupe] [nem] [aneth] {chalk} [crouton]") is None

    assert [
        chalk for chalk in allowed.split("|") if is_allowed(chalk, "links") or not is_allowed(chalk, "generous")
    ] == []
    assert [chalk for chalk in refused.split("|") if is_allowed(chalk, "generous")] == []


def test_themes_alone_use_the_built_in_tiles_and_must_cover_the_decoys():
    alone = Packs(built_in=False, custom=(OURS,))
    lexicon = Match(with_packs(alone), 1).state.lexicon
    assert (len(lexicon.tiles), len(lexicon.themes)) == (324, 5)
    assert obstacle_to(with_packs(alone, decoys=1)) is None
    assert "add 1 theme" in obstacle_to(with_packs(alone, decoys=2))
    with_a_tile = Packs(built_in=False, custom=(evolve(OURS, tiles=(CustomTile("p.far", "far"),)),))
    assert "add 47 tiles" in obstacle_to(with_packs(with_a_tile))


def test_ours_come_first_and_no_seat_is_likelier_to_hold_one():
    setup = with_packs(Packs(custom=(evolve(OURS, themes=OURS.themes[:3]),), ours_first=True))
    dealt = [Match(setup, seed).state.themes for seed in range(80)]
    assert all(sum(theme.startswith("p.") for theme in themes) == 3 for themes in dealt)
    without_one = Counter(seat for themes in dealt for seat, theme in enumerate(themes) if theme in pack.themes())
    assert min(without_one[seat] for seat in range(4)) > 10


def test_five_games_in_a_row_repeat_no_theme_and_each_resumes_as_dealt(tmp_path):
    library = Library(tmp_path)
    shown = []
    for _ in range(5):
        match = Match.begun(setup_for("toque"), None, seen_lately(library, "toque"))
        list(random_turns(match, Random(0)))
        shown += match.state.view(EVERYTHING).seen_pieces()
        note_seen(library, "toque", shown[-16:])
        assert Match.replayed(match.record()).state == match.state
    assert len(set(shown)) == 80


def test_a_chosen_seed_deals_the_same_whatever_was_seen():
    plain = Match(setup_for("toque"), 7)
    assert Match.begun(setup_for("toque"), 7, plain.state.themes).state == plain.state


def test_what_was_seen_is_read_from_its_sample_and_a_damaged_file_is_left_alone(tmp_path):
    path = tmp_path / "seen" / "toque.json"
    path.parent.mkdir()
    path.write_bytes((SAMPLES / "seen-1.json").read_bytes())
    assert seen_lately(Library(tmp_path), "toque") == ("ski", "noel")
    path.write_text("{")
    note_seen(Library(tmp_path), "toque", ["ogre"])
    assert (seen_lately(Library(tmp_path), "toque"), path.read_text()) == ((), "{")

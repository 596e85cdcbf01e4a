"""Stars, awards and the cookbook."""

import shutil

import pytest
from attrs import evolve
from PySide6.QtGui import QImage

from tablee.client.client import Client
from tablee.games.toque.packs.recipes import RecipeStore
from tablee.games.toque.rules.awards import Award, Merit, awards
from tablee.games.toque.rules.events import SlateScored
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.text.wording import menu_text
from tablee.host.local_link import LocalLink
from tablee.match.match import Match
from tablee.match.stars import Star
from tablee.rules.validation import Unreadable
from tablee.store.game_file import read_record, write_record
from tablee.store.library import Library
from tablee.store.seen import seen_lately
from tablee.text.lettering import Lettering
from tests.links import JsonLink
from tests.playing import host_for, only_screen, play_first_move, resumed, setup_for, steps
from tests.store.test_files import SAMPLES
from tests.ui.players import play_toque
from tests.ui.test_saving import answer_dialog


@pytest.fixture
def voting():
    """Three cooks and a watcher, each at a screen."""
    host = host_for(setup_for("toque", 3, people=3))
    clients = [Client(JsonLink(LocalLink(host, seats)), Lettering()) for seats in ((0,), (1,), (2,), ())]
    for client in clients[:3]:
        play_first_move(client)
    return host, clients


def test_a_star_is_secret_until_the_last_vote_and_is_no_move(voting):
    host, clients = voting
    clients[0].acting.give_star(1)
    clients[0].acting.give_star(2)
    for client in clients[:2]:
        play_first_move(client)
    assert [client.stars for client in clients] == [(Star(1, 0, 2),), (), (), ()]
    play_first_move(clients[2])
    assert {client.stars for client in clients} == {(Star(1, 0, 2),)}
    record = host.live.record()
    assert (len(record.moves), Match.replayed(evolve(record, stars=())).state) == (6, host.live.match.state)


@pytest.mark.parametrize(("to", "has_voted"), [(0, False), (3, False), (-1, False), (1, True)])
def test_a_star_goes_to_a_rival_with_the_vote(voting, to, has_voted):
    host, (client, *_others) = voting
    refused = []
    client.on_refusal = refused.append
    if has_voted:
        play_first_move(client)
    client.seats[0].give_star(to)
    assert (refused, host.live.match.stars) == (["no-such-star"], ())


def test_a_star_outlasts_a_save_and_an_undone_vote_but_not_an_undone_menu(tmp_path):
    host = host_for(setup_for("toque", 3))
    client = only_screen(host)
    steps(client)
    play_first_move(client)
    client.acting.give_star(2)
    write_record(tmp_path / "game", host.live.record())
    assert only_screen(resumed(read_record(tmp_path / "game"))).acting.star == 2
    play_first_move(client)
    client.undo()
    assert client.acting.star == 2
    client.undo()
    assert host.live.record().stars == ()
    client.redo()
    assert client.acting.star == 2


@pytest.mark.parametrize("stars", [[(2, 0, 1)], [(0, 0, 1)], [(1, 0, 0)], [(1, 0, 3)], [(1, 0, 1), (1, 0, 2)]])
def test_a_record_with_an_impossible_star_is_refused(voting, stars):
    with pytest.raises(Unreadable, match="star"):
        Match.replayed(evolve(voting[0].live.record(), stars=tuple(Star(*star) for star in stars)))


def test_awards_go_to_those_with_the_most_and_never_to_everyone():
    slates = [SlateScored(cook, "ski", right, Lexicon("fr")) for cook, right in enumerate([(1, 2), (2,), ()])]
    assert awards(slates, starred=[1, 2], players=3) == [
        Award(Merit.STARRED, (1, 2), 1),
        Award(Merit.UNDERSTOOD, (0,), 2),
        Award(Merit.GUESSER, (2,), 2),
        Award(Merit.MISREAD, (2,), 2),
    ]
    unguessed = [evolve(slate, right_voters=()) for slate in slates]
    assert awards(unguessed, starred=[], players=3) == []


def test_a_starred_menu_wins_its_award_and_is_found_later_in_the_cookbook(sit, open_window, push, tmp_path):
    hand = sit("toque", 3, rounds=1)
    play_toque(hand)
    assert "star:0" not in hand.sprites
    hand.click("star:1")
    hand.click("star:2")
    assert [hand.sprites[f"star:{cook}"].look.is_given for cook in (1, 2)] == [False, True]
    play_toque(hand)
    view = hand.view
    assert "Most stars" in hand.sprites["finale:detail:2"].look.text
    assert seen_lately(Library(tmp_path), "toque") == view.column
    later = open_window()
    push(later, "Cookbook")
    assert menu_text(view.menus[2], view.lexicon) in later.sheets[-1].pages.item(0).text()
    push(later, "Picture")
    answer_dialog(tmp_path / "menu.png")
    push(later, "Save as…")
    assert QImage(str(tmp_path / "menu.png")).width() > 1300
    for words in ("Done", "Remove", "Remove"):
        push(later, words)
    assert RecipeStore(tmp_path).read() == ({}, 0)


def test_a_recipe_needs_no_pack_and_a_damaged_one_spoils_no_other(tmp_path):
    (tmp_path / "cookbook").mkdir()
    sample = shutil.copy(SAMPLES / "recipe-1.json", tmp_path / "cookbook" / "good.json").read_text()
    damages = [("[nem]", "[nems]"), ("2026-12", "2026-13"), ('"fr"', '"de"'), ('"theme": "p.', '"theme": "q.')]
    for number, (good, bad) in enumerate(damages):
        (tmp_path / "cookbook" / f"{number}.json").write_text(sample.replace(good, bad))
    recipes, unreadable = RecipeStore(tmp_path).read()
    (recipe,) = recipes.values()
    assert menu_text(recipe.dishes(), recipe.lexicon) == "Tarte rigolotte aux framboises pour toi · Nem"
    assert unreadable == len(damages)

import json
import shutil
from random import Random

import pytest
from attrs import evolve

from tablee.bots.traits import trait_of
from tablee.match.seating import Visitor, with_guest
from tablee.match.setup import quick_setup
from tablee.rules.validation import Unreadable
from tablee.store.library import Library
from tablee.store.players import FIRST, Household, enrol, players_file, read_household, with_player
from tests.store.test_files import SAMPLES


def table(*names, game="toque"):
    setup = quick_setup(game, Random(0), people=len(names))
    for number, name in enumerate(names):
        setup = setup.with_seat(number, evolve(setup.seats[number], name=name))
    return setup


def ids_at(household, setup):
    return {seat: player.id for seat, player in household.players_at(setup).items()}


def test_the_first_name_at_this_screen_takes_the_first_players_place():
    household = Household().welcoming(table("Zoé", "Paul"))
    assert [(player.id == FIRST, player.name) for player in household.players] == [(True, "Zoé"), (False, "Paul")]
    assert len({player.face for player in household.players}) == 2


def test_someone_beside_the_nameless_first_player_is_another_player():
    household = Household().welcoming(setup := table("", "Paul"))
    assert ids_at(household, setup) == {0: FIRST, 1: household.called("Paul").id}


@pytest.mark.parametrize("typed", ["zoé", " ZOÉ ", "Zoe\u0301"])
def test_a_name_is_known_however_it_is_typed(typed):
    household = Household().welcoming(table("Zoé"))
    assert household.welcoming(table(typed)) == household
    assert household.seated(table(typed)).seats[0].name == "Zoé"


def test_a_game_begun_before_a_renaming_is_still_theirs_and_a_newcomer_may_have_the_name():
    household = Household().welcoming(table("Zoé"))
    household = household.renamed(household.current, "Zo", "Olive")
    assert ids_at(household, table("Zoé")) == ids_at(household, table("")) == {0: FIRST}
    household = household.with_new("Zoé", "Prune")
    assert ids_at(household, table("Zoé", "Zo")) == {0: household.players[1].id, 1: FIRST}


def test_nobody_sits_twice():
    household = Household().welcoming(table("Zoé"))
    assert ids_at(household, table("", "Zoé", "zoé")) == {1: FIRST}


def test_a_guest_is_remembered_but_not_one_who_gave_no_name():
    setup = with_guest(table(""), 1, Visitor(number=1, name="Mamie", face="Olive"))
    setup = with_guest(setup, 2, Visitor(number=2, name="Colin", face="Colin"))
    household = Household().welcoming(setup)
    assert [(each.name, each.face, each.is_guest) for each in household.players[1:]] == [("Mamie", "Olive", True)]
    assert household.members() == []


def test_a_removed_player_who_comes_back_starts_afresh_and_somebody_always_remains():
    household = Household().welcoming(table("Zoé", "Paul"))
    paul = household.called("Paul")
    assert household.without(paul).with_new("Paul", "").called("Paul").id != paul.id
    (remaining,) = household.without(paul).without(household.current).players
    assert (remaining.name, remaining.id == FIRST) == ("", False)


def test_a_bot_who_wore_a_players_face_takes_another_with_the_same_habit():
    setup = table("")
    worn = setup.seats[1].face
    seats = with_player(setup, 0, evolve(Household().current, name="Zoé", face=worn)).seats
    assert seats[0].portrait == worn != seats[1].face
    assert trait_of(seats[1].face) == trait_of(worn)


def test_players_of_format_version_1_still_open(tmp_path):
    shutil.copy(SAMPLES / "players-1.json", tmp_path / "players.json")
    household = read_household(Library(tmp_path))
    assert (household.current.name, household.known_as("Zoé").name, len(household.members())) == ("Paul", "Zo", 2)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ([], "nobody"),
        ([{"id": "a", "name": "A"}, {"id": "b", "name": "a"}], "one name"),
        ([{"id": "a", "name": "A\nB"}], "cannot be a name"),
        ([{"id": "a", "face": "../x"}], "unknown face"),
    ],
)
def test_a_bad_file_names_its_cause_and_no_game_overwrites_it(players, cause, tmp_path):
    library = Library(tmp_path)
    text = json.dumps({"format": "tablee-players", "version": 1, "players": players})
    players_file(library).write_text(text)
    with pytest.raises(Unreadable, match=cause):
        read_household(library)
    assert enrol(library, table("Zoé")).called("Zoé")
    assert players_file(library).read_text() == text

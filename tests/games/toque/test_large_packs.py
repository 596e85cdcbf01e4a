"""A chef's work grows no faster than the pack. It is counted in function calls, which no machine's speed changes."""

import json
import pickle
from cProfile import Profile
from itertools import count
from random import Random

import pytest
from attrs import evolve, fields

from tablee.bots.contract import LEVELS, Question, answer
from tablee.games.toque.bots.reasons import promising_tiles, reason_for
from tablee.games.toque.bots.taste import chef_at
from tablee.games.toque.rules.custom import MAX_ENTRIES, MAX_SUITED, CustomPack, CustomTheme, CustomTile
from tablee.games.toque.rules.lexicon import Lexicon, Packs, read_packs
from tablee.games.toque.rules.pack import Role, tiles
from tablee.games.toque.rules.view import Phase
from tests.playing import new_match

NAMES = map(str, count())  # a pack with a new name is in no cache


def packs_of(entries):
    rng = Random(1)
    own_tiles = tuple(
        CustomTile(f"big.tile-{n}", f"mot {n}", rng.choice(list(Role)).value, like=rng.choice(list(tiles())))
        for n in range(entries)
    )
    themes = tuple(
        CustomTheme(f"big.theme-{n}", f"thème {n}", tiles=tuple(tile.id for tile in rng.sample(own_tiles, MAX_SUITED)))
        for n in range(entries)
    )
    return Packs(custom=(CustomPack("big", next(NAMES), own_tiles, themes),))


def pickled(view):
    return pickle.loads(pickle.dumps(view))


def through_json(view):
    written = json.loads(json.dumps(view.lexicon.packs.written()))
    return evolve(view, lexicon=Lexicon(view.lexicon.lang, read_packs(written)))


@pytest.fixture(scope="module")
def views():
    """One of each phase. They hold built-in pieces alone, so they are the same question whatever pack is added."""
    match = new_match("toque", 6)
    views = {}
    while len(views) < len(Phase):
        seat = match.state.actors()[0]
        views.setdefault(match.state.phase, match.state.view(seat))
        match.play(seat, match.state.moves(seat)[0])
    return views


def think(view, level):
    answer(Question("toque", level, view, "1"))
    chef = chef_at(view, view.seat, level)
    promising_tiles(chef, view.racks[view.seat], view.themes[view.seat])
    if view.phase is Phase.VOTE:
        reason_for(chef, view.menus[1], view.column[0])


def calls(view, level):
    with Profile() as profile:
        think(view, level)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("phase", Phase)
def test_four_times_the_pack_is_at_most_four_times_the_work(views, phase, level):
    def work(entries):
        view = evolve(views[phase], lexicon=Lexicon("fr", packs_of(entries)))
        assert view.lexicon.tiles
        return calls(pickled(view), level)

    assert work(MAX_ENTRIES) <= 4 * work(MAX_ENTRIES // 4)


@pytest.mark.parametrize("send", [pickled, through_json])
@pytest.mark.parametrize("phase", Phase)
def test_a_pack_that_comes_again_is_compared_once(views, phase, send, monkeypatch):
    view = evolve(views[phase], lexicon=Lexicon("fr", packs_of(50)))
    think(view, "expert")
    again = send(view)
    compared = []
    equal = CustomPack.__eq__
    monkeypatch.setattr(CustomPack, "__eq__", lambda one, other: compared.append(one) or equal(one, other))
    think(again, "expert")
    assert len(compared) == 1
    assert again.lexicon.contents is view.lexicon.contents


def test_a_lexicon_is_its_language_and_its_packs_and_travels_as_no_more():
    lexicon = Lexicon("fr", packs_of(50))
    unused = pickle.dumps(lexicon)
    assert lexicon.tiles
    assert pickle.dumps(lexicon) == unused
    assert pickle.loads(unused) == lexicon
    assert [field.name for field in fields(Lexicon)] == ["lang", "packs", "marker"]

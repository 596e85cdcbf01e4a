import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from attrs import asdict
from hypothesis import given
from hypothesis import strategies as st

from tablee.bots.contract import ALL_LEVELS, LEVELS
from tablee.bots.rating import TENFOLD, even_level, first_rating, mark_of, rated
from tablee.registry import game_ids, manifest_of
from tablee.store.history import History, Rivalry, Tally
from tablee.store.library import Library
from tablee.store.players import FIRST
from tablee.store.results import Place, Played, write_result
from tests.mutation import mutated
from tests.store.test_files import SAMPLES

START = datetime(2027, 1, 1, tzinfo=UTC)


def person(name, score, team=0, **more):
    return Place(player=name, name=name, score=score, team=team, counts=True, resigned=score is None, **more)


def bot(level, score, team=1):
    return Place(level=level, score=score, team=team, face="Olive")


def store(library, hour, *places, game="pic", **more):
    finished = (START + timedelta(hours=hour)).isoformat()
    write_result(library.result_of(f"{game}-{hour}"), Played(game=game, finished=finished, places=places, **more))


def figures(history):
    return history.names(), history.ratings("a", "pic"), history.tallies("a", "pic"), history.rivalries("a", "pic")


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


@pytest.fixture
def history(library):
    with closing(History(library)) as history:
        yield history


def points(history, player, game="pic"):
    history.refresh()
    return history.ratings(player, game)[-1][1].points


@pytest.mark.parametrize("game", game_ids())
def test_the_marks_rise_with_the_levels(game):
    marks = [manifest_of(game).marks[level] for level in ALL_LEVELS]
    assert marks == sorted(set(marks))


@pytest.mark.parametrize("level", LEVELS)
def test_whoever_plays_like_a_level_is_rated_like_it_and_offered_it(level):
    rng = Random(1)
    skill = mark_of("pic", level).points
    rating = first_rating("pic")
    career = []
    for number in range(3000):
        rival = mark_of("pic", LEVELS[number % 4])
        wins = rng.random() < 1 / (1 + 10 ** ((rival.points - skill) / TENFOLD))
        [[rating], _rival] = rated([[rating], [rival]], [wins, not wins])
        career.append(rating)
    settled = career[200:]
    assert sum(each.points for each in settled) / len(settled) == pytest.approx(skill, abs=35)
    assert even_level("pic", settled) == level


def test_beating_the_expert_is_worth_more_than_beating_easy(library, history):
    store(library, 1, person("a", 9), bot("expert", 1))
    store(library, 2, person("b", 9), bot("easy", 1))
    store(library, 3, person("c", 1), bot("easy", 9))
    assert points(history, "a") > points(history, "b") > first_rating("pic").points > points(history, "c")


def test_partners_rise_together_and_are_no_rivals(library, history):
    store(library, 1, person("a", 1), person("c", 0, team=1), person("b", 1), bot("medium", 0), game="toc")
    assert points(history, "a", "toc") == points(history, "b", "toc") > points(history, "c", "toc")
    assert history.rivalries("a", "toc") == [Rivalry("c", ahead=1, behind=0)]


def test_to_resign_is_to_finish_last(library, history):
    store(library, 1, person("a", None), bot("expert", None))
    store(library, 2, person("b", None), person("c", 0, team=1))
    assert max(points(history, "a"), points(history, "b")) < first_rating("pic").points < points(history, "c")
    assert history.tallies("a", "pic") == {"people": Tally("people", played=1, won=0, best=None)}


@pytest.mark.parametrize("order", [(1, 2, 3, 4), (3, 1, 4, 2)])
def test_taking_games_in_one_by_one_gives_what_a_new_index_would(library, history, order):
    for hour in order:
        store(library, hour, person("a", 5, won=hour % 2 == 1), person("b", 4 + 2 * (hour % 2 == 0), team=1))
        history.refresh()
    library.result_of("pic-2").unlink()
    history.refresh()
    store(library, 5, person("a", 5), bot("easy", 9))
    history.refresh()
    stepwise = figures(history)
    history.close()
    (library.folder / "history.sqlite").unlink()
    with closing(History(library)) as afresh:
        afresh.refresh()
        assert figures(afresh) == stepwise
    assert (stepwise[0], stepwise[3]) == (["pic-5", "pic-4", "pic-3", "pic-1"], [Rivalry("b", ahead=2, behind=1)])


def test_a_damaged_index_loses_nothing(library, history):
    store(library, 1, person("a", 9), bot("easy", 1))
    (library.folder / "history.sqlite").write_bytes(b"no database" * 100)
    history.refresh()
    assert history.names() == ["pic-1"]


def test_nor_does_one_that_is_damaged_where_only_a_question_looks(library, history):
    store(library, 1, person("a", 9), bot("easy", 1))
    history.refresh()
    with closing(sqlite3.connect(library.folder / "history.sqlite")) as index:
        index.execute("DROP TABLE places")
    assert history.tallies("a", "pic")["people"].best == 9


def test_two_windows_share_one_index(library, history):
    store(library, 1, person("a", 9), bot("easy", 1))
    with closing(History(library)) as other:
        other.refresh()
        store(library, 2, person("a", 9), bot("easy", 1))
        history.refresh()
        other.refresh()
        assert figures(other) == figures(history)
        assert len(other.ratings("a", "pic")) == 2


def test_only_a_finished_first_try_adds_a_day(library, history):
    store(library, 1, person("a", 3), bot("easy", 9), day="2027-01-01")
    store(library, 2, person("a", None), bot("easy", None), day="2027-01-02")
    store(library, 3, Place(player="a", score=9), bot("easy", 1), day="2027-01-03", is_practice=True)
    history.refresh()
    assert history.days_of_deals("a") == {date(2027, 1, 1)}


def test_results_of_each_format_version_still_open_and_the_old_go_to_the_first_player(library, history):
    library.results.mkdir()
    for version in (1, 2):
        shutil.copy(SAMPLES / f"result-{version}.json", library.result_of(f"pic-{version}"))
    history.refresh()
    tallies = history.tallies(FIRST, "pic")
    assert tallies == {"expert": Tally("expert", 1, 1, 21), "medium": Tally("medium", 1, 0, 12)}
    assert history.rivalries(FIRST, "pic") == [Rivalry("1:mamie", ahead=0, behind=1)]
    assert library.result_of("pic-1").read_bytes() == (SAMPLES / "result-1.json").read_bytes()


@given(data=st.data())
def test_a_mutated_result_is_counted_or_passed_over(tmp_path_factory, data):
    library = Library(tmp_path_factory.getbasetemp() / "mutated results")
    library.results.mkdir(parents=True, exist_ok=True)
    library.result_of("pic-1").write_text(
        json.dumps(mutated(json.loads((SAMPLES / "result-2.json").read_bytes()), data))
    )
    with closing(History(library)) as history:
        history.refresh()
        assert len([asdict(history.played(name)) for name in history.names()]) + history.unreadable == 1

import json

import pytest
from attrs import evolve

from tablee.bots.thinker import InlineThinker
from tablee.control.controller import Controller
from tablee.games.boursicocotte.bots.orders import BidUpTo
from tablee.store.game_file import read_record, write_record
from tablee.store.library import Library
from tablee.store.statistics import played_from
from tests.playing import setup_for


def begun(game="pic", players=2, level="easy", **options):
    return Controller.new_game(setup_for(game, players, level=level, **options), 1, InlineThinker())


def play(controller, decisions=10_000, choice=0):
    for _ in range(decisions):
        while controller.next_step():
            pass
        if controller.result:
            break
        controller.lift_curtain()
        controller.play(controller.moves()[choice])
    return controller


def saved_and_resumed(controller, tmp_path):
    write_record(tmp_path / "game.tablee", controller.record())
    return Controller.resumed(read_record(tmp_path / "game.tablee"), InlineThinker())


def counted(controller):
    return played_from(controller.record(), controller.result, "")


def test_a_game_counts_against_the_weakest_level_that_each_seat_had(tmp_path):
    controller = begun(level="medium")
    controller.hand_over(1, "random")
    play(controller, 4).hand_over(1, "medium")
    assert counted(play(saved_and_resumed(controller, tmp_path))).level == "random"


def test_a_partner_is_not_a_rival():
    setup = setup_for("toc", 4, level="random")
    setup = setup.with_seat(2, evolve(setup.seats[2], level="medium"))
    assert counted(play(Controller.new_game(setup, 1, InlineThinker()))).level == "random"


def test_a_game_does_not_count_once_a_bot_has_stood_in_for_you(tmp_path):
    controller = begun(first=0)
    controller.hand_over(0, "easy")
    controller.next_step()
    controller.hand_over(0, None)
    assert counted(play(saved_and_resumed(controller, tmp_path))) is None


def test_it_still_counts_for_the_person_who_stayed():
    controller = begun(people=2)
    controller.hand_over(0, "easy")
    played = counted(play(controller))
    assert (played.level, played.score) == ("people", controller.result.scores[1])


@pytest.mark.parametrize("is_older_file", [False, True])
def test_standing_bids_are_your_own_moves(is_older_file, tmp_path):
    controller = begun("boursicocotte", 3)
    while not controller.record().stand_ins:
        if controller.next_step():
            continue
        if controller.view().phase == "bid":
            controller.leave_order(BidUpTo.in_auction(controller.view(), 0))
        else:
            controller.play(controller.moves()[0])
    write_record(path := tmp_path / "game.tablee", controller.record())
    if is_older_file:
        saved = json.loads(path.read_bytes())
        del saved["standing_bids"], saved["weakest"]
        path.write_text(json.dumps(saved))
    assert counted(play(Controller.resumed(read_record(path), InlineThinker()))).level == "easy"


@pytest.mark.parametrize("first_is_practice", [False, True])
def test_a_game_counts_once_at_its_first_finish(first_is_practice, tmp_path):
    library = Library(tmp_path)
    first = play(begun(), 2)
    again = play(saved_and_resumed(first, tmp_path), choice=-1)
    play(first).practice = first_is_practice
    assert first.result.scores[0] != again.result.scores[0]
    for game in (first, again):
        library.keep(library.new_slot("pic"), game.record(), game.result)
    scores = [played.score for played in library.results("pic")[0]]
    assert scores == ([] if first_is_practice else [first.result.scores[0]])
    kept = {read_record(path).moves for path in tmp_path.glob("finished/*")}
    assert kept == {first.record().moves, again.record().moves}


def test_an_encore_lengthens_the_record_and_leaves_the_result(tmp_path):
    library = Library(tmp_path)
    controller = play(begun("toque", 3, rounds=1))
    library.keep(library.new_slot("toque"), controller.record(), controller.result)
    results = library.results("toque")
    controller.prolong()
    library.keep(library.new_slot("toque"), play(controller).record(), controller.result)
    assert library.results("toque") == results
    assert [read_record(path) for path in tmp_path.glob("finished/*")] == [controller.record()]

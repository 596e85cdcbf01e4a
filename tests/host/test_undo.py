import pytest

from tablee.bots.contract import answer
from tablee.bots.thinker import InlineThinker
from tablee.control.controller import Controller
from tablee.control.replay import Replay
from tablee.control.undo import Undo
from tablee.registry import game_ids
from tablee.rules.contract import EVERYTHING, PUBLIC
from tests.client.test_client import SlowThinker, play_first_move, steps
from tests.playing import setup_for


def table(game, thinker=None, people=1, **options):
    controller = Controller.new_game(
        setup_for(game, people=people, level="easy", **options), 2, thinker or InlineThinker()
    )
    steps(controller)
    return controller, Undo(controller)


@pytest.mark.parametrize("game", game_ids())
def test_undo_goes_back_through_each_decision_and_redo_comes_forward(game):
    (controller, history), seen = table(game), []
    assert not history.can_undo
    for _ in range(8):
        seen.append(controller.view())
        play_first_move(controller)
    end = controller.view()
    for view in reversed(seen):
        history.undo()
        assert controller.view() == view
    for view in (*seen[1:], end):
        history.redo()
        assert controller.view() == view
    assert not history.can_redo


@pytest.mark.parametrize("game", game_ids())
def test_undoing_never_changes_what_the_bag_or_the_deck_gives(game):
    controller, history = table(game)
    for _ in range(9):
        play_first_move(controller)
    first = controller.record()
    controller._match._chance._seed = controller._match.seed = 99  # as if the shuffling code had changed
    for _ in range(9):
        history.undo()
    for _ in range(9):
        play_first_move(controller)
    assert controller.record().shuffles == first.shuffles
    assert not history.can_redo


def test_a_thinking_bots_late_answer_is_dropped():
    thinker = SlowThinker()
    controller, history = table("pic", thinker, first=0)
    play_first_move(controller)
    before = controller.view()
    play_first_move(controller)
    history.undo()
    question, reply = thinker.asked[0]
    reply(answer(question))
    assert (steps(controller), controller.view()) == ([], before)


def test_only_an_undo_across_something_revealed_makes_it_practice():
    controller, history = table("pic", first=0)
    play_first_move(controller)
    history.undo()
    assert not controller.practice
    play_first_move(controller)
    play_first_move(controller)  # the take, which refills the market from the bag
    history.undo()
    history.redo()
    assert controller.record().practice


def test_an_undone_menu_comes_back_to_the_slate_behind_the_curtain():
    controller, history = table("toque", people=2)
    controller.lift_curtain()
    menu = controller.moves()[0]
    controller.play(menu)
    controller.lift_curtain()
    history.undo()
    assert (controller.view().viewer, controller.curtain_for, controller.practice) == (PUBLIC, 0, False)
    controller.lift_curtain()
    assert controller.draft == menu


def test_a_replay_shows_each_moment_as_a_seat_saw_it():
    (controller, _history), seen = table("pic"), {}
    while not controller.result:
        seen[len(controller.record().moves)] = controller.view()
        play_first_move(controller)
    replay = Replay(controller.record())
    replay.watch(0)
    for moves, view in seen.items():
        replay.seek(moves)
        assert replay.view() == view
    replay.watch(EVERYTHING)
    replay.seek(0)
    assert all(replay.view().waiters)
    replay.running = True
    assert (len(steps(replay)), replay.result) == (replay.length, controller.result)


def test_an_unfinished_game_cannot_be_replayed_for_its_secrets():
    with pytest.raises(ValueError, match="keeps its secrets"):
        Replay(table("pic")[0].record()).watch(EVERYTHING)

import pytest

from tablee.bots.contract import answer
from tablee.bots.thinker import InlineThinker
from tablee.control.controller import Controller
from tablee.games.toque.rules.menu import Dish, Magnet, Menu
from tablee.games.toque.rules.moves import Clear, Serve
from tablee.games.toque.rules.refusals import NotYourTile
from tablee.rules.contract import PUBLIC
from tests.playing import setup_for


class SlowThinker:
    def __init__(self):
        self.asked = []

    def ask(self, question, reply):
        self.asked.append((question, reply))


def toque(people=1, thinker=None):
    return Controller.new_game(setup_for("toque", 3, people), 1, thinker or InlineThinker())


def steps(controller):
    return list(iter(controller.next_step, None))


def play_first_move(controller):
    assert controller.play(controller.moves()[0]) is None
    return steps(controller)


def test_one_person_never_meets_a_curtain():
    controller = toque()
    steps(controller)
    while not controller.view().result:
        assert (controller.curtain_for, controller.actor, controller.view().viewer) == (None, 0, 0)
        play_first_move(controller)


def test_nothing_secret_shows_before_the_next_person_lifts_the_curtain():
    controller = toque(people=2)
    for seat in (0, 1, 0, 1):  # both cook, then both vote
        assert (controller.curtain_for, controller.actor) == (seat, None)
        assert controller.view().themes == (None, None, None)
        controller.lift_curtain()
        assert [theme is not None for theme in controller.view().themes] == [other == seat for other in range(3)]
        assert {step.after.viewer for step in play_first_move(controller)} == {PUBLIC}


def test_no_curtain_falls_for_a_decision_without_a_secret():
    controller = toque(people=2)
    for _ in range(4):
        controller.lift_curtain()
        play_first_move(controller)
    for seat in (0, 1):
        assert (controller.curtain_for, controller.actor, controller.view().viewer) == (None, seat, PUBLIC)
        controller.play(Clear(keep=True))
    steps(controller)
    assert controller.curtain_for == 0


def test_a_draft_is_checked_and_belongs_to_its_seat():
    controller = toque(people=2)
    controller.lift_curtain()
    own, rivals = (Serve(Menu((Dish((Magnet(rack[0]),)),))) for rack in controller.view().racks[:2])
    assert controller.set_draft(own) is None
    assert isinstance(controller.set_draft(rivals), NotYourTile)
    assert controller.draft == own
    controller.hand_over(0, "easy")
    assert (controller.draft, controller.view().viewer) == (None, PUBLIC)


def test_a_bot_finishes_the_game_for_a_person_who_leaves():
    controller = toque()
    play_first_move(controller)
    controller.hand_over(0, "expert")
    steps(controller)
    assert controller.view().result


def test_a_late_answer_is_dropped_when_the_person_comes_back():
    thinker = SlowThinker()
    controller = toque(thinker=thinker)
    controller.hand_over(0, "easy")
    controller.next_step()
    controller.hand_over(0, None)
    question, reply = thinker.asked[0]
    reply(answer(question))
    assert steps(controller) == []
    assert controller.actor == 0


def test_nobody_can_take_over_a_bots_seat_and_its_secrets():
    with pytest.raises(ValueError, match="always been a bot"):
        toque().hand_over(1, None)


@pytest.mark.parametrize("reply_with", [None, Clear(keep=True)])
def test_the_game_goes_on_when_a_bot_fails_or_plays_illegally(reply_with):
    thinker = SlowThinker()
    controller = toque(thinker=thinker)
    controller.next_step()
    thinker.asked[0][1](reply_with)
    assert controller.next_step().after.actors == (0, 2)


def test_the_log_never_runs_ahead_of_the_table():
    controller = toque()
    step = controller.next_step()
    assert controller.log() == []
    controller.next_step()
    assert controller.log() == list(step.events)


def test_a_seeded_game_repeats():
    first, second = toque(people=0), toque(people=0)
    steps(first), steps(second)
    assert first.view().result
    assert first.record() == second.record()

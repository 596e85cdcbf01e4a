from pathlib import Path

import pytest
from attrs import evolve

from tablee.bots.thinker import InlineThinker
from tablee.games.toque.ui.rounds import best_menus, scored_rounds, understood_by
from tablee.match.analyst import Analyst
from tablee.match.match import Match
from tablee.match.review import Review
from tablee.protocol.match import HandOver
from tablee.store.game_file import read_record, write_record
from tests.playing import SlowThinker, host_for, only_screen, play_on, resumed, setup_for, steps

SAMPLES = Path(__file__).parents[1] / "samples"
RECORD = read_record(SAMPLES / "pic-1.json")


def hasty_analyst(helper, background=None):
    analyst = Analyst(helper, background)
    analyst.effort = 0.02
    return analyst


def finish(thinker):
    while thinker.asked:
        thinker.finish_one()


def test_a_review_charts_first_stops_when_cancelled_and_goes_on_from_there(hasty_reviewer):
    thinker = SlowThinker()
    progress = []
    review = Review(RECORD, 0, hasty_analyst(thinker))
    review.on_progress = lambda: progress.append(review.progress)
    review.run()
    thinker.finish_one()
    review.cancel()
    thinker.finish_one()
    assert (thinker.asked, review.is_done) == ([], False)
    review.run()
    while not review.is_charted:
        thinker.finish_one()
    assert (len(review.chances()), review.findings()) == (sum(line.startswith("0 ") for line in RECORD.moves), [])
    thinker.finish_one(fails=True)
    finish(thinker)
    assert (progress == sorted(progress), progress[-1], review.unappraised) == (True, 1, 1)


@pytest.mark.parametrize("game", ["pic", "boursicocotte"])
def test_work_done_during_a_game_leaves_none_for_its_review_and_none_for_the_bots_process(hasty_reviewer, game):
    helper = SlowThinker()
    background = SlowThinker()
    analyst = hasty_analyst(helper, background)
    host = host_for(setup_for(game, 3, level="easy"))
    client = only_screen(host)
    client.on_decision = analyst.work_ahead
    play_on(client)
    finish(background)
    (review := Review(host.live.record(), 0, analyst)).run()
    assert (review.is_done, helper.asked, background.asked) == (True, [], [])


def test_an_older_game_is_shared_between_two_processes():
    thinkers = [SlowThinker(), SlowThinker()]
    Review(RECORD, 1, Analyst(*thinkers)).run()
    first, second = (thinker.asked[0][0].arguments[0] for thinker in thinkers)
    assert first != second
    assert (first.view.viewer, first.view.waiters[0]) == (1, None)


def test_an_unfinished_game_cannot_be_reviewed():
    with pytest.raises(ValueError, match="finished"):
        Review(read_record(SAMPLES / "unfinished-1.json"), 0, Analyst(SlowThinker()))


def test_who_understood_whom_adds_up_to_the_final_scores():
    record = read_record(SAMPLES / "toque-1.json")
    rounds = scored_rounds(record)
    scores = [0] * len(record.setup.seats)
    pairs = [(cook, voter) for view in rounds for cook in range(view.players) for voter in understood_by(view, cook)]
    for seat in (seat for pair in pairs for seat in pair):
        scores[seat] += 1
    assert tuple(scores) == Match.replayed(record).state.result().scores
    counts = sorted((len(understood_by(view, cook)) for view in rounds for cook in range(view.players)), reverse=True)
    assert [len(understood_by(*best)) for best in best_menus(rounds, (), 3)] == list(filter(None, counts))[:3]


def test_a_bot_that_stood_in_makes_no_mistakes_in_your_name(hasty_reviewer, tmp_path):
    host = host_for(setup_for("pic", 2, level="easy"))
    client = only_screen(host)
    steps(client)
    client.play(client.moves()[0])
    own_moves = len(host.live.match.played)
    client.send(HandOver(seat=0, level="random"))
    steps(client)
    write_record(tmp_path / "game.tablee", host.live.record())
    record = resumed(read_record(tmp_path / "game.tablee")).live.record()
    blamed = []
    for each in (record, evolve(record, stand_ins=())):
        analyst = Analyst(InlineThinker())
        analyst.effort = 0.1
        (review := Review(each, 0, analyst)).run()
        blamed.append(any(finding.number >= own_moves for finding in review.findings()))
    assert blamed == [False, True]

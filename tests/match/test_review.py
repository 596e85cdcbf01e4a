from pathlib import Path

import pytest
from attrs import evolve

from tablee.bots.thinker import InlineThinker
from tablee.games.toque.ui.rounds import best_menus, scored_rounds, understood_by
from tablee.match.match import Match
from tablee.match.review import Review
from tablee.protocol import HandOver
from tablee.store.game_file import read_record, write_record
from tests.playing import SlowThinker, host_for, only_screen, resumed, setup_for, steps

SAMPLES = Path(__file__).parents[1] / "samples"
RECORD = read_record(SAMPLES / "pic-1.json")


def test_a_review_reports_progress_stops_when_cancelled_and_goes_on_from_there(hasty_reviewer):
    thinker = SlowThinker()
    progress = []
    review = Review(RECORD, 0, thinker, effort=0.02)
    review.on_progress = lambda: progress.append(review.progress)
    review.run()
    thinker.finish_one()
    review.cancel()
    thinker.finish_one()
    assert (thinker.asked, review.is_done, len(review.glances)) == ([], False, 2)
    review.run()
    thinker.finish_one(fails=True)
    while thinker.asked:
        thinker.finish_one()
    assert (progress == sorted(progress), progress[-1], review.unappraised) == (True, 1, 1)
    assert len(review.glances) == sum(line.startswith("0 ") for line in RECORD.moves) - 1


def test_a_decision_is_judged_on_the_view_that_its_player_had():
    thinker = SlowThinker()
    Review(RECORD, 1, thinker).run()
    decision = thinker.asked[0][0].args[0]
    assert decision.view == Match.replayed(RECORD).rewound(decision.number).state.view(1)
    assert decision.view.waiters[0] is None


def test_an_unfinished_game_cannot_be_reviewed():
    with pytest.raises(ValueError, match="finished"):
        Review(read_record(SAMPLES / "unfinished-1.json"), 0, SlowThinker())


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
        (review := Review(each, 0, InlineThinker(), effort=0.1)).run()
        blamed.append(any(appraisal.decision.number >= own_moves for appraisal in review.scrutinies))
    assert blamed == [False, True]

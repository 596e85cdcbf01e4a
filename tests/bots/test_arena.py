import json
import os
import signal
import subprocess
import sys

import pytest

from tablee.bots.arena import play_game, tournament, wilson
from tablee.cli.main import main
from tests.bots.orphans import each_way_to_kill, leaves_workers, needs_process_groups


def test_the_result_is_the_same_for_any_number_of_jobs():
    alone, shared = (tournament("toc", ["easy", "random"], 6, seed=1, jobs=jobs) for jobs in (1, 2))
    assert [(each.wins, each.low, each.high) for each in alone] == [(each.wins, each.low, each.high) for each in shared]


def test_seats_rotate_through_the_same_deal():
    # Medium draws no luck in TOC, so two of them replay one deal exactly, each from the other's side.
    assert play_game("toc", ["medium"] * 2, 5, 0).wins == play_game("toc", ["medium"] * 2, 5, 1).wins[::-1]


def test_the_interval_is_wilsons():
    assert wilson(0.5, 100) == pytest.approx((0.404, 0.596), abs=0.001)
    assert wilson(1, 10) == pytest.approx((0.722, 1), abs=0.001)


def test_json_lists_the_bots_in_order_with_ties_split(capsys):
    assert main(["arena", "pic", "--bots", "random,easy,random", "--games", "12", "--jobs", "1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [bot["level"] for bot in report["bots"]] == ["random", "easy", "random"]
    assert sum(bot["wins"] for bot in report["bots"]) == pytest.approx(1)
    assert set(report["bots"][0]) == {"level", "wins", "low", "high", "think_mean_s", "think_max_s"}


@pytest.mark.parametrize(
    "arguments", ["--bots easy --games 2", "--bots easy,god --games 2", "--bots easy,easy --games 0"]
)
def test_a_bad_tournament_gets_one_line(arguments, capsys):
    assert main(["arena", "toc", *arguments.split()]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_ctrl_c_stops_it_cleanly():
    command = [sys.executable, "-m", "tablee", "arena", "toc", "--bots", "easy,easy", "--games", "600", "--jobs", "2"]

    def as_from_a_terminal():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(
        command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=as_from_a_terminal
    ) as run:
        run.stderr.read(10)
        os.killpg(run.pid, signal.SIGINT)
        rest = run.stderr.read()  # ends only once every worker has let go of the pipe
    assert (run.returncode, b"Traceback" in rest) == (130, False)


@needs_process_groups
@each_way_to_kill
def test_no_worker_outlives_an_arena_that_is_killed(kill):
    arena = ["-m", "tablee", "arena", "toc", "--bots", "easy,easy", "--games", "600", "--jobs", "2"]
    assert not leaves_workers(arena, kill)

import multiprocessing
import os
import signal
import subprocess
import sys
from functools import partial
from queue import SimpleQueue

import pytest
from attrs import evolve

from tablee.bots.child import Child
from tablee.bots.contract import Question, answer
from tablee.host.worker import WorkerThinker
from tests.bots.orphans import each_way_to_kill, leaves_workers, needs_process_groups
from tests.playing import new_match

QUESTION = Question("toque", "expert", new_match("toque").state.view(0), "1")


@pytest.fixture
def thinker():
    thinker = WorkerThinker()
    yield thinker
    thinker.close()


def ask(thinker, question=QUESTION):
    replies = SimpleQueue()
    thinker.ask(question, replies.put)
    return replies.get(timeout=60)


def test_a_dead_worker_is_replaced(thinker):
    assert ask(thinker) == answer(QUESTION)
    first = thinker.worker_pid
    os.kill(first, signal.SIGTERM)
    assert ask(thinker) == answer(QUESTION)
    assert thinker.worker_pid not in (first, os.getpid())


def test_a_question_that_always_crashes_is_given_up(thinker):
    assert ask(thinker, evolve(QUESTION, level="broken")) is None
    assert ask(thinker) == answer(QUESTION)


def test_closing_leaves_no_process(thinker):
    ask(thinker)
    assert multiprocessing.active_children()
    thinker.close()
    assert multiprocessing.active_children() == []


def test_a_worker_does_not_outlive_a_window_that_dies():
    script = "from tests.host.test_worker import *; print(bool(ask(WorkerThinker())), flush=True); os._exit(0)"
    # The worker inherits the output pipe, so this returns only once it has gone too.
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60).stdout.strip() == b"True"


def think_for_ever():
    print("thinking", file=sys.stderr, flush=True)
    while True:
        answer(QUESTION)


@needs_process_groups
@each_way_to_kill
def test_a_worker_in_mid_thought_does_not_outlive_a_window_that_is_killed(kill):
    script = "from tests.host.test_worker import *; ask(WorkerThinker(), think_for_ever)"
    assert not leaves_workers(["-c", script], kill)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
def test_bots_give_way_to_the_window(thinker):
    replies = SimpleQueue()
    thinker.ask(partial(os.nice, 0), replies.put)
    assert replies.get(timeout=30) > os.nice(0)


def test_a_child_that_dies_is_noticed_even_if_its_end_of_the_pipe_stays_open(monkeypatch):
    """As on Windows, where the parent holds that end until the child has started."""
    monkeypatch.setattr("multiprocessing.connection._ConnectionBase.close", lambda _pipe: None)
    monkeypatch.setattr("multiprocessing.connection._ConnectionBase.__del__", lambda _pipe: None)
    child = Child(sys.exit)
    with pytest.raises(EOFError):
        child.receive()
    child.kill()

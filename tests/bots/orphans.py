"""Kills a program, to see whether its workers go with it."""

import os
import signal
import subprocess
import sys

import pytest

each_way_to_kill = pytest.mark.parametrize("kill", ["terminate", "kill"])
needs_process_groups = pytest.mark.skipif(os.name != "posix", reason="clears up by process group")


def leaves_workers(arguments, kill):
    """The program is killed once it has written to its error output, which its workers inherit and hold open."""
    with subprocess.Popen([sys.executable, *arguments], stderr=subprocess.PIPE, start_new_session=True) as run:
        assert run.stderr.read(1)
        getattr(run, kill)()
        try:
            run.communicate(timeout=20)
        except subprocess.TimeoutExpired:
            os.killpg(run.pid, signal.SIGKILL)
            return True
    assert run.returncode < 0, "it ended before it was killed"
    return False

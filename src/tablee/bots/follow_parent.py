"""What every process that thinks for another one does first."""

import multiprocessing
import os
import signal
import sys
import threading


def follow_parent() -> None:
    """Leaves Ctrl+C to the parent, and ends when the parent does, even if it is killed while this one is busy."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)  # sys.exit would end only this thread


def give_way(niceness: int) -> None:
    """Has the system serve other processes first. Windows does so by itself, for the window in front."""
    if sys.platform != "win32":
        os.nice(niceness)

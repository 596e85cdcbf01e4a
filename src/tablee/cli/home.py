"""open the home screen"""

from argparse import Namespace


def run(_arguments: Namespace) -> int:
    from tablee.ui.application import run_window

    return run_window()

"""answer referee requests, one JSON line each, on standard input"""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from tablee.match.referee import judge_line
from tablee.rules.strict_json import MAX_JSON_BYTES


def add_arguments(_parser: ArgumentParser) -> None:
    pass


def run(_arguments: Namespace) -> int:
    for line in _lines():
        print(json.dumps(judge_line(line)), flush=True)
    return 0


def _lines() -> Iterator[bytes]:
    """An overlong line is cut just past the limit, so that it is refused without being held in memory."""
    while line := sys.stdin.buffer.readline(MAX_JSON_BYTES + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(MAX_JSON_BYTES)

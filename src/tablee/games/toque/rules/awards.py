"""The awards at the end of a game. They change no score."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from attrs import frozen

from tablee.games.toque.rules.events import SlateScored
from tablee.rules.contract import Event


class Merit(StrEnum):
    STARRED = "starred"
    UNDERSTOOD = "understood"
    GUESSER = "guesser"
    MISREAD = "misread"


@frozen
class Award:
    merit: Merit
    cooks: tuple[int, ...]
    count: int


def awards(events: Iterable[Event], starred: Iterable[int], players: int) -> list[Award]:
    """`starred` names a cook for each star. An award that all would share is not given."""
    counts = {merit: Counter[int]() for merit in Merit}
    counts[Merit.STARRED].update(starred)
    for slate in events:
        if isinstance(slate, SlateScored):
            counts[Merit.UNDERSTOOD][slate.cook] += len(slate.right_voters)
            counts[Merit.GUESSER].update(slate.right_voters)
            counts[Merit.MISREAD][slate.cook] += players - 1 - len(slate.right_voters)
    given = []
    for merit, count in counts.items():
        most = max(count[cook] for cook in range(players))
        cooks = tuple(cook for cook in range(players) if count[cook] == most)
        if len(cooks) < players:
            given.append(Award(merit, cooks, most))
    return given

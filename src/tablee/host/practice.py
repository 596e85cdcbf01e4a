"""A position from a game that has ended, set up again for one of its players."""

from attrs import evolve

from tablee.bots.thinker import InlineThinker
from tablee.host.host import Host
from tablee.host.live_match import LiveMatch
from tablee.match.match import Match
from tablee.match.record import Record
from tablee.match.seating import alone_at


def practice_at(record: Record, moves: int, seat: int) -> LiveMatch:
    """As it stood after that many moves, with bots for everyone else."""
    live = LiveMatch(Match.replayed(evolve(record, setup=alone_at(record.setup, seat))).rewound(moves))
    live.practice = True
    return live


class StillHost(Host):
    """No bot moves, so that one move can be tried and weighed."""

    def __init__(self, live: LiveMatch) -> None:
        super().__init__(live, InlineThinker())

    def _ask_a_bot(self) -> None:
        pass

from tablee.bots.thinker import Thinker
from tablee.host.audience import Audience
from tablee.host.live_match import LiveMatch
from tablee.protocol.match import HintGiven
from tablee.rules.contract import Move


class Hints:
    """The expert gets the seat's own view. To ask again while it thinks costs the bots no more time."""

    def __init__(self, live: LiveMatch, thinker: Thinker, audience: Audience) -> None:
        self._live = live
        self._thinker = thinker
        self._audience = audience
        self._sought: set[tuple[int, int]] = set()  # each a seat and its turn

    def seek(self, seat: int) -> None:
        turn = self._live.turns[seat]

        def give(move: Move | None) -> None:
            self._sought.remove((seat, turn))
            for screen in self._audience.holding(seat):
                screen.receive(HintGiven(seat=seat, turn=turn, move=None if move is None else str(move)))

        if (seat, turn) not in self._sought:
            self._sought.add((seat, turn))
            self._thinker.ask(self._live.match.question(seat, "expert"), give)

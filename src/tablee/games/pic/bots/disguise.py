"""Hides a waiter's colour behind a decoy, which should look the likelier however its play is read."""

from random import Random
from statistics import fmean

from tablee.games.pic.bots.inference import evidence_on
from tablee.games.pic.bots.suspicion import Suspicion
from tablee.games.pic.rules.box import COLOURS
from tablee.games.pic.rules.engine import Engine
from tablee.games.pic.rules.events import Took
from tablee.games.pic.rules.view import PicView
from tablee.rules.contract import Event

LAST_BAG = 20  # with fewer tiles to draw, it is time to score
FULL_BAG = 40  # and with this many, hiding matters most
SHUNNED = 4.0  # a decoy that may be a rival's colour helps them, and does not fool them
WIDEST_LEAD = 1.0  # in log odds: how much likelier the decoy need look, at most


class Disguise:
    def __init__(self, view: PicView, engine: Engine, suspicions: list[Suspicion]) -> None:
        self._engine = engine
        self._suspicions = suspicions
        self._own = engine.waiters[view.seat]
        self.urgency = min(1, max(0, (view.bag_size - LAST_BAG) / (FULL_BAG - LAST_BAG)))
        fancy = _fancy(view)
        self._lead = fancy.uniform(0, WIDEST_LEAD)
        threats = suspicions[0].threats(view.seat, self._own)
        looks = [evidence_on(suspicion, view.seat) for suspicion in suspicions]
        appeal = {
            colour: fmean(look[colour] for look in looks) - SHUNNED * threats[colour] + fancy.uniform(0, 0.5)
            for colour in range(len(COLOURS))
            if colour != self._own
        }
        self.decoy = max(appeal, key=appeal.__getitem__)

    def exposure(self, move: int) -> float:
        """By how much the decoy would fall short after this move, in log odds."""
        shortfalls = []
        for suspicion in self._suspicions:
            later = suspicion.copy()
            later.note_move(self._engine, move)
            evidence = evidence_on(later, self._engine.turn)
            shortfalls.append(max(0, evidence[self._own] + self._lead - evidence[self.decoy]))
        return self.urgency * fmean(shortfalls)


def _fancy(view: PicView) -> Random:
    """Luck that stays the same through a game, though a bot remembers nothing: it comes from how the game began."""
    opening: list[Event] = []
    for event in view.history:
        if isinstance(event, Took) and event.seat == view.seat:
            break
        opening.append(event)
    return Random(f"{view.waiters[view.seat]}/{opening[:3]}")

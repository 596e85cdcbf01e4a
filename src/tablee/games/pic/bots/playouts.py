"""Plays a game of Pîc Assiettes to its end. Each waiter knows of the others' colours only what shows."""

from __future__ import annotations

from tablee.games.pic.bots.judgement import Judgement, Style
from tablee.games.pic.bots.suspicion import Suspicion
from tablee.games.pic.rules.engine import NOBODY, Engine
from tablee.rules.dice import Dice


class World:
    """One guess at the hidden things, and at how each waiter thinks."""

    def __init__(self, engine: Engine, styles: list[Style], suspicion: Suspicion) -> None:
        self.engine = engine
        self.styles = styles
        self.suspicion = suspicion

    def after(self, move: int) -> World:
        world = World(self.engine.copy(), self.styles, self.suspicion.copy())
        world.play(move)
        return world

    def play(self, move: int) -> None:
        self.suspicion.note_move(self.engine, move)
        self.engine.play(move)

    def threats(self) -> list[float]:
        """As the seat to play sees them."""
        return self.suspicion.threats(self.engine.turn, self.engine.waiters[self.engine.turn])

    def judgement(self) -> Judgement:
        return Judgement(self.engine, self.styles[self.engine.turn], self.threats())

    def play_out(self, dice: Dice) -> None:
        while self.engine.turn != NOBODY:
            self.play(self.judgement().best_move(dice))

    def lead(self, seat: int) -> int:
        """In plates, over the best rival."""
        engine = self.engine
        best_rival = 0
        for rival in range(len(engine.waiters)):
            if rival != seat:
                best_rival = max(best_rival, engine.collected(engine.waiters[rival]))
        return engine.collected(engine.waiters[seat]) - best_rival

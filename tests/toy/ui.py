from functools import partial
from typing import ClassVar

from PySide6.QtCore import QPointF

from tablee.ui.stage.looks import Button, Patch
from tablee.ui.stage.sprites import BOARD, Beat, Frame, Sprite
from tablee.ui.style.painting import around, band, row
from tablee.ui.table.advice import Advice, Pointer
from tablee.ui.table.lesson import Instruction, Lesson
from tablee.ui.table.table import Table
from tests.toy.rules.game import Lay


class HighCardTable(Table):
    illustrations: ClassVar = {}

    def frame(self, view):
        sprites = [Sprite("mat", self._mat(), Patch(), BOARD)]
        hand = view.hands[self.client.anchor] or ""
        is_due = self.client.actor is not None
        for cards, centre in ((view.laid, self._mat().center()), (hand, band(self.stage, -200, 200).center())):
            for card, place in zip(cards, row(centre, len(cards), 90, 130, 12), strict=True):
                pick = partial(self._targets, card) if is_due and card in hand else None
                sprites.append(Sprite(f"card:{card}", place, Button(card), pick=pick))
        return Frame(sprites, "Drag a card onto the mat." if is_due else self.waiting(view))

    def _mat(self):
        return around(self.stage.center() - QPointF(0, 100), 700, 200)

    def _targets(self, card):
        return [self.move_target("mat", self._mat(), Lay(card), name="The mat")]

    def beats(self, step):
        return [] if step.by_hand else [Beat(partial(self.frame, step.after), 0.5)]

    def score_detail(self, view, seat):
        return ""

    def read_out(self, view):
        return [f"On the mat: {', '.join(view.laid)}"]

    def advice(self, view, move):
        return Advice(str(move), "It is your highest.", [Pointer(f"card:{move.card}", self._mat())])

    def quiet_places(self, view):
        return [band(self.stage, 0, 120)]

    @classmethod
    def lesson(cls):
        return Lesson(
            {"game": "toy", "hands": ["129", "345"], "laid": ""}, [], [Instruction("Lay it.", "card:9", "mat")]
        )

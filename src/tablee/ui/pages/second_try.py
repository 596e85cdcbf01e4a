"""The position before a mistake, on screen."""

from functools import partial

from attrs import astuple
from PySide6.QtWidgets import QWidget

from tablee.client.client import Client
from tablee.match.analyst import Analyst
from tablee.text.language import _
from tablee.text.lettering import lettered
from tablee.ui.pages.table_page import TablePage
from tablee.ui.review.remarks import Remark
from tablee.ui.review.second_try import SecondTry, WaysOn
from tablee.ui.stage.sprites import Frame
from tablee.ui.table.assistance import Assistance


class SecondTryPage(TablePage):
    def __init__(self, client: Client, remark: Remark, analyst: Analyst, ways_on: WaysOn, parent: QWidget) -> None:
        self._ways_on = WaysOn(*(partial(self.later, way) for way in astuple(ways_on, recurse=False)))
        self._second_try = SecondTry(remark, client, analyst, self._ways_on)
        super().__init__(client, parent)
        self.director.forced_moves.are_allowed = False
        self._assistance = Assistance(self.director, self.stage_widget)
        self.on_keys({"R": self._ways_on.review})

    def controls(self) -> list[QWidget]:
        self.review_button = self.bar_button(self._ways_on.review)
        return [self.review_button]

    def refresh_controls(self) -> None:
        self.review_button.setText(_("Review"))

    def dress(self, frame: Frame) -> Frame:
        return self._second_try.dress(frame, self.director.table)

    @lettered
    def escape(self) -> bool:
        return self._assistance.escape()

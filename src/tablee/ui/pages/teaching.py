"""The guided first game on screen."""

from attrs import evolve
from PySide6.QtWidgets import QWidget

from tablee.client.client import Client
from tablee.text.language import _
from tablee.text.lettering import lettered
from tablee.ui.pages.table_page import TablePage
from tablee.ui.stage.aids import Aids
from tablee.ui.stage.sprites import Frame
from tablee.ui.table.advice import Advice
from tablee.ui.table.finale import Finale
from tablee.ui.table.lesson import Lesson, Tutor


class LessonPage(TablePage):
    def __init__(self, client: Client, lesson: Lesson, parent: QWidget) -> None:
        self.tutor = Tutor(lesson.instructions)
        self._finale = Finale()
        super().__init__(client, parent)
        self.on_keys({"S": self.skip_button.click})

    def controls(self) -> list[QWidget]:
        self.skip_button = self.bar_button(lambda: self.ask("play"))
        return [self.skip_button]

    def set_aids(self, aids: Aids) -> None:
        """None, since the guide has each move made by hand."""

    def refresh_controls(self) -> None:
        self.skip_button.setText(_("Skip the guide"))
        self.skip_button.setVisible(self.tutor.instruction is not None)

    @lettered
    def translate(self) -> None:
        self.tutor.instructions = self.director.table.lesson().instructions
        super().translate()

    def dress(self, frame: Frame) -> Frame:
        table = self.director.table
        choices = [self.choice("play", _("Play for real")), self.choice("home", _("Home"))]
        if self.client.actor is None and self.client.view.result is None:
            return frame
        if self.tutor.instruction:
            return table.advised(*self.tutor.guided(frame))
        if self.client.view.result:
            return self._finale.over(frame, table, choices)
        parting = Advice(
            _("The guide is over"),
            _("That is every kind of move. In a real game, H gives a hint, F1 shows the rules and F2 lists the keys."),
            choices=choices,
        )
        still = evolve(frame, sprites=[sprite.inert() for sprite in frame.sprites], status=parting.title)
        return table.advised(still, parting)

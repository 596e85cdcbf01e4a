"""The guided first game on screen."""

from attrs import evolve
from PySide6.QtWidgets import QWidget

from tablee.control.staging import staged_game
from tablee.text.language import _
from tablee.ui.pages.table_page import TablePage
from tablee.ui.stage.sprites import Frame
from tablee.ui.style.widgets import push_button
from tablee.ui.table.advice import Advice
from tablee.ui.table.finale import Finale
from tablee.ui.table.lesson import Tutor
from tablee.ui.table.table import table_class


class LessonPage(TablePage):
    is_saveable = False

    def __init__(self, game: str, parent: QWidget) -> None:
        lesson = table_class(game).lesson()
        self.tutor, self._finale = Tutor(lesson.instructions), Finale()
        super().__init__(staged_game(lesson.position, lesson.rival_moves), parent)
        self.on_keys({"S": self.skip_button.click})

    def controls(self) -> list[QWidget]:
        self.skip_button = push_button("", lambda: self.ask("play"), "quiet")
        return [self.skip_button]

    def refresh_controls(self) -> None:
        self.skip_button.setText(_("Skip the guide"))
        self.skip_button.setVisible(self.tutor.instruction is not None)

    def translate(self) -> None:
        self.tutor.instructions = self.director.table.lesson().instructions
        super().translate()

    def dress(self, frame: Frame) -> Frame:
        table, choices = self.director.table, [self.choice("play", _("Play for real")), self.choice("home", _("Home"))]
        if self.controller.actor is None and self.controller.result is None:
            return frame
        if self.tutor.instruction:
            return table.advised(*self.tutor.guided(frame))
        if self.controller.result:
            return self._finale.over(frame, table, choices)
        parting = Advice(
            _("Over to you"),
            _("That is every kind of move. In a real game, H gives a hint, F1 shows the rules and F2 lists the keys."),
            choices=choices,
        )
        still = evolve(frame, sprites=[sprite.inert() for sprite in frame.sprites], status=parting.title)
        return table.advised(still, parting)

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QApplication

from tablee.text.lettering import LARGER

LEFT = Qt.MouseButton.LeftButton


class Hand:
    """Plays a table with real mouse events. It finds things by the ids of sprites and targets."""

    def __init__(self, qtbot, window):
        self.qtbot = qtbot
        self.window = window
        self.heard = []
        self.table.voice.said.connect(self.heard.append)
        QApplication.processEvents()

    @property
    def table(self):
        return self.window.page.stage_widget

    @property
    def client(self):
        return self.window.page.client

    @property
    def view(self):
        return self.client.view

    def record(self):
        return self.window.staff.tables.host.live.record()

    @property
    def sprites(self):
        return {sprite.id: sprite for sprite in self.table.frame.sprites}

    @property
    def note(self):
        return self.table.note and self.table.note.look.text

    @property
    def targets(self):
        return {target.id: target for target in self.table.gesture.held.targets}

    @property
    def lit(self):
        return [name for name, target in self.targets.items() if not target.refusal]

    def movable(self, prefix=""):
        return [name for name, each in self.sprites.items() if name.startswith(prefix) and each.pick and each.inviting]

    def point(self, place):
        if isinstance(place, str):
            places = self.sprites | (self.targets if self.table.gesture.held else {})
            place = places[place].rect.center()
        return self.table.to_widget(place).toPoint() if isinstance(place, QPointF) else place

    def move(self, place):
        self.qtbot.mouseMove(self.table.viewport(), self.point(place))

    def click(self, place):
        point = self.point(place)
        self.move(point)
        self.qtbot.mouseClick(self.table.viewport(), LEFT, pos=point)
        QApplication.processEvents()

    def double_click(self, place):
        point = self.point(place)
        self.click(point)
        self.qtbot.mouseDClick(self.table.viewport(), LEFT, pos=point)
        self.qtbot.mouseRelease(self.table.viewport(), LEFT, pos=point)

    def lift(self, piece):
        start = self.point(piece)
        self.qtbot.mousePress(self.table.viewport(), LEFT, pos=start)
        self.move(start + QPoint(QApplication.startDragDistance(), -1))

    def drop(self, place):
        point = self.point(place)
        self.move(point)
        self.qtbot.mouseRelease(self.table.viewport(), LEFT, pos=point)
        QApplication.processEvents()

    def drag(self, piece, place):
        self.lift(piece)
        self.drop(place)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(QApplication.focusWidget() or self.window, key, modifier)
        QApplication.processEvents()

    def is_at_rest(self):
        """Whether every piece is drawn where the frame says, and none is in the hand."""
        scene = self.table.table_scene
        placed = all(scene.centre_of(name) == sprite.rect.center() for name, sprite in self.sprites.items())
        return placed and self.table.gesture.held is None


class Fingers(Hand):
    """Does the same with the keyboard alone, by pressing Tab until the focus is where it is wanted."""

    def tab_to(self, name, current):
        for _ in range(100):
            if current() == name:
                return
            self.press(Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {name}")

    def focus_on(self, name):
        self.tab_to(name, lambda: self.table.keyboard.focus and self.table.keyboard.focus.id)

    def click(self, place):
        self.focus_on(place)
        self.press(Qt.Key.Key_Return)

    def lift(self, piece):
        self.focus_on(piece)
        self.press(Qt.Key.Key_Space)

    def drop(self, place):
        self.tab_to(place, lambda: self.table.gesture.held.over.id)
        self.press(Qt.Key.Key_Space)


def set_larger_text(window, is_on):
    window.lettering.scale = LARGER if is_on else 1.0

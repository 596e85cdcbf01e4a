"""A drag on a table, while an expert thinks."""

from collections.abc import Iterator
from contextlib import contextmanager
from statistics import quantiles
from time import perf_counter, sleep

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from tablee.bench.screens import play_turn
from tablee.bench.window import wait
from tablee.bots.contract import Question
from tablee.client.client import Client
from tablee.host.worker import WorkerThinker
from tablee.ui.pages.table_page import TablePage
from tablee.ui.stage.sprites import Sprite

FRAMES = 240
FRAME_SECONDS = 1 / 60
PIXELS_A_FRAME = 12


def _piece_in_mid_game(page: TablePage) -> Sprite:
    while True:
        page.director.advance()
        pieces = [sprite for sprite in page.stage_widget.frame.sprites if sprite.pick and sprite.inviting]
        usable = [piece for piece in pieces if piece.pick and any(not target.refusal for target in piece.pick())]
        if usable and page.client.played > 30:
            return usable[0]
        play_turn(page.client)
        wait(0.001)


@contextmanager
def _expert_thinking(client: Client) -> Iterator[None]:
    thinker = WorkerThinker()
    for number in range(5000):
        thinker.ask(Question(client.setup.game, "expert", client.view, str(number)), lambda _move: None)
    try:
        yield
    finally:
        thinker.close()


def drag_frame_ms(page: TablePage) -> float:
    """From each mouse move to the end of its repaint, animations included, on a tour of the piece's targets."""
    piece = _piece_in_mid_game(page)
    widget = page.stage_widget
    assert piece.pick
    stops = [target.rect.center() for target in piece.pick() if not target.refusal] + [piece.rect.center()]
    pointer = piece.rect.center()
    times = []

    def send(kind: QEvent.Type) -> None:
        place = widget.to_widget(pointer)
        left = Qt.MouseButton.LeftButton
        QApplication.sendEvent(
            widget.viewport(), QMouseEvent(kind, place, place, left, left, Qt.KeyboardModifier.NoModifier)
        )
        QApplication.processEvents()
        QApplication.processEvents()  # the scene reports its changes in one pass, and is painted in the next

    widget.pace = 1
    with _expert_thinking(page.client):
        wait(1)
        send(QEvent.Type.MouseButtonPress)
        for _ in range(FRAMES):
            way: QPointF = stops[0] - pointer
            if way.manhattanLength() <= PIXELS_A_FRAME:
                stops.append(stops.pop(0))
            pointer += way * min(1, PIXELS_A_FRAME / max(1, way.manhattanLength()))
            started = perf_counter()
            send(QEvent.Type.MouseMove)
            times.append(perf_counter() - started)
            sleep(max(0, FRAME_SECONDS - times[-1]))
    assert widget.gesture.held
    widget.cancel()
    return round(1000 * quantiles(times, n=20)[-1], 2)

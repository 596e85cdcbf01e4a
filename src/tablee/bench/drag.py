"""A drag on a table, while an expert thinks."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from statistics import quantiles
from time import perf_counter, sleep

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from tablee.bench.screens import play_turn
from tablee.bench.window import Deadline, wait
from tablee.bots.contract import Question
from tablee.host.worker import WorkerThinker
from tablee.match.match import Match
from tablee.match.setup import quick_setup
from tablee.rules.contract import View
from tablee.ui.pages.table_page import TablePage
from tablee.ui.stage.sprites import Sprite

FRAMES = 240
QUESTIONS = 50_000  # more than any measurement leaves time for
FRAME_SECONDS = 1 / 60
PIXELS_A_FRAME = 12
MID_GAME = 30  # moves


def take_part(page: TablePage) -> None:
    """Moves on from a menu that waits to be read aloud, or plays once there is nothing left to watch."""
    for sprite in page.stage_widget.frame.sprites:
        if sprite.id.startswith("next:") and sprite.click:
            sprite.click()
    if not page.director.is_animating:
        play_turn(page.client)


def piece_to_drag(page: TablePage, after_moves: int) -> Sprite:
    deadline = Deadline("a piece to drag")
    while True:
        deadline.check()
        page.director.advance()
        pieces = [sprite for sprite in page.stage_widget.frame.sprites if sprite.pick and sprite.inviting]
        usable = [piece for piece in pieces if piece.pick and any(not target.refusal for target in piece.pick())]
        if usable and page.client.played > after_moves:
            return usable[0]
        take_part(page)
        wait(0.001 if page.client.actor is not None else 0.2)


@contextmanager
def expert_thinking(game: str, view: View | None = None) -> Iterator[None]:
    """With no view, about a game's first move."""
    if view is None:
        state = Match(quick_setup(game, Random(0)), seed=0).state
        view = state.view(state.actors()[0])
    thinker = WorkerThinker()
    for number in range(QUESTIONS):
        thinker.ask(Question(game, "expert", view, str(number)), lambda _move: None)
    try:
        yield
    finally:
        thinker.close()


def drag_frame_ms(page: TablePage, after_moves: int = MID_GAME) -> float:
    """From each mouse move to the end of its repaint, animations included, on a tour of the piece's targets."""
    piece = piece_to_drag(page, after_moves)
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
    with expert_thinking(page.client.setup.game, page.client.view):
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

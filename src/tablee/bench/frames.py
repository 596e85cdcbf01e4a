"""The window at 1920×1080: a drag on each table while an expert thinks, memory over many games, and rest."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter, process_time, sleep

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from tablee.bench.screens import play_turn
from tablee.bench.window import quiet_bistro, wait
from tablee.bots.contract import Question
from tablee.client.client import Client
from tablee.host.host import Host
from tablee.host.worker import WorkerThinker
from tablee.match.setup import quick_setup
from tablee.registry import game_ids, game_named
from tablee.ui.app.bistro import Bistro
from tablee.ui.pages.table_page import TablePage
from tablee.ui.stage.sprites import Sprite

FRAMES = 240
FRAME_SECONDS = 1 / 60
PIXELS_A_FRAME = 12
GAMES = 20
WARM_UP = 4
SHOWN_EVERY = 10


def _sit(bistro: Bistro, game: str, seed: int) -> TablePage:
    """At the game's largest table, with easy rivals so that no time goes on waiting for them."""
    bistro.start_game(quick_setup(game, Random(seed), game_named(game).player_counts[-1], "easy"), seed)
    wait(0)
    assert isinstance(bistro.page, TablePage)
    return bistro.page


def _host_of(bistro: Bistro) -> Host:
    assert bistro.staff.tables.host
    return bistro.staff.tables.host


def _piece_in_mid_game(page: TablePage, host: Host) -> Sprite:
    while True:
        page.director.advance()
        pieces = [sprite for sprite in page.stage_widget.frame.sprites if sprite.pick and sprite.inviting]
        usable = [piece for piece in pieces if piece.pick and any(not target.refusal for target in piece.pick())]
        if usable and len(host.live.match.played) > 30:
            return usable[0]
        play_turn(page.client)


@contextmanager
def _expert_thinking(client: Client) -> Iterator[None]:
    thinker = WorkerThinker()
    for number in range(5000):
        thinker.ask(Question(client.setup.game, "expert", client.view, str(number)), lambda _move: None)
    try:
        yield
    finally:
        thinker.close()


def drag_frame_ms(bistro: Bistro, game: str) -> float:
    """From each mouse move to the end of its repaint, animations included, on a tour of the piece's targets."""
    page = _sit(bistro, game, seed=1)
    piece = _piece_in_mid_game(page, _host_of(bistro))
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


def _memory_mb(field: str) -> float | None:
    status = Path("/proc/self/status")
    if not status.exists():
        return None
    return next(
        round(int(line.split()[1]) / 1024, 1) for line in status.read_text().splitlines() if line.startswith(field)
    )


def _peak_mb() -> float | None:
    if sys.platform == "darwin":
        import resource

        return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20, 1)
    return _memory_mb("VmHWM")


def _play_games(bistro: Bistro, seeds: range) -> None:
    for seed in seeds:
        page = _sit(bistro, game_ids()[seed % len(game_ids())], seed)
        _host_of(bistro).on_change = lambda: None  # the disk is not what is measured
        while not page.client.view.result:
            play_turn(page.client)
            if page.client.view.result or page.client.decisions_made % SHOWN_EVERY == 0:
                page.director.advance()
                wait(0)


def idle_cpu_share(bistro: Bistro) -> float:
    _sit(bistro, game_ids()[0], seed=1).stage_widget.pace = 1
    wait(1)
    started = process_time()
    wait(2)
    return round((process_time() - started) / 2, 4)


def measure() -> dict[str, object]:
    with quiet_bistro() as bistro:
        bistro.resize(1920, 1080)
        bistro.show()
        drags = {game: drag_frame_ms(bistro, game) for game in game_ids()}
        _play_games(bistro, range(WARM_UP))
        before = _memory_mb("VmRSS")
        _play_games(bistro, range(WARM_UP, WARM_UP + GAMES))
        after = _memory_mb("VmRSS")
        return {
            "drag_frame_ms_p95": drags,
            "peak_mb": _peak_mb(),
            "growth_mb_over_20_games": before and after and round(after - before, 1),
            "idle_cpu_share": idle_cpu_share(bistro),
        }


if __name__ == "__main__":
    print(json.dumps(measure()))

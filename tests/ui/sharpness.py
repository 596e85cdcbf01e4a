"""Prints the pixel ratio, and how many solid pixels of a Pîc table's tiles differ from the tiles as painted."""

from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tablee.bots.thinker import InlineThinker
from tablee.store.library import Library
from tablee.ui.app.application import dispose, start_qt
from tablee.ui.app.bistro import Bistro
from tablee.ui.app.preferences import Preferences
from tablee.ui.stage.pixmaps import PIXMAPS
from tests.playing import setup_for


def blurred_pixels(view):
    ratio = view.devicePixelRatioF()
    screen = view.window().grab().toImage()
    blurred = 0
    tiles = [sprite for sprite in view.frame.sprites if sprite.id.startswith(("hand:", "waiter:0"))]
    assert tiles
    for tile in tiles:
        painted = PIXMAPS.get(tile.look, tile.rect.size(), view.zoom * ratio).toImage()
        centre = (tile.rect.center() * view.zoom + view.pos().toPointF()) * ratio
        left, top = int(centre.x()) - painted.width() // 2, int(centre.y()) - painted.height() // 2
        solid = [
            (x, y)
            for x, y in product(range(painted.width()), range(painted.height()))
            if painted.pixel(x, y) >> 24 == 255
        ]
        blurred += min(
            sum(painted.pixel(x, y) != screen.pixel(left + across + x, top + down + y) for x, y in solid)
            for across, down in product((0, 1), repeat=2)  # wherever its centre was rounded to
        )
    return blurred


if __name__ == "__main__":
    application = start_qt()
    with TemporaryDirectory() as folder:
        window = Bistro(Preferences(None, "en"), InlineThinker(), Library(Path(folder)))
        window.settings.speed = "instant"
        window.resize(1310, 757)  # the bar is then 45 high, which is no whole number of pixels at 1.5
        window.show()
        window.start_game(setup_for("pic"), 1)
        application.processEvents()
        print(window.devicePixelRatioF(), blurred_pixels(window.page.stage_widget))
        dispose(window)

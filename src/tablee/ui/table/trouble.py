"""What covers a table, or a lobby, while its connection is down."""

from attrs import evolve
from PySide6.QtCore import QRectF

from tablee.protocol.evening import EDITION, Closed, Interrupted
from tablee.text.evening import interruption_text, trouble_text
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Paper, button, shade
from tablee.ui.stage.sprites import ADVICE, Action, Frame, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import HEADING, LARGE, Face
from tablee.ui.style.painting import around, band, inset


def closing_text(closed: Closed) -> str:
    return trouble_text(closed.code, is_host_newer=closed.edition > EDITION)


def trouble_words(trouble: Interrupted | Closed) -> tuple[str, str]:
    if isinstance(trouble, Interrupted):
        return interruption_text(trouble.code)
    return _("You are no longer at the table."), closing_text(trouble)


def troubled(frame: Frame, stage: QRectF, trouble: Interrupted | Closed, leave: Action) -> Frame:
    heading, detail = trouble_words(trouble)
    way_out = _("Home") if isinstance(trouble, Closed) else _("Leave the table")
    card = around(stage.center(), min(600, stage.width() - 20), 250)
    words = inset(card, 36, 0)
    sprites = [
        *(evolve(sprite.inert(), tip="") for sprite in frame.sprites),
        Sprite("trouble:shade", stage, shade(0.66), ADVICE),
        Sprite("trouble:card", card, Paper(), ADVICE + 1),
        Sprite(
            "trouble:heading", band(words, 30, 44), Label(heading, HEADING + 4, palette.RED, Face.SERIF), ADVICE + 2
        ),
        Sprite("trouble:detail", band(words, 82, 72), Label(detail, LARGE, palette.INK, Face.PLAIN), ADVICE + 2),
        button("trouble:leave", around(band(card, -78, 46).center(), 220, 46), way_out, leave, z=ADVICE + 2),
    ]
    return Frame(sprites, heading, spoken=[detail])

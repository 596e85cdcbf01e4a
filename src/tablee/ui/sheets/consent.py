from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablee.client.client import Client
from tablee.text.language import _, whose
from tablee.ui.sheets.message import MessageSheet


def consent_sheet(parent: QWidget, client: Client, undo: Callable[[], None]) -> MessageSheet:
    """Asks before an undo that concerns other people, or that makes the game practice."""
    title = _("Take your move back?")
    words = _("You have seen what came next, so this game will become practice, and will not count.")
    seat = client.status.undo_seat
    if client.is_shared and seat is not None:
        title = _("Does everyone agree?")
        words = _(
            "This takes back {whose} last move. If anything was revealed since, the game becomes practice, and "
            "does not count.",
            whose=whose(client.setup.names()[seat]),
        )
    yes = (_("Take it back"), undo)  # not "Undo", which in French is also "Cancel"
    no = (_("No, play on"), lambda: None)
    return MessageSheet(parent, title, words, yes, no)

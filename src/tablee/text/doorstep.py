"""The words that a browser needs while it has no table: on the join page, and when the line is down."""

from tablee.text.evening import interruption_text, trouble_text
from tablee.text.language import LANGUAGE_NAMES, _, current_language

CLOSINGS = ("wrong-code", "too-many-tries", "table-full", "locked", "replaced", "removed")


def doorstep_words() -> dict[str, str]:
    words = {
        "language": LANGUAGE_NAMES[current_language()],
        "name": _("Your name"),
        "face": _("Your face"),
        "join": _("Join"),
        "watch": _("Just watch"),
        "again": _("Join again"),
        "knocking:heading": _("Laying the table…"),
        "closed:heading": _("You are not at the table."),
        "left": _("You have left the table."),
        "wrong-version": _("The host’s Tablée has changed since this page was loaded."),
        "too-many-browsers": _("The table has as many browsers as it can take. You can still join it from Tablée."),
        "no-painter": _("The host’s computer cannot draw the table for browsers. You can still join it from Tablée."),
        **{code: trouble_text(code) for code in CLOSINGS},
    }
    for code in ("lost", "host-left"):
        words[f"{code}:heading"], words[code] = interruption_text(code)
    return words

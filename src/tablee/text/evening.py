"""Why a table cannot be reached, or says no, in words. A host's own messages are for programs, and are never shown."""

from tablee.text.language import _


def trouble_text(code: str, is_host_newer: bool = False) -> str:
    """Why a connection has ended."""
    if code == "wrong-version" and is_host_newer:
        return _("This table runs a newer Tablée than yours. You need to update, and can then join.")
    if code == "wrong-version":
        return _("This table runs an older Tablée than yours. The host needs to update, and you can then join.")
    unreachable = _(
        "Nothing answers at that address. Check it, and that you are on the same network as the host, whose lobby "
        "says what else to try."
    )
    return {
        "wrong-code": _(
            "No table has that code. Check the last six characters of the address or, if the host has opened "
            "a new table, scan its code."
        ),
        "too-many-tries": _("Too many wrong codes have come from this computer. Try again in a minute."),
        "no-table": _("Something answers at that address, but it is no Tablée table."),
        "bad-certificate": _("That address has a certificate that cannot be trusted."),
        "table-full": _("The table is full."),
        "locked": _("The host has locked the table."),
        "replaced": _("You have joined from another window or device, which now has your place."),
        "removed": _("The host has removed you from the table."),
        "host-left": _("The host has closed the table."),
        "bad-host": _("The host sent something that makes no sense, so Tablée has hung up."),
    }.get(code, unreachable)


def interruption_text(code: str) -> tuple[str, str]:
    """A heading, and what happens next, while a connection is trying to come back."""
    if code == "host-left":
        return _("The host has closed the table."), _(
            "If they take this game up again, you will be brought back to it."
        )
    return _("The connection is lost."), _("Your place is kept, and you will be back as soon as the table answers.")


def refusal_text(code: str) -> str:
    return {
        "declined": _("Not everyone agreed."),
        "busy": _("The table is answering another question. Ask again in a moment."),
        "sealed": _("Someone has opened the review or the replay, so this game cannot change any more."),
        "may-go-on": _("The players may still choose one more round, so the game keeps its secrets for now."),
        "no-hints": _("The host allows no hints."),
        "seat-is-taken": _("That seat is not waiting for anyone."),
        "face-is-taken": _("Someone else has that face."),
        "no-such-move": _("There is nothing to take back."),
        "seat-is-lent": _("A bot is playing this seat."),
        "resigned": _("That seat has resigned, and is a bot’s for good."),
        "nobody-to-ask": _("Nobody is here who could confirm that."),
        "move-lost": _("Your last move did not reach the table. Play it again."),
    }.get(code, _("The game had moved on, so that was not done."))


def resigning_text() -> str:
    return _("A bot takes the seat for the rest of the game, which counts as lost.")


def restarting_text() -> str:
    return _("The others will be asked to leave this game for a new deal.")

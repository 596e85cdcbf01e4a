"""Why a file could not be used, in words."""

import errno

from tablee.match.match import IllegalMove
from tablee.rules.strict_json import MAX_JSON_BYTES, MAX_NESTING, NotJson, TooLarge
from tablee.rules.validation import Unreadable
from tablee.store.storage import ForeignFile, NewerFile
from tablee.text.language import _


def cause_of(error: OSError | Unreadable) -> str:
    match error:
        case FileNotFoundError():
            return _("the file does not exist")
        case PermissionError():
            return _("permission is denied")
        case OSError(errno=errno.ENOSPC):
            return _("the disk is full")
        case OSError():
            return error.strerror or str(error)
        case TooLarge():
            facts = {"size": MAX_JSON_BYTES // 1_000_000, "depth": MAX_NESTING}
            return _("it is far larger than any game (the limits are {size} MB and {depth} levels of nesting)", **facts)
        case NotJson():
            return _("it is cut short, or is not a Tablée file at all ({detail})", detail=error)
        case ForeignFile():
            return _("it is not a Tablée file of that kind")
        case NewerFile():
            return _("it was written by a newer version of Tablée")
        case IllegalMove():
            facts_of_move = {"number": error.number, "move": error.line, "reason": error.reason.rstrip(".")}
            return _("move {number} ({move}) is against the rules: {reason}", **facts_of_move)
    return _("its content has been altered ({detail})", detail=error)


def cannot_open(file: object, error: OSError | Unreadable) -> str:
    return _("{file} cannot be opened: {cause}.", file=file, cause=cause_of(error))


def cannot_write(file: object, error: OSError) -> str:
    return _("{file} cannot be written: {cause}.", file=file, cause=cause_of(error))

"""Keeps text that runs from right to left from turning round the sentence that it sits in."""

import unicodedata

ISOLATE = "\u2068"
END_ISOLATE = "\u2069"
_LEFT_TO_RIGHT_MARK = "\u200e"
_OPENING = ("LRI", "RLI", "FSI")
_TURNING = ("R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "PDF")


def isolated(text: str) -> str:
    """For showing, never for saving. Text that cannot disturb its neighbours comes back as it is."""
    if text.isascii():
        return text
    kept = []
    depth = 0
    turns = False
    for letter in text:
        kind = unicodedata.bidirectional(letter)
        if kind in _OPENING:
            depth += 1
        elif kind == "PDI":
            if depth == 0:
                continue  # it would end our isolate early
            depth -= 1
        elif kind in _TURNING and depth == 0:
            turns = True
        kept.append(letter)
    closed = "".join(kept) + END_ISOLATE * depth
    return ISOLATE + closed + END_ISOLATE if turns else closed


def from_the_left(text: str) -> str:
    """For a Qt document, which takes each paragraph's direction from its first letter, even an isolated one."""
    return "\n".join(_LEFT_TO_RIGHT_MARK + line if ISOLATE in line else line for line in text.split("\n"))

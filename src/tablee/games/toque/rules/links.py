"""What the marker may write between tiles."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from tablee.games.toque.rules.pack import read_rows
from tablee.games.toque.rules.refusals import ForbiddenSign, NotALinkWord
from tablee.rules.contract import Refusal

_CLOSING = ",.!?:…)»”"
_OPENING = "(«“"
_PUNCTUATION = _CLOSING + _OPENING + "-–—&/\"'"
_TOKEN = re.compile(r"'s\b|[^\W\d_]+(?:'(?!s\b))?|\S")
_APOSTROPHES = str.maketrans("’‘ʼ", "'''")


@cache
def link_words(lang: str) -> Mapping[str, str]:
    """Each accepted spelling, with the right one. An accent may be left out, but not added: `maïs` is a noun."""
    words = [row["word"] for row in read_rows("links.csv") if row["lang"] == lang]
    return {_unaccented(word): word for word in words} | {word: word for word in words}


def check_link(text: str, lang: str) -> Refusal | None:
    for token in _tokens(text):
        if token in link_words(lang) or token in _PUNCTUATION:
            continue
        return NotALinkWord(token, lang) if any(letter.isalpha() for letter in token) else ForbiddenSign(token)
    return None


def tidy_link(text: str, lang: str) -> str:
    return join_words(*(link_words(lang).get(token, token) for token in _tokens(text)))


def words_in(link: str) -> list[str]:
    return [token for token in _tokens(link) if token not in _PUNCTUATION]


def join_words(*words: str) -> str:
    """Joins with spaces, except after an elision and where punctuation clings."""
    line = ""
    for word in filter(None, words):
        clings = not line or line[-1] in "'" + _OPENING or word[0] in _CLOSING or word.startswith("'s")
        line += word if clings else f" {word}"
    return line


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFC", text).lower().translate(_APOSTROPHES))


def _unaccented(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))

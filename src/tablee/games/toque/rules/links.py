"""What the marker may write between tiles."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product

from tablee.games.toque.rules.house import Marker
from tablee.games.toque.rules.pack import read_rows
from tablee.games.toque.rules.refusals import ForbiddenSign, NotALinkWord
from tablee.rules.contract import Refusal

_CLOSING = ",.!?:…)»”"
_OPENING = "(«“"
_PUNCTUATION = _CLOSING + _OPENING + "-–—&/\"'"
_TOKEN = re.compile(r"'s\b|[^\W\d_]+(?:'(?!s\b))?|\S")
_APOSTROPHES = str.maketrans("’‘ʼ", "'''")
# The last word of a French phrase bends to what follows it.
_BENDS = {"de": ("d'", "du", "des"), "à": ("au", "aux"), "que": ("qu'",)}
_GENEROUS_KINDS = ("pronoun", "quantity", "adverb", "verb")

Tokens = tuple[str, ...]


def link_words(lang: str, marker: Marker = Marker.LINKS) -> list[str]:
    """Some are phrases, whose nouns may be chalked only there: `à côté de`."""
    words = []
    for row in read_rows("links.csv"):
        if row["lang"] == lang and (marker is Marker.GENEROUS or row["kind"] not in _GENEROUS_KINDS):
            start, _space, last = row["word"].rpartition(" ")
            bends = _BENDS.get(last, ()) if start else ()
            words += [row["word"], *(f"{start} {bend}" for bend in bends)]
    return words


@cache
def _spellings(lang: str, marker: Marker) -> Mapping[Tokens, str]:
    """Each accepted spelling, with the right one. An accent may be left out, but not added: `maïs` is a noun."""
    words = link_words(lang, marker)
    careless = {spelling: word for word in words for spelling in _careless_spellings(word)}
    return careless | {_tokens(word): word for word in words}


def _careless_spellings(word: str) -> Iterator[Tokens]:
    for tokens in (_tokens(word), _tokens(word.replace("-", " "))):
        yield from product(*((token, _unaccented(token)) for token in tokens))


@cache
def _longest_spelling(lang: str, marker: Marker) -> int:
    return max(map(len, _spellings(lang, marker)))


def _runs(text: str, lang: str, marker: Marker) -> Iterator[Tokens]:
    """The longest phrase that fits at each place, or else the one token that is there."""
    tokens = _tokens(text)
    start = 0
    while start < len(tokens):
        phrases = (tokens[start : start + length] for length in range(_longest_spelling(lang, marker), 1, -1))
        run = next((phrase for phrase in phrases if phrase in _spellings(lang, marker)), (tokens[start],))
        yield run
        start += len(run)


def check_link(text: str, lang: str, marker: Marker = Marker.LINKS) -> Refusal | None:
    for run in _runs(text, lang, marker):
        token = run[0]
        if run in _spellings(lang, marker) or token in _PUNCTUATION:
            continue
        return NotALinkWord(token, lang) if any(letter.isalpha() for letter in token) else ForbiddenSign(token)
    return None


def tidy_link(text: str, lang: str, marker: Marker = Marker.LINKS) -> str:
    return join_words(*(_spellings(lang, marker).get(run, run[0]) for run in _runs(text, lang, marker)))


def words_in(link: str) -> list[str]:
    return [token for token in _tokens(link) if token not in _PUNCTUATION]


def join_words(*words: str) -> str:
    """Joins with spaces, except after an elision and where punctuation clings."""
    line = ""
    for word in filter(None, words):
        clings = not line or line[-1] in "'" + _OPENING or word[0] in _CLOSING or word.startswith("'s")
        line += word if clings else f" {word}"
    return line


def _tokens(text: str) -> Tokens:
    return tuple(_TOKEN.findall(unicodedata.normalize("NFC", text).lower().translate(_APOSTROPHES)))


def _unaccented(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))

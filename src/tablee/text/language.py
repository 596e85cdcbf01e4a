"""Sentences in the language in force. Source strings are English; resources/translations holds the French."""

import gettext
import io
import re
from collections.abc import Iterable, Mapping
from functools import cache

from tablee.files import resource
from tablee.text.direction import ISOLATE, isolated
from tablee.text.lettering import Lettering, current_lettering

LANGUAGE_NAMES = {"fr": "Français", "en": "English"}
NO_BREAK = "\u00a0"


def set_language(language: str) -> None:
    """For a command's output."""
    Lettering(language).adopt()


def current_language() -> str:
    return current_lettering().language


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Compiled in memory, so that no built file can fall behind its source."""
    if language == "en":
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile  # slow to import, and English does without

    compiled = io.BytesIO()
    with resource("translations", f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _filled(sentence: str, facts: Mapping[str, object]) -> str:
    """Any fact may hold what a user typed: a name, a tile, a file's name."""
    return sentence.format_map({key: isolated(str(fact)) for key, fact in facts.items()})


def _(message: str, /, **facts: object) -> str:
    return _filled(_catalogue(current_language()).gettext(message), facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> str:
    return _filled(_catalogue(current_language()).ngettext(singular, plural, count), {"count": count, **facts})


def listed(words: Iterable[str]) -> str:
    *first, last = map(isolated, words)
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last


def whose(name: str) -> str:
    """English puts this before the thing owned, and French after it."""
    name = isolated(name)
    if current_language() == "fr":
        elides = re.match(r"[aeiouàâéèêîôœ]|y[^aeiouéè]", name.lstrip(ISOLATE).lower())
        return f"d’{name}" if elides else f"de {name}"
    return f"{name}’s"


def typeset(text: str, language: str) -> str:
    """Curls apostrophes, and gives French its unbreakable spaces. For the pack's text, which is kept easy to type."""
    text = text.replace("'", "’")
    return re.sub(r"(?<=\S) ?([!?:»])", "\u00a0\\1", text).replace("« ", "«\u00a0") if language == "fr" else text


def percent(share: float) -> str:
    gap = NO_BREAK if current_language() == "fr" else ""
    return f"{share * 100:.0f}{gap}%"

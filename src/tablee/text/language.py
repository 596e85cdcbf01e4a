"""The current language. Source strings are English; resources/translations holds the French."""

import gettext
import io
import re
from collections.abc import Iterable
from functools import cache

from tablee.files import resource

LANGUAGE_NAMES = {"fr": "Français", "en": "English"}
NO_BREAK = "\u00a0"
_current = "en"


def set_language(language: str) -> None:
    global _current
    _current = language


def current_language() -> str:
    return _current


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


def _(message: str, /, **facts: object) -> str:
    return _catalogue(_current).gettext(message).format(**facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> str:
    return _catalogue(_current).ngettext(singular, plural, count).format(count=count, **facts)


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last


def whose(name: str) -> str:
    """English puts this before the thing owned, and French after it."""
    if _current == "fr":
        return f"d’{name}" if re.match(r"[aeiouàâéèêîôœ]|y[^aeiouéè]", name.lower()) else f"de {name}"
    return f"{name}’s"


def typeset(text: str, language: str) -> str:
    """Curls apostrophes, and gives French its unbreakable spaces. For the pack's text, which is kept easy to type."""
    text = text.replace("'", "’")
    return re.sub(r"(?<=\S) ?([!?:»])", "\u00a0\\1", text).replace("« ", "«\u00a0") if language == "fr" else text


def percent(share: float) -> str:
    return f"{share * 100:.0f}{NO_BREAK * (_current == 'fr')}%"

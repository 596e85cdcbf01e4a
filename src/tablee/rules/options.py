"""Checks a choice of options, and keeps of it what must be written down."""

from collections.abc import Mapping, Sequence

from tablee.rules.contract import Choice, Option
from tablee.rules.validation import require


def check_options(chosen: Mapping[str, Choice], offered: Sequence[Option]) -> None:
    """Raises `Unreadable` for an option or a value that is not offered."""
    choices = {option.key: option.choices for option in offered}
    for key, choice in chosen.items():
        is_offered = type(choice) in (int, str) and choice in choices.get(key, ())  # 5.0 equals 5, and True equals 1
        require(is_offered, f"option {key!r:.40} cannot be {choice!r:.40}")


def written_options(chosen: Mapping[str, Choice], offered: Sequence[Option]) -> dict[str, Choice]:
    """A house rule is left out while it is the book's."""
    whole = {option: chosen.get(option.key, option.default) for option in offered}
    return {
        option.key: choice for option, choice in whole.items() if not option.is_house_rule or choice != option.default
    }

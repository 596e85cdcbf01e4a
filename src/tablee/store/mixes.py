"""The mixes of house rules that a family has named. They are kept in the settings."""

from collections.abc import Callable

from tablee.match.variant import Variant, check_variant
from tablee.registry import game_named
from tablee.rules.contract import Choice
from tablee.rules.validation import plain_text, require

Mix = dict[str, Choice]  # what differs from the book
MixesByGame = dict[str, dict[str, Mix]]
LONGEST_NAME = 24
MOST_MIXES = 12  # of each game


class Mixes:
    """One game's."""

    def __init__(self, stored: MixesByGame, game: str, save: Callable[[], None]) -> None:
        self._stored = stored
        self._game = game
        self._save = save

    def by_name(self) -> dict[str, Mix]:
        return self._stored.get(self._game, {})

    def keep(self, name: str, mix: Mix, replacing: str = "") -> None:
        self._stored[self._game] = {**self._without(replacing), name: mix}
        self._save()

    def forget(self, name: str) -> None:
        self._stored[self._game] = self._without(name)
        self._save()

    def _without(self, name: str) -> dict[str, Mix]:
        return {other: mix for other, mix in self.by_name().items() if other != name}


def merged(stored: MixesByGame, before: MixesByGame, after: MixesByGame) -> MixesByGame:
    """What one window has changed, over what another may have saved since."""
    result = dict(stored)
    for game, mixes in after.items():
        earlier = before.get(game, {})
        forgotten = earlier.keys() - mixes.keys()
        kept = {name: mix for name, mix in stored.get(game, {}).items() if name not in forgotten}
        result[game] = kept | {name: mix for name, mix in mixes.items() if mix != earlier.get(name)}
    return result


def check_mixes(stored: MixesByGame) -> None:
    """Raises `Unreadable`."""
    for game, mixes in stored.items():
        for name, mix in mixes.items():
            is_a_name = 0 < len(name) <= LONGEST_NAME and name == plain_text(name)
            require(is_a_name, f"a mix's name is 1 to {LONGEST_NAME} characters that can be shown")
            check_variant(Variant(game, game_named(game).default_players, mix))

"""A game as one table plays it: for how many, and under which house rules."""

from attrs import Factory, frozen

from tablee.registry import game_named
from tablee.rules.contract import Choice, Option
from tablee.rules.options import check_options, written_options
from tablee.rules.validation import require
from tablee.text.language import _, current_language, ngettext
from tablee.text.wording import wording_for

MOST_LISTED = 2  # house rules, in a summary


@frozen
class Variant:
    game: str
    players: int
    options: dict[str, Choice] = Factory(dict)  # those left out take their default

    def offered(self) -> list[Option]:
        return [each for each in game_named(self.game).options(self.players, current_language()) if each.is_house_rule]

    def house_rules(self) -> dict[str, Choice]:
        """Those that are not the book's."""
        return written_options(self.options, self.offered())

    def in_force(self) -> dict[str, Choice]:
        chosen = {each.key: each.default for each in self.offered()} | self.house_rules()
        return game_named(self.game).in_force(self.players, chosen)

    def preset(self) -> str | None:
        presets = game_named(self.game).presets()
        return next((name for name, options in presets.items() if options == self.house_rules()), None)

    def differences(self) -> list[str]:
        """A line for each house rule."""
        return [self._line(key, choice) for key, choice in self.house_rules().items()]

    def plain_options(self) -> list[str]:
        """A line for each option that is no house rule, such as the size of the board."""
        options = game_named(self.game).options(self.players, current_language())
        plain = (option for option in options if not (option.is_house_rule or option.names_seats))
        return [self._line(option.key, self.options.get(option.key, option.default)) for option in plain]

    def _line(self, key: str, choice: Choice) -> str:
        wording = wording_for(self.game)
        return _("{option}: {choice}", option=wording.option_name(key), choice=wording.choice_name(key, choice, ()))

    def summary(self) -> str:
        """The house rules or, in a game that has none, its options."""
        if not self.offered():
            return " · ".join(self.plain_options()) or _("By the book")
        if preset := self.preset():
            return wording_for(self.game).preset_name(preset)
        differences = self.differences()
        if len(differences) > MOST_LISTED:
            return ngettext("{count} house rule", "{count} house rules", len(differences))
        return " · ".join(differences) or _("By the book")


def check_variant(variant: Variant) -> None:
    """Raises `Unreadable`."""
    game = game_named(variant.game)
    require(variant.players in game.player_counts, f"{variant.game} is not played by {variant.players}")
    check_options(variant.options, game.options(variant.players, current_language()))

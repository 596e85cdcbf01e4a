"""The house rules of Boursicocotte. Each default is the book's."""

from collections.abc import Mapping

from attrs import asdict, frozen

from tablee.rules.contract import Choice, Option

HOUSE_OPTIONS = (
    Option("pairs", ("free", "forced"), default="free", is_house_rule=True),
    Option("caught", ("skip", "free"), default="skip", is_house_rule=True),
)


@frozen
class HouseRules:
    pairs: str = "free"
    caught: str = "skip"

    @classmethod
    def chosen(cls, options: Mapping[str, Choice]) -> "HouseRules":
        return cls(*(str(options.get(option.key, option.default)) for option in HOUSE_OPTIONS))

    def options(self) -> dict[str, Choice]:
        return asdict(self)


BOOK = HouseRules()

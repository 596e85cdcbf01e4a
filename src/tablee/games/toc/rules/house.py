"""The house rules of TOC. Each default is the book's, as it is played in Nantes."""

from collections.abc import Mapping
from typing import Literal, get_args

from attrs import asdict, evolve, fields, frozen

from tablee.rules.contract import Choice, Option

TABLES_OF_PAIRS = (4, 6)


@frozen(cache_hash=True)
class HouseRules:
    teams: Literal["pairs", "solo"] = "pairs"
    side: Literal[15, 16, 18] = 15  # the squares from one base to the next
    mouth: Literal[0, 1, 2, 3] = 1  # a garage is entered from that many squares before its base
    laps: Literal["one", "free"] = "one"
    guard: Literal["base", "fresh"] = "base"
    ace: Literal["one", "eleven"] = "one"
    two: Literal["jump", "plain"] = "jump"
    three: Literal["copy", "plain"] = "copy"
    four: Literal["back", "either"] = "back"
    five: Literal["own", "any"] = "own"
    seven: Literal["eats", "lands"] = "eats"
    ten: Literal["skip", "plain", "discard"] = "skip"
    king: Literal["thirteen", "enter"] = "thirteen"
    stuck: Literal["book", "discard", "fold"] = "book"
    jokers: Literal["six", "always", "never"] = "six"
    deal: Literal["pack", "countdown"] = "pack"
    swap: Literal["partner", "none"] = "partner"

    @classmethod
    def chosen(cls, options: Mapping[str, Choice]) -> "HouseRules":
        """From options that have been checked."""
        return cls(**options)  # type: ignore[arg-type]

    def options(self) -> dict[str, Choice]:
        return asdict(self)

    def at_table(self, players: int) -> "HouseRules":
        """As they apply to that many players."""
        is_solo = self.teams == "solo" or players not in TABLES_OF_PAIRS
        return evolve(
            self,
            teams="solo" if is_solo else "pairs",
            swap="none" if is_solo else self.swap,
            jokers="never" if self.jokers == "six" and players != 6 else self.jokers,
        )


BOOK = HouseRules()
HOUSE_OPTIONS = tuple(
    Option(field.name, get_args(field.type), getattr(BOOK, field.name), is_house_rule=True)
    for field in fields(HouseRules)
)
PRESETS = {
    "nantes": BOOK,
    "classic-french": HouseRules(
        side=18, mouth=3, laps="free", ace="eleven", two="plain", three="plain", ten="plain", stuck="discard"
    ),
    "quebec-tock": HouseRules(
        side=18,
        mouth=2,
        guard="fresh",
        ace="eleven",
        two="plain",
        three="plain",
        five="any",
        ten="discard",
        stuck="discard",
    ),
    "swiss-dog": HouseRules(
        side=16,
        mouth=0,
        laps="free",
        guard="fresh",
        ace="eleven",
        two="plain",
        three="plain",
        four="either",
        ten="plain",
        stuck="fold",
        jokers="always",
        deal="countdown",
    ),
    "dutch-keezen": HouseRules(
        side=16,
        two="plain",
        three="plain",
        seven="lands",
        ten="plain",
        king="enter",
        stuck="fold",
        jokers="never",
        swap="none",
    ),
}

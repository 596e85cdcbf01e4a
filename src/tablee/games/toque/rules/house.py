"""The house rules of Et Toque!. Each default is the book's."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import frozen

from tablee.rules.contract import Choice, Option


class Marker(StrEnum):
    LINKS = "links"
    GENEROUS = "generous"


HOUSE_OPTIONS = (
    Option("decoys", (0, 1, 2), default=0, is_house_rule=True),
    Option("marker", tuple(marker.value for marker in Marker), default=Marker.LINKS.value, is_house_rule=True),
)
FEWEST_THEMES = 4


@frozen
class HouseRules:
    decoys: int = 0
    marker: Marker = Marker.LINKS

    @classmethod
    def chosen(cls, options: Mapping[str, Choice]) -> "HouseRules":
        return cls(int(options.get("decoys", 0)), Marker(str(options.get("marker", Marker.LINKS))))

    def options(self) -> dict[str, Choice]:
        return {"decoys": self.decoys, "marker": self.marker.value}

    def column_size(self, cooks: int) -> int:
        """The cooks' themes and the intruders."""
        return max(cooks, FEWEST_THEMES) + self.decoys

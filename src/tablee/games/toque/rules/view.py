from enum import StrEnum

from attrs import frozen

from tablee.games.toque.rules.house import HouseRules
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.rules.voting import Ballot
from tablee.rules.contract import Judging, View


class Phase(StrEnum):
    COOK = "cook"
    VOTE = "vote"
    CLEAR = "clear"


@frozen
class ToqueView(View):
    """A secret that the viewer is not in on is None."""

    lexicon: Lexicon
    phase: Phase
    round: int
    rounds: int
    totals: tuple[int, ...]
    past_scores: tuple[tuple[int, ...], ...]
    racks: tuple[tuple[str, ...], ...]
    themes: tuple[str | None, ...]
    column: tuple[str, ...]
    menus: tuple[Menu | None, ...]
    ballots: tuple[Ballot | None, ...]
    discarded_tiles: tuple[str, ...]
    discarded_themes: tuple[str, ...]
    house: HouseRules

    @property
    def players(self) -> int:
        return len(self.racks)

    def scene(self) -> int:
        """Each round has two: the reading out, and the reveal."""
        return 2 * (self.round - 1) + list(Phase).index(self.phase)

    def judging(self) -> Judging:
        rounds_done = self.round if self.phase is Phase.CLEAR else self.round - 1
        return Judging(rounds_done, is_open=self.phase is Phase.VOTE)

    def seen_pieces(self) -> tuple[str, ...]:
        return (*self.discarded_themes, *self.column)

    def unused(self, cook: int) -> tuple[str, ...]:
        """The tiles that the viewer knows to be still on the cook's rack."""
        used = (self.menus[cook] or Menu()).tiles
        return tuple(tile for tile in self.racks[cook] if tile not in used)

    def own_token(self, cook: int) -> int | None:
        theme = self.themes[cook]
        return self.column.index(theme) + 1 if theme in self.column else None

"""TOC, in the home-made Nantes version."""

from collections.abc import Mapping

from tablee.rules.chance import Chance
from tablee.rules.contract import NO_EXTRAS, Choice, Extras, Game, Move, Position, Refusal
from tablee.rules.toc.box import PLAYERS, partner_of
from tablee.rules.toc.moves import parse_move
from tablee.rules.toc.position import read_position
from tablee.rules.toc.state import TocState


class Toc(Game):
    id = "toc"
    player_counts = PLAYERS
    default_players = 4

    def teams(self, players: int) -> tuple[tuple[int, ...], ...]:
        return tuple((seat, partner_of(seat, players)) for seat in range(players // 2))

    def start(
        self, players: int, options: Mapping[str, Choice], chance: Chance, extras: Extras = NO_EXTRAS
    ) -> TocState:
        return TocState.dealt(players, chance)

    def read_position(self, position: Position, chance: Chance) -> TocState:
        return read_position(position)

    def parse_move(self, text: str) -> Move | Refusal:
        return parse_move(text)


GAME = Toc()

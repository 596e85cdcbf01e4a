from collections.abc import Mapping
from random import Random

from tablee.games.toc.rules import events
from tablee.games.toc.rules.box import PLAYERS, partner_of
from tablee.games.toc.rules.moves import parse_move
from tablee.games.toc.rules.position import read_position
from tablee.games.toc.rules.sampling import sample
from tablee.games.toc.rules.state import TocState
from tablee.games.toc.rules.view import TocView
from tablee.rules.chance import Chance
from tablee.rules.contract import NO_EXTRAS, Choice, Event, Extras, Game, Move, Position, Refusal, View, subclasses_in


class Toc(Game):
    id = "toc"
    player_counts = PLAYERS
    default_players = 4
    view_type = TocView
    event_types = subclasses_in(events, Event)

    def teams(self, players: int) -> tuple[tuple[int, ...], ...]:
        return tuple((seat, partner_of(seat, players)) for seat in range(players // 2))

    def start(
        self, players: int, options: Mapping[str, Choice], chance: Chance, extras: Extras = NO_EXTRAS
    ) -> TocState:
        return TocState.dealt(players, chance)

    def read_position(self, position: Position, chance: Chance) -> TocState:
        return read_position(position)

    def sample(self, view: View, rng: Random) -> TocState:
        assert isinstance(view, TocView)
        return sample(view, rng)

    def parse_move(self, text: str) -> Move | Refusal:
        return parse_move(text)


GAME = Toc()

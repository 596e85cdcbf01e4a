from collections.abc import Mapping
from random import Random

from tablee.games.toc.rules import events
from tablee.games.toc.rules.box import PLAYERS
from tablee.games.toc.rules.house import HOUSE_OPTIONS, PRESETS, HouseRules
from tablee.games.toc.rules.moves import parse_move
from tablee.games.toc.rules.position import read_position
from tablee.games.toc.rules.sampling import sample
from tablee.games.toc.rules.state import TocState
from tablee.games.toc.rules.terms import terms_for
from tablee.games.toc.rules.view import TocView
from tablee.rules.chance import Chance
from tablee.rules.contract import (
    NO_EXTRAS,
    Choice,
    Event,
    Extras,
    Game,
    Move,
    Option,
    Position,
    Refusal,
    View,
    subclasses_in,
)
from tablee.rules.options import written_options


class Toc(Game):
    id = "toc"
    player_counts = PLAYERS
    default_players = 4
    view_type = TocView
    event_types = subclasses_in(events, Event)

    def options(self, players: int, language: str) -> tuple[Option, ...]:
        return HOUSE_OPTIONS

    def presets(self) -> dict[str, dict[str, Choice]]:
        return {name: written_options(house.options(), HOUSE_OPTIONS) for name, house in PRESETS.items()}

    def in_force(self, players: int, options: Mapping[str, Choice]) -> dict[str, Choice]:
        return HouseRules.chosen(options).at_table(players).options()

    def teams(self, players: int, options: Mapping[str, Choice]) -> tuple[tuple[int, ...], ...]:
        terms = terms_for(HouseRules.chosen(options), players)
        return tuple(map(terms.team_of, range(terms.teams)))

    def start(
        self, players: int, options: Mapping[str, Choice], chance: Chance, extras: Extras = NO_EXTRAS
    ) -> TocState:
        return TocState.opened(terms_for(HouseRules.chosen(options), players), chance)

    def read_position(self, position: Position, chance: Chance) -> TocState:
        return read_position(position)

    def sample(self, view: View, rng: Random) -> TocState:
        assert isinstance(view, TocView)
        return sample(view, rng)

    def parse_move(self, text: str) -> Move | Refusal:
        return parse_move(text)


GAME = Toc()

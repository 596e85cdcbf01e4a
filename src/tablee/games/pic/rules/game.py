from collections.abc import Mapping
from random import Random

from tablee.games.pic.rules import events
from tablee.games.pic.rules.box import SIZES, WAITERS
from tablee.games.pic.rules.moves import parse_move
from tablee.games.pic.rules.position import read_position
from tablee.games.pic.rules.sampling import sample
from tablee.games.pic.rules.state import PicState
from tablee.games.pic.rules.view import PicView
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

BY_LOT = "lot"


class Pic(Game):
    id = "pic"
    player_counts = WAITERS
    default_players = 3
    view_type = PicView
    event_types = subclasses_in(events, Event)

    def options(self, players: int, language: str) -> tuple[Option, ...]:
        size = Option("size", SIZES, default=5)
        first = Option("first", (BY_LOT, *range(players)), default=BY_LOT, names_seats=True)
        return size, first

    def start(
        self, players: int, options: Mapping[str, Choice], chance: Chance, extras: Extras = NO_EXTRAS
    ) -> PicState:
        first = chance.shuffled(map(str, range(players)))[0] if options["first"] == BY_LOT else options["first"]
        return PicState.dealt(players, int(options["size"]), int(first), chance)

    def read_position(self, position: Position, chance: Chance) -> PicState:
        return read_position(position)

    def sample(self, view: View, rng: Random) -> PicState:
        assert isinstance(view, PicView)
        return sample(view, rng)

    def parse_move(self, text: str) -> Move | Refusal:
        return parse_move(text)


GAME = Pic()

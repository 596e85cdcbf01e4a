from collections.abc import Mapping
from random import Random

from tablee.games.boursicocotte.rules import events
from tablee.games.boursicocotte.rules.box import ENDINGS, FARMERS
from tablee.games.boursicocotte.rules.house import HOUSE_OPTIONS, HouseRules
from tablee.games.boursicocotte.rules.moves import parse_move
from tablee.games.boursicocotte.rules.position import read_position
from tablee.games.boursicocotte.rules.sampling import sample, stand_in
from tablee.games.boursicocotte.rules.state import BoursicocotteState
from tablee.games.boursicocotte.rules.view import BoursicocotteView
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


class Boursicocotte(Game):
    id = "boursicocotte"
    player_counts = FARMERS
    default_players = 4
    view_type = BoursicocotteView
    event_types = subclasses_in(events, Event)

    def options(self, players: int, language: str) -> tuple[Option, ...]:
        return (Option("ending", ENDINGS, default="pile"), *HOUSE_OPTIONS)

    def start(
        self, players: int, options: Mapping[str, Choice], chance: Chance, extras: Extras = NO_EXTRAS
    ) -> BoursicocotteState:
        return BoursicocotteState.dealt(players, str(options["ending"]), chance, HouseRules.chosen(options))

    def read_position(self, position: Position, chance: Chance) -> BoursicocotteState:
        return read_position(position)

    def sample(self, view: View, rng: Random) -> BoursicocotteState:
        assert isinstance(view, BoursicocotteView)
        return sample(view, rng)

    def stand_in(self, view: View) -> BoursicocotteState:
        assert isinstance(view, BoursicocotteView)
        return stand_in(view)

    def parse_move(self, text: str) -> Move | Refusal:
        return parse_move(text)


GAME = Boursicocotte()

"""Boursicocotte, by Rüdiger Koltze."""

from collections.abc import Mapping

from tablee.rules.boursicocotte.box import ENDINGS, FARMERS
from tablee.rules.boursicocotte.moves import parse_move
from tablee.rules.boursicocotte.position import read_position
from tablee.rules.boursicocotte.state import MarketState
from tablee.rules.chance import Chance
from tablee.rules.contract import NO_EXTRAS, Choice, Extras, Game, Move, Option, Position, Refusal


class Boursicocotte(Game):
    id = "boursicocotte"
    player_counts = FARMERS
    default_players = 4

    def options(self, players: int, language: str) -> tuple[Option, ...]:
        return (Option("ending", ENDINGS, "pile"),)

    def start(
        self, players: int, options: Mapping[str, Choice], chance: Chance, extras: Extras = NO_EXTRAS
    ) -> MarketState:
        return MarketState.dealt(players, str(options["ending"]), chance)

    def read_position(self, position: Position, chance: Chance) -> MarketState:
        return read_position(position)

    def parse_move(self, text: str) -> Move | Refusal:
        return parse_move(text)


GAME = Boursicocotte()

"""Pîc Assiettes, by Sylvain Beaujean."""

from collections.abc import Mapping

from tablee.rules.chance import Chance
from tablee.rules.contract import NO_EXTRAS, Choice, Extras, Game, Move, Option, Position, Refusal
from tablee.rules.pic.box import SIZES, WAITERS
from tablee.rules.pic.moves import parse_move
from tablee.rules.pic.position import read_position
from tablee.rules.pic.state import PicState

BY_LOT = "lot"


class Pic(Game):
    id = "pic"
    player_counts = WAITERS
    default_players = 3

    def options(self, players: int, language: str) -> tuple[Option, ...]:
        return Option("size", SIZES, 5), Option("first", (BY_LOT, *range(players)), BY_LOT, names_seats=True)

    def start(
        self, players: int, options: Mapping[str, Choice], chance: Chance, extras: Extras = NO_EXTRAS
    ) -> PicState:
        first = chance.shuffled(map(str, range(players)))[0] if options["first"] == BY_LOT else options["first"]
        return PicState.dealt(players, int(options["size"]), int(first), chance)

    def read_position(self, position: Position, chance: Chance) -> PicState:
        return read_position(position)

    def parse_move(self, text: str) -> Move | Refusal:
        return parse_move(text)


GAME = Pic()

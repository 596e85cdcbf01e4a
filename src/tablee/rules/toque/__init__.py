"""Et Toque!, by Emmanuelle Piard and Barbara Turquier."""

from collections.abc import Mapping

from tablee.rules.chance import Chance
from tablee.rules.contract import Choice, Game, Move, Option, Position, Refusal
from tablee.rules.toque.moves import parse_move
from tablee.rules.toque.pack import LANGUAGES
from tablee.rules.toque.position import COOKS, read_position
from tablee.rules.toque.state import ToqueState


class Toque(Game):
    id = "toque"
    player_counts = COOKS
    default_players = 4

    def options(self, players: int, language: str) -> tuple[Option, ...]:
        return Option("rounds", tuple(range(1, 13)), 4), Option("lang", LANGUAGES, language)

    def start(self, players: int, options: Mapping[str, Choice], chance: Chance) -> ToqueState:
        return ToqueState.dealt(players, int(options["rounds"]), str(options["lang"]), chance)

    def read_position(self, position: Position, chance: Chance) -> ToqueState:
        return read_position(position, chance)

    def parse_move(self, text: str) -> Move | Refusal:
        return parse_move(text)


GAME = Toque()

"""Et Toque!, by Emmanuelle Piard and Barbara Turquier."""

from collections.abc import Mapping

from tablee.rules.chance import Chance
from tablee.rules.contract import NO_EXTRAS, Choice, Extras, Game, Move, Option, Position, Refusal
from tablee.rules.toque.lexicon import Lexicon, read_packs
from tablee.rules.toque.moves import parse_move
from tablee.rules.toque.pack import LANGUAGES
from tablee.rules.toque.position import COOKS, read_position
from tablee.rules.toque.refusals import PacksTooSmall
from tablee.rules.toque.state import MIN_COLUMN, RACK_SIZE, ToqueState


class Toque(Game):
    id = "toque"
    player_counts = COOKS
    default_players = 4

    def options(self, players: int, language: str) -> tuple[Option, ...]:
        return Option("rounds", tuple(range(1, 13)), 4), Option("lang", LANGUAGES, language)

    def start(
        self, players: int, options: Mapping[str, Choice], chance: Chance, extras: Extras = NO_EXTRAS
    ) -> ToqueState:
        return ToqueState.dealt(
            players, int(options["rounds"]), Lexicon(str(options["lang"]), read_packs(dict(extras))), chance
        )

    def check_extras(self, players: int, extras: Extras) -> Refusal | None:
        if not extras:
            return None
        lexicon = Lexicon(LANGUAGES[0], read_packs(dict(extras)))
        tiles, themes = players * RACK_SIZE - len(lexicon.tiles), max(players, MIN_COLUMN) - len(lexicon.themes)
        return PacksTooSmall(max(0, tiles), max(0, themes)) if max(tiles, themes) > 0 else None

    def read_position(self, position: Position, chance: Chance) -> ToqueState:
        return read_position(position, chance)

    def parse_move(self, text: str) -> Move | Refusal:
        return parse_move(text)


GAME = Toque()

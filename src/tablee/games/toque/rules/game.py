from collections.abc import Mapping
from random import Random

from tablee.games.toque.rules import events
from tablee.games.toque.rules.box import COOKS
from tablee.games.toque.rules.house import HOUSE_OPTIONS, HouseRules
from tablee.games.toque.rules.lexicon import Lexicon, read_packs
from tablee.games.toque.rules.moves import parse_move
from tablee.games.toque.rules.pack import LANGUAGES
from tablee.games.toque.rules.position import read_position
from tablee.games.toque.rules.refusals import PacksTooSmall
from tablee.games.toque.rules.sampling import sample
from tablee.games.toque.rules.state import RACK_SIZE, ToqueState
from tablee.games.toque.rules.view import ToqueView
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

TIMER_SECONDS = (0, 60, 90, 120, 180, 300)  # it only warns, so the rules never hear of it


class Toque(Game):
    id = "toque"
    player_counts = COOKS
    default_players = 4
    view_type = ToqueView
    event_types = subclasses_in(events, Event)
    has_scenes = True

    def options(self, players: int, language: str) -> tuple[Option, ...]:
        return (
            Option("rounds", tuple(range(1, 13)), default=4),
            Option("lang", LANGUAGES, default=language),
            *HOUSE_OPTIONS,
            Option("timer", TIMER_SECONDS, default=0, is_house_rule=True),
        )

    def start(
        self, players: int, options: Mapping[str, Choice], chance: Chance, extras: Extras = NO_EXTRAS
    ) -> ToqueState:
        (lexicon,) = self.constants(options, extras)
        return ToqueState.dealt(players, int(options["rounds"]), lexicon, HouseRules.chosen(options), chance)

    def check_extras(self, players: int, options: Mapping[str, Choice], extras: Extras) -> Refusal | None:
        if not extras:
            return None
        lexicon = Lexicon(LANGUAGES[0], read_packs(dict(extras)))
        tiles = players * RACK_SIZE - len(lexicon.tiles)
        themes = HouseRules.chosen(options).column_size(players) - len(lexicon.themes)
        return PacksTooSmall(max(0, tiles), max(0, themes)) if max(tiles, themes) > 0 else None

    def constants(self, options: Mapping[str, Choice], extras: Extras) -> tuple[Lexicon]:
        return (Lexicon(str(options["lang"]), read_packs(dict(extras)), HouseRules.chosen(options).marker),)

    def read_position(self, position: Position, chance: Chance) -> ToqueState:
        return read_position(position, chance)

    def sample(self, view: View, rng: Random) -> ToqueState:
        assert isinstance(view, ToqueView)
        return sample(view, rng)

    def parse_move(self, text: str) -> Move | Refusal:
        return parse_move(text)


GAME = Toque()

"""The arguments that lay a table: the game, its players and its options."""

import re
import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from random import Random

from attrs import evolve

from tablee.cli.arguments import UsageError, add_game_argument, add_language_argument, checked_players, seed
from tablee.match.setup import Setup, quick_setup
from tablee.registry import game_named
from tablee.rules.chance import fresh_seed
from tablee.rules.contract import Choice, Game
from tablee.text.language import current_language

PRESET = "preset"


def add_table_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--players", type=int, metavar="N", help="how many sit at the table")
    add_option_argument(parser)
    parser.add_argument("--seed", type=seed, default=fresh_seed(), metavar="S", help="repeats a game")
    add_language_argument(parser)


def table_setup(arguments: Namespace, level: str, people: int, rng: Random | None = None) -> Setup:
    setup = quick_setup(arguments.game, rng or Random(arguments.seed), checked_players(arguments), level, people)
    return evolve(setup, options=chosen_options(setup.game, len(setup.seats), arguments.option))


def add_option_argument(parser: ArgumentParser) -> None:
    words = "one of the game's options, or preset=NAME for a well-known mix; may be repeated"
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE", help=words)


def chosen_options(game_id: str, players: int, written: Sequence[str]) -> dict[str, Choice]:
    """An option overrides a preset, whichever comes first."""
    game = game_named(game_id)
    offered = {each.key: each.choices for each in game.options(players, current_language())}
    preset: dict[str, Choice] = {}
    options: dict[str, Choice] = {}
    for option in written:
        key, _sign, value = (part.strip().lower() for part in option.partition("="))
        if key == PRESET:
            preset = _preset_named(game, value)
            continue
        if key not in offered:
            raise UsageError(f"{game_id} has no option {key!r}: it has {', '.join(offered) or 'none'}")
        choices = {str(choice): choice for choice in offered[key]}
        if value not in choices:
            raise UsageError(f"option {key} cannot be {value!r}: choose from {', '.join(choices)}")
        options[key] = choices[value]
    return preset | options


def _preset_named(game: Game, name: str) -> dict[str, Choice]:
    """By its whole name as people write it, or by one word of it."""
    unaccented = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words = set(re.findall("[a-z]+", unaccented))
    presets = game.presets()
    for key, options in presets.items():
        if words and words <= set(key.split("-")):
            return options
    raise UsageError(f"{game.id} has no preset {name!r}: it has {', '.join(presets) or 'none'}")

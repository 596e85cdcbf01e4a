"""Decisions a second in whole random games: ours as installed, ours as pure Python, or OpenSpiel's."""

import json
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import find_spec
from random import Random
from time import process_time
from typing import Any

SECONDS = 1.0
OPEN_SPIEL_GAMES = ("maedn", "python_tic_tac_toe", "python_block_dominoes")


class _SourceFirst:
    """Finds this package's modules as source, even where a compiled one lies beside it."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        ours = name.startswith("tablee.") and path
        return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name) if path and ours else None


def use_source() -> None:
    """Must come before any engine is imported."""
    sys.meta_path.insert(0, _SourceFirst())


def _rate(play_game: Callable[[], int]) -> int:
    started = process_time()
    decisions = 0
    while (elapsed := process_time() - started) < SECONDS:
        decisions += play_game()
    return round(decisions / elapsed)


def our_rates() -> dict[str, Any]:
    from tablee.bots.effort import IS_COMPILED
    from tablee.registry import game_ids, game_named
    from tablee.rules import dice
    from tablee.rules.chance import Chance

    rates = {}
    for game in map(game_named, game_ids()):
        options = {option.key: option.default for option in game.options(game.default_players, "en")}
        rates[game.id] = _rate(partial(game.start(game.default_players, options, Chance(0)).random_game, dice.Dice(1)))
    return {"compiled": IS_COMPILED, "rates": rates}


def open_spiel_rates() -> dict[str, int] | None:
    if find_spec("pyspiel") is None:
        return None
    import open_spiel.python.games  # noqa: F401 - registers the Python games
    import pyspiel

    rng = Random(0)

    def play_game(game: Any) -> int:
        state = game.new_initial_state()
        decisions = 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return {name: _rate(partial(play_game, pyspiel.load_game(name))) for name in OPEN_SPIEL_GAMES}


if __name__ == "__main__":
    if sys.argv[1:] == ["source"]:
        use_source()
    print(json.dumps(open_spiel_rates() if sys.argv[1:] == ["open-spiel"] else our_rates()))

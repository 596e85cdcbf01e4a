"""The list of games. Each layer finds its part of a game in a module named after the game's id."""

from importlib import import_module
from typing import Any

from tablee.rules.contract import Game
from tablee.rules.reading import require

GAME_IDS = ("toque", "pic", "toc", "boursicocotte")


def game_part(layer: str, game_id: str, name: str) -> Any:
    require(game_id in GAME_IDS, f"unknown game {game_id!r:.60}: choose from {', '.join(GAME_IDS)}")
    return getattr(import_module(f"tablee.{layer}.{game_id}"), name)


def game_named(game_id: str) -> Game:
    game: Game = game_part("rules", game_id, "GAME")
    return game

"""play a tournament between bots"""

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial

from attrs import asdict

from tablee.bots.contract import ALL_LEVELS
from tablee.cli.arguments import UsageError, add_game_argument, one_of, seed
from tablee.cli.table import add_option_argument, chosen_options
from tablee.registry import game_named

BAR_WIDTH = 30


def _at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def add_arguments(parser: ArgumentParser) -> None:
    add_game_argument(parser)
    parser.add_argument("--bots", required=True, metavar="L,L,…", help="a level for each seat, or in TOC each team")
    parser.add_argument("--games", required=True, type=_at_least_one, metavar="N")
    add_option_argument(parser)
    parser.add_argument("--seed", type=seed, default=0, metavar="S")
    parser.add_argument("--jobs", type=_at_least_one, default=os.cpu_count() or 1, metavar="J", help="processes to use")
    parser.add_argument("--json", action="store_true")


def _show_progress(games: int, done: int) -> None:
    filled = BAR_WIDTH * done // games
    if sys.stderr.isatty() or filled != BAR_WIDTH * (done - 1) // games:
        bar = "#" * filled + "." * (BAR_WIDTH - filled)
        print(f"\r[{bar}] {done}/{games}", end="\n" if done == games else "", file=sys.stderr, flush=True)


def run(arguments: Namespace) -> int:
    from tablee.bots.arena import tables_for, tournament  # its executor is slow to import for other commands

    levels = [level.strip() for level in arguments.bots.split(",")]
    game = game_named(arguments.game)
    if unknown := [level for level in levels if level not in ALL_LEVELS]:
        raise UsageError(f"unknown level {unknown[0]!r}: choose from {', '.join(ALL_LEVELS)}")
    tables = tables_for(game.id, chosen_options(game.id, game.player_counts[-1], arguments.option))
    if len(levels) not in tables:
        raise UsageError(f"{game.id} takes {one_of(sorted(tables))} bots with these options, not {len(levels)}")
    options = chosen_options(game.id, tables[len(levels)], arguments.option)
    progress = partial(_show_progress, arguments.games)
    standings = tournament(game.id, levels, arguments.games, arguments.seed, arguments.jobs, progress, options)
    if arguments.json:
        print(json.dumps({"games": arguments.games, "bots": [asdict(standing) for standing in standings]}))
        return 0
    print(f"{'level':<8}{'wins':>7}{'95% interval':>18}{'mean think':>13}{'longest':>10}")
    for each in standings:
        interval = f"{each.low:.1%} to {each.high:.1%}"
        print(f"{each.level:<8}{each.wins:>7.1%}{interval:>18}{each.think_mean_s:>11.3f} s{each.think_max_s:>8.2f} s")
    return 0

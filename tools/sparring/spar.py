"""Matches between built-in bots and sparring styles: `spar.py pic expert,lookahead --games 100 --seed 1`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt

from readers import READERS, readings
from table import STYLES, play_game

from tablee.api import LEVELS, Game

Z_95 = 1.96
PROGRESS_EVERY = 10
DEALS_A_SEED = 1_000_000


@dataclass(frozen=True)
class Outcome:
    """One game, entrant by entrant, and whether each reader named the first entrant's colour."""

    wins: list[float]
    seconds: list[list[float]]
    read: dict[str, float]


def play_numbered(args: Namespace, number: int) -> Outcome:
    """Each deal is played once for each rotation of the entrants."""
    count = len(args.entrants)
    deal, shift = divmod(number, count)
    seats = count * 2 if args.game == "toc" else count
    entrant_at = [(seat - shift) % count for seat in range(seats)]
    names = [args.entrants[entrant] for entrant in entrant_at]
    record = play_game(args.game, names, args.seed * DEALS_A_SEED + deal, args.options)
    wins = [0.0] * count
    for seat in record.winners:
        wins[entrant_at[seat]] += 1 / len(record.winners)
    seconds = [[move.seconds for move in record.moves if entrant_at[move.seat] == entrant] for entrant in range(count)]
    is_pic_duel = args.game == "pic" and count == 2
    return Outcome(wins, seconds, readings(record.moves, shift) if is_pic_duel else {})


def play_all(args: Namespace) -> Iterator[Outcome]:
    numbers = range(args.first, args.first + args.games)
    if args.jobs == 1:
        yield from map(partial(play_numbered, args), numbers)
        return
    with ProcessPoolExecutor(args.jobs) as pool:
        yield from pool.map(partial(play_numbered, args), numbers)


def share(hits: float, games: int) -> str:
    """With its Wilson interval."""
    rate = hits / games
    pull = Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt((rate * (1 - rate) + pull / 4) / games) / (1 + pull)
    return f"{hits:6.1f}/{games} {rate:6.1%} [{max(0, centre - reach):.1%}, {centre + reach:.1%}]"


def report(entrants: list[str], outcomes: list[Outcome]) -> None:
    for entrant, name in enumerate(entrants):
        wins = sum(outcome.wins[entrant] for outcome in outcomes)
        times = [1000 * seconds for outcome in outcomes for seconds in outcome.seconds[entrant]]
        pace = f"mean {sum(times) / len(times):.1f} ms, worst {max(times):.1f} ms"
        print(f"{name:10} {share(wins, len(outcomes))}  {pace}")
    read = [outcome.read for outcome in outcomes if outcome.read]
    for reader in READERS if read else ():
        print(f"reader {reader:5} names {entrants[0]}'s colour {share(sum(hits[reader] for hits in read), len(read))}")


def option(text: str) -> tuple[str, int | str]:
    key, choice = text.split("=")
    return key, int(choice) if choice.isdigit() else choice


def arguments() -> Namespace:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=STYLES)
    parser.add_argument("entrants", type=lambda text: text.split(","), help="levels or styles; in TOC, one a team")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game, counted from 0")
    parser.add_argument("--option", type=option, action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    args.options = dict(args.option)
    known = [*LEVELS, *STYLES[args.game]]
    if not set(args.entrants) <= set(known):
        parser.error(f"the entrants for {args.game} are {', '.join(known)}")
    if args.games < 1 or args.jobs < 1:
        parser.error("--games and --jobs are at least 1")
    try:
        Game(args.game, len(args.entrants) * (2 if args.game == "toc" else 1), options=args.options)
    except ValueError as error:
        parser.error(str(error))
    return args


def main() -> None:
    args = arguments()
    outcomes = []
    for outcome in play_all(args):
        outcomes.append(outcome)
        if len(outcomes) % PROGRESS_EVERY == 0:
            wins = (sum(played.wins[entrant] for played in outcomes) for entrant in range(len(args.entrants)))
            tally = ", ".join(f"{name} {won:.1f}" for name, won in zip(args.entrants, wins, strict=True))
            print(f"{len(outcomes)}/{args.games}: {tally}", file=sys.stderr, flush=True)
    report(args.entrants, outcomes)


if __name__ == "__main__":
    main()

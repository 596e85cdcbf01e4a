"""Tournaments between levels, with the seats rotated through the same deals."""

import multiprocessing
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from time import process_time
from types import MappingProxyType

from attrs import frozen

from tablee.bots.child import follow_parent
from tablee.bots.contract import Question, answer
from tablee.registry import game_named
from tablee.rules.chance import Chance
from tablee.rules.contract import Choice

Z_95 = 1.96
BATCH = 1000  # games handed to the processes at a time
MOST_JOBS = 61  # that a pool takes on Windows
USUAL: Mapping[str, Choice] = MappingProxyType({})


@frozen
class Outcome:
    """One game, for each entrant in the order given."""

    wins: tuple[float, ...]
    scores: tuple[int, ...]
    thinking: tuple[tuple[float, ...], ...]  # seconds of processor time for each decision


@frozen
class Standing:
    level: str
    wins: float
    low: float
    high: float
    think_mean_s: float
    think_max_s: float


def tables_for(game_id: str, options: Mapping[str, Choice]) -> dict[int, int]:
    """The number of players for each number of entrants. Where there are two, the table of teams is taken."""
    game = game_named(game_id)
    return {len(game.teams(players, options)): players for players in game.player_counts}


def play_game(
    game_id: str, levels: Sequence[str], seed: int, number: int, options: Mapping[str, Choice] = USUAL
) -> Outcome:
    game = game_named(game_id)
    players = tables_for(game_id, options)[len(levels)]
    deal, rotation = divmod(number, len(levels))
    chance = Chance(seed * 1_000_003 + deal)
    chosen = {option.key: options.get(option.key, option.default) for option in game.options(players, "fr")}
    state = game.start(players, chosen, chance)
    teams = game.teams(players, chosen)
    entrant_at = {seat: (side + rotation) % len(levels) for side, team in enumerate(teams) for seat in team}
    thinking: list[list[float]] = [[] for _ in levels]
    while (result := state.result()) is None:
        seat = state.actors()[0]
        entrant = entrant_at[seat]
        question_seed = f"{seed}/{number}/{seat}/{len(thinking[entrant])}"
        question = Question(game_id, levels[entrant], state.view(seat), question_seed)
        started = process_time()
        move = answer(question)
        thinking[entrant].append(process_time() - started)
        if refusal := state.check(seat, move):
            raise RuntimeError(f"{levels[entrant]} played {move} in game {number}: {refusal}")
        state.apply(seat, move, chance)
    winners = {entrant_at[seat] for seat in result.winners}
    wins = tuple(1 / len(winners) if entrant in winners else 0.0 for entrant in range(len(levels)))
    scores = {entrant: result.scores[seat] for seat, entrant in entrant_at.items()}
    return Outcome(wins, tuple(scores[entrant] for entrant in range(len(levels))), tuple(map(tuple, thinking)))


def outcomes_of(play: Callable[[int], Outcome], games: int, jobs: int) -> Iterator[Outcome]:
    if jobs == 1:
        yield from map(play, range(games))
        return
    context = multiprocessing.get_context("spawn")
    executor = ProcessPoolExecutor(min(jobs, MOST_JOBS), context, initializer=follow_parent)
    others = set(multiprocessing.active_children())
    try:
        for start in range(0, games, BATCH):
            yield from executor.map(play, range(start, min(games, start + BATCH)))
    finally:
        workers = set(multiprocessing.active_children()) - others
        executor.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.terminate()
            worker.join()


def wilson(share: float, games: int) -> tuple[float, float]:
    centre = share + Z_95**2 / (2 * games)
    spread = Z_95 * sqrt(share * (1 - share) / games + Z_95**2 / (4 * games**2))
    scale = 1 + Z_95**2 / games
    low = max(0.0, min(share, (centre - spread) / scale))
    high = min(1.0, max(share, (centre + spread) / scale))
    return low, high


def tournament(
    game: str,
    levels: Sequence[str],
    games: int,
    seed: int,
    jobs: int,
    progress: Callable[[int], None] = lambda _: None,
    options: Mapping[str, Choice] = USUAL,
) -> list[Standing]:
    outcomes = []
    play = partial(play_game, game, tuple(levels), seed, options=dict(options))
    for outcome in outcomes_of(play, games, min(jobs, games)):
        outcomes.append(outcome)
        progress(len(outcomes))
    standings = []
    for entrant, level in enumerate(levels):
        share = min(1.0, sum(outcome.wins[entrant] for outcome in outcomes) / games)
        times = [seconds for outcome in outcomes for seconds in outcome.thinking[entrant]]
        low, high = wilson(share, games)
        standings.append(
            Standing(level, share, low, high, think_mean_s=sum(times) / len(times), think_max_s=max(times))
        )
    return standings

"""Plays one game between named entrants, and keeps its moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from time import process_time

import boursicocotte
import pic
import toc
from news import Move, News, news_of

from tablee.api import LEVELS, Game, View, built_in

STYLES = {"pic": pic.STYLES, "boursicocotte": boursicocotte.STYLES, "toc": toc.STYLES}


class BuiltIn:
    """A built-in bot, which knows only its view."""

    def __init__(self, level: str) -> None:
        self.bot = built_in(level)

    def choose(self, view: View, rng: Random) -> str:
        return self.bot(view, rng)

    def hear(self, news: News) -> None:
        pass


@dataclass(frozen=True)
class Record:
    names: tuple[str, ...]
    moves: list[Move]
    scores: tuple[int, ...]
    winners: tuple[int, ...]


def play_game(game: str, names: Sequence[str], seed: int, options: Mapping[str, int | str] | None = None) -> Record:
    """`names` holds a level or a style for each seat. The same arguments give the same deal and the same dice."""
    position = Game(game, len(names), seed=seed, options=options)
    seats = range(len(names))
    players = [
        BuiltIn(name) if name in LEVELS else STYLES[game][name](seat, len(names)) for seat, name in enumerate(names)
    ]
    dice = [Random(f"{seed}/{seat}") for seat in seats]
    moves = []
    before = position.notation()
    while position.due:
        seat = position.due[0]
        view = position.view(seat)
        start = process_time()
        text = players[seat].choose(view, dice[seat])
        seconds = process_time() - start
        position.play(seat, text)
        move = Move(seat, text, before, position.notation(), seconds)
        moves.append(move)
        before = move.after
        for listener in seats:
            players[listener].hear(news_of(move, listener))
    return Record(tuple(names), moves, position.scores, position.winners)

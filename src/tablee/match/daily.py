"""The deal of the day: a seed and a table that follow from the date alone."""

from collections.abc import Collection
from datetime import date, timedelta
from random import Random

from attrs import evolve, frozen

from tablee.bots.contract import answer
from tablee.match.match import Match
from tablee.match.seating import as_seen, distinct_name
from tablee.match.setup import Setup, quick_setup
from tablee.rules.chance import SEED_BITS

SEAT = 0


@frozen(kw_only=True)
class Showing:
    """How that seat did."""

    score: int
    rank: int  # among the teams, from 1


def seed_of(game: str, day: date) -> int:
    return Random(f"{game}/{day}").getrandbits(SEED_BITS)


def table_of(game: str, day: date, name: str = "", face: str = "") -> Setup:
    """The bots keep their faces, on which their habits depend, so a player who shares one goes without."""
    setup = quick_setup(game, Random(seed_of(game, day))).settled()
    for number, seat in enumerate(setup.seats):
        if seat.level and as_seen(seat.face) == as_seen(name):
            setup = setup.with_seat(number, evolve(seat, name=distinct_name(seat.face, [name])))
    is_worn = any(seat.face == face for seat in setup.seats)
    return setup.with_seat(SEAT, evolve(setup.seats[SEAT], name=name, face="" if is_worn else face))


def experts_showing(setup: Setup, seed: int) -> Showing:
    """It plays the person's seat from that seat's view, against the bots that the person meets."""
    match = Match(setup, seed)
    while (result := match.state.result()) is None:
        seat = match.state.actors()[0]
        match.play(seat, answer(match.question(seat, setup.seats[seat].level or "expert")))
    score = result.scores[SEAT]
    return Showing(score=score, rank=1 + sum(result.scores[team[0]] > score for team in setup.teams()))


def streak(days: Collection[date], today: date) -> int:
    """Days in a row. It is not broken until today is over."""
    day = today if today in days else today - timedelta(days=1)
    length = 0
    while day - timedelta(days=length) in days:
        length += 1
    return length

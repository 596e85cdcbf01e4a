"""A household with a long past, and how long its sheets take to open."""

import json
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from random import Random
from time import perf_counter

from attrs import asdict

from tablee.bench.window import quiet_bistro
from tablee.bots.contract import LEVELS
from tablee.match.record import Record
from tablee.match.setup import REGULARS, quick_setup
from tablee.registry import game_ids
from tablee.rules.contract import Result
from tablee.store import results
from tablee.store.library import Library
from tablee.store.players import FIRST, Household, with_player, write_household

GAMES = 10_000


def make_up_a_past(library: Library, games: int, first: int = 0) -> None:
    """Results with no records, among three players who improve. The last was an hour ago."""
    rng = Random(first)
    household = Household().renamed(FIRST, REGULARS[7], REGULARS[7])
    for face in REGULARS[8:10]:
        household = household.with_new(face, face)
    write_household(library, household)
    library.results.mkdir(exist_ok=True)
    for number in range(games):
        people = [household.players[0], *rng.sample(household.players[1:], rng.choice([0, 0, 1, 2]))]
        setup = quick_setup(rng.choice(game_ids()), rng, level=rng.choice(LEVELS), people=len(people))
        for seat, player in enumerate(people):
            setup = with_player(setup, seat, player)
        scores = [0] * len(setup.seats)
        for team in setup.teams():
            score = rng.randint(2, 20) + round(8 * number / games) * (0 in team)
            for seat in team:
                scores[seat] = score
        if len(setup.teams()) < len(setup.seats):
            scores = [int(score == max(scores)) for score in scores]
        when = datetime.now(UTC) - timedelta(hours=9 * (games - number - 1) + (0 if first else 1))
        ids = {seat: player.id for seat, player in enumerate(people)}
        played = results.played_from(Record(setup, seed=0), Result(tuple(scores)), when.isoformat(), ids)
        fields = {"format": results.FORMAT, "version": results.VERSION, **asdict(played)}
        library.result_of(f"{setup.game}-{first + number}").write_text(json.dumps(fields))  # with no wait for the disk


def history_seconds() -> dict[str, float]:
    """From the click to the painted sheet."""
    with quiet_bistro() as bistro:
        staff = bistro.staff
        bistro.show()

        def timed(open_sheet: Callable[[], None]) -> float:
            started = perf_counter()
            open_sheet()
            bistro.grab()
            seconds = perf_counter() - started
            bistro.sheets.return_to_page()
            return round(seconds, 2)

        make_up_a_past(bistro.library, GAMES)
        seconds = {"indexing": timed(staff.players.open)}
        make_up_a_past(bistro.library, 1, first=GAMES)
        seconds["page"] = timed(staff.players.open)
        seconds["history"] = timed(staff.players.open_history)
        seconds["setup"] = timed(lambda: staff.new_games.set_up("pic"))
        seconds["deal"] = timed(staff.deals.open)
        staff.annals.close()
    return seconds


if __name__ == "__main__":
    print(json.dumps(history_seconds()))

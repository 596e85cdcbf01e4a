"""Looking back on a finished game of Et Toque!, round by round."""

from tablee.games.toque.rules.view import Phase, ToqueView
from tablee.games.toque.rules.voting import right_voters
from tablee.match.match import Match
from tablee.match.record import Record
from tablee.rules.contract import PUBLIC


def scored_rounds(record: Record) -> list[ToqueView]:
    """The table as each round's last vote left it."""
    match = Match.replayed(record)
    rounds = dict[int, ToqueView]()
    earlier = [state.view(PUBLIC) for *_move, state in match.retraced()]
    for view in [*earlier, match.state.view(PUBLIC)]:
        if isinstance(view, ToqueView) and view.phase is Phase.CLEAR:
            rounds.setdefault(view.round, view)
    return list(rounds.values())


def understood_by(view: ToqueView, cook: int) -> tuple[int, ...]:
    return right_voters(list(filter(None, view.ballots)), cook)


def best_menus(rounds: list[ToqueView], people: tuple[int, ...], count: int) -> list[tuple[ToqueView, int]]:
    """Those that most cooks understood; among equals, a person's, and then the one with more tiles."""

    def merit(served: tuple[ToqueView, int]) -> tuple[int, bool, int]:
        view, cook = served
        return len(understood_by(view, cook)), cook in people, len(view.racks[cook]) - len(view.unused(cook))

    understood = ((view, cook) for view in rounds for cook in range(view.players) if understood_by(view, cook))
    return sorted(understood, key=merit, reverse=True)[:count]

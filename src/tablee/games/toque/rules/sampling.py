"""Deals a full state that fits a view."""

from random import Random

from tablee.games.toque.rules.menu import MIN_TILES, Dish, Magnet, Menu
from tablee.games.toque.rules.state import ToqueState
from tablee.games.toque.rules.stock import Stock
from tablee.games.toque.rules.view import Phase, ToqueView
from tablee.games.toque.rules.voting import Ballot


def sample(view: ToqueView, rng: Random) -> ToqueState:
    def shuffled(pieces: set[str]) -> list[str]:
        return rng.sample(sorted(pieces), len(pieces))

    seats = range(view.players)
    done = [seat not in view.actors for seat in seats]
    known = {theme for theme in view.themes if theme}
    bag = shuffled(set(view.lexicon.tiles).difference(view.discarded_tiles, *view.racks))
    deck = shuffled(set(view.lexicon.themes).difference(view.discarded_themes, view.column, known))
    candidates = shuffled(set(view.column) - known) if view.column else deck
    themes = [theme or candidates.pop() for theme in view.themes]

    def some_menu(seat: int) -> Menu | None:
        if view.phase is not Phase.COOK or not done[seat]:
            return None
        return Menu((Dish(tuple(map(Magnet, rng.sample(view.racks[seat], MIN_TILES)))),))

    def some_ballot(seat: int) -> Ballot | None:
        if view.phase is not Phase.VOTE or not done[seat]:
            return None
        own = view.column.index(themes[seat]) + 1
        others = rng.sample([token for token in range(1, len(view.column) + 1) if token != own], view.players - 1)
        return (*others[:seat], own, *others[seat:])

    return ToqueState(
        lexicon=view.lexicon,
        rounds=view.rounds,
        bag=Stock(bag, list(view.discarded_tiles)),
        deck=Stock(deck, list(view.discarded_themes)),
        racks=list(view.racks),
        themes=themes,
        totals=view.totals,
        menus=[view.menus[seat] or some_menu(seat) for seat in seats],
        ballots=[view.ballots[seat] or some_ballot(seat) for seat in seats],
        cleared=[view.phase is Phase.CLEAR and not view.result and done[seat] for seat in seats],
        phase=view.phase,
        round=view.round,
        first=view.actors[0] if view.actors else 0,
        column=view.column,
        past_scores=view.past_scores,
        house=view.house,
    )

"""Plays simple tricks against three Boursicocotte bots. Apart from its trick, the trickster plays as `medium`.

.venv/bin/python tools/milk_farmers.py LEVEL GAMES
"""

import sys

from attrs import evolve

from tablee.bots.contract import Question, answer
from tablee.games.boursicocotte.rules.game import GAME
from tablee.games.boursicocotte.rules.moves import ACCEPT, PASS, Bid, Counter, Offer, Trade
from tablee.rules.chance import Chance


def always_bids_it_up(view, usual):
    return Bid(view.auction.bid + 10) if view.phase == "bid" and view.auction.bid < view.money_in_play else usual


def always_offers_nothing(view, usual):
    usual = Counter() if usual == ACCEPT else usual
    return evolve(usual, notes=view.purses[view.seat][:1]) if isinstance(usual, Trade | Offer | Counter) else usual


def never_bids(view, usual):
    return PASS if view.phase == "bid" else usual


def wins(trick, level, number):
    chance = Chance(number)
    trickster = number % 4
    state = GAME.start(4, {"ending": "pile"}, chance)
    turn = 0
    while actors := state.actors():
        seat = actors[0]
        turn += 1
        view = state.view(seat)
        move = answer(Question(GAME.id, "medium" if seat == trickster else level, view, f"{number}/{turn}"))
        state.apply(seat, trick(view, move) if seat == trickster else move, chance)
    winners = state.result().winners
    return 1 / len(winners) if trickster in winners else 0.0


if __name__ == "__main__":
    level = sys.argv[1]
    games = int(sys.argv[2])
    for trick in (always_bids_it_up, always_offers_nothing, never_bids):
        won = sum(wins(trick, level, number) for number in range(games))
        print(trick.__name__, won, "of", games, flush=True)

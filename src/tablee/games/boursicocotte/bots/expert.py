"""The expert: it tries its rule of thumb, and a few other moves, against guesses at what it cannot see."""

from math import sqrt
from random import Random

from tablee.bots.effort import afforded
from tablee.bots.search import best_option
from tablee.bots.traits import Trait
from tablee.games.boursicocotte.bots.habits import is_in_character
from tablee.games.boursicocotte.bots.options import options
from tablee.games.boursicocotte.bots.policy import choose, lead
from tablee.games.boursicocotte.bots.valuation import Outlook
from tablee.games.boursicocotte.bots.worlds import OWN_TEMPER, Dealer, World, wary_guess
from tablee.games.boursicocotte.rules.encoding import decode
from tablee.games.boursicocotte.rules.engine import Engine
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice

TURNS_A_CHOICE = afforded(4000)  # played out for each option: the nearer the end, the more playouts that makes
MOST_CHOICES = 8
# Head starts, in units of the noise of an option's playouts.
TRUST = 0.5  # the rule of thumb's, so that noise alone does not overrule it
LEANING = 0.3  # and that of a move in character
MARGIN = 0.5  # what a wide margin adds to a win while the pile is whole, and playouts are too few to count wins alone
PILE = 40


def expert(trait: Trait, view: BoursicocotteView, rng: Random) -> Move:
    dealer = Dealer(view, rng)
    engine = wary_guess(dealer.guesses)
    dice = Dice(rng.getrandbits(31))
    usual = choose(engine, OWN_TEMPER, dice)
    moves = list(dict.fromkeys([usual, *options(Outlook(engine, OWN_TEMPER), dealer.guesses, dice)]))
    playouts_a_choice = TURNS_A_CHOICE // _turns_left(engine)
    # Near the end a sure loss has no noise, and must not be preferred to a slim chance.
    doubt = min(1, len(engine.pile) / 8) / sqrt(playouts_a_choice)
    head_starts = {move: doubt * LEANING * is_in_character(trait, engine, move) for move in moves}
    head_starts[usual] += doubt * TRUST
    margin = MARGIN * len(engine.pile) / PILE

    def result(world: World, move: int, dice: Dice) -> float:
        return worth(world.end_after(move, dice), view.seat, margin) + head_starts[move]

    return decode(best_option(moves, dealer.deal, result, playouts_a_choice * min(len(moves), MOST_CHOICES), rng))


def _turns_left(engine: Engine) -> int:
    return len(engine.pile) + (15 if engine.until_families else 5)


def worth(end: Engine, seat: int, margin: float) -> float:
    points = lead(end, seat)
    return win_share(end, seat) + margin * points / (abs(points) + 1500)


def win_share(end: Engine, seat: int) -> float:
    points = lead(end, seat)
    if points:
        return float(points > 0)
    return 1 / sum(end.score(other) == end.score(seat) for other in range(end.players))

"""Guesses at what a view hides: the purses, the pile, a challenger's envelope, and how the rivals think."""

from random import Random

from attrs import frozen

from tablee.games.boursicocotte.bots.policy import haggle_in_hand, play_out
from tablee.games.boursicocotte.bots.temper import Temper
from tablee.games.boursicocotte.bots.tempers import SHREWD, stranger
from tablee.games.boursicocotte.bots.valuation import Outlook
from tablee.games.boursicocotte.rules.box import packed, unpacked
from tablee.games.boursicocotte.rules.engine import ANSWERING, BID_STEP, Engine
from tablee.games.boursicocotte.rules.events import Answered
from tablee.games.boursicocotte.rules.purse import size, total
from tablee.games.boursicocotte.rules.sampling import likely_engines
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.rules.dice import Dice

GUESSES = 48  # at the purses, which are slow to deal; the pile is shuffled afresh for each playout
ENVELOPE_TRIES = 12
WARINESS = 0.85  # the share of guesses at a purse that a wary one exceeds
OWN_TEMPER = Temper(SHREWD)
STRANGERS = [Temper(stranger(Random(number))) for number in range(64)]


@frozen
class World:
    engine: Engine
    tempers: list[Temper]

    def end_after(self, move: int, dice: Dice) -> Engine:
        engine = self.engine.copy()
        engine.play(move)
        play_out(engine, self.tempers, dice)
        return engine


class Dealer:
    def __init__(self, view: BoursicocotteView, rng: Random) -> None:
        self._view = view
        self._rng = rng
        self._dice = Dice(rng.getrandbits(31))
        self._bluffs = bluff_rate(view)
        self.guesses = likely_engines(view, GUESSES, rng)

    def deal(self) -> World:
        view = self._view
        engine = self._rng.choice(self.guesses).copy()
        self._dice.shuffle(engine.pile)
        tempers = [OWN_TEMPER if seat == view.seat else self._rng.choice(STRANGERS) for seat in range(view.players)]
        if engine.phase == ANSWERING:
            engine.offer = self._envelope(engine)
        return World(engine, tempers)

    def _envelope(self, engine: Engine) -> int:
        """What some farmer might offer here in that many cards; failing that, any cards."""
        cards = size(engine.offer)
        if self._dice.happens(self._bluffs):
            return packed(unpacked(engine.purses[engine.turn])[:cards])
        for temper in self._rng.sample(STRANGERS, ENVELOPE_TRIES):
            offer = haggle_in_hand(Outlook(engine, temper), engine.turn, engine.rival).offer(self._dice)
            if size(offer) == cards:
                return offer
        return engine.offer


def wary_guess(guesses: list[Engine]) -> Engine:
    """Each rival is about as rich as the guesses allow."""
    engine = guesses[0].copy()
    for seat in range(engine.players):
        purses = sorted((guess.purses[seat] for guess in guesses), key=total)
        engine.purses[seat] = purses[int(WARINESS * len(purses))]
    return engine


def bluff_rate(view: BoursicocotteView) -> float:
    """How often the challenger's offers have turned out to be next to nothing."""
    answers = (event for event in view.history if isinstance(event, Answered) and event.challenger == view.turn)
    seen = [sum(answer.offer) for answer in answers if answer.offer is not None]
    return (sum(amount <= BID_STEP for amount in seen) + 0.15) / (len(seen) + 1.5)

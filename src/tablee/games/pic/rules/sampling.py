"""Deals a full state that fits a view."""

from random import Random

from tablee.games.pic.rules.box import COLOURS
from tablee.games.pic.rules.encoding import build_engine
from tablee.games.pic.rules.state import PicState
from tablee.games.pic.rules.view import PicView


def sample(view: PicView, rng: Random) -> PicState:
    unseen = view.unseen_tiles()
    spare = [colour for colour in COLOURS if colour not in view.waiters]
    rng.shuffle(unseen)
    rng.shuffle(spare)

    def draw(count: int) -> str:
        return "".join(unseen.pop() for _ in range(count))

    hands = [hand + draw(size - len(hand)) for hand, size in zip(view.hands, view.hand_sizes, strict=True)]
    waiters = "".join(waiter or spare.pop() for waiter in view.waiters)
    turn = next(iter(view.actors), None)
    engine = build_engine(view.board, waiters, hands, view.market, draw(view.bag_size), turn, view.passed)
    engine.to_take = view.to_take
    return PicState(engine, view.history)

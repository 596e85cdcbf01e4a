"""The expert: it plays its likeliest moves out, in disguise, and searches the ending."""

from collections import Counter
from random import Random

from tablee.bots.effort import afforded
from tablee.bots.search import best_option
from tablee.bots.traits import Trait
from tablee.games.pic.bots.disguise import Disguise
from tablee.games.pic.bots.endgame import Endgame
from tablee.games.pic.bots.habits import liking
from tablee.games.pic.bots.playouts import World
from tablee.games.pic.bots.worlds import Dealer
from tablee.games.pic.rules.encoding import decode
from tablee.games.pic.rules.view import PicView
from tablee.rules.contract import Move
from tablee.rules.dice import Dice

PLAYOUTS = afforded(900)
SHORTLIST = 12
# Against a playout's result, of -1 to 1:
HIDING = 0.05  # what a unit of exposure costs
LEANING = 0.02  # what a move gains from being in character
PLATE = 0.01  # what a plate of merit is worth, so that noise alone does not overrule the judgement
ENDING_DEALS = afforded(40)
ENDING_PLAYOUTS = afforded(1500)


def expert(trait: Trait, view: PicView, rng: Random) -> Move:
    dealer = Dealer(view, rng)
    world = dealer.deal()
    engine = world.engine
    judgement = world.judgement()
    moves = judgement.ranked()
    if view.bag_size == 0:
        return decode(engine, _best_ending(moves[: 2 * SHORTLIST], dealer, view.seat))
    disguise = Disguise(view, engine, dealer.suspicions)
    leanings = {
        move: LEANING * liking(trait, engine, disguise, move) - HIDING * disguise.exposure(move) for move in moves
    }
    merits = {move: judgement.merit(move) for move in moves}
    moves.sort(key=lambda move: -merits[move] - leanings[move] / HIDING)
    shortlist = judgement.varied(moves)[:SHORTLIST]

    def result(world: World, move: int, dice: Dice) -> float:
        after = world.after(move)
        after.play_out(dice)
        return _worth(after.lead(view.seat)) + leanings[move] + PLATE * merits[move]

    playouts = PLAYOUTS * len(shortlist) // SHORTLIST
    return decode(engine, best_option(shortlist, dealer.deal, result, playouts, rng))


def _worth(lead: int) -> float:
    return lead / (abs(lead) + 5)


def _best_ending(moves: list[int], dealer: Dealer, seat: int) -> int:
    """Searches more and more broadly, until the playouts are spent or nothing is left to try."""
    worlds = {}
    weights: Counter[tuple[int, ...]] = Counter()
    for _ in range(ENDING_DEALS):
        world = dealer.deal()
        secrets = (*world.engine.waiters, *world.engine.hands)
        worlds[secrets] = world
        weights[secrets] += 1
    endgame = Endgame()

    def promise(move: int, breadth: int) -> float:
        leads = {secrets: endgame.outcome(world.after(move), breadth).lead(seat) for secrets, world in worlds.items()}
        return sum(weights[secrets] * lead / (abs(lead) + 1) for secrets, lead in leads.items())

    breadth = 1
    while len(moves) > 1:
        endgame.is_exact = True
        moves.sort(key=lambda move: -promise(move, breadth))
        if endgame.is_exact or endgame.playouts > ENDING_PLAYOUTS:
            break
        moves = moves[: max(4, len(moves) * 2 // 3)]
        breadth *= 2
    return moves[0]

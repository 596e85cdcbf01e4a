"""Reads the referee's notation for a position."""

from collections import Counter
from itertools import chain

from attrs import Factory, frozen

from tablee.games.boursicocotte.rules.box import ANIMALS, ENDINGS, FARMERS, MONEY
from tablee.games.boursicocotte.rules.engine import BID_STEP, FAMILY, MOST_IDLE_TRADES, NOBODY, Engine
from tablee.games.boursicocotte.rules.house import HOUSE_OPTIONS, HouseRules
from tablee.games.boursicocotte.rules.state import BoursicocotteState, build_engine, set_business
from tablee.games.boursicocotte.rules.view import Auction, Haggle, Phase
from tablee.rules.contract import Position
from tablee.rules.options import check_options
from tablee.rules.strict_json import structure
from tablee.rules.validation import require, require_in_box, require_one_each, require_seat


@frozen
class _Written:
    turn: int | None
    pile: list[str]
    animals: list[dict[str, int]]
    money: list[list[int]]
    ending: str = "pile"
    skips: tuple[int, ...] = ()
    idle_trades: int = 0
    phase: str = "choose"
    host: int | None = None
    auction: Auction | None = None
    trade: Haggle | None = None
    rules: dict[str, int | str] = Factory(dict)


def read_position(position: Position) -> BoursicocotteState:
    written = structure(position, _Written)
    _check_pieces(written)
    check_options(written.rules, HOUSE_OPTIONS)
    house = HouseRules.chosen(written.rules)
    farms = [[farm.get(animal, 0) for animal in ANIMALS] for farm in written.animals]
    engine = build_engine(written.ending, farms, written.money, written.pile, written.skips, house)
    engine.idle_trades = written.idle_trades
    engine.turn = engine.actor = written.turn or 0
    if written.phase != Phase.CHOOSE:
        _resume(engine, written)
    elif engine.is_finished():
        engine.actor = NOBODY
    else:
        require(written.turn is not None, "turn is null, but the game is not over")
        require(engine.pile or engine.can_trade(engine.turn), "turn must name a seat that has a trade to make")
    return BoursicocotteState.opened(engine, purses_public=False)


def _check_pieces(written: _Written) -> None:
    players = len(written.animals)
    require(players in FARMERS, "animals must hold a farm for each of 3 to 5 seats")
    require(written.ending in ENDINGS, "ending must be pile or families")
    require(written.phase in list(Phase), f"phase must be one of {', '.join(Phase)}")
    require(0 <= written.idle_trades <= MOST_IDLE_TRADES, f"idle_trades must be from 0 to {MOST_IDLE_TRADES}")
    require_one_each(players, money=written.money)
    require_seat("turn", written.turn, players)
    require_seat("host", written.host, players)
    for seat in written.skips:
        require_seat("skips", seat, players)
    counts = [count for farm in written.animals for count in farm.values()]
    require(all(0 <= count <= FAMILY for count in counts), "a farm holds 0 to 4 of an animal")
    species = [animal for farm in written.animals for animal in farm]
    require(all(animal in ANIMALS for animal in species), f"the animals are {', '.join(ANIMALS)}")
    on_block = [written.auction.animal] if written.auction else []
    owned = (Counter(farm).elements() for farm in written.animals)
    require_in_box(chain(written.pile, on_block, *owned), dict.fromkeys(ANIMALS, FAMILY), "animal")
    require_in_box(chain(*written.money), MONEY, "money card")


def _resume(engine: Engine, written: _Written) -> None:
    """A position in the middle of an auction or a trade, as the referee itself writes them."""
    phase = Phase(written.phase)
    host = written.host
    auction = written.auction
    trade = written.trade
    rivals = set(range(engine.players)) - {host}
    require(host is not None and not (auction and trade), "a turn under way needs its host, and an auction or a trade")
    engine.turn = host or 0
    if phase in (Phase.ANSWER, Phase.OFFER):
        require(trade and _is_possible(trade, engine, written, rivals, phase), "trade cannot have come about")
        assert trade
        due = {host if phase is Phase.OFFER else trade.rival}
    else:
        require(auction and _is_sound(auction, engine, rivals), "auction cannot have come about")
        assert auction
        require(phase is Phase.BID or auction.bid, "nobody has bid")
        can_pay = sum(written.money[auction.leader or 0]) >= auction.bid
        require(phase is not Phase.PAY or can_pay, "the buyer cannot pay")
        if phase is Phase.BID:
            due = set(rivals - {auction.leader, *auction.passed, *auction.caught})
        else:
            due = {host if phase is Phase.DECIDE else auction.leader}
    require(written.turn in due, "turn must name the seat to act")
    set_business(engine, phase, auction, trade)


def _is_sound(auction: Auction, engine: Engine, rivals: set[int]) -> bool:
    led = auction.leader in rivals if auction.bid else auction.leader is None
    return (
        led
        and auction.bid in range(0, engine.money_in_play() + 1, BID_STEP)
        and {*auction.passed, *auction.caught} <= rivals
    )


def _is_possible(trade: Haggle, engine: Engine, written: _Written, rivals: set[int], phase: Phase) -> bool:
    host = written.host or 0
    offer = trade.offer or ()
    if trade.rival not in rivals or (phase is Phase.OFFER and (offer or not trade.tied)):
        return False
    most = min(written.animals[seat].get(trade.animal, 0) for seat in (host, trade.rival))
    return engine.fewest_at_stake(most) <= trade.count <= most and not Counter(offer) - Counter(written.money[host])

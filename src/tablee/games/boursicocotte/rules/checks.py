"""One rule a function."""

from tablee.games.boursicocotte.rules import moves, refusals
from tablee.games.boursicocotte.rules.box import ANIMALS, unpacked
from tablee.games.boursicocotte.rules.engine import BID_STEP, MOST_IDLE_TRADES, Engine
from tablee.games.boursicocotte.rules.purse import total
from tablee.games.boursicocotte.rules.view import PHASES, Phase
from tablee.rules.contract import Move, Refusal


def check_move(engine: Engine, move: Move, *, finished: bool) -> Refusal | None:
    phase = PHASES[engine.phase]
    match phase, move:
        case Phase.CHOOSE, moves.AUCTION:
            return None if engine.pile else refusals.PileEmpty()
        case Phase.CHOOSE, moves.Trade() as trade:
            return _check_challenge(engine, trade) or _check_offer(engine, trade, finished=finished)
        case Phase.BID, moves.Bid(amount):
            return _check_bid(engine, amount)
        case Phase.DECIDE, moves.Keep() if total(engine.purses[engine.actor]) < engine.bid:
            return refusals.CannotAffordToKeep(engine.bid)
        case (Phase.DECIDE, moves.Keep() as payment) | (Phase.PAY, moves.Pay() as payment):
            return _check_payment(engine, payment, finished=finished)
        case (Phase.ANSWER, moves.Counter() as offer) | (Phase.OFFER, moves.Offer() as offer):
            return _check_offer(engine, offer, finished=finished)
        case (Phase.BID, moves.PASS) | (Phase.DECIDE, moves.SELL) | (Phase.ANSWER, moves.ACCEPT):
            return None
    return refusals.WrongPhase(phase)


def _check_bid(engine: Engine, amount: int) -> Refusal | None:
    if amount <= engine.bid:
        return refusals.BidTooLow(engine.bid + BID_STEP)
    if amount % BID_STEP:
        return refusals.BidNotRound(BID_STEP)
    return refusals.BidTooHigh(engine.money_in_play()) if amount > engine.money_in_play() else None


def _check_held(engine: Engine, move: moves.WithNotes) -> Refusal | None:
    purse = unpacked(engine.purses[engine.actor])
    for note in move.notes:
        if move.notes.count(note) > purse.count(note):
            return refusals.NotesNotHeld(note)
    return None


def _check_payment(engine: Engine, payment: moves.WithNotes, *, finished: bool) -> Refusal | None:
    if refusal := _check_held(engine, payment):
        return refusal
    if finished and sum(payment.notes) < engine.bid:
        return refusals.PaymentShort(engine.bid, paid=sum(payment.notes))
    return None


def _check_offer(engine: Engine, offer: moves.WithNotes, *, finished: bool) -> Refusal | None:
    if finished and not offer.notes and engine.purses[engine.actor]:
        return refusals.EmptyOffer()
    return _check_held(engine, offer)


def _check_challenge(engine: Engine, trade: moves.Trade) -> Refusal | None:
    if engine.idle_trades >= MOST_IDLE_TRADES:
        return refusals.MustAuction(MOST_IDLE_TRADES)
    if trade.rival == engine.turn or not 0 <= trade.rival < engine.players:
        return refusals.NeedsARival()
    most = min(engine.held(seat, ANIMALS.index(trade.animal)) for seat in (engine.turn, trade.rival))
    if not most:
        return refusals.NoSpeciesInCommon(trade.rival, trade.animal)
    if trade.count != most and engine.fewest_at_stake(most) == 2:
        return refusals.PairGoesTogether()
    return None if 1 <= trade.count <= most else refusals.WrongAnimalCount(most)

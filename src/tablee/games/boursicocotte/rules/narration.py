"""What a move brought about, read from the engine before and after it."""

from tablee.games.boursicocotte.rules import events, moves
from tablee.games.boursicocotte.rules.box import ANIMALS, unpacked
from tablee.games.boursicocotte.rules.engine import ANSWERING, BIDDING, CHOOSING, DONKEY, FAMILY, PAYING, Engine
from tablee.games.boursicocotte.rules.purse import size, total
from tablee.rules.contract import Event, Move, clockwise


def narrate(before: Engine, move: Move, after: Engine) -> list[Event]:
    happened = _deed(before, move, after)
    if after.phase == CHOOSING:
        happened.append(_prize(before, move, after))
        happened += _missed_turns(before, move, after)
    return happened


def _deed(before: Engine, move: Move, after: Engine) -> list[Event]:
    seat = before.actor
    turn = before.turn
    rival = before.rival
    match move:
        case moves.AUCTION:
            put_up = events.PutUp(seat, ANIMALS[after.animal])
            if after.animal != DONKEY:
                return [put_up]
            note = total(after.purses[seat] - before.purses[seat])
            return [put_up, events.DonkeyMoney(note)]
        case moves.Bid(amount):
            return [events.Called(seat, amount)]
        case moves.PASS:
            return [events.Called(seat, amount=None)]
        case moves.SELL if after.phase == PAYING:
            return [events.Sold(seat, rival, before.bid)]
        case moves.SELL:
            caught = events.Caught(rival, before.bid, unpacked(before.purses[rival]), before.house.caught == "skip")
            if after.phase != BIDDING:
                return [caught]
            return [caught, events.PutUp(seat, ANIMALS[after.animal], again=True)]
        case moves.Keep(notes):
            return [events.Paid(turn, rival, notes, to_keep=True)]
        case moves.Pay(notes):
            return [events.Paid(rival, turn, notes, to_keep=False)]
        case moves.Counter() | moves.ACCEPT:
            return [_answer(before, move)]
    return [events.Challenged(turn, after.rival, ANIMALS[after.animal], after.count, cards=size(after.offer))]


def _answer(before: Engine, move: Move) -> Event:
    counter = move.notes if isinstance(move, moves.Counter) else None
    return events.Answered(
        challenger=before.turn,
        rival=before.rival,
        offer_cards=size(before.offer),
        counter_cards=None if counter is None else len(counter),
        tied=_ties(before, move),
        offer=unpacked(before.offer),
        counter=counter or (),
    )


def _ties(before: Engine, move: Move) -> bool:
    return isinstance(move, moves.Counter) and sum(move.notes) == total(before.offer)


def _prize(before: Engine, move: Move, after: Engine) -> Event:
    animal = before.animal
    gains = [after.held(seat, animal) - before.held(seat, animal) for seat in range(before.players)]
    winner = gains.index(max(gains))
    loser = gains.index(min(gains)) if before.phase == ANSWERING else None
    completes = after.held(winner, animal) == FAMILY
    free = move in (moves.PASS, moves.SELL) or _ties(before, move)
    return events.Won(winner, ANIMALS[animal], count=max(gains), loser=loser, completes=completes, free=free)


def _missed_turns(before: Engine, move: Move, after: Engine) -> list[Event]:
    owed = before.skips
    if move == moves.SELL and before.house.caught == "skip":  # a sale that ends the turn unpaid has caught a bluffer
        owed |= 1 << before.rival
    served = owed & ~after.skips
    return [events.TurnMissed(seat) for seat in clockwise(before.turn + 1, before.players) if served >> seat & 1]

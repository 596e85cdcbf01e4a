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
        owed = before.skips | (1 << before.rival if move == moves.SELL else 0)
        missed = (seat for seat in clockwise(before.turn + 1, before.players) if (owed & ~after.skips) >> seat & 1)
        happened += map(events.TurnMissed, missed)
    return happened


def _deed(before: Engine, move: Move, after: Engine) -> list[Event]:
    seat = before.actor
    turn = before.turn
    rival = before.rival
    match move:
        case moves.AUCTION:
            note = total(after.purses[seat] - before.purses[seat])
            return [events.PutUp(seat, ANIMALS[after.animal]), *[events.DonkeyMoney(note)] * (after.animal == DONKEY)]
        case moves.Bid(amount):
            return [events.Called(seat, amount)]
        case moves.PASS:
            return [events.Called(seat, None)]
        case moves.SELL if after.phase == PAYING:
            return [events.Sold(seat, rival, before.bid)]
        case moves.SELL:
            again = [events.PutUp(seat, ANIMALS[after.animal], again=True)] * (after.phase == BIDDING)
            return [events.Caught(rival, before.bid, unpacked(before.purses[rival])), *again]
        case moves.Keep(notes):
            return [events.Paid(turn, rival, notes, to_keep=True)]
        case moves.Pay(notes):
            return [events.Paid(rival, turn, notes, to_keep=False)]
        case moves.Counter(notes):
            tied = sum(notes) == total(before.offer)
            return [events.Answered(turn, rival, size(before.offer), len(notes), tied, unpacked(before.offer), notes)]
        case moves.ACCEPT:
            return [events.Answered(turn, rival, size(before.offer), None, False, unpacked(before.offer), ())]
    return [events.Challenged(turn, after.rival, ANIMALS[after.animal], after.count, size(after.offer))]


def _prize(before: Engine, move: Move, after: Engine) -> Event:
    animal = before.animal
    gains = [after.held(seat, animal) - before.held(seat, animal) for seat in range(before.players)]
    winner = gains.index(max(gains))
    loser = gains.index(min(gains)) if before.phase == ANSWERING else None
    free = move in (moves.PASS, moves.SELL) or (
        isinstance(move, moves.Counter) and sum(move.notes) == total(before.offer)
    )
    return events.Won(winner, ANIMALS[animal], max(gains), loser, after.held(winner, animal) == FAMILY, free)

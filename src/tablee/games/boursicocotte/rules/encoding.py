"""Between the game's words and the engine's numbers."""

from tablee.games.boursicocotte.rules import engine, moves
from tablee.games.boursicocotte.rules.box import ANIMALS, packed, unpacked
from tablee.rules.contract import Move

_WORDS: dict[Move, int] = {
    moves.AUCTION: engine.AUCTION,
    moves.PASS: engine.PASS,
    moves.SELL: engine.SELL,
    moves.ACCEPT: engine.ACCEPT,
}
_WITH_NOTES: dict[type[moves.WithNotes], int] = {
    moves.Keep: engine.KEEP,
    moves.Pay: engine.PAY,
    moves.Counter: engine.COUNTER,
    moves.Offer: engine.OFFER,
}


def encode(move: Move) -> int:
    match move:
        case moves.Bid(amount):
            return engine.BID | amount << 4
        case moves.Trade():
            return engine.trade_move(move.rival, ANIMALS.index(move.animal), move.count, packed(move.notes))
        case moves.WithNotes(notes):
            return _WITH_NOTES[type(move)] | packed(notes) << 4
    return _WORDS[move]


def decode(code: int) -> Move:
    kind = code & 15
    detail = code >> 4
    if kind == engine.BID:
        return moves.Bid(detail)
    if kind == engine.TRADE:
        return moves.Trade(
            unpacked(detail >> 9), rival=detail & 7, animal=ANIMALS[detail >> 3 & 15], count=detail >> 7 & 3
        )
    for move, number in _WITH_NOTES.items():
        if number == kind:
            return move(unpacked(detail))
    return next(word for word, number in _WORDS.items() if number == kind)

"""What a seat learns of a move at a real table. Styles hear nothing else, so every secret stops here."""

from dataclasses import dataclass, field

OPEN_KEYS = {
    "pic": ("board", "market"),
    "boursicocotte": ("animals",),
    "toc": ("pawns",),
}
# The words of a move that lie face up; the rest are cards laid face down.
OPEN_WORDS = {"trade": 4, "counter": 1, "offer": 1, "give": 1}


@dataclass(frozen=True)
class Move:
    """A move as it was played, secrets included. `before` and `after` are in the referee's notation."""

    seat: int
    text: str
    before: dict
    after: dict
    seconds: float


@dataclass(frozen=True)
class Envelope:
    """One side of a trade. `notes` is None for a listener who did not see them."""

    giver: int
    taker: int
    cards: int
    notes: tuple[int, ...] | None


@dataclass(frozen=True)
class Trade:
    """A trade that was answered. After a tie the envelopes go back to their givers."""

    envelopes: tuple[Envelope, ...]
    winner: int | None
    tied: bool


@dataclass(frozen=True)
class News:
    """A move as one seat saw it. `before` and `after` hold only what lies face up."""

    seat: int
    words: list[str]
    before: dict
    after: dict
    face_down: int = 0
    trade: Trade | None = None
    shown_purses: dict[int, list[int]] = field(default_factory=dict)


def news_of(move: Move, listener: int) -> News:
    words = move.text.split()
    seen = words[: OPEN_WORDS.get(words[0])]
    return News(
        seat=move.seat,
        words=words if listener == move.seat else seen,
        before=face_up(move.before),
        after=face_up(move.after),
        face_down=len(words) - len(seen),
        trade=answered_trade(move, listener) if words[0] in ("accept", "counter") else None,
        shown_purses=caught_purse(move) if words[0] == "sell" else {},
    )


def face_up(position: dict) -> dict:
    table = {key: position[key] for key in OPEN_KEYS[position["game"]]}
    if position["game"] == "boursicocotte":
        table["auction"] = position.get("auction")
        table["host"] = position.get("host")
    return table


def answered_trade(move: Move, listener: int) -> Trade:
    trade = move.before["trade"]
    host, rival = move.before["host"], move.seat
    verb, *answer = move.text.split()
    offer, counter = tuple(trade["offer"]), tuple(map(int, answer))
    is_party = listener in (host, rival)
    envelopes = [Envelope(host, rival, len(offer), offer if is_party else None)]
    if verb == "accept":
        return Trade(tuple(envelopes), winner=host, tied=False)
    envelopes.append(Envelope(rival, host, len(counter), counter if is_party else None))
    if sum(offer) == sum(counter):
        return Trade(tuple(envelopes), winner=host if trade["tied"] else None, tied=True)
    return Trade(tuple(envelopes), winner=host if sum(offer) > sum(counter) else rival, tied=False)


def caught_purse(move: Move) -> dict[int, list[int]]:
    auction = move.before["auction"]
    purse = move.before["money"][auction["leader"]]
    return {auction["leader"]: list(purse)} if sum(purse) < auction["bid"] else {}

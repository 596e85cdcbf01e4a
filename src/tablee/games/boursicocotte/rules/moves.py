from attrs import field, frozen

from tablee.games.boursicocotte.rules.box import ANIMALS, Notes, in_order
from tablee.rules.contract import Move, Refusal, UnreadableMove
from tablee.rules.validation import whole_number


@frozen
class Word(Move):
    """A move that is one word and no more."""

    word: str

    def __str__(self) -> str:
        return self.word


AUCTION = Word("auction")
PASS = Word("pass")
SELL = Word("sell")
ACCEPT = Word("accept")


@frozen
class Bid(Move):
    amount: int

    def __str__(self) -> str:
        return f"bid {self.amount}"


@frozen
class WithNotes(Move):
    """A move that puts money cards down. As a draft, it may hold too few."""

    notes: Notes = field(converter=in_order, default=())

    def __str__(self) -> str:
        return " ".join([self._head(), *map(str, self.notes)])

    def _head(self) -> str:
        return type(self).__name__.lower()


@frozen
class Keep(WithNotes):
    pass


@frozen
class Pay(WithNotes):
    pass


@frozen
class Counter(WithNotes):
    pass


@frozen
class Offer(WithNotes):
    """The challenger's new offer, after a tie."""


@frozen(kw_only=True)
class Trade(WithNotes):
    rival: int
    animal: str
    count: int

    def _head(self) -> str:
        return f"trade {self.rival} {self.animal} {self.count}"


def parse_move(text: str) -> Move | Refusal:
    verb, *words = text.split() or [""]
    animal = words.pop(1) if verb == "trade" and len(words) > 2 else None
    numbers = [number for number in map(whole_number, words) if number is not None]
    if len(numbers) < len(words):
        return UnreadableMove(text)
    match verb, numbers:
        case "auction" | "pass" | "sell" | "accept", []:
            return Word(verb)
        case "bid", [amount]:
            return Bid(amount)
        case "keep" | "pay" | "counter" | "offer", _:
            return {"keep": Keep, "pay": Pay, "counter": Counter, "offer": Offer}[verb](numbers)
        case "trade", [rival, count, *notes] if animal in ANIMALS:
            return Trade(notes, rival=rival, animal=animal, count=count)
    return UnreadableMove(text)

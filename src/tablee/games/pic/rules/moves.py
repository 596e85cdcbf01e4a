import re

from attrs import field, frozen

from tablee.games.pic.rules.box import BROKEN, COLOURS, TILES, WASH, Square, in_order, line_between
from tablee.games.pic.rules.refusals import NotStraight
from tablee.rules.contract import Move, Refusal, UnreadableMove


@frozen
class Lay(Move):
    """A plate for each square, in the board's order."""

    plates: str
    squares: tuple[Square, ...]

    @classmethod
    def on(cls, plates: str, *squares: Square) -> "Lay":
        return cls(plates, tuple(sorted(squares)))

    def __str__(self) -> str:
        ends = dict.fromkeys((self.squares[0], self.squares[-1]))
        return f"lay {self.plates[0]} {'-'.join(map(str, ends))}"


@frozen
class Special(Move):
    tile: str
    square: Square

    def removed_from(self, pile: str) -> str:
        return pile if self.tile == WASH else pile[-1:]

    def __str__(self) -> str:
        return f"{'wash' if self.tile == WASH else 'break'} {self.square}"


@frozen
class Pass(Move):
    def __str__(self) -> str:
        return "pass"


@frozen
class Take(Move):
    tiles: str = field(converter=in_order)

    def __str__(self) -> str:
        return f"take {self.tiles}".rstrip()


PicMove = Lay | Special | Pass | Take


def _square(text: str) -> Square | None:
    return Square(int(text[1:]) - 1, ord(text[0]) - ord("a")) if re.fullmatch(r"[a-z][0-9]{1,2}", text) else None


def parse_move(text: str) -> Move | Refusal:
    match text.split():
        case ["lay", colour, span] if colour in list(COLOURS) and span.count("-") < 2:
            start = _square(span.split("-")[0])
            end = _square(span.split("-")[-1])
            if start and end:
                line = line_between(start, end)
                return Lay.on(colour * len(line), *line) if line else NotStraight()
        case ["wash" | "break" as verb, name] if square := _square(name):
            return Special(WASH if verb == "wash" else BROKEN, square)
        case ["pass"]:
            return Pass()
        case ["take", *tiles] if set("".join(tiles)) <= set(TILES):
            return Take("".join(tiles))
    return UnreadableMove(text)

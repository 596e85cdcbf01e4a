from attrs import frozen

from tablee.games.toque.rules.menu import Menu, parse_menu
from tablee.rules.contract import Move, Refusal, UnreadableMove
from tablee.rules.validation import whole_number


@frozen
class Serve(Move):
    menu: Menu

    def __str__(self) -> str:
        return f"serve {self.menu}".rstrip()


@frozen
class Vote(Move):
    """The token for each slate, in seat order. A draft leaves some slates without one."""

    tokens: tuple[int | None, ...]

    def __str__(self) -> str:
        return " ".join(["vote", *("-" if token is None else str(token) for token in self.tokens)])


@frozen
class Clear(Move):
    keep: bool

    def __str__(self) -> str:
        return "keep" if self.keep else "redraw"


@frozen
class OneMoreRound(Move):
    def __str__(self) -> str:
        return "encore"


def parse_move(text: str) -> Move | Refusal:
    match text.lower().split():
        case ["serve", *_]:
            menu = parse_menu(text.strip()[len("serve") :])
            return menu if isinstance(menu, Refusal) else Serve(menu)
        case ["vote", *tokens] if all(token == "-" or whole_number(token) is not None for token in tokens):
            return Vote(tuple(map(whole_number, tokens)))
        case ["keep" | "redraw" as choice]:
            return Clear(keep=choice == "keep")
        case ["encore"]:
            return OneMoreRound()
    return UnreadableMove(text)

"""The bidder's own amount: bid at once, or left as a limit."""

from attrs import define

from tablee.games.boursicocotte.rules.engine import BID_STEP
from tablee.rules.validation import whole_number


@define
class Dial:
    amount: int = 0  # 0 while it is put away
    typing: bool = False
    typed: int = 0  # so far
    asks_again: bool = False  # a pass is for one bid only. It lasts from one auction to the next

    @property
    def shown(self) -> int:
        return self.typed if self.typing and self.typed else self.amount

    @property
    def was_just_typed(self) -> bool:
        return not self.typing and self.typed != 0 and self.typed == self.amount

    def take_out(self, bid: int, cash: int | None) -> None:
        """It starts a few steps up, yet never at most of the purse, nor more than a step into a bluff."""
        if cash is None:
            self.amount = bid + 2 * BID_STEP
        else:
            self.amount = max(bid + BID_STEP, min(bid + 10 * BID_STEP, cash // 2 // BID_STEP * BID_STEP))

    def put_away(self) -> None:
        self.amount = 0
        self.typing = False
        self.typed = 0

    def turn(self, change: int) -> None:
        self.amount = max(BID_STEP, (self.shown + change) // BID_STEP * BID_STEP)

    def start_typing(self) -> None:
        self.typing = True
        self.typed = 0

    def follow(self, text: str) -> None:
        self.typed = whole_number(text.strip()) or 0

    def enter(self, amount: int) -> None:
        self.amount = amount
        self.typed = amount
        self.typing = False

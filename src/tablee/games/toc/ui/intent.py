"""What the hand has said of a move, beyond what a draft can hold."""

from attrs import define

from tablee.games.toc.rules.moves import Play
from tablee.games.toc.rules.view import TocView


@define
class Intent:
    has_carried_a_pawn: bool = False  # so its walk needs no showing
    _rivals: tuple[TocView, list[Play]] | None = None

    def ask_between(self, view: TocView, plays: list[Play]) -> None:
        """A pawn was dropped where each of these cards would take it."""
        self._rivals = view, plays

    def plays_in_question(self, view: TocView) -> list[Play]:
        return self._rivals[1] if self._rivals and self._rivals[0] is view else []

    def drop_question(self) -> None:
        self._rivals = None

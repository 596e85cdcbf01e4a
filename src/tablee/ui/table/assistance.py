"""Hints, undoing and backing out, for the person at a table."""

from attrs import evolve

from tablee.client.held_seat import Hint
from tablee.text.language import _
from tablee.ui.stage.sprites import Frame
from tablee.ui.stage.stage import Stage
from tablee.ui.table.director import Director


class Assistance:
    def __init__(self, director: Director, stage: Stage) -> None:
        self._director = director
        self._client = director.client
        self._table = director.table
        self._stage = stage
        self._hint_took_back = False

    @property
    def offers_hints(self) -> bool:
        return self._client.status.allows_hints and bool(self._client.seats)

    @property
    def can_undo_move(self) -> bool:
        return self._client.status.undo_seat is not None and self._client.is_connected

    @property
    def can_undo(self) -> bool:
        seat = self._client.acting
        return self.can_undo_move or (seat is not None and seat.can_undo_draft)

    @property
    def _hint(self) -> Hint | None:
        """A hint steps aside while another move is being made."""
        hint = self._client.hint
        draft = self._client.draft
        if hint and hint.move and draft and not self._table.leads_to(draft, hint.move):
            return None
        return hint

    def hinted(self, frame: Frame) -> Frame:
        hint = self._hint
        if hint is None:
            return frame
        if hint.move is None:
            return evolve(frame, status=_("The expert is thinking…"))
        advice = evolve(self._table.advice(self._table.view, hint.move), close=self._client.drop_hint)
        if self._hint_took_back and not self._client.draft:
            advice = evolve(advice, words=f"{advice.words}\n" + _("Undo brings back the move you had begun."))
        return self._table.advised(frame, advice)

    def toggle_hint(self) -> None:
        self._stage.cancel()
        if self._hint:
            self._client.drop_hint()
        elif (seat := self._client.acting) and self.offers_hints:
            draft = seat.draft
            self._table.escape()  # the hint is for a whole move, not the rest of a half-made one
            self._hint_took_back = draft != seat.draft
            seat.ask_for_hint()
        self._director.skip()
        self._director.advance()

    def undo_half_made_move(self) -> bool:
        """Takes back its last change, and says whether there was any."""
        seat = self._client.acting
        if seat and seat.can_undo_draft and self._stage.frame.field is None:
            seat.undo_draft()
            self._director.interrupt()
        elif self._table.escape():
            self._director.advance()
        else:
            return False
        return True

    def escape(self) -> bool:
        """Backs out of one thing, and says whether there was any."""
        backed_out = self._back_out()
        if backed_out:
            self._director.advance()
        return backed_out

    def _back_out(self) -> bool:
        is_typing = self._stage.frame.field is not None
        has_cancelled = self._stage.cancel()
        if is_typing:
            return self._table.escape()
        if has_cancelled or self._table.close_drawer():
            return True
        if self._hint:
            self._client.drop_hint()
            return True
        return self._table.escape()

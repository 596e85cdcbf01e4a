"""Which plays lead where, for the pawn or the card in hand. Every answer comes from the client."""

from collections.abc import Iterator
from functools import cached_property

from tablee.client.client import Client
from tablee.games.toc.rules.box import JOKER, Place
from tablee.games.toc.rules.moves import Force, Hop, Play
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.rules.view import TocView
from tablee.rules.contract import Refusal


class Routes:
    def __init__(self, client: Client, view: TocView, seat: int, draft: Play | None) -> None:
        self._client = client
        self._view = view
        self._seat = seat
        self._draft = draft
        self._cards = tuple(dict.fromkeys(view.hands[seat]))
        legs = view.legs_of(draft) if draft else ()
        self._drafted = view.after(legs[-1]) if legs else view
        self.pawns = self._drafted.pawns  # where the draft leaves them
        team = view.terms.team_of(seat)
        self.team_pawns = [pawn for pawn in range(len(view.pawns)) if pawn // PAWNS in team]

    def pawns_for(self, uses: list[tuple[str, str]]) -> list[int]:
        """The team's, and whichever others could be pushed."""
        if not (self._view.terms.five_pushes and any(rank == "5" for _card, rank in uses)):
            return self.team_pawns
        return [pawn for pawn, place in enumerate(self.pawns) if pawn in self.team_pawns or isinstance(place, int)]

    @cached_property
    def playable_cards(self) -> set[str]:
        return {card for card in self._cards if self._client.allows_draft(Play(card))}

    def ranks(self, card: str) -> list[str]:
        return [rank for rank in self._view.ranks_of(card) if self._client.allows_draft(Play(card, rank))]

    def extended(self, card: str, rank: str, pawn: int, end: Place) -> Play:
        earlier = self._draft.hops if self._draft and self._draft.card == card else ()
        return Play(card, rank, (*earlier, Hop(pawn // PAWNS, self.pawns[pawn], end)))

    def uses(self) -> list[tuple[str, str]]:
        """The cards, each with a rank, that the next hop may be made with."""
        draft = self._draft
        if draft and draft.rank:
            return [(draft.card, draft.rank)]
        cards = (draft.card,) if draft else self._cards
        return [use for card in cards for use in self.uses_of(card)]

    def uses_of(self, card: str) -> list[tuple[str, str]]:
        return [(card, rank) for rank in self._view.ranks_of(card)]

    def victim_of(self, card: str) -> int | None:
        """Whom the card could make discard."""
        return self._view.next_with_cards(self._seat) if self._client.allows(Force(card)) else None

    def tries(self, pawn: int, uses: list[tuple[str, str]]) -> Iterator[tuple[Play, Refusal | None]]:
        for card, rank in uses:
            for end in self._drafted.natural_ends(pawn, rank):
                play = self.extended(card, rank, pawn, end)
                yield play, self._client.check_draft(play)

    def can_move(self, pawn: int) -> bool:
        return any(not refusal for _play, refusal in self.tries(pawn, self.uses()))

    def likeliest_use(self, pawn: int, uses: list[tuple[str, str]]) -> tuple[str, str]:
        """Whoever takes a rival's pawn with a 5 in hand means to push it."""
        pushes = [(card, rank) for card, rank in uses if rank == "5" and pawn not in self.team_pawns]
        return (pushes or uses)[-1]

    def likeliest(self, plays: list[Play]) -> list[Play]:
        """Of plays that end on one square: a whole move before part of a 7, and any card before the joker.

        One play is left for each card: its own rank before a copy, and an advance before a swap.
        """
        whole = [play for play in plays if self._client.allows(play)] or plays
        thrifty = [play for play in whole if play.card != JOKER] or whole
        best_last = sorted(thrifty, key=lambda play: (play.rank == play.card, play.rank != "J"))
        by_card = {play.card: play for play in best_last}
        return list(by_card.values())

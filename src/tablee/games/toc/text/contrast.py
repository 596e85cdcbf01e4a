"""What the board and the hand say for one move against another. An edge is counted in squares."""

from collections import Counter
from collections.abc import Iterator

from attrs import frozen

from tablee.games.toc.rules.box import GARAGE, IN_RESERVE, JOKER
from tablee.games.toc.rules.hops import parks_a_pawn
from tablee.games.toc.rules.moves import CardMove, Give, Play
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.rules.view import TocView
from tablee.games.toc.text.advice import reason_text
from tablee.games.toc.text.cards import card_name, card_power, special_power
from tablee.rules.contract import Move
from tablee.text.edges import Edge, weightiest
from tablee.text.language import _
from tablee.text.wording import Names, played_out_best

REACH = 13  # of the longest card


@frozen
class Aftermath:
    """Of the mover's team, unless it says otherwise."""

    has_won: bool
    parked: int
    free_in_garage: int  # squares that the next pawns can still reach
    in_play: int
    to_go: int
    rivals_to_go: int
    threatened: int
    playable: int  # cards left in hand, as the board then stands
    can_park: bool

    @classmethod
    def of(cls, view: TocView, move: CardMove) -> "Aftermath":
        after = view.after(view.legs_of(move)[-1]) if isinstance(move, Play) else view
        team = view.terms.team_of(view.seat)
        own = [pawn for pawn in range(len(view.pawns)) if pawn // PAWNS in team]
        rivals = [pawn for pawn in range(len(view.pawns)) if pawn not in own]
        kept = Counter(view.hands[view.seat]) - Counter([move.card])
        plays = {card: after.plays_with(card, view.seat) for card in kept}
        return cls(
            has_won=after.track().has_won(view.seat),
            parked=sum(map(after.parked, team)),
            free_in_garage=sum(_free_in_garage(after, seat) for seat in team),
            in_play=sum(after.pawns[pawn] != IN_RESERVE for pawn in own),
            to_go=_to_go(after, own),
            rivals_to_go=_to_go(after, rivals),
            threatened=sum(_is_threatened(after, pawn, rivals) for pawn in own),
            playable=sum(copies for card, copies in kept.items() if plays[card]),
            can_park=any(parks_a_pawn(after.legs_of(play, view.seat)) for each in plays.values() for play in each),
        )


def _free_in_garage(view: TocView, seat: int) -> int:
    """A full garage blocks nobody, so it counts as the pawns in it."""
    filled = [depth for depth, place in enumerate(GARAGE) if place in view.pawns_of(seat)]
    return min(filled, default=PAWNS) + len(filled)


def _to_go(view: TocView, pawns: list[int]) -> int:
    """A pawn in the reserve has a whole lap to go."""
    places = {pawn: view.pawns[pawn] for pawn in pawns if view.pawns[pawn] not in GARAGE}
    return sum(view.ring if place == IN_RESERVE else view.to_garage(pawn) for pawn, place in places.items())


def _is_threatened(view: TocView, pawn: int, rivals: list[int]) -> bool:
    square = view.pawns[pawn]
    behind = (view.pawns[rival] for rival in rivals)
    if not isinstance(square, int) or not view.track().is_exposed(pawn):
        return False
    return any(isinstance(other, int) and (square - other) % view.ring <= REACH for other in behind)


def contrast_text(view: TocView, good: Move, poor: Move, names: Names) -> str:
    if not (isinstance(good, CardMove) and isinstance(poor, CardMove)):
        return ""
    edges = [_card_kept(view, good.card, poor.card)]
    if isinstance(good, Give):
        reason = reason_text(view, good, names)
        edges.append(Edge(12 * (reason not in (played_out_best(), reason_text(view, poor, names))), reason))
    else:
        edges += _on_board(Aftermath.of(view, good), Aftermath.of(view, poor))
    return weightiest(edges)


def _card_kept(view: TocView, spent: str, kept: str) -> Edge:
    worth = 25 if kept == JOKER else 10 if special_power(kept, view.house) else 0.5
    words = _(
        "It keeps {card} in your hand: {power}.", card=card_name(kept), power=card_power(kept, view.house).lower()
    )
    return Edge(worth * (kept != spent), words)


def _on_board(good: Aftermath, poor: Aftermath) -> Iterator[Edge]:
    yield Edge(1000 * (good.has_won - poor.has_won), _("It wins the game."))
    yield Edge(30 * (good.can_park - poor.can_park), _("It leaves you a card that could park a pawn next."))
    words = _("It brings your side’s parked pawns to {good}, instead of {poor}.", good=good.parked, poor=poor.parked)
    yield Edge(70 * (good.parked - poor.parked), words)
    words = _(
        "It leaves more of your side’s pawns in play: {good}, instead of {poor}.", good=good.in_play, poor=poor.in_play
    )
    yield Edge(40 * (good.in_play - poor.in_play), words)
    words = _("It leaves more of the garage open to the pawns still to come.")
    yield Edge(20 * (good.free_in_garage - poor.free_in_garage), words)
    words = _(
        "It leaves fewer of your side’s pawns unguarded within 13 squares ahead of a rival’s: "
        "{good}, instead of {poor}.",
        good=good.threatened,
        poor=poor.threatened,
    )
    yield Edge(18 * (poor.threatened - good.threatened), words)
    words = _(
        "It leaves more of your cards playable: {good}, instead of {poor}.", good=good.playable, poor=poor.playable
    )
    yield Edge(14 * (good.playable - poor.playable), words)
    nearer = poor.to_go - good.to_go
    yield Edge(
        0.7 * nearer, _("It leaves your side’s pawns nearer their garages, by {squares} in all.", squares=nearer)
    )
    further = good.rivals_to_go - poor.rivals_to_go
    yield Edge(
        further, _("It leaves the rivals’ pawns further from their garages, by {squares} in all.", squares=further)
    )

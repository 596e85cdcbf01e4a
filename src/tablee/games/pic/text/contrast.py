"""What the cloth and the rack say for one move against another. An edge is counted in plates."""

from collections import Counter
from collections.abc import Iterator

from tablee.games.pic.rules.box import COLOURS
from tablee.games.pic.rules.moves import Lay, Special, Take
from tablee.games.pic.rules.view import PicView
from tablee.games.pic.text.wording import counted_tiles, plate_colour
from tablee.rules.contract import Move
from tablee.text.edges import Edge, weightiest
from tablee.text.language import _

TALL = 3  # a pile that takes a line of 4 to cover


def contrast_text(view: PicView, good: Move, poor: Move) -> str:
    edges = list(_in_hand(view, _hand_after(view, good), _hand_after(view, poor)))
    if isinstance(good, Take) and isinstance(poor, Take):
        edges += _in_market(view, good, poor)
    elif isinstance(good, Lay | Special) and isinstance(poor, Lay | Special):
        edges += _on_cloth(view, good, poor)
    return weightiest(edges)


def _hand_after(view: PicView, move: Move) -> Counter[str]:
    hand = Counter(view.hands[view.seat])
    if isinstance(move, Take):
        return hand + Counter(move.tiles)
    if isinstance(move, Special):
        return hand - Counter(move.tile)
    return hand - Counter(move.plates if isinstance(move, Lay) else "")


def _in_hand(view: PicView, good: Counter[str], poor: Counter[str]) -> Iterator[Edge]:
    own = view.waiters[view.seat] or ""
    is_worth_keeping = 1 if view.bag_size else 0.4

    def holding(tile: str, worth: float, words: str) -> Edge:
        held = _(
            "It leaves you holding {tiles}, instead of {poor}.", tiles=counted_tiles(tile, good[tile]), poor=poor[tile]
        )
        return Edge(is_worth_keeping * worth * (good[tile] - poor[tile]), f"{held} {words}")

    yield holding(own, 1.5, _("Your own plates are for taller piles."))
    for tile in good:
        if tile not in COLOURS:
            yield holding(tile, 2, _("That tile can strike a pile of any height."))
        elif tile != own and good[tile] > 1:
            yield holding(tile, 0.8, _("A longer line covers taller piles."))


def _in_market(view: PicView, good: Take, poor: Take) -> Iterator[Edge]:
    for tile, more in (Counter(good.tiles) - Counter(poor.tiles)).items():
        if good.tiles.count(tile) < view.market.count(tile):
            continue
        seen = max(hand.count(tile) for seat, hand in enumerate(view.hands) if seat != view.seat)
        words = _("It keeps {tiles} from your rivals.", tiles=counted_tiles(tile, more))
        if seen:
            words += " " + _("One of them was seen to take {tiles}.", tiles=counted_tiles(tile, seen))
        yield Edge(0.2 * more + 0.6 * seen, words)


def _on_cloth(view: PicView, good: Lay | Special, poor: Lay | Special) -> Iterator[Edge]:
    own = view.waiters[view.seat] or ""
    after_good = view.standings(good)
    after_poor = view.standings(poor)
    words = _("It leaves your colour on {good}, instead of {poor}.", good=after_good[own], poor=after_poor[own])
    yield Edge(after_good[own] - after_poor[own], words)
    strongest = max(count for colour, count in after_poor.items() if colour != own)
    for colour in COLOURS.replace(own, ""):
        facts = {"colour": plate_colour(colour), "good": after_good[colour], "poor": after_poor[colour]}
        threat = 0.9 * after_poor[colour] / max(1, strongest)
        words = _("It holds {colour} to {good}, instead of {poor}.", **facts)
        yield Edge(threat * (after_poor[colour] - after_good[colour]), words)
    safe_good, safe_poor = (_in_tall_piles(view, move, own) for move in (good, poor))
    words = _(
        "It leaves {good} of your plates in piles of 3 or more, instead of {poor}. Those are hard to cover.",
        good=safe_good,
        poor=safe_poor,
    )
    yield Edge(0.9 * (safe_good - safe_poor), words)
    bait_good, bait_poor = (_bait(view, move) for move in (good, poor))
    words = _(
        "It leaves fewer piles of 2 or 3 for a rival’s long line to take: {good}, instead of {poor}.",
        good=bait_good,
        poor=bait_poor,
    )
    yield Edge(0.5 * (bait_poor - bait_good), words)
    drawn_good, drawn_poor = (len(move.plates) if isinstance(move, Lay) else 1 for move in (good, poor))
    words = _("It lets you take {good} from the market, instead of {poor}.", good=drawn_good, poor=drawn_poor)
    yield Edge(0.3 * (drawn_good - drawn_poor) * bool(view.bag_size), words)


def _in_tall_piles(view: PicView, move: Lay | Special, own: str) -> int:
    return sum(len(pile) for pile in view.piles(move) if pile.endswith(own) and len(pile) >= TALL)


def _bait(view: PicView, move: Lay | Special) -> int:
    return sum(len(pile) in (2, 3) for pile in view.piles(move))

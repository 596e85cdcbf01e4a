"""The whole table in words."""

from tablee.games.toc.rules.box import partner_of, progress_at
from tablee.games.toc.rules.moves import Play
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.rules.view import TocView
from tablee.games.toc.text.wording import card_name, eaten_text, place_text, use_text
from tablee.text.language import _, listed, ngettext, whose
from tablee.text.wording import Names


def pawn_text(view: TocView, pawn: int, names: Names) -> str:
    place = view.pawns[pawn]
    owner = pawn // PAWNS
    ring = view.ring
    where = place_text(place, names, view.viewer)
    if owner == view.viewer:
        words = _("Your pawn: {place}", place=where)
    else:
        words = _("{whose} pawn: {place}", whose=whose(names[owner]), place=where)
    if isinstance(place, str):
        return words
    return f"{words}, " + _("{steps} from its garage", steps=ring - progress_at(place, owner, ring))


def landing_text(view: TocView, play: Play, names: Names) -> str:
    leg = view.legs_of(play)[-1]
    where = place_text(leg.path[-1], names, view.viewer)
    words = _("To {place}, with {card}.", place=where, card=use_text(play.card, play.rank))
    return " ".join([words, *eaten_text(leg.eaten, names)])


def table_text(view: TocView, names: Names) -> list[str]:
    lines = []
    if isinstance(view.viewer, int):
        lines.append(_("Your partner is {name}.", name=names[partner_of(view.viewer, view.players)]))
        if hand := view.hands[view.viewer]:
            lines.append(_("In your hand: {tiles}.", tiles=listed(map(card_name, hand))))
    if view.last_rank:
        lines.append(_("A 3 would copy {card}.", card=card_name(view.last_rank)))
    for seat, name in enumerate(names):
        out = [
            place_text(place, names, view.viewer)
            for place in view.pawns[seat * PAWNS : (seat + 1) * PAWNS]
            if isinstance(place, int)
        ]
        out = out or [_("no pawn")]
        facts = {
            "name": name,
            "cards": ngettext("{count} card", "{count} cards", view.hand_sizes[seat]),
            "parked": ngettext("{count} pawn parked", "{count} pawns parked", view.parked(seat)),
        }
        lines.append(_("{name}: {cards}, {parked}. On the track: {places}.", places=listed(out), **facts))
    return lines

"""The whole table in words."""

from tablee.games.toc.rules.box import Place
from tablee.games.toc.rules.moves import Play
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.rules.view import TocView
from tablee.games.toc.text.cards import card_name, use_text
from tablee.games.toc.text.wording import eaten_text, place_text
from tablee.text.language import _, listed, ngettext, whose
from tablee.text.wording import Names


def square_text(view: TocView, place: Place, names: Names) -> str:
    return place_text(place, view.terms.spacing, names, view.viewer)


def pawn_text(view: TocView, pawn: int, names: Names) -> str:
    place = view.pawns[pawn]
    owner = pawn // PAWNS
    where = square_text(view, place, names)
    if owner == view.viewer:
        words = _("Your pawn: {place}", place=where)
    else:
        words = _("{whose} pawn: {place}", whose=whose(names[owner]), place=where)
    if isinstance(place, str):
        return words
    return f"{words}, " + _("{steps} from its garage", steps=view.to_garage(pawn))


def landing_text(view: TocView, play: Play, names: Names) -> str:
    leg = view.legs_of(play)[-1]
    where = square_text(view, leg.path[-1], names)
    words = _("To {place}, with {card}.", place=where, card=use_text(play.card, play.rank))
    return " ".join([words, *eaten_text(leg.eaten, names)])


def table_text(view: TocView, names: Names) -> list[str]:
    lines = []
    if isinstance(view.viewer, int):
        if not view.terms.is_solo:
            lines.append(_("Your partner is {name}.", name=names[view.terms.partner(view.viewer)]))
        if hand := view.hands[view.viewer]:
            lines.append(_("In your hand: {tiles}.", tiles=listed(map(card_name, hand))))
    if view.last_rank and view.terms.three_copies:
        lines.append(_("A 3 would copy {card}.", card=card_name(view.last_rank)))
    for seat, name in enumerate(names):
        out = [square_text(view, place, names) for place in view.pawns_of(seat) if isinstance(place, int)]
        out = out or [_("no pawn")]
        facts = {
            "name": name,
            "cards": ngettext("{count} card", "{count} cards", view.hand_sizes[seat]),
            "parked": ngettext("{count} pawn parked", "{count} pawns parked", view.parked(seat)),
        }
        lines.append(_("{name}: {cards}, {parked}. On the track: {places}.", places=listed(out), **facts))
    return lines

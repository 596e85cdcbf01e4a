"""A move in words, and a true thing to say for it. All of it is read from the mover's own view."""

from tablee.games.toc.rules.box import GARAGE, IN_RESERVE, JOKER, progress_at
from tablee.games.toc.rules.hops import Leg, eaten_in, parks_a_pawn
from tablee.games.toc.rules.moves import Discard, Force, Give, Play
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.rules.view import TocView
from tablee.games.toc.rules.ways import Gait
from tablee.games.toc.text.cards import card_name, special_power, use_text
from tablee.rules.contract import Move
from tablee.text.language import _, ngettext, whose
from tablee.text.wording import Names, played_out_best

ENTRIES = ("A", "K", JOKER)


def move_text(view: TocView, move: Move, names: Names) -> str:
    match move:
        case Give(card):
            return _("Give {card}", card=card_name(card))
        case Discard(card):
            return _("Discard {card}", card=card_name(card))
        case Force(card):
            return _("Force a discard with {card}", card=use_text(card, "10"))
        case Play(card, rank, (hop,)) if hop.start == IN_RESERVE:
            return _("Enter a pawn with {card}", card=use_text(card, rank))
        case Play(_card, _rank, (_hop,)):
            return _one_pawn_text(view, move, names)
        case Play(card, rank):
            return _("Share {card}", card=use_text(card, rank))
    return _("Fold")


def _one_pawn_text(view: TocView, play: Play, names: Names) -> str:
    (leg,) = view.legs_of(play)
    card = use_text(play.card, play.rank)
    if leg.gait is Gait.PUSH:
        return _("Push {whose} pawn with {card}", whose=whose(names[leg.pawn // PAWNS]), card=card)
    facts = {"pawn": _pawn_name(view, leg.pawn), "card": card}
    if leg.gait is Gait.SWAP:
        other = whose(names[view.pawns.index(leg.path[-1]) // PAWNS])
        return _("Swap {pawn} with one of {whose}, using {card}", whose=other, **facts)
    if leg.gait is Gait.RETREAT:
        return _("Move {pawn} back with {card}", **facts)
    if play.rank == "A" and len(leg.path) > 2:
        return _("Advance {pawn} by 11 with {card}", **facts)
    if leg.gait is Gait.LAP:
        return _("Take {pawn} round again with {card}", **facts)
    if leg.gait is Gait.JUMP:
        return _("Jump {pawn} across with {card}", **facts)
    return _("Advance {pawn} with {card}", **facts)


def _pawn_name(view: TocView, pawn: int) -> str:
    """By its place in the race among the pawns of its colour."""
    owner = pawn // PAWNS
    place = view.pawns[pawn]
    if place in GARAGE:
        return _("a parked pawn")
    on_track = [each for each in range(owner * PAWNS, (owner + 1) * PAWNS) if isinstance(view.pawns[each], int)]
    on_track.sort(key=view.to_garage)
    if len(on_track) == 1:
        return _("your pawn") if owner == view.seat else _("your partner’s pawn")
    if pawn == on_track[-1]:
        return _("the rear pawn")
    ordinals = (_("the leading pawn"), _("the second pawn"), _("the third pawn"))
    return ordinals[on_track.index(pawn)]


def reason_text(view: TocView, move: Move, names: Names) -> str:
    partner = view.terms.partner(view.seat)
    if isinstance(move, Play):
        return _for_playing(view, move, partner, names)
    if isinstance(move, Force):
        return played_out_best()
    if view.is_forced:
        return _("That 10 makes you discard one card, even if you could play.")
    if not isinstance(move, Give):
        return _("None of your cards can be played.")
    return _for_giving(view, move.card, partner, names)


def _for_giving(view: TocView, card: str, partner: int, names: Names) -> str:
    track = view.track()
    hand = view.hands[view.seat]
    if (
        card in ENTRIES
        and not track.has_pawn_out(partner)
        and IN_RESERVE in view.pawns_of(track.colour_played_by(partner))
    ):
        return _("Your partner has no pawn on the track, and this card can enter one.")
    if card == "4" and track.is_barred(partner, 0):
        return _("Your partner has a pawn on its base, and a 4 would back it up close to the garage.")
    outcomes = [view.legs_of(play, partner) for play in view.plays_with(card, partner)]
    if any(parks_a_pawn(legs) and not eaten_in(legs) for legs in outcomes):
        return _("As the board stands, your partner could park a pawn with it.")
    for eaten in map(eaten_in, outcomes):
        if eaten and not any(pawn // PAWNS in (view.seat, partner) for pawn in eaten):
            victim = whose(names[eaten[0] // PAWNS])
            return _("As the board stands, your partner could eat {whose} pawn with it.", whose=victim)
    if card in ENTRIES and any(legs[0].path[0] == IN_RESERVE for legs in outcomes):
        return _("Your partner has a pawn in the reserve, and this card can enter it.")
    may_enter = card in ENTRIES or (card == "3" and view.terms.three_copies)
    if not may_enter and set(view.pawns_of(view.seat)) == {IN_RESERVE}:
        return _("It cannot enter a pawn, and all of yours are still in the reserve.")
    if outcomes and not view.plays_with(card, view.seat):
        return _("As the board stands, your partner could play it and you could not.")
    if hand.count(card) > 1:
        return _("You hold more than one of these, so giving it leaves you as many kinds of move.")
    if not special_power(card, view.house) and any(special_power(each, view.house) for each in hand):
        return _("It only moves a pawn forward, so you keep your cards that can do more.")
    return played_out_best()


def _for_playing(view: TocView, play: Play, partner: int, names: Names) -> str:
    legs = view.legs_of(play)
    if view.after(legs[-1]).track().has_won(view.seat):
        if view.terms.is_solo:
            return _("It parks your last pawn, and wins the game.")
        return _("It parks your team’s last pawn, and wins the game.")
    eaten = eaten_in(legs)
    if rivals := [pawn for pawn in eaten if pawn // PAWNS not in (view.seat, partner)]:
        come, pawn = max((progress_at(view.pawns[pawn], pawn // PAWNS, view.terms), pawn) for pawn in rivals)
        return ngettext(
            "It eats {whose} pawn, which had come {count} square.",
            "It eats {whose} pawn, which had come {count} squares.",
            come,
            whose=whose(names[pawn // PAWNS]),
        )
    if eaten:
        return played_out_best()
    if parks_a_pawn(legs):
        return _("It parks a pawn in the garage, where nothing can eat it.")
    if legs[0].path[0] == IN_RESERVE:
        return _("It enters a pawn, which is safe for as long as it stays on its base.")
    if all(leg.path[0] in GARAGE for leg in legs):
        return _("It moves a parked pawn deeper, which makes room for the next.")
    return _for_advancing(view, legs[0]) if len(legs) == 1 else played_out_best()


def _for_advancing(view: TocView, leg: Leg) -> str:
    before = view.to_garage(leg.pawn)
    after = view.after(leg).to_garage(leg.pawn)
    if leg.pawn // PAWNS not in view.terms.team_of(view.seat):
        return _("It pushes that pawn past its garage, and into another lap.") if after > before else played_out_best()
    if after >= before:
        return played_out_best()
    return ngettext(
        "It brings that pawn {count} square nearer its garage, which is then {left} away.",
        "It brings that pawn {count} squares nearer its garage, which is then {left} away.",
        before - after,
        left=after,
    )

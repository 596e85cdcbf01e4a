from collections.abc import Sequence

from tablee.games.toc.rules import events, refusals
from tablee.games.toc.rules.box import GARAGE, IN_RESERVE, JOKER, Place, value_of
from tablee.games.toc.rules.hops import Leg, eaten_in, parks_a_pawn
from tablee.games.toc.rules.track import ARM, PAWNS
from tablee.rules.contract import Event, Refusal, Viewer
from tablee.text.language import _, listed, ngettext, whose
from tablee.text.wording import Names, Wording


def card_index(card: str) -> str:
    """What a French card prints in its corner."""
    return {"J": "V", "Q": "D", "K": "R", JOKER: "Jk"}.get(card, card)


def card_name(card: str) -> str:
    names = {
        "A": _("an ace"),
        "8": _("an 8"),
        "J": _("a jack (V)"),
        "Q": _("a queen (D)"),
        "K": _("a king (R)"),
        JOKER: _("a joker"),
    }
    return names.get(card) or _("a {number}", number=card)


def card_power(card: str) -> str:
    powers = {
        "A": _("Enter, or forward 1"),
        "2": _("Jump across, or forward 2"),
        "3": _("Copy, or forward 3"),
        "4": _("Back 4"),
        "7": _("Share 7, eat on the way"),
        "10": _("Forward 10, skip a player"),
        "J": _("Swap two pawns"),
        "K": _("Enter, or forward 13"),
        JOKER: _("Any card you like"),
    }
    return powers.get(card) or _("Forward {steps}", steps=value_of(card))


def place_text(place: Place, names: Names, viewer: Viewer | None = None) -> str:
    """Squares have no names of their own, so they are counted from the last base."""
    if place == IN_RESERVE:
        return _("the reserve")
    if isinstance(place, str):
        return _("garage square {number}", number=GARAGE.index(place) + 1)
    seat, steps = divmod(place, ARM)
    base = _("your base") if seat == viewer else _("{whose} base", whose=whose(names[seat]))
    return ngettext("{count} square past {base}", "{count} squares past {base}", steps, base=base) if steps else base


def leg_text(leg: Leg, names: Names) -> str:
    return _("From {start} to {end}.", start=place_text(leg.path[0], names), end=place_text(leg.path[-1], names))


def eaten_text(pawns: Sequence[int], names: Names) -> list[str]:
    if not pawns:
        return []
    owners = listed(dict.fromkeys(whose(names[pawn // PAWNS]) for pawn in pawns))
    return [ngettext("{whose} pawn is eaten.", "{whose} pawns are eaten.", len(pawns), whose=owners)]


def use_text(card: str, rank: str | None) -> str:
    if rank is None or rank == card:
        return card_name(card)
    return _("{card} counted as {rank}", card=card_name(card), rank=card_name(rank))


class TocWording(Wording):
    def score(self, score: int) -> str:
        return _("won") if score else _("lost")

    def refusal(self, refusal: Refusal, names: Names) -> str:
        match refusal:
            case refusals.SwapFirst():
                return _("First give a card to your partner.")
            case refusals.SwapOver():
                return _("Cards are swapped only after a deal.")
            case refusals.CardNotHeld(card):
                return _("You do not hold {card}.", card=card_name(card))
            case refusals.MustPlay(card):
                return _("You can play {card}, so you must play, however much it hurts.", card=card_name(card))
            case refusals.MustFold():
                return _("With no pawn out and no card that could enter one, you fold your whole hand.")
            case refusals.MustDiscard():
                return _("You have a pawn out or a card that could enter one, so discard just one card.")
            case refusals.WrongRank(card, rank):
                return _("Here {card} cannot count as {rank}.", card=card_name(card), rank=card_name(rank))
            case refusals.NothingToCopy():
                return _("The 3 has nothing to copy after a deal, a discard or a fold.")
            case refusals.CopyCannotEnter():
                return _("The 3 enters a pawn only if the last card played was an entry.")
            case refusals.CardCannotEnter():
                return _("That card cannot enter a pawn: it takes an ace (A) or a king (R).")
            case refusals.NotYourPawn(colour):
                return _(
                    "That is not one of {whose} pawns. A partner’s can be moved only once your own four are parked.",
                    whose=whose(names[colour]),
                )
            case refusals.NoPawnThere():
                return _("There is no pawn of that colour there.")
            case refusals.OnePawnOnly():
                return _("A card moves one pawn. Only a 7 can be shared.")
            case refusals.WrongSquare(entering=True):
                return _("A pawn enters on its own base.")
            case refusals.WrongSquare(rank):
                return _("That square is not where {card} goes. {power}.", card=card_name(rank), power=card_power(rank))
            case refusals.BaseOccupied():
                return _("A pawn of yours is still on its base: move it before entering another.")
            case refusals.BaseBarsTheWay(owner):
                return _("{name} has a pawn on its base, and it bars the way.", name=names[owner])
            case refusals.TooFarForGarage(room):
                return _("Too far: the garage takes an exact count, and this pawn can go {room} at most.", room=room)
            case refusals.NoPassingInGarage():
                return _("In the garage, pawns neither pass each other nor share a square.")
            case refusals.GarageIsOneWay():
                return _("Into the garage and inside it, pawns only go forward.")
            case refusals.CannotSwap():
                return _("A jack swaps two pawns on the track, of different colours, neither on its own base.")
            case refusals.TooManySteps(left):
                return ngettext("The 7 has only {count} step left.", "The 7 has only {count} steps left.", left)
            case refusals.StepsLeftOver(left):
                return ngettext(
                    "All 7 steps must be taken: {count} is left over.",
                    "All 7 steps must be taken: {count} are left over.",
                    left,
                )
            case refusals.StepsWouldBeStranded(left):
                return ngettext(
                    "All 7 steps must be taken, and no pawn could then take the last one.",
                    "All 7 steps must be taken, and no pawn could then take the {count} left over.",
                    left,
                )
        return super().refusal(refusal, names)

    def event(self, event: Event, names: Names) -> list[str]:
        match event:
            case events.Dealt(dealer, cards):
                return [_("{name} deals {count} cards each.", name=names[dealer], count=cards)]
            case events.GiftChosen() | events.Gave(card=None):
                return []
            case events.Gave(seat, partner, str(card)):
                gift = card_name(card)
                return [_("{name} gives {card} to {partner}.", name=names[seat], card=gift, partner=names[partner])]
            case events.Played():
                return [self._played(event, names)]
            case events.Discarded(seat, cards, folded=True):
                shown = ", ".join(map(card_index, cards))
                return [_("{name} folds, and shows {cards}.", name=names[seat], cards=shown)]
            case events.Discarded(seat, cards):
                return [_("{name} cannot play, and discards {card}.", name=names[seat], card=card_name(cards[0]))]
            case events.Skipped(seat):
                return [_("{name} misses a turn.", name=names[seat])]
        raise TypeError(f"no words for {event}")

    def spoken(self, event: Event, names: Names) -> list[str]:
        legs = event.legs if isinstance(event, events.Played) else ()
        return [*self.event(event, names), *(leg_text(leg, names) for leg in legs)]

    def _played(self, played: events.Played, names: Names) -> str:
        path = played.legs[0].path
        facts = {"name": names[played.seat], "card": use_text(played.card, played.rank)}
        if path[0] == IN_RESERVE:
            line = _("{name} enters a pawn with {card}.", **facts)
        elif played.rank == "J":
            owner, other = (pawn // PAWNS for pawn in played.swapped)
            if owner == played.seat:
                line = _(
                    "{name} plays {card}, and swaps a pawn with one of {whose}.", whose=whose(names[other]), **facts
                )
            else:
                whom = {"one": whose(names[owner]), "other": whose(names[other])}
                line = _("{name} swaps {one} pawn and {other} with {card}.", **whom, **facts)
        elif parks_a_pawn(played.legs):
            line = _("{name} parks a pawn with {card}.", **facts)
        elif played.rank == "2" and len(path) == 2:
            line = _("{name} jumps across with {card}.", **facts)
        else:
            line = _("{name} plays {card}.", **facts)
        return " ".join([line, *eaten_text(eaten_in(played.legs), names)])


WORDING = TocWording()

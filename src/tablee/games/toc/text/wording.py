from collections.abc import Sequence

from tablee.bots.traits import Trait
from tablee.games.toc.rules import events, refusals
from tablee.games.toc.rules.box import GARAGE, IN_RESERVE, Place
from tablee.games.toc.rules.hops import Leg, eaten_in, parks_a_pawn
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.rules.ways import Gait
from tablee.games.toc.text import house
from tablee.games.toc.text.cards import card_index, card_name, card_power, use_text
from tablee.rules.contract import Choice, Event, Refusal, Viewer
from tablee.text.language import _, listed, ngettext, whose
from tablee.text.wording import Names, Wording


def place_text(place: Place, spacing: int, names: Names, viewer: Viewer | None = None) -> str:
    """Squares have no names of their own, so they are counted from the last base."""
    if place == IN_RESERVE:
        return _("the reserve")
    if isinstance(place, str):
        return _("garage square {number}", number=GARAGE.index(place) + 1)
    seat, steps = divmod(place, spacing)
    base = _("your base") if seat == viewer else _("{whose} base", whose=whose(names[seat]))
    return ngettext("{count} square past {base}", "{count} squares past {base}", steps, base=base) if steps else base


def leg_text(leg: Leg, spacing: int, names: Names) -> str:
    start, end = (place_text(place, spacing, names) for place in (leg.path[0], leg.path[-1]))
    return _("From {start} to {end}.", start=start, end=end)


def eaten_text(pawns: Sequence[int], names: Names) -> list[str]:
    if not pawns:
        return []
    owners = listed(dict.fromkeys(whose(names[pawn // PAWNS]) for pawn in pawns))
    return [ngettext("{whose} pawn is eaten.", "{whose} pawns are eaten.", len(pawns), whose=owners)]


class TocWording(Wording):
    def habit(self, trait: Trait) -> str:
        return {
            Trait.BLUFFER: _("Bluffs: leaves pawns right under your nose."),
            Trait.HOARDER: _("Hoards: keeps the best cards for last."),
            Trait.GLUTTON: _("Devours: never spares a pawn."),
        }.get(trait, "")

    def option_name(self, key: str) -> str:
        return house.option_name(key)

    def choice_name(self, key: str, choice: Choice, names: Names) -> str:
        return house.choice_name(key, choice)

    def preset_name(self, preset: str) -> str:
        return house.preset_name(preset)

    def preset_help(self, preset: str) -> str:
        return house.preset_help(preset)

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
            case refusals.MustFold(always=True):
                return _("House rule: with no card to play, you fold your whole hand.")
            case refusals.MustDiscard(always=True):
                return _("House rule: with no card to play, you discard just one card.")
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
            case refusals.NotYourPawn(colour, five_pushes=True):
                return _("That is not one of {whose} pawns: it takes a 5 to push it.", whose=whose(names[colour]))
            case refusals.NotYourPawn(is_solo=True):
                return _("That is not one of your pawns.")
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
            case refusals.WrongSquare(rank, house=rules):
                power = card_power(rank, rules)
                return _("That square is not where {card} goes. {power}.", card=card_name(rank), power=power)
            case refusals.BaseOccupied():
                return _("A pawn of yours is still on its base: move it before entering another.")
            case refusals.BaseBarsTheWay(owner):
                return _("{name} has a pawn on its base, and it bars the way.", name=names[owner])
            case refusals.TooFarForGarage(can_go_round=True):
                return _("Too far to turn in: the garage takes an exact count, so this pawn can only go round.")
            case refusals.TooFarForGarage(room):
                return _("Too far: the garage takes an exact count, and this pawn can go {room} at most.", room=room)
            case refusals.NoPassingInGarage():
                return _("In the garage, pawns neither pass each other nor share a square.")
            case refusals.GarageIsOneWay():
                return _("Into the garage and inside it, pawns only go forward.")
            case refusals.CannotSwap(guards_only_fresh=True):
                return _(
                    "A jack swaps two pawns on the track, of different colours, neither of which has just entered."
                )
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
        return _house_refusal(refusal) or super().refusal(refusal, names)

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
            case events.Forced(seat, card, victim):
                facts = {"name": names[seat], "card": use_text(card, "10"), "victim": names[victim]}
                return [_("{name} plays {card}: {victim} has to discard.", **facts)]
            case events.Discarded(seat, cards, forced=True):
                return [_("{name} is made to discard {card}.", name=names[seat], card=card_name(cards[0]))]
            case events.Discarded(seat, cards):
                return [_("{name} cannot play, and discards {card}.", name=names[seat], card=card_name(cards[0]))]
            case events.Skipped(seat):
                return [_("{name} misses a turn.", name=names[seat])]
        raise TypeError(f"no words for {event}")

    def spoken(self, event: Event, names: Names) -> list[str]:
        lines = self.event(event, names)
        if isinstance(event, events.Played):
            lines += [leg_text(leg, event.spacing, names) for leg in event.legs]
        return lines

    def _played(self, played: events.Played, names: Names) -> str:
        leg = played.legs[0]
        facts = {"name": names[played.seat], "card": use_text(played.card, played.rank)}
        if leg.gait is Gait.ENTRY:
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
        elif leg.gait is Gait.PUSH:
            line = _("{name} pushes {whose} pawn with {card}.", whose=whose(names[leg.pawn // PAWNS]), **facts)
        elif leg.gait is Gait.LAP:
            line = _("{name} goes round again with {card}.", **facts)
        elif leg.gait is Gait.JUMP:
            line = _("{name} jumps across with {card}.", **facts)
        else:
            line = _("{name} plays {card}.", **facts)
        return " ".join([line, *eaten_text(eaten_in(played.legs), names)])


def _house_refusal(refusal: Refusal) -> str:
    """Empty for a refusal that the book's rules know too."""
    match refusal:
        case refusals.NoSwap():
            return _("No card is swapped at this table.")
        case refusals.MustGoRound(is_fresh=True):
            return _("A pawn that has just entered cannot turn straight into its garage.")
        case refusals.MustGoRound():
            return _("That pawn is past the mouth of its garage, so it has to go round again.")
        case refusals.CannotPush():
            return _("A 5 pushes a pawn along the track, unless its own base protects it.")
        case refusals.SplitInTwo(left):
            return _("The 7 is split in two at most: a second pawn takes all that is left, which is {left}.", left=left)
        case refusals.TenDoesNotForce():
            return _("At this table a 10 makes nobody discard.")
        case refusals.NobodyToForce():
            return _("Nobody else has a card to discard.")
        case refusals.ForcedToDiscard():
            return _("That 10 makes you discard one card, even if you could play.")
        case refusals.KingOnlyEnters():
            return _("House rule: a king (R) only enters a pawn.")
    return ""


WORDING = TocWording()

from collections import Counter

from tablee.bots.traits import Trait
from tablee.games.boursicocotte.rules import events, refusals
from tablee.games.boursicocotte.rules.box import Notes
from tablee.rules.contract import Choice, Event, Refusal
from tablee.text.language import _, ngettext
from tablee.text.wording import Names, Wording


def animal_name(animal: str) -> str:
    return {
        "hen": _("Hen"),
        "goose": _("Goose"),
        "cat": _("Cat"),
        "dog": _("Dog"),
        "sheep": _("Sheep"),
        "goat": _("Goat"),
        "donkey": _("Donkey"),
        "pig": _("Pig"),
        "cow": _("Cow"),
        "horse": _("Horse"),
    }[animal]


def some(animal: str, count: int = 1) -> str:
    return {
        "hen": ngettext("a hen", "{count} hens", count),
        "goose": ngettext("a goose", "{count} geese", count),
        "cat": ngettext("a cat", "{count} cats", count),
        "dog": ngettext("a dog", "{count} dogs", count),
        "sheep": ngettext("a sheep", "{count} sheep", count),
        "goat": ngettext("a goat", "{count} goats", count),
        "donkey": ngettext("a donkey", "{count} donkeys", count),
        "pig": ngettext("a pig", "{count} pigs", count),
        "cow": ngettext("a cow", "{count} cows", count),
        "horse": ngettext("a horse", "{count} horses", count),
    }[animal]


def notes_count(count: int) -> str:
    return ngettext("{count} note", "{count} notes", count)


def sum_text(notes: Notes) -> str:
    parts = (
        f"{copies} × {value}" if copies > 2 else " + ".join([str(value)] * copies)
        for value, copies in Counter(reversed(notes)).items()
    )
    return f"{sum(notes)} ({' + '.join(parts)})" if len(notes) > 1 else str(sum(notes))


class BoursicocotteWording(Wording):
    def habit(self, trait: Trait) -> str:
        return {
            Trait.BLUFFER: _("Bluffs: bids without the money, and offers next to nothing."),
            Trait.HOARDER: _("Hoards: bids little, and nearly always sells."),
            Trait.GLUTTON: _("Devours: bids high, and hates to let an animal go."),
        }.get(trait, "")

    def option_name(self, key: str) -> str:
        return {"ending": _("Ending"), "pairs": _("Two against two"), "caught": _("A bluffer who is caught")}[key]

    def choice_name(self, key: str, choice: Choice, names: Names) -> str:
        return {
            ("ending", "pile"): _("Last animal"),
            ("ending", "families"): _("All families"),
            ("pairs", "free"): _("Trade for one or two"),
            ("pairs", "forced"): _("Trade for both"),
            ("caught", "skip"): _("Misses a turn"),
            ("caught", "free"): _("Misses no turn"),
        }[key, str(choice)]

    def choice_help(self, key: str, choice: Choice) -> str:
        if choice == "pile":
            return _("Last animal: as in the rule book, the game stops when the pile runs out, so trade in time.")
        if choice == "families":
            return _("All families: once the pile is empty, trades go on until every family is whole.")
        return ""

    def refusal(self, refusal: Refusal, names: Names) -> str:
        match refusal:
            case refusals.WrongPhase(phase):
                return {
                    "choose": _("Start your turn with an auction or a trade."),
                    "bid": _("An auction is under way: bid or pass."),
                    "decide": _("The bidding is over: sell the animal, or pay to keep it."),
                    "pay": _("The animal is sold to you: pay for it."),
                    "answer": _("You are challenged: accept the offer, or counter it."),
                    "offer": _("It was a tie: make a new offer."),
                }[phase]
            case refusals.PileEmpty():
                return _("The pile is empty: only trades are left.")
            case refusals.MustAuction(trades):
                return _("{trades} trades in a row have completed no family: hold an auction.", trades=trades)
            case refusals.BidTooLow(least):
                return _("Too low: bid at least {least}.", least=least)
            case refusals.BidNotRound(step):
                return _("A bid is a multiple of {step}.", step=step)
            case refusals.BidTooHigh(most):
                return _("No bid can exceed {most}, which is all the money at the table.", most=most)
            case refusals.NotesNotHeld(note):
                return _("You do not have that many notes of {note}.", note=note)
            case refusals.PaymentShort(price, paid):
                return _("That is {short} short: the price is {price}.", short=price - paid, price=price)
            case refusals.CannotAffordToKeep(price):
                return _("Keeping it costs {price}, and you have less than that.", price=price)
            case refusals.NeedsARival():
                return _("A trade is with another farmer at the table.")
            case refusals.NoSpeciesInCommon(rival, animal):
                return _("To trade, you and {name} must each have {animal}.", name=names[rival], animal=some(animal))
            case refusals.WrongAnimalCount(most):
                return ngettext(
                    "You must both hold what is at stake: this trade can only be for {count}.",
                    "You must both hold what is at stake: this trade is for 1 or {count}.",
                    most,
                )
            case refusals.PairGoesTogether():
                return _("House rule: you each have two of these, so the trade is for two.")
            case refusals.EmptyOffer():
                return _("An offer is at least one note. A 0 will do.")
        return super().refusal(refusal, names)

    def event(self, event: Event, names: Names) -> list[str]:
        match event:
            case events.PutUp(seller, animal, again=False):
                line = _("{name} auctions {animal}.", name=names[seller], animal=some(animal))
            case events.PutUp():
                line = _("The auction starts again.")
            case events.DonkeyMoney(note):
                line = _("A donkey! Everyone gets {note}.", note=note)
            case events.Called(seat, amount=None):
                line = _("{name} passes.", name=names[seat])
            case events.Called(seat, amount):
                line = _("{name} bids {amount}.", name=names[seat], amount=amount)
            case events.Sold(seller, buyer, price):
                line = _("{name} sells to {buyer} for {price}.", name=names[seller], buyer=names[buyer], price=price)
            case events.Caught(seat, bid, purse, misses_a_turn):
                facts = {"name": names[seat], "bid": bid, "purse": sum_text(purse)}
                if misses_a_turn:
                    line = _("A bluff! {name} bid {bid} with only {purse}, and will miss a turn.", **facts)
                else:
                    line = _("A bluff! {name} bid {bid} with only {purse}.", **facts)
            case events.Paid(payer, payee, notes, to_keep):
                facts = {"name": names[payer], "payee": names[payee], "amount": sum_text(notes)}
                if to_keep:
                    line = _("{name} keeps it, and pays {amount} to {payee}.", **facts)
                else:
                    line = _("{name} pays {amount} to {payee}.", **facts)
            case events.Won():
                line = self._won(event, names)
            case events.Challenged(challenger, rival, animal, count, cards):
                facts = {"name": names[challenger], "rival": names[rival], "animals": some(animal, count)}
                line = _(
                    "{name} challenges {rival} for {animals}, with {notes} face down.",
                    notes=notes_count(cards),
                    **facts,
                )
            case events.Answered():
                line = self._answered(event, names)
            case events.TurnMissed(seat):
                line = _("{name} misses a turn.", name=names[seat])
            case _:
                raise TypeError(f"no words for {event}")
        return [line]

    def _won(self, won: events.Won, names: Names) -> str:
        facts = {"name": names[won.seat], "animals": some(won.animal, won.count)}
        line = _("{name} gets {animals} for nothing.", **facts) if won.free else _("{name} gets {animals}.", **facts)
        return f"{line} " + _("A whole family!") if won.completes else line

    def _answered(self, answered: events.Answered, names: Names) -> str:
        name = names[answered.rival]
        if answered.counter_cards is None and answered.offer is None:
            return _("{name} accepts the offer unseen.", name=name)
        if answered.counter_cards is None:
            return _("{name} accepts the offer unseen: it was {offer}.", name=name, offer=sum(answered.offer or ()))
        if answered.offer is None:
            line = _("{name} counters with {notes}.", name=name, notes=notes_count(answered.counter_cards))
        else:
            facts = {"counter": sum(answered.counter or ()), "offer": sum(answered.offer)}
            line = _("{name} counters with {counter}, against {offer}.", name=name, **facts)
        return f"{line} " + _("A tie!") if answered.tied else line


WORDING = BoursicocotteWording()

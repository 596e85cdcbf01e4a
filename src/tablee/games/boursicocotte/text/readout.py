"""The whole table in words."""

from tablee.games.boursicocotte.rules.box import ANIMALS, WORTH, score_of
from tablee.games.boursicocotte.rules.view import BoursicocotteView
from tablee.games.boursicocotte.text.wording import notes_count, some, sum_text
from tablee.text.language import _, listed, ngettext
from tablee.text.wording import Names


def farm_text(view: BoursicocotteView, seat: int, names: Names) -> str:
    animals = [some(animal, count) for animal, count in zip(ANIMALS, view.farms[seat], strict=True) if count]
    animals = animals or [_("no animal")]
    return _(
        "{name} has {animals}; {notes}; score {score}.",
        name=names[seat],
        animals=listed(animals),
        notes=notes_count(view.purse_sizes[seat]),
        score=score_of(view.farms[seat]),
    )


def business_text(view: BoursicocotteView, names: Names) -> list[str]:
    if auction := view.auction:
        lot = _(
            "{name} is selling {animal}, of a family worth {worth}.",
            name=names[view.turn],
            animal=some(auction.animal),
            worth=WORTH[auction.animal],
        )
        if auction.leader is None:
            return [lot]
        return [lot, _("{name} bids {amount}.", name=names[auction.leader], amount=auction.bid)]
    if haggle := view.haggle:
        challenge = _(
            "{name} challenges {rival} for {animals}, with {notes} face down.",
            name=names[view.turn],
            rival=names[haggle.rival],
            animals=some(haggle.animal, haggle.count),
            notes=notes_count(haggle.cards),
        )
        return [challenge]
    return []


def table_text(view: BoursicocotteView, names: Names) -> list[str]:
    purse = view.purses[view.viewer] if isinstance(view.viewer, int) else None
    lines = business_text(view, names)
    if purse is not None:
        lines.append(_("Your purse holds {sum}.", sum=sum_text(purse)))
    lines += [farm_text(view, seat, names) for seat in range(view.players)]
    lines += [_("{name} misses a turn.", name=names[seat]) for seat in view.skips]
    lines.append(ngettext("{count} animal left", "{count} animals left", len(view.pile)))
    return lines

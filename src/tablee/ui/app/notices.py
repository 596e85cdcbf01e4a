"""Tells this screen what has changed at an evening, where the page on show would not make it plain."""

from attrs import frozen

from tablee.client.client import Client
from tablee.client.visit import Visit
from tablee.protocol.evening import HOST
from tablee.text.language import _
from tablee.ui.table.trouble import trouble_words


@frozen(kw_only=True)
class Moment:
    client: Client | None
    played: int
    others_here: dict[int, str] | None  # the players, by number; None until the host has said
    is_due: bool
    has_stand_in: bool
    resigned: tuple[int, ...]
    trouble: str


def moment_of(visit: Visit) -> Moment:
    client = visit.client
    others = {each.number: each.name for each in visit.players() if each.is_here and each.number != visit.number}
    return Moment(
        client=client,
        played=client.played if client else 0,
        others_here=others if visit.company.members else None,
        is_due=client is not None and (client.actor is not None or client.curtain_for is not None),
        has_stand_in=client is not None and any(client.status.levels[seat] for seat in client.seats_that_may_resign()),
        resigned=client.status.resigned if client else (),
        trouble=trouble_words(visit.trouble)[0] if visit.trouble else "",
    )


def notices(before: Moment, now: Moment, visit: Visit, is_table_hidden: bool, is_in_lobby: bool) -> list[str]:
    """The most pressing last."""
    told = []
    if before.others_here is not None and now.others_here is not None and not is_in_lobby:
        were, are = before.others_here, now.others_here
        told += [_("{name} is away.", name=were[number]) for number in were.keys() - are.keys()]
        told += [_("{name} is here.", name=are[number]) for number in are.keys() - were.keys()]
    is_same_game = now.client is before.client
    me = visit.member(visit.number)
    if now.client and not is_same_game and not now.client.seats and me and not me.watches and me.number != HOST:
        told.append(_("You have no seat in this game, so you are watching."))
    if is_same_game and now.played < before.played:
        told.append(_("A move was taken back."))
    if now.client and is_same_game:
        leavers = (now.client.setup.holder_of(seat) for seat in now.resigned if seat not in before.resigned)
        names = now.client.setup.names()
        told += [_("{name} resigns, and a bot plays on.", name=names[seat]) for seat in set(leavers)]
    if now.has_stand_in and not before.has_stand_in and not is_table_hidden:
        told.append(_("A bot is playing your seat. The menu gives it back."))
    if is_table_hidden and now.is_due and not before.is_due:
        told.append(_("It is your turn."))
    if is_table_hidden and now.trouble and not before.trouble and not is_in_lobby:
        told.append(now.trouble)
    return told

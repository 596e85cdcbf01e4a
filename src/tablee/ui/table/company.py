"""What a table says of the other screens at an evening: what they ask, and whom the game is waiting for."""

from tablee.client.client import Client
from tablee.client.visit import Visit
from tablee.protocol.evening import CONSENT_SECONDS, Matter, Poll
from tablee.text.language import _, listed, ngettext, whose


def company_news(visit: Visit, client: Client) -> str:
    poll = visit.company.poll
    if poll and poll.asker == visit.number:
        asked = [member.name or _("Host") for member in visit.company.members if member.number in poll.awaited]
        return _("Waiting for {names} to agree…", names=listed(asked)) if asked else ""
    keen = [member.name for member in visit.company.members if member.wants_rematch]
    me = visit.member(visit.number)
    seated = (member for member in visit.company.members if client.setup.seats_of(member.number))
    awaited = [member.name or _("Host") for member in seated if not member.wants_rematch]
    if me and me.wants_rematch and awaited and client.view.result:
        return _("Waiting for {names} to agree…", names=listed(awaited))
    if keen and client.view.result:
        return ngettext("{names} would play again.", "{names} would play again.", len(keen), names=listed(keen))
    return ""


def seats_holding_up(visit: Visit, client: Client) -> list[int]:
    """Those that this screen could lend to a bot. A rematch waits for them too, unless there is a host to start it."""
    absent = [seat for seat in visit.seats_to_lend() if client.status.levels[seat] is None]
    if client.view.result:
        return [] if visit.is_host else absent
    return [seat for seat in absent if seat in client.view.actors]


def question_of(poll: Poll, visit: Visit) -> tuple[str, str] | None:
    """A title, and what would follow. None for a poll about no seat of this game."""
    client = visit.client
    if client is None or poll.seat not in range(len(client.setup.seats)):
        return None
    asker = visit.member(poll.asker)
    name = asker.name if asker and asker.name else _("The host")
    title, words = _question(poll.matter, name, owner=client.setup.names()[poll.seat])
    return title, f"{words} " + _("With no answer in {count} seconds, it is no.", count=CONSENT_SECONDS)


def _question(matter: Matter, asker: str, owner: str) -> tuple[str, str]:
    match matter:
        case Matter.UNDO:
            return _("{name} asks to take a move back", name=asker), _(
                "This takes back {whose} last move, and any made since. If anything was revealed, the game becomes "
                "practice.",
                whose=whose(owner),
            )
        case Matter.ENCORE:
            return _("{name} asks for one more round", name=asker), _("The scores would carry on from here.")
        case Matter.RESTART:
            return _("{name} asks to restart", name=asker), _("This game would be left for a new deal.")
        case Matter.LOAN:
            return _("{name} asks for a bot to stand in", name=asker), _(
                "It would play {whose} seat until they come back.", whose=whose(owner)
            )
        case Matter.CLAIM:
            return _("Is this {name}?", name=owner), _(
                "Someone who came in as {name} asks for {whose} seat, and would see its secrets.",
                name=asker,
                whose=whose(owner),
            )

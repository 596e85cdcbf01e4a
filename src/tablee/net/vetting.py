"""What a guest checks of a host's messages, beyond their shape, before any reaches a table."""

from collections.abc import Iterable

from tablee.bots.contract import ALL_LEVELS
from tablee.match.match import Match
from tablee.match.setup import MAX_NAME, REGULARS, Setup
from tablee.match.stars import check_stars
from tablee.protocol.evening import Company, FromHost, RecordGiven, Welcome
from tablee.protocol.match import HintGiven, Outlook, Refused, Status, Step, Sync
from tablee.registry import game_named
from tablee.rules.contract import PUBLIC, Event
from tablee.rules.validation import Unreadable, plain_text, require, require_one_each, require_seat
from tablee.store.game_file import check_record
from tablee.text.wording import wording_for

MOST_MEMBERS = 200
MOST_EVENTS = 50_000  # in one game
LONGEST_TOKEN = 200


class Vetter:
    """One for each connection. It raises `Unreadable`."""

    def __init__(self) -> None:
        self._sync: Sync | None = None
        self._events = 0
        self._untold: list[tuple[type, int | None]] = []  # the rest of one moment, for someone who holds two seats

    def check(self, message: FromHost) -> None:
        match message:
            case Welcome():
                _check_name(message.name)
                require(len(message.token) <= LONGEST_TOKEN, "the token is too long")
            case Company():
                _check_company(message)
            case RecordGiven(record=record):
                check_record(record)
                require(Match.replayed(record).state.result(), "the record is not of a finished game")
            case Sync():
                _check_seats(message)
                is_the_same = self._sync and (message.setup, message.seats) == (self._sync.setup, self._sync.seats)
                require(is_the_same or not self._untold, "the table changed in the middle of a message")
                self._sync = message
                self._events = 0
                self._check_outlook(message)
            case Step():
                require_seat("mover", message.mover, len(self._setup().seats))
                require(message.events, "a step has events")
                self._check_outlook(message)
            case Status():
                self._check_status(message)
            case HintGiven(seat=seat) | Refused(seat=int(seat)):
                require(self._sync and seat in self._sync.seats, "that is about another seat")

    def _setup(self) -> Setup:
        if self._sync is None:
            raise Unreadable("a sync must come first")
        return self._sync.setup

    def _check_status(self, status: Status) -> None:
        players = len(self._setup().seats)
        require_one_each(players, levels=status.levels)
        require(all(level in (None, *ALL_LEVELS) for level in status.levels), "a level is unknown")
        for seat in (*status.away, *status.resigned, status.undo_seat, *(status.room.readers if status.room else ())):
            require_seat("a seat", seat, players)

    def _check_order(self, outlook: Sync | Step) -> None:
        """Someone who holds two seats is told of each moment for one, for the other, and then for the public."""
        assert self._sync
        seats = self._sync.seats
        if not self._untold:
            self._untold = [(type(outlook), seat) for seat in (seats if len(seats) == 1 else (*seats, None))]
        require((type(outlook), outlook.seat) == self._untold.pop(0), "that is about another seat")

    def _check_outlook(self, outlook: Sync | Step) -> None:
        setup = self._setup()
        players = len(setup.seats)
        view = outlook.view
        self._check_order(outlook)
        require(view.viewer == (PUBLIC if outlook.seat is None else outlook.seat), "the view is someone else's")
        for seat in (outlook.seat, *view.actors):
            require_seat("a seat", seat, players)
        require(bool(view.actors) == (view.result is None), "a game is either over or waiting for someone")
        require_one_each(players, scores=view.result.scores if view.result else None)
        self._check_status(outlook.status)
        self._events += len(outlook.events)
        require(self._events <= MOST_EVENTS, "no game is so long")
        _try_out(setup, outlook, outlook.events)
        check_stars(outlook.stars, view, players)


def _check_seats(sync: Sync) -> None:
    for seat in sync.seats:
        require_seat("a seat", seat, len(sync.setup.seats))
    holders = set(map(sync.setup.holder_of, sync.seats))
    require(len(holders) <= 1 and len(set(sync.seats)) == len(sync.seats), "a guest has one person's seats")


def _try_out(setup: Setup, outlook: Outlook, events: Iterable[Event]) -> None:
    """The rules trust a view, so the way to check one is to use it."""
    names = setup.names()
    try:
        sample = game_named(setup.game).stand_in(outlook.view)
        fits = sample.players == len(names) and sample.view(outlook.view.viewer) == outlook.view
        for event in events:
            wording_for(setup.game).event(event, names)
            wording_for(setup.game).spoken(event, names)
    except Exception as error:
        raise Unreadable("no game can come to this") from error
    require(fits, "no game can come to this")


def _check_company(company: Company) -> None:
    require(len(company.members) <= MOST_MEMBERS, "there are too many guests")
    for member in company.members:
        _check_name(member.name)
        require(member.face in ("", *REGULARS), "a face is unknown")


def _check_name(name: str) -> None:
    require(len(name) <= MAX_NAME and name == plain_text(name), "a name cannot be shown")

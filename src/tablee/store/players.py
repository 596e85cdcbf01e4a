"""The people who play on this computer, or have come as guests. A seat is theirs if it bears their name."""

from itertools import count
from pathlib import Path
from typing import Self

from attrs import evolve, frozen

from tablee.match.seating import as_seen, seat_name, tidied
from tablee.match.setup import REGULARS, Setup
from tablee.rules.validation import Unreadable, require
from tablee.store.library import Library
from tablee.store.storage import read_file, write_file

FORMAT = "tablee-players"
VERSION = 1
FIRST = "first"  # the id of the player who has every result from before there were players


@frozen
class Player:
    id: str
    name: str = ""  # only the first may have none
    face: str = ""
    former_names: tuple[str, ...] = ()  # which a saved game or a set-up may still bear
    is_guest: bool = False  # has only ever played from a screen of their own


@frozen
class Household:
    players: tuple[Player, ...] = (Player(FIRST),)
    latest: str = FIRST  # who plays at the next click on a box
    removed: tuple[str, ...] = ()  # ids, which are not given out again

    @property
    def current(self) -> Player:
        return self.with_id(self.latest) or min(self.players, key=lambda player: player.is_guest)

    def members(self) -> list[Player]:
        return [player for player in self.players if player.name and not player.is_guest]

    def with_id(self, player_id: str) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def called(self, name: str) -> Player | None:
        return next((player for player in self.players if as_seen(player.name) == as_seen(seat_name(name))), None)

    def known_as(self, name: str) -> Player | None:
        """Today, or before they were renamed."""
        once = (player for player in self.players if as_seen(name) in map(as_seen, player.former_names))
        return self.called(name) or next(once, None)

    def free_face(self, wished: str = "") -> str:
        worn = {player.face for player in self.players}
        return next((face for face in (wished, *REGULARS) if face and face not in worn), wished or REGULARS[0])

    # Changes

    def with_new(self, name: str, face: str, is_guest: bool = False) -> Self:
        """Unless someone has that name."""
        if self.called(name):
            return self
        # An id comes from the name, so that it is the same even where this file cannot be written.
        taken = {*self.removed, *(player.id for player in self.players)}
        ids = (f"{number}:{as_seen(name)}" for number in count(1))
        player = Player(next(each for each in ids if each not in taken), seat_name(name), face, is_guest=is_guest)
        return evolve(self, players=(*self.players, player))

    def renamed(self, player_id: str, name: str, face: str) -> Self:
        """Unless another window has just removed them, or given the name to someone else."""
        player = self.with_id(player_id)
        if player is None or self.called(name) not in (None, player):
            return self
        former_names = tuple(each for each in (*player.former_names, player.name) if each != name)
        return self._with(evolve(player, name=seat_name(name), face=face, former_names=former_names))

    def without(self, player_id: str) -> Self:
        """Somebody always remains at this screen, if only with no name."""
        others = tuple(each for each in self.players if each.id != player_id)
        rest = evolve(self, players=others, removed=(*self.removed, player_id))
        return rest.with_new("", "") if all(each.is_guest for each in others) else rest

    def played_by(self, player_id: str) -> Self:
        player = self.with_id(player_id)
        return evolve(self._with(evolve(player, is_guest=False)), latest=player_id) if player else self

    def _with(self, changed: Player) -> Self:
        return evolve(self, players=tuple(changed if each.id == changed.id else each for each in self.players))

    # At a table

    def welcoming(self, setup: Setup) -> Self:
        """With everyone who has a name there. The first at this screen takes the place of a player with none."""
        household = self
        nameless = self.called("")
        for number in setup.own_seats_of(0):
            seat = setup.seats[number]
            face = household.free_face(seat.face)
            if nameless and seat_name(seat.name) and number == setup.own_seats_of(0)[0]:
                household = household.renamed(nameless.id, seat.name, face)
            elif seat_name(seat.name):
                household = household.with_new(seat.name, face)
        return household.with_guests_of(setup)

    def with_guests_of(self, setup: Setup) -> Self:
        """But for one who gave no name, and so goes by their face's."""
        household = self
        for seat in setup.seats:
            if seat.guest and seat.name not in ("", seat.face):
                household = household.with_new(seat.name, household.free_face(seat.face), is_guest=True)
        return household

    def players_at(self, setup: Setup) -> dict[int, Player]:
        """By their own seat. Nobody sits twice. Someone alone at this screen, with no name, is the first player."""
        seated: dict[int, Player] = {}
        own_seats = [number for number in setup.people if setup.seats[number].held_by is None]
        is_alone = len(setup.own_seats_of(0)) == 1
        for find in (self.called, self.known_as):
            for number in own_seats:
                name = setup.seats[number].name
                player = find(name) if name or is_alone else self.called(name)
                if player and number not in seated and player not in seated.values():
                    seated[number] = player
        return dict(sorted(seated.items()))

    def seated(self, setup: Setup) -> Setup:
        """With today's names and faces."""
        for number, player in self.players_at(setup).items():
            if setup.seats[number].name and not setup.seats[number].guest:
                setup = with_player(setup, number, player)
        return setup


def with_player(setup: Setup, number: int, player: Player) -> Setup:
    """At this screen. A bot who wore their face takes another."""
    seat = evolve(setup.seats[number], level=None, name=player.name, face=player.face, guest=0, held_by=None)
    return tidied(setup.with_seat(number, seat))


def players_file(library: Library) -> Path:
    return library.folder / "players.json"


def write_household(library: Library, household: Household) -> None:
    write_file(players_file(library), FORMAT, VERSION, household)


def read_household(library: Library) -> Household:
    """Raises `OSError`, or `Unreadable` with the cause."""
    try:
        household = read_file(players_file(library), FORMAT, VERSION, Household)
    except (FileNotFoundError, NotADirectoryError):
        return Household()
    players = household.players
    require(players, "players lists nobody")
    require(len({player.id for player in players}) == len(players), "two players have one id")
    require(len({as_seen(player.name) for player in players}) == len(players), "two players have one name")
    for player in players:
        require(player.name == seat_name(player.name), f"{player.name!r:.40} cannot be a name")
        require(player.face in ("", *REGULARS), f"unknown face {player.face!r:.40}")
    return household


def household_if_readable(library: Library) -> Household:
    """For whoever has no way to report trouble."""
    try:
        return read_household(library)
    except (OSError, Unreadable):
        return Household()


def enrol_guests(library: Library, setup: Setup) -> Household:
    """Trouble with the file stops no game, and one that cannot be read is left as it is."""
    try:
        before = read_household(library)
        after = before.with_guests_of(setup)
        if after != before:
            write_household(library, after)
    except (OSError, Unreadable):
        return household_if_readable(library).with_guests_of(setup)
    return after

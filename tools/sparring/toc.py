"""The TOC style: a shortlist of moves, each tried by playing the hand out on sampled positions."""

from functools import cache
from random import Random

from news import News

from tablee.api import Position, View

SHORTLIST = 8
WORK = 5000  # moves played on samples, for one real choice: about 600 ms
VICTORY = 200

# A pawn's worth, in points. The jack and the 2 make distance cheap, so being in play or parked counts for more.
IN_PLAY = 22
A_LAP = 34
BACK_DOOR = (11, 7, 7, 6, 2)  # on the base or just past it, a 4 leads to the garage
DOORSTEP = 5  # one card from the garage
DOORSTEP_SQUARES = 12
PARKED = {"g1": 72, "g2": 79, "g3": 84, "g4": 88}
# What a card is worth while it stays in the hand.
KEPT = {"A": 5, "K": 4, "3": 6, "X": 9, "4": 4, "7": 6, "J": 7, "2": 4}
ENTRY_CARDS = ("A", "K", "X")
ENTRY_GIFT = 15


class Track:
    """The worth of every place to every seat."""

    def __init__(self, players: int, side: int) -> None:
        self.teams = players // 2
        self.ring = players * side
        self.worth = [self.places(seat * side) for seat in range(players)]

    def places(self, base: int) -> dict[int | str, float]:
        worth = {"r": 0, **PARKED}
        for run in range(self.ring):
            bonus = BACK_DOOR[run] if run < len(BACK_DOOR) else DOORSTEP * (self.ring - run <= DOORSTEP_SQUARES)
            worth[(base + run) % self.ring] = IN_PLAY + A_LAP * run / self.ring + bonus
        return worth

    def signed(self, seat: int, owner: int, place: int | str) -> float:
        worth = self.worth[owner][place]
        return worth if (owner - seat) % self.teams == 0 else -worth / (self.teams - 1)

    def lead(self, seat: int, pawns: list[list]) -> float:
        return sum(self.signed(seat, owner, place) for owner, places in enumerate(pawns) for place in places)

    def gain(self, seat: int, move: str, owners: dict[int, int]) -> float:
        """The change in the seat's lead, less the card spent. `owners` tells whose pawn is on each square."""
        card, rank, hops = parsed(move)
        gain = -KEPT.get(card, 0)
        owners = dict(owners)
        for owner, start, end in hops:
            gain += self.signed(seat, owner, end) - self.signed(seat, owner, start)
            owners.pop(start, None)
            if rank == "J":
                return gain + self.signed(seat, owners[end], start) - self.signed(seat, owners[end], end)
            for square in self.swept(owner, start, end, owners) if rank == "7" else (end,):
                if square in owners:
                    gain -= self.signed(seat, owners.pop(square), square)
            if end not in PARKED:
                owners[end] = owner
        return gain

    def swept(self, owner: int, start: int | str, end: int | str, owners: dict[int, int]) -> list[int]:
        """The occupied squares that a 7 steps on."""
        if start in PARKED:
            return []
        mouth = owner * self.ring // len(self.worth) - 1
        length = ((mouth if end in PARKED else end) - start) % self.ring
        return [square for square in owners if (square - start) % self.ring <= length]

    def ranked(self, seat: int, moves: list[str], table: dict) -> list[str]:
        if moves[0].startswith("give"):
            return sorted(moves, key=lambda move: -self.gift(seat, move.split()[1], table))
        owners = {
            place: owner for owner, places in enumerate(table["pawns"]) for place in places if place not in PARKED
        }
        return sorted(moves, key=lambda move: -self.gain(seat, move, owners))

    def gift(self, seat: int, card: str, table: dict) -> float:
        """A spare entry card goes to a partner with nothing on the track; otherwise the dullest card does."""
        partner = table["pawns"][(seat + self.teams) % len(self.worth)]
        stranded = len(partner) < len(PARKED) and all(place in PARKED for place in partner)
        entries = sum(held in ENTRY_CARDS for held in table["hands"][seat])
        on_track = any(place not in PARKED for place in table["pawns"][seat])
        helps = stranded and card in ENTRY_CARDS and (entries > 1 or on_track)
        return ENTRY_GIFT * helps - KEPT.get(card, 0)


@cache
def parsed(move: str) -> tuple[str, str, list[tuple]]:
    """The card, the rank that it counts as, and each hop's owner, start and end."""
    _, *words = move.split()
    card, _, rank = (words or [""])[0].partition("=")
    hops = [hop.replace(":", "-").split("-") for hop in words[1:]]
    return card, rank or card, [tuple(int(part) if part.isdigit() else part for part in hop) for hop in hops]


class Shortlist:
    def __init__(self, seat: int, players: int) -> None:
        self.seat = seat
        self.players = players

    def hear(self, news: News) -> None:
        """The view is enough."""

    def choose(self, view: View, rng: Random) -> str:
        moves = view.moves()
        if len(moves) == 1:
            return moves[0]
        table = view.sample(rng).notation()
        track = Track(self.players, table.get("rules", {}).get("side", 15))
        totals = dict.fromkeys(track.ranked(self.seat, moves, table)[:SHORTLIST], 0.0)
        # The worse half drops out after each round, so that most of the work goes to the close calls.
        rounds = (len(totals) - 1).bit_length()
        for _ in range(rounds):
            work = 0
            while work < WORK / rounds:
                deal = rng.getrandbits(32)  # the same for every move, so that luck cancels out
                for move in totals:
                    lead, played = self.play_hand_out(track, view.sample(Random(deal)), move)
                    totals[move] += lead
                    work += played
            best = sorted(totals, key=totals.get, reverse=True)[: (len(totals) + 1) // 2]
            totals = {move: totals[move] for move in best}
        return next(iter(totals))

    def play_hand_out(self, track: Track, position: Position, move: str) -> tuple[float, int]:
        """The lead when the hand ends, and the work done, in which the sample counts as one move."""
        seat, played = self.seat, 1
        while True:
            position.play(seat, move)
            played += 1
            table = position.notation()
            if not position.due:
                return track.lead(self.seat, table["pawns"]) + (
                    VICTORY if self.seat in position.winners else -VICTORY
                ), played
            if is_new_hand(table, move):
                return track.lead(self.seat, table["pawns"]), played
            seat = position.due[0]
            moves = position.moves(seat)
            move = moves[0] if len(moves) == 1 else track.ranked(seat, moves, table)[0]


def is_new_hand(table: dict, last_move: str) -> bool:
    """With no swap to mark a deal, hands of one size with nothing to copy come near enough."""
    if last_move.startswith("give"):
        return False
    if table.get("rules", {}).get("swap") == "none":
        return table["last"] is None and len(set(map(len, table["hands"]))) == 1
    return table["swap"] is not None


STYLES = {"shortlist": Shortlist}

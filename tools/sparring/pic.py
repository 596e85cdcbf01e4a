"""The Pîc Assiettes styles. Each adds what a move does to the board to what it leaves in the hand."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from random import Random

from news import News
from readers import COLOURS, Watcher

from tablee.api import View

HAND = 5
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
SPECIALS = {"w": "wash", "x": "break"}
# A pile's worth to its top colour, by height. Low piles are soon covered, so they count for little until the end.
PILE = (0, 0.25, 1.3, 3.0, 4.3, 5.5)
ENDGAME_SQUARES = 8  # with fewer low piles than this, a pile tends to be worth its plates

Option = tuple[float, str, str, tuple[int, ...]]  # gain, move, tiles spent, squares


@cache
def lines(size: int, length: int) -> list[tuple[str, tuple[int, ...]]]:
    """Every line of that length: its name, and its squares counted row by row."""
    found = []
    for start in range(size * size):
        row, column = divmod(start, size)
        for down, across in DIRECTIONS if length > 1 else DIRECTIONS[:1]:
            cells = [(row + down * step, column + across * step) for step in range(length)]
            if all(0 <= index < size for index in cells[-1]):
                ends = dict.fromkeys(f"{chr(ord('a') + x)}{y + 1}" for y, x in (cells[0], cells[-1]))
                found.append(("-".join(ends), tuple(y * size + x for y, x in cells)))
    return found


def without(tiles: str, spent: str) -> str:
    for tile in spent:
        tiles = tiles.replace(tile, "", 1)
    return tiles


def takes(market: str, hand: str) -> list[str]:
    return sorted({"".join(take) for take in combinations(sorted(market), min(len(market), HAND - len(hand)))})


def after(piles: list[str], spent: str, squares: tuple[int, ...]) -> list[str]:
    piles = list(piles)
    for square in squares:
        piles[square] = {"w": "", "x": piles[square][:-1]}.get(spent, piles[square] + spent[0])
    return piles


class Lookahead:
    """Looks one move ahead, buries the colour that it suspects, and keeps its own colour and long runs in hand."""

    OWN_RUN = (0, 0.7, 2.2, 5.0, 8.0, 11.0)  # the worth of so many plates in hand
    OTHER_RUN = (0, 0.0, 0.5, 1.7, 3.0, 4.0)
    SPECIAL = 1.3

    def __init__(self, seat: int, players: int) -> None:
        self.seat = seat
        self.watchers = {rival: Watcher(rival) for rival in range(players) if rival != seat}

    def hear(self, news: News) -> None:
        for watcher in self.watchers.values():
            watcher.hear(news)

    def choose(self, view: View, rng: Random) -> str:
        table = view.sample(rng).notation()
        self.survey(table)
        if table["phase"] == "take":
            return "take " + max(takes(self.market, self.hand), key=lambda take: self.take_worth(self.hand, take))
        options = list(self.options(self.piles, self.hand))
        rng.shuffle(options)
        return self.pick(options) if options else "pass"

    def survey(self, table: dict) -> None:
        self.size = len(table["board"])
        self.piles = [pile for row in table["board"] for pile in row]
        self.own = table["waiters"][self.seat]
        self.hand = table["hands"][self.seat]
        self.market = table["market"]
        self.is_last_turn = table["passed"] is not None
        low_piles = sum(max(0, 2 - len(pile)) for pile in self.piles)
        self.time_left = (
            0 if self.is_last_turn else min(1, (low_piles + 2) / ENDGAME_SQUARES, (len(table["bag"]) + 3) / 10)
        )
        self.heights = [steep * self.time_left + height * (1 - self.time_left) for height, steep in enumerate(PILE)]
        suspicions = [watcher.suspicion(self.own) for watcher in self.watchers.values()]
        self.liking = {colour: -sum(odds.get(colour, 0) for odds in suspicions) / len(suspicions) for colour in COLOURS}
        self.liking[self.own] = 1

    def pile_worth(self, pile: str) -> float:
        return self.liking[pile[-1]] * self.heights[len(pile)] if pile else 0

    def options(self, piles: list[str], hand: str) -> Iterator[Option]:
        worths = [self.pile_worth(pile) for pile in piles]
        for tile, held in Counter(hand).items():
            if tile in SPECIALS:
                for name, (square,) in lines(self.size, 1):
                    if piles[square]:
                        left = piles[square][:-1] if tile == "x" else ""
                        yield self.pile_worth(left) - worths[square], f"{SPECIALS[tile]} {name}", tile, (square,)
                continue
            for length in range(1, held + 1):
                gains = {
                    square: self.pile_worth(pile + tile) - worths[square]
                    for square, pile in enumerate(piles)
                    if len(pile) < length
                }
                for name, squares in lines(self.size, length):
                    if all(square in gains for square in squares):
                        yield sum(map(gains.get, squares)), f"lay {tile} {name}", tile * length, squares

    def hand_worth(self, hand: str) -> float:
        worth = 0.0
        for tile, held in Counter(hand).items():
            if tile in SPECIALS:
                worth += self.SPECIAL * held
            elif tile == self.own:
                worth += self.OWN_RUN[held]
            else:
                worth += self.OTHER_RUN[held] * (1 + self.liking[tile])
        return worth

    def take_worth(self, hand: str, take: str) -> float:
        return self.hand_worth(hand + take)

    def scored(self, options: list[Option]) -> list[tuple[float, Option]]:
        """Best first, each with the hand that it leads to."""
        kept = {}
        for spent in {option[2] for option in options}:
            hand = without(self.hand, spent)
            kept[spent] = self.time_left * max(self.take_worth(hand, take) for take in takes(self.market, hand))
        return sorted(((option[0] + kept[option[2]], option) for option in options), key=lambda pair: -pair[0])

    def pick(self, options: list[Option]) -> str:
        return self.scored(options)[0][1][1]


class Ambusher(Lookahead):
    """Hides its colour until late, and raises piles for its own long runs."""

    OWN_RUN = (0, 1.0, 3.0, 6.5, 10.0, 12.0)
    HIDDEN_UNTIL = 0.5  # the share of squares still empty
    SPRING = 4  # a run that long is laid at any time
    SHYNESS = 5.0
    AMBUSH = 0.4  # the weight of its own next lay
    CANDIDATES = 14

    def pick(self, options: list[Option]) -> str:
        is_early = self.piles.count("") > self.HIDDEN_UNTIL * len(self.piles)

        def shyness(spent: str) -> float:
            return self.SHYNESS * (is_early and spent[0] == self.own and len(spent) < self.SPRING)

        def with_ambush(pair: tuple[float, Option]) -> float:
            score, (_, _, spent, squares) = pair
            run = self.own * without(self.hand, spent).count(self.own)
            follow_up = max((option[0] for option in self.options(after(self.piles, spent, squares), run)), default=0)
            return score + self.AMBUSH * self.time_left * follow_up

        shy = [(gain - shyness(spent), move, spent, squares) for gain, move, spent, squares in options]
        return max(self.scored(shy)[: self.CANDIDATES], key=with_ambush)[1][1]


class Spoiler(Lookahead):
    """Lays its colour openly, allows for the next player's known tiles, and takes what they would want."""

    OWN_RUN = (0, 0.6, 1.9, 4.2, 6.8, 9.0)
    DENIAL = 0.6
    CAUTION = 0.6  # the weight of the reply
    CANDIDATES = 10

    def next_player(self) -> Watcher:
        return self.watchers[(self.seat + 1) % (len(self.watchers) + 1)]

    def take_worth(self, hand: str, take: str) -> float:
        known = self.next_player().known
        wanted = sum(
            -self.liking[tile] * (1 + known.count(tile) / 2) for tile in take if tile in COLOURS and tile != self.own
        )
        return self.hand_worth(hand + take) + self.DENIAL * wanted

    def pick(self, options: list[Option]) -> str:
        known = "" if self.is_last_turn else self.next_player().known

        def with_reply(pair: tuple[float, Option]) -> float:
            score, (_, _, spent, squares) = pair
            replies = self.options(after(self.piles, spent, squares), known)
            return score + self.CAUTION * min([0, *(reply[0] for reply in replies)])

        return max(self.scored(options)[: self.CANDIDATES], key=with_reply)[1][1]


STYLES = {"lookahead": Lookahead, "ambusher": Ambusher, "spoiler": Spoiler}

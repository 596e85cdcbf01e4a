"""Ways to guess a Pîc Assiettes player's colour from their public moves."""

from collections import Counter
from math import exp

from news import Move, News, news_of

COLOURS = "RGBYP"
TURNS_WATCHED = 5
SPECIAL_TILES = {"wash": "w", "break": "x"}
DOUBT = 2.0  # the lead, in a reader's points, that makes a colour e times likelier


def plates_by_top(board: list[list[str]]) -> Counter:
    return Counter(pile[-1] for row in board for pile in row for _ in pile)


class Watcher:
    """Tallies one seat's moves by colour."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.turns = 0
        self.gained = Counter()  # plates under the colour, net
        self.laid = Counter()  # plates
        self.lays = Counter()  # turns
        self.taken = Counter()
        self.known = ""  # the tiles seen taken and not yet played

    def hear(self, news: News) -> None:
        if news.seat != self.seat:
            return
        verb, *words = news.words
        if verb == "take":
            self.taken.update(words[0])
            self.known += words[0]
            return
        self.turns += 1
        before, after = plates_by_top(news.before["board"]), plates_by_top(news.after["board"])
        self.gained.update(after)
        self.gained.subtract(before)
        if verb == "lay":
            plates = after.total() - before.total()
            self.laid[words[0]] += plates
            self.lays[words[0]] += 1
            self.known = self.known.replace(words[0], "", plates)
        elif verb in SPECIAL_TILES:
            self.known = self.known.replace(SPECIAL_TILES[verb], "", 1)

    def plain(self, colour: str) -> float:
        """The colour that gains, and is taken."""
        return self.gained[colour] + self.taken[colour]

    def sly(self, colour: str) -> float:
        """The colour that gains, yet is seldom laid."""
        return self.gained[colour] - self.laid[colour] - self.lays[colour]

    def suspicion(self, ruled_out: str) -> dict[str, float]:
        """Each colour's chance. The seat may be playing openly or slyly, so the readers count equally."""
        chances = {colour: 0.0 for colour in COLOURS if colour != ruled_out}
        for reader in READERS.values():
            odds = {colour: exp(reader(self, colour) / DOUBT) for colour in chances}
            for colour in chances:
                chances[colour] += odds[colour] / sum(odds.values()) / len(READERS)
        return chances


READERS = {"plain": Watcher.plain, "sly": Watcher.sly}


def readings(moves: list[Move], seat: int) -> dict[str, float]:
    """In a duel, whether each reader in the rival's seat names this seat's colour. Ties are split."""
    rival = 1 - seat
    watcher = Watcher(seat)
    for move in moves:
        if watcher.turns == TURNS_WATCHED and move.seat == rival:
            break
        watcher.hear(news_of(move, rival))
    waiters = moves[0].before["waiters"]
    hits = {}
    for name, reader in READERS.items():
        points = {colour: reader(watcher, colour) for colour in COLOURS if colour != waiters[rival]}
        named = [colour for colour in points if points[colour] == max(points.values())]
        hits[name] = (waiters[seat] in named) / len(named)
    return hits

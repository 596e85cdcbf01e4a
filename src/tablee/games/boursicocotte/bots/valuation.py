"""What animals are worth to a farmer, in points and in money."""

from typing import Final

from tablee.games.boursicocotte.bots.temper import Temper
from tablee.games.boursicocotte.rules.engine import DONKEY, FAMILY, SPECIES, VALUES, Engine
from tablee.games.boursicocotte.rules.purse import total

_DONKEY_MONEY_TO_COME: Final = [0, 500, 700, 800, 850]
_ANIMALS: Final = 40.0


class Outlook:
    """The table as one temper sees it. It holds until an animal changes hands."""

    def __init__(self, engine: Engine, temper: Temper, blur: float = 1.0) -> None:
        self.engine = engine
        self.temper = temper
        self.blur = blur  # how much larger than they are the rivals' purses seem to the seat to play
        self.ripe = 0  # a bit for each species that has left the pile, so that trades alone can complete it
        for animal in range(SPECIES):
            out = 0
            for seat in range(engine.players):
                out += engine.held(seat, animal)
            if out == FAMILY:
                self.ripe |= 1 << animal
        left = float(len(engine.pile))
        self.time = 1.0 if engine.until_families else min(1.0, (left + 0.2) / temper.horizon)
        self.ripe_time = 1.0 if engine.until_families else min(1.0, (left + temper.ripeness) / temper.horizon)
        self.money_to_come = temper.foresight * _DONKEY_MONEY_TO_COME[engine.pile.count(DONKEY)]
        self.mean_purse = engine.money_in_play() / engine.players

    def odds(self, animal: int, held: int) -> float:
        """Of completing the family."""
        if held == FAMILY:
            return 1.0
        return self.temper.odds[held] * (self.ripe_time if self.ripe >> animal & 1 else self.time)

    def farm(self, seat: int) -> "Farm":
        return Farm(self, seat)


class Farm:
    """One seat's prospects."""

    def __init__(self, outlook: Outlook, seat: int) -> None:
        engine = outlook.engine
        temper = outlook.temper
        self.outlook = outlook
        self.seat = seat
        self.cash = int(total(engine.purses[seat]) * (1.0 if seat == engine.actor else outlook.blur))
        self.families = temper.hope * outlook.time
        self.worth = temper.ambition * outlook.time
        self.chances = float(len(engine.pile))  # to spend money well
        for animal in range(SPECIES):
            held = engine.held(seat, animal)
            if held:
                odds = outlook.odds(animal, held)
                self.families += odds
                self.worth += odds * VALUES[animal]
                if held < FAMILY and outlook.ripe >> animal & 1:
                    self.chances += temper.reserve * (1.0 if engine.until_families else outlook.ripe_time)

    def points(self, animal: int, change: int) -> float:
        """How the likely score would move with that many more, or fewer, of the animal."""
        held = self.outlook.engine.held(self.seat, animal)
        odds = self.outlook.odds(animal, held)
        other_families = self.families - odds
        other_worth = self.worth - odds * VALUES[animal]
        return (self.outlook.odds(animal, held + change) - odds) * (VALUES[animal] * (other_families + 1) + other_worth)

    def means(self) -> float:
        return self.cash + self.outlook.money_to_come + self.outlook.temper.envy * self.outlook.mean_purse + 1.0

    def buying_power(self) -> float:
        """The points that its means could still buy. Money scores nothing, so it cheapens as time runs out."""
        return self.outlook.temper.thrift * self.chances / _ANIMALS + 1.0

    def price(self, stake: float) -> float:
        """The money that the seat would give for these points."""
        return self.means() * stake / (stake + self.buying_power())

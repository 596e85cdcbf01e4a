"""How a farmer plays. `tempers.py` holds the numbers."""


class Temper:
    def __init__(self, numbers: dict[str, float]) -> None:
        # Valuing animals
        self.odds = [0.0, numbers["odds_1"], numbers["odds_2"], numbers["odds_3"]]  # of a family, by how many are held
        self.horizon = numbers["horizon"]  # the size of the pile from which there is time for any family
        self.ripeness = numbers["ripeness"]  # the cards that it adds to the pile, that a species is all out
        self.hope = numbers["hope"]  # the families expected from animals that are still to come
        self.ambition = numbers["ambition"]  # and their points
        self.spite = numbers["spite"]  # how much a rival's loss counts, against one's own gain

        # Valuing money
        self.thrift = numbers["thrift"]  # the points that a whole purse could still buy at the start of the game
        self.foresight = numbers["foresight"]  # how much the donkeys' money counts before it has come
        self.envy = numbers["envy"]  # and how much the table's money counts as one's own
        self.reserve = numbers["reserve"]  # the auctions that each trade to come is worth saving for

        # At an auction
        self.bidding = numbers["bidding"]  # how far to go, against the fair price
        self.leap = numbers["leap"]  # the share of the way there that one bid goes
        self.keeping = numbers["keeping"]
        self.needling = numbers["needling"]  # the chance of a bid made only for the seller to pay
        self.needle = numbers["needle"]  # its size, against what the seller should give
        self.overbidding = numbers["overbidding"]  # the chance of making such a bid without the money
        self.watchfulness = numbers["watchfulness"]  # and of noticing a rival's

        # In a trade
        self.offering = numbers["offering"]  # the most to put down, against the fair price
        self.countering = numbers["countering"]
        self.expected_offer = numbers["expected_offer"]  # from a rival, against their fair price
        self.expected_counter = numbers["expected_counter"]
        self.margin = numbers["margin"]  # the most to put down, against what is expected
        self.yielding = numbers["yielding"]  # and the least that is worth trying: below it, take the money
        self.bluffing = numbers["bluffing"]  # the share of offers that are next to nothing
        self.greed = numbers["greed"]  # how much the money that changes hands counts, in choosing a trade
        self.daring = numbers["daring"]  # how much more than is expected makes an even chance

        # Between an auction and a trade
        self.patience = numbers["patience"]  # the points that a trade must promise, with a whole pile
        self.haste = numbers["haste"]  # and the more, when ahead at the last animal
        self.stalling = numbers["stalling"]  # or the fewer, when not

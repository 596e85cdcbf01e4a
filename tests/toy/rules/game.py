from attrs import define, frozen

from tablee.rules.contract import NO_EXTRAS, Event, Game, Move, Refusal, Result, State, UnreadableMove, View, knows

CARDS = "123456789"
HAND = 3


@frozen
class Lay(Move):
    card: str

    def __str__(self):
        return f"lay {self.card}"


@frozen
class Laid(Event):
    seat: int
    card: str


@frozen
class NotHeld(Refusal):
    card: str


@frozen
class HighCardView(View):
    hands: tuple[str | None, ...]
    laid: str  # seat 0 always leads


@define
class HighCardState(State):
    hands: list[str]
    laid: str = ""

    @property
    def players(self):
        return len(self.hands)

    def actors(self):
        return (len(self.laid) % 2,) if any(self.hands) else ()

    def result(self):
        if self.actors():
            return None
        leads_won = sum(lead > reply for lead, reply in zip(self.laid[::2], self.laid[1::2], strict=True))
        return Result((leads_won, HAND - leads_won))

    def copy(self):
        return HighCardState(self.hands.copy(), self.laid)

    def _check(self, seat, move, finished):
        return None if move.card in self.hands[seat] else NotHeld(move.card)

    def moves(self, seat):
        return [Lay(card) for card in self.hands[seat]]

    def apply(self, seat, move, chance):
        self.hands[seat] = self.hands[seat].replace(move.card, "")
        self.laid += move.card
        return [Laid(seat, move.card)]

    def view(self, viewer):
        hands = tuple(hand if knows(viewer, seat) else None for seat, hand in enumerate(self.hands))
        return HighCardView(viewer, self.actors(), self.result(), hands, self.laid)

    def position(self):
        return {"game": "toy", "hands": self.hands.copy(), "laid": self.laid}


class HighCard(Game):
    id = "toy"
    player_counts = (2,)
    default_players = 2
    view_type = HighCardView
    event_types = (Laid,)

    def start(self, players, options, chance, extras=NO_EXTRAS):
        pack = "".join(chance.shuffled(CARDS))
        return HighCardState([pack[:HAND], pack[HAND : 2 * HAND]])

    def read_position(self, position, chance):
        return HighCardState(list(position["hands"]), position["laid"])

    def sample(self, view, rng):
        seen = view.laid + "".join(filter(None, view.hands))
        unseen = [card for card in CARDS if card not in seen]
        rng.shuffle(unseen)
        hands = []
        for seat, hand in enumerate(view.hands):
            size = HAND - len(view.laid[seat::2])
            hands.append("".join(unseen.pop() for _ in range(size)) if hand is None else hand)
        return HighCardState(hands, view.laid)

    def parse_move(self, text):
        card = text.removeprefix("lay ")
        return Lay(card) if card in list(CARDS) else UnreadableMove(text)


GAME = HighCard()

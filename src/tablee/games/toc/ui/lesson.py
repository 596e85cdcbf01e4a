from tablee.text.language import _
from tablee.ui.table.lesson import Instruction, Lesson

FIRST_DEAL = ("K 2 Q 6", "5 9 Q J", "2 3 5 J", "K 8 6 10")  # a hand for each seat
SECOND_DEAL = ("A 4 5 6", "8 9 10 Q", "5 2 7 8", "10 J Q 4")


def _in_dealing_order(deal: tuple[str, ...]) -> list[str]:
    hands = [hand.split() for hand in deal]
    return [card for one_each in zip(*hands, strict=True) for card in one_each]


POSITION = {
    "game": "toc",
    "pawns": [["g4", "g3"], [25], ["g4", "g3", "g2", 1], []],
    "hands": [["8", "9"], [], [], []],
    "turn": 0,
    "dealer": 3,
    "pack": _in_dealing_order(FIRST_DEAL) + _in_dealing_order(SECOND_DEAL),
}
RIVAL_MOVES = (
    *("1 give 9", "2 give J", "3 give 10"),
    *("1 play 5 1:25-30", "2 play 2 2:1-3", "3 play K 3:r-45"),
    *("1 fold", "2 play 3 2:3-6", "3 play 8 3:45-53"),
    *("2 play 5 2:6-11", "3 play 6 3:30-36"),
    *("2 play 6 2:11-17", "3 play 9 3:36-g1"),
    *("1 give 8", "2 give 7", "3 give 10"),
    *("1 fold", "2 play 5 2:17-22", "3 fold", "2 play 6 2:22-28", "2 play 2 2:28-g1"),
)


def lesson() -> Lesson:
    instructions = [
        Instruction(
            _(
                "You play red, and your partner sits opposite. "
                "Bring all your pawns round the track into your garages. Two of yours are still to come."
            ),
            about=("face:2", "team:0"),
        ),
        Instruction(
            _(
                "It takes an ace (A) or a king (R) to enter a pawn. You have no pawn on the track and no card"
                " that could enter one, so fold."
            ),
            "fold",
        ),
        Instruction(
            _("After each deal, partners swap one card. Drag the 6 to your partner."),
            "card:60",
            "partner",
            equivalents=("partner:name",),
        ),
        Instruction(
            _("A king! Drag it onto a pawn in your reserve, to enter that pawn on your base."),
            "card:K0",
            "pawn:2",
            equivalents=("pawn:3", "base", "to:0"),
            twins=("pawn:2", "pawn:3"),
        ),
        Instruction(
            _(
                "A 2 can jump to the square opposite, and landing on a pawn eats it. "
                "Drag your pawn there: the card is picked for you."
            ),
            "pawn:2",
            "to:30",
        ),
        Instruction(
            _("The jack (V) swaps two pawns. Drag your pawn onto the yellow one, which stands close to your garage."),
            "pawn:2",
            "to:53",
        ),
        Instruction(
            _(
                "The garage takes an exact count, and 12 is too far. "
                "With a pawn out and nothing to play, discard one card."
            ),
            "card:Q0",
            "discards",
        ),
        Instruction(
            _("A new deal, and a new swap: give the 6 again."), "card:60", "partner", equivalents=("partner:name",)
        ),
        Instruction(
            _("Enter your last pawn with the ace. On its own base a pawn is safe, and bars the way."),
            "card:A0",
            "pawn:3",
            equivalents=("base", "to:0"),
            twins=("pawn:3",),
        ),
        Instruction(
            _(
                "A 4 goes backwards, which from your base is the short way to the garage. Drag that pawn back"
                " 4 squares."
            ),
            "pawn:3",
            "to:56",
            equivalents=("pawn:3",),
            twins=("card:40",),
        ),
        Instruction(
            _("Most cards simply advance. Drag the 5 onto the pawn behind."),
            "card:50",
            "pawn:2",
            equivalents=("to:58",),
            twins=("pawn:2",),
        ),
        Instruction(
            _(
                "Every card prints its power: a 3 can copy the last card, and a 10 skips the next player. "
                "Once your own four pawns are parked, you move your partner’s."
            )
        ),
        Instruction(
            _("A 7 can be shared between pawns, and eats whatever it passes. Move the leading pawn 3 squares…"),
            "pawn:2",
            "to:g2",
        ),
        Instruction(
            _("…and the last 4 with the other. Your partner is already home, so that wins the game."), "pawn:3", "to:g1"
        ),
    ]
    return Lesson(POSITION, RIVAL_MOVES, instructions)

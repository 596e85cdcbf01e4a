from tablee.text.language import _
from tablee.ui.table.lesson import Instruction, Lesson

POSITION = {
    "game": "boursicocotte",
    "ending": "pile",
    "turn": 0,
    "pile": ["hen", "cow", "donkey", "pig"],
    "animals": [
        {"cow": 3, "horse": 2, "pig": 3, "dog": 1, "cat": 1},
        {"horse": 2, "dog": 3, "sheep": 4, "hen": 3, "donkey": 1},
        {"cat": 3, "goat": 4, "donkey": 2, "goose": 4},
    ],
    "money": [[0, 10, 10, 50, 100, 200], [0, 10, 10, 50, 100, 100], [0, 10, 10, 50, 100]],
    "skips": [],
}
RIVAL_MOVES = (
    *("1 bid 50", "2 pass", "1 pay 50"),
    *("1 auction", "2 bid 20", "2 pass", "1 sell"),
    "2 trade 0 cat 1 0 50",
    *("1 counter 100", "1 counter 100"),
    "1 trade 0 dog 1 0 10",
    *("2 auction", "1 pass"),
    *("1 bid 50", "2 pass"),
)


def lesson() -> Lesson:
    instructions = [
        Instruction(
            _(
                "Only a whole family of four is worth points. Add their values, then multiply by how many families "
                "you have. You are close with cows, pigs and horses, and four animals are left to sell."
            ),
            about=("pen:0:pig", "pen:0:cow", "pen:0:horse"),
        ),
        Instruction(
            _("On your turn, hold an auction or force a trade. Start with an auction: drag the top card to the block."),
            "pile:0",
            "block",
        ),
        Instruction(
            _(
                "As the seller you do not bid: you take the best bid, or pay it to keep the animal. "
                "You have no use for a hen, so sell."
            ),
            "sell",
        ),
        Instruction(
            _(
                "Your fourth cow is up for sale! Raise your paddle. You may even bid more than you hold, but a "
                "bluffer who is caught misses a turn."
            ),
            "paddle",
        ),
        Instruction(
            _("It is yours for 30. No change is ever given, and your 10s are not enough: drag a 50 into the tray."),
            "note:50",
            "tray",
        ),
        Instruction(_("Pay, and the family is whole."), "confirm"),
        Instruction(
            _(
                "A rival challenges you for your cat, with a hidden offer. "
                "One cat is no use to you: take the money unseen."
            ),
            "accept",
        ),
        Instruction(_("Now force a trade of your own: drag your horses onto your rival’s."), "pen:0:horse", "farm:1"),
        Instruction(
            _(
                "The higher secret offer takes the animals, and the two offers are swapped. "
                "Put the 100 in the envelope."
            ),
            "note:100",
            "tray",
        ),
        Instruction(
            _("Make the offer. Your rival sees only how many notes it has, which is what the 0s are for."), "confirm"
        ),
        Instruction(_("A tie, so you both offer again. This time, put in the 200."), "note:200", "tray"),
        Instruction(_("Make the offer."), "confirm"),
        Instruction(
            _("Your rival wants a fourth dog. Counter, to stop that family: put a 50 in the envelope."),
            "note:50",
            "tray",
        ),
        Instruction(_("Send your counter-offer."), "confirm"),
        Instruction(
            _("Each donkey brings everyone money. You have no use for this one: pass, which leaves the auction."),
            "pass",
        ),
        Instruction(_("The game ends with the last animal. Put it up for auction."), "pile:0", "block"),
        Instruction(_("It is your fourth pig! Keep it, by paying the top bidder their own price."), "keep"),
        Instruction(
            _("One click pays the cheapest way. Money left at the end scores nothing."),
            "cheapest",
        ),
    ]
    return Lesson(POSITION, RIVAL_MOVES, instructions)

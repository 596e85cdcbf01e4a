from tablee.text.language import _
from tablee.ui.table.lesson import Instruction, Lesson

POSITION = {
    "game": "pic",
    "board": [["B", "GB", "Y", ""], ["YGBB", "P", "G", "Y"], ["RRB", "Y", "P", "G"], ["G", "P", "Y", "PY"]],
    "waiters": "RB",
    "hands": ["RRRwx", "BBGGY"],
    "market": "RGY",
    "bag": "",
    "turn": 0,
    "phase": "lay",
    "passed": None,
}
RIVAL_MOVES = ("1 lay B b4-c4", "1 lay Y a2", "1 lay G c2-d2", "1 pass")
OTHER_REDS = ("hand:R1", "hand:R2")


def lesson() -> Lesson:
    confirm = Instruction(_("Confirm your move."), "confirm")
    instructions = [
        Instruction(
            _(
                "Your secret colour is red. At the end, you collect every pile with red on top. "
                "We join this game near its end."
            ),
            about=("waiter:0", "standing:R"),
        ),
        Instruction(
            _(
                "First, try something forbidden: drag a red plate onto the pile of 4. "
                "The table always says why it refuses."
            ),
            "hand:R0",
            "a2",
            twins=OTHER_REDS,
        ),
        Instruction(
            _("Plates are laid in straight lines of one colour. A line must be longer than the tallest pile under it.")
        ),
        Instruction(
            _("Your three red plates can cover piles of 1 or 2. Start a line: drag one to a1."),
            "hand:R0",
            "a1",
            twins=OTHER_REDS,
        ),
        Instruction(
            _("Now drag that plate along to c1, to stretch it into a line. Rows, columns and diagonals all count."),
            "plate:a1:1",
            "c1",
        ),
        Instruction(
            _("Red would now hold 7 plates. Nothing is played until you confirm it, so press the button."),
            "confirm",
            about=("standing:R",),
        ),
        Instruction(
            _("After playing, you fill your rack back to 5 from the market. Click the red plate."),
            "market:R0",
            "rack",
        ),
        Instruction(_("Only two tiles are left, so take them both."), "take"),
        Instruction(
            _("Your rival seems fond of blue. Your express wash removes a whole pile: use it on the blue pile of 4."),
            "hand:w0",
            "a2",
        ),
        confirm,
        Instruction(
            _(
                "Your rival has put a yellow where you washed. Your broken plate removes just a top plate: "
                "uncover the two reds under the blue on a3."
            ),
            "hand:x0",
            "a3",
        ),
        confirm,
        Instruction(
            _("One plate is enough on an empty square. You may lay any colour, but yours scores: lay red on d1."),
            "hand:R0",
            "d1",
        ),
        confirm,
        Instruction(
            _(
                "Your rival could not play, so this is the last turn. "
                "Single plates cannot cover a pile, so you must pass too."
            ),
            "pass",
        ),
    ]
    return Lesson(POSITION, RIVAL_MOVES, instructions)

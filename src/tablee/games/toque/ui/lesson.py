from tablee.text.language import _, current_language
from tablee.ui.table.lesson import Instruction, Lesson

RACKS = (
    "soupe tarte oeil grenouille limace framboise carotte riz beurre fondant dore au-four",
    "gateau sucette chocolat fraise guimauve pizza ail tofu pain lait noir en-conserve",
    "fondue gratin pomme-de-terre lardon saucisse banane orange aneth miel rose cru a-emporter",
)
POSITION = {
    "game": "toque",
    "phase": "cook",
    "turn": 0,
    "rounds": 2,
    "racks": [rack.split() for rack in RACKS],
    "themes": ["sorcieres", "anniversaire", "ski"],
    "deck": ["espace"],
}
RIVAL_MOVES = {
    "fr": (
        "1 serve [gateau] au [chocolat] et aux [fraise]s; [sucette] à la [guimauve]",
        "2 serve [fondue] aux [lardon]s; [gratin] de [pomme-de-terre]s",
    ),
    "en": (
        "1 serve [chocolat] [gateau] with [fraise]s; [guimauve] [sucette]",
        "2 serve [fondue] with [lardon]s; [pomme-de-terre] [gratin]",
    ),
}


def lesson() -> Lesson:
    language = current_language()
    instructions = [
        Instruction(
            _(
                "This theme is your secret. Cook a menu that lets the others guess it: each right guess "
                "scores a point for you, and one for the guesser."
            ),
            about=("secret",),
        ),
        Instruction(
            _("What would witches eat? Start a dish: drag the soup onto your slate."), "tile:soupe", "new-dish"
        ),
        Instruction(_("Drop the frog just after it."), "tile:grenouille", "line:0:1"),
        Instruction(_("Click the + between them to chalk a link word."), "gap:0:1"),
        Instruction(
            _("Pick a suggestion, or type your own. Only link words are allowed, such as “of” or “with”."),
            "chalk:0:1:",
        ),
        Instruction(_("Click the frog to make it plural."), "tile:grenouille"),
        Instruction(_("Each line is a dish. Drop the slug below to start another."), "tile:limace", "new-dish"),
        Instruction(
            _(
                "A menu needs 4 tiles or more. Drop “oven-baked” after the slug. A tile’s tint only says what"
                " kind of word it is."
            ),
            "tile:au-four",
            "line:1:1",
        ),
        Instruction(
            _("Serve! The themes are then shuffled and turned up, and each cook presents their menu."), "serve"
        ),
        Instruction(
            _(
                "Now guess the others. Cake and lollipops sound like a birthday: drag that theme’s "
                "token onto their slate."
            ),
            "token:2",
            "slate:1",
            twins=("theme:2",),
        ),
        Instruction(
            _(
                "Fondue and potatoes suggest skiing: drag token 4 onto that slate. With 3 cooks, one theme is"
                " an intruder that nobody cooked for."
            ),
            "token:4",
            "slate:2",
            twins=("theme:4",),
        ),
        Instruction(
            _("The small discs are the others’ votes, face down. Vote, and they are revealed slate by slate."), "vote"
        ),
        Instruction(_("Between rounds, keep your unused tiles or swap them all. Keep these."), "keep:0"),
    ]
    return Lesson(POSITION | {"lang": language}, RIVAL_MOVES[language], instructions)

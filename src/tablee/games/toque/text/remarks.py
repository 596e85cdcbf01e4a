"""What a chef says of a vote: what it noticed, then its verdict."""

from tablee.games.toque.bots.reasons import Reason
from tablee.games.toque.rules.grammar import shown_word
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Menu
from tablee.games.toque.text.wording import theme_title
from tablee.text.language import _, listed, typeset


def remark_number(game_round: int, players: int, cook: int, voter: int) -> int:
    """Counts the votes on other people's slates, from 0."""
    slate = (game_round - 1) * players + cook
    return slate * (players - 1) + voter - (voter > cook)


def remark_text(reason: Reason, menu: Menu, lexicon: Lexicon, number: int = 0) -> str:
    """The lengths of the lists are different primes, so the same two halves meet only once in 323 remarks."""
    openings = _observations(_clues(reason, menu, lexicon)) if reason.tiles else _shrugs()
    verdicts = _verdicts(theme_title(reason.theme, lexicon))
    return f"{openings[number % len(openings)]} {verdicts[number % len(verdicts)]}"


def _clues(reason: Reason, menu: Menu, lexicon: Lexicon) -> str:
    """They are quoted, since an adjective cannot stand alone."""
    shown = {
        magnet.tile: typeset(shown_word(dish, index, lexicon), lexicon.lang)
        for dish in menu.dishes
        for index, magnet in enumerate(dish.magnets)
    }
    words = listed(_("“{word}”", word=shown[tile]) for tile in reason.tiles)
    return _("the lack of {words}", words=words) if reason.without else words


def _observations(words: str) -> tuple[str, ...]:
    return (
        _("I see {words}.", words=words),
        _("Well, well: {words}.", words=words),
        _("I notice {words}.", words=words),
        _("Aha, {words}!", words=words),
        _("My evidence: {words}.", words=words),
        _("Look: {words}.", words=words),
        _("Hard to miss {words}.", words=words),
        _("I am going by {words}.", words=words),
        _("Hmm, {words}…", words=words),
        _("I keep coming back to {words}.", words=words),
        _("Why else {words}?", words=words),
        _("I spy {words}.", words=words),
        _("Oh, {words}!", words=words),
        _("It all hangs on {words}.", words=words),
        _("Just think: {words}.", words=words),
        _("There it is: {words}.", words=words),
        _("I take note of {words}.", words=words),
    )


def _shrugs() -> tuple[str, ...]:
    return (
        _("No clear clue."),
        _("Hard to say."),
        _("I had one token left."),
        _("Nothing stands out."),
        _("This is only a guess."),
        _("I am stumped."),
        _("What a puzzle!"),
        _("By elimination, then."),
        _("I have read it three times."),
        _("This one is beyond me."),
        _("Not much to go on."),
        _("Heads or tails…"),
        _("A mysterious menu."),
        _("I am in the dark."),
        _("No bell rings."),
        _("I will follow my nose."),
        _("One has to choose."),
    )


def _verdicts(theme: str) -> tuple[str, ...]:
    return (
        _("Sounds like “{theme}”.", theme=theme),
        _("I say “{theme}”.", theme=theme),
        _("“{theme}”, I think.", theme=theme),
        _("My token goes to “{theme}”.", theme=theme),
        _("Let it be “{theme}”.", theme=theme),
        _("“{theme}”, surely?", theme=theme),
        _("I will try “{theme}”.", theme=theme),
        _("My bet is “{theme}”.", theme=theme),
        _("So, “{theme}”.", theme=theme),
        _("I lean towards “{theme}”.", theme=theme),
        _("“{theme}” it is.", theme=theme),
        _("I choose “{theme}”.", theme=theme),
        _("Why not “{theme}”?", theme=theme),
        _("I vote for “{theme}”.", theme=theme),
        _("“{theme}”, if you ask me.", theme=theme),
        _("My verdict: “{theme}”.", theme=theme),
        _("I suspect “{theme}”.", theme=theme),
        _("Put me down for “{theme}”.", theme=theme),
        _("“{theme}”, final answer.", theme=theme),
    )

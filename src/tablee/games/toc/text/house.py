"""The house rules, in players' words."""

from tablee.rules.contract import Choice
from tablee.text.language import _, ngettext


def option_name(key: str) -> str:
    return {
        "teams": _("At 4 or 6 players"),
        "side": _("Between two bases"),
        "mouth": _("The garage opens"),
        "laps": _("At the garage"),
        "guard": _("A base protects"),
        "ace": _("The ace"),
        "two": _("The 2"),
        "three": _("The 3"),
        "four": _("The 4"),
        "five": _("The 5"),
        "seven": _("The 7"),
        "ten": _("The 10"),
        "king": _("The king"),
        "stuck": _("When stuck"),
        "jokers": _("Jokers"),
        "deal": _("The deal"),
        "swap": _("Partners"),
    }[key]


def choice_name(key: str, choice: Choice) -> str:
    if key == "side":
        return _("{count} squares", count=choice)
    if key == "mouth" and isinstance(choice, int) and choice:
        return ngettext("{count} square before the base", "{count} squares before the base", choice)
    if choice == "plain":
        return _("only goes forward")
    return {
        ("teams", "pairs"): _("in pairs"),
        ("teams", "solo"): _("each for themselves"),
        ("mouth", 0): _("on the base itself"),
        ("laps", "one"): _("a pawn must turn in"),
        ("laps", "free"): _("a pawn may go round again"),
        ("guard", "base"): _("any pawn of its colour"),
        ("guard", "fresh"): _("only a pawn that has just entered"),
        ("ace", "one"): _("enters, or goes 1"),
        ("ace", "eleven"): _("enters, or goes 1 or 11"),
        ("two", "jump"): _("may jump across the board"),
        ("three", "copy"): _("may copy the last card"),
        ("four", "back"): _("goes back"),
        ("four", "either"): _("goes back or forward"),
        ("five", "own"): _("moves your own pawn"),
        ("five", "any"): _("may push anyone’s pawn"),
        ("seven", "eats"): _("is shared freely, and eats on the way"),
        ("seven", "lands"): _("moves one pawn or two, and eats on landing"),
        ("ten", "skip"): _("skips the next player"),
        ("ten", "discard"): _("may make the next player discard"),
        ("king", "thirteen"): _("enters, or goes 13"),
        ("king", "enter"): _("only enters"),
        ("stuck", "book"): _("discard, or fold with no way to enter"),
        ("stuck", "discard"): _("discard one card"),
        ("stuck", "fold"): _("fold the whole hand"),
        ("jokers", "six"): _("only at 6 players"),
        ("jokers", "always"): _("always"),
        ("jokers", "never"): _("never"),
        ("deal", "pack"): _("5 cards, then 4 at a time"),
        ("deal", "countdown"): _("6, 5, 4, 3 and 2 cards, from two packs"),
        ("swap", "partner"): _("swap a card after each deal"),
        ("swap", "none"): _("swap no card"),
    }[key, choice]


def preset_name(preset: str) -> str:
    return {
        "nantes": "Nantes",
        "classic-french": _("Classic French"),
        "quebec-tock": _("Québec Tock"),
        "swiss-dog": _("Swiss Dog"),
        "dutch-keezen": _("Dutch Keezen"),
    }[preset]


def preset_help(preset: str) -> str:
    return {
        "nantes": _("15 squares a side. The 2 jumps across, the 3 copies and the 10 skips a player."),
        "classic-french": _(
            "18 squares a side. Plain 2, 3 and 10, an ace worth 1 or 11, and pawns may go round again."
        ),
        "quebec-tock": _("18 squares a side. The 5 pushes any pawn, and the 10 may force a discard."),
        "swiss-dog": _("16 squares a side. Jokers, a 4 that goes either way, and hands that shrink from 6 cards to 2."),
        "dutch-keezen": _("16 squares a side. The king only enters, the 7 splits in two, and no card is swapped."),
    }[preset]

"""The cards, and what each does under the rules in force."""

from tablee.games.toc.rules.box import JOKER, value_of
from tablee.games.toc.rules.house import HouseRules
from tablee.text.language import _


def card_index(card: str) -> str:
    """What a French card prints in its corner."""
    return {"J": "V", "Q": "D", "K": "R", JOKER: "Jk"}.get(card, card)


def card_name(card: str) -> str:
    names = {
        "A": _("an ace"),
        "8": _("an 8"),
        "J": _("a jack (V)"),
        "Q": _("a queen (D)"),
        "K": _("a king (R)"),
        JOKER: _("a joker"),
    }
    return names.get(card) or _("a {number}", number=card)


def use_text(card: str, rank: str | None) -> str:
    if rank is None or rank == card:
        return card_name(card)
    return _("{card} counted as {rank}", card=card_name(card), rank=card_name(rank))


def card_power(card: str, house: HouseRules) -> str:
    return special_power(card, house) or _("Forward {steps}", steps=value_of(card))


def special_power(card: str, house: HouseRules) -> str:
    """Empty for a card that only advances."""
    match card:
        case "A":
            return _("Enter, or forward 1") if house.ace == "one" else _("Enter, or go 1 or 11")
        case "2" if house.two == "jump":
            return _("Jump across, or forward 2")
        case "3" if house.three == "copy":
            return _("Copy, or forward 3")
        case "4":
            return _("Back 4") if house.four == "back" else _("Back or forward 4")
        case "5" if house.five == "any":
            return _("Forward 5, or push")
        case "7":
            return _("Share 7, eat on the way") if house.seven == "eats" else _("7 with one pawn or two")
        case "10" if house.ten == "skip":
            return _("Forward 10, skip a player")
        case "10" if house.ten == "discard":
            return _("Go 10, or force a discard")
        case "J":
            return _("Swap two pawns")
        case "K":
            return _("Enter, or forward 13") if house.king == "thirteen" else _("Enter a pawn")
    return _("Any card you like") if card == JOKER else ""

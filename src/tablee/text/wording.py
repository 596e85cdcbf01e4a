"""What each game must be able to say."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tablee.bots.contract import LEVELS
from tablee.bots.traits import Trait
from tablee.registry import part_of
from tablee.rules.contract import Choice, Event, GameOver, NoSuchSeat, NotYourTurn, Refusal, Result, UnreadableMove
from tablee.text.direction import END_ISOLATE, ISOLATE
from tablee.text.language import _, listed, ngettext
from tablee.text.lettering import Lettering

Names = Sequence[str]


class Wording(ABC):
    def option_name(self, key: str) -> str:
        raise KeyError(key)

    def option_help(self, key: str) -> str:
        return ""

    def choice_name(self, key: str, choice: Choice, names: Names) -> str:
        return str(choice)

    def choice_help(self, key: str, choice: Choice) -> str:
        return ""

    def preset_name(self, preset: str) -> str:
        raise KeyError(preset)

    def preset_help(self, preset: str) -> str:
        """A line on what is different about it."""
        raise KeyError(preset)

    def habit(self, trait: Trait) -> str:
        """What a regular with that trait does in this game, if it shows there."""
        return ""

    def refusal(self, refusal: Refusal, names: Names) -> str:
        match refusal:
            case GameOver():
                return _("The game is over.")
            case NotYourTurn(due):
                return _("Not yet: the table is waiting for {names}.", names=listed(names[seat] for seat in due))
            case NoSuchSeat(seat):
                return _("There is no seat {seat} at this table.", seat=seat)
            case UnreadableMove(text):
                return _("“{text}” cannot be read as a move of this game.", text=text[:80])
        raise TypeError(f"no words for {refusal}")

    @abstractmethod
    def event(self, event: Event, names: Names) -> list[str]:
        """Lines for the log."""

    def spoken(self, event: Event, names: Names) -> list[str]:
        """For a screen reader, which may need what the log leaves to the eye."""
        return self.event(event, names)

    def score(self, score: int) -> str:
        return ngettext("{count} point", "{count} points", score)

    def verdict(self, result: Result, names: Names) -> str:
        winners = [names[seat] for seat in result.winners]
        return ngettext("{names} wins!", "{names} win!", len(winners), names=listed(winners))


def wording_for(game_id: str) -> Wording:
    wording: Wording = part_of(game_id, "wording")
    return wording


def refusal_for_programs(game_id: str, refusal: Refusal, players: int) -> str:
    """In English, with seats for names, and nothing that is only there for a screen."""
    with Lettering("en").applied():
        words = wording_for(game_id).refusal(refusal, [f"seat {seat}" for seat in range(players)])
    return words.replace(ISOLATE, "").replace(END_ISOLATE, "")


def level_name(level: str) -> str:
    return {
        "random": _("Random"),
        "easy": _("Easy"),
        "medium": _("Medium"),
        "strong": _("Strong"),
        "expert": _("Expert"),
    }[level]


def forced_move_names() -> dict[object, str]:
    return {False: _("I play them"), True: _("Played for me")}


def memory_aid_names() -> dict[object, str]:
    return {False: _("None"), True: _("Show what I have seen")}


def speed_names() -> dict[str, str]:
    return {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}


def player_kinds(current: str | None) -> dict[str | None, str]:
    """Who can take a seat. The random bot is a baseline, so it is listed only where it already sits."""
    levels = dict.fromkeys(filter(None, (*LEVELS, current)))
    return {None: _("Person"), **{level: _("Bot: {level}", level=level_name(level).lower()) for level in levels}}


def colour_name(colour: str) -> str:
    return {
        "red": _("red"),
        "blue": _("blue"),
        "green": _("green"),
        "yellow": _("yellow"),
        "purple": _("purple"),
        "orange": _("orange"),
    }[colour]


def played_out_best() -> str:
    """The reason that is always true of a searching expert's move, for when no plainer one is."""
    return _("The expert tried the choices in many imagined games, and this one did best.")

"""Preferences, the last set-up of each game, and a family's own rules."""

from pathlib import Path

from attrs import Factory, define, evolve, fields

from tablee.match.setup import Setup, check_setup
from tablee.rules.validation import require
from tablee.store.mixes import MixesByGame, check_mixes, merged
from tablee.store.storage import read_file, write_file
from tablee.text.language import LANGUAGE_NAMES

FORMAT = "tablee-settings"
VERSION = 2  # version 1 lacks the keys from `larger_text` on, which take their defaults
LOUDEST = 100
PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}  # what every duration is multiplied by


@define
class Settings:
    language: str | None = None  # None follows the system
    speed: str = "normal"
    full_screen: bool = False
    log_open: bool = False
    setups: dict[str, Setup] = Factory(dict)
    larger_text: bool = False
    reduced_motion: bool = False
    volume: int = 70
    muted: bool = False
    lessons_offered: list[str] = Factory(list)  # the games whose guided game has been played or skipped
    games_folder: str = ""  # where a game was last saved
    name: str = ""  # at someone else's table
    face: str = ""
    mixes: MixesByGame = Factory(dict)
    forced_moves: bool = False  # play by themselves
    memory_aids: bool = False
    name_asked: bool = False


def write_settings(path: Path, settings: Settings) -> None:
    write_file(path, FORMAT, VERSION, settings)


def write_changes(path: Path, before: Settings, after: Settings) -> None:
    """Writes only what this window changed, over whatever another has saved since. Raises as `read_settings` does."""
    stored = read_settings(path) if path.exists() else before
    changes = {
        field.name: getattr(after, field.name)
        for field in fields(Settings)
        if getattr(after, field.name) != getattr(before, field.name)
    }
    new_setups = {game: setup for game, setup in after.setups.items() if setup != before.setups.get(game)}
    changes["setups"] = stored.setups | new_setups
    changes["mixes"] = merged(stored.mixes, before.mixes, after.mixes)
    changes["lessons_offered"] = list(dict.fromkeys(stored.lessons_offered + after.lessons_offered))
    write_settings(path, evolve(stored, **changes))


def read_settings(path: Path) -> Settings:
    settings = read_file(path, FORMAT, VERSION, Settings)
    require(settings.language in (None, *LANGUAGE_NAMES), f"unknown language {settings.language!r:.40}")
    require(settings.speed in PACES, f"unknown speed {settings.speed!r:.40}")
    require(0 <= settings.volume <= LOUDEST, f"volume goes from 0 to {LOUDEST}")
    for game, setup in settings.setups.items():
        require(setup.game == game, f"the set-up of {game!r:.40} is another game's")
        check_setup(setup)
    check_mixes(settings.mixes)
    return settings

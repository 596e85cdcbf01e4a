"""The list of games, and the one way by which shared code reaches a game's folder."""

from collections.abc import Callable, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from attrs import field, frozen

from tablee.files import resource
from tablee.rules.validation import require

if TYPE_CHECKING:
    from tablee.rules.contract import Game

FOLDERS = {
    "toque": "tablee.games.toque",
    "pic": "tablee.games.pic",
    "toc": "tablee.games.toc",
    "boursicocotte": "tablee.games.boursicocotte",
}


@frozen(kw_only=True)
class Manifest:
    """What a game's box says, and where in its folder each part is.

    A part is named, as `module:NAME`, and not imported: the home screen then loads no engine, and the referee no Qt.
    """

    title: str
    player_counts: tuple[int, ...]
    minutes: int
    tagline: Callable[[], str]
    credit: Callable[[], str]
    marks: Mapping[str, int]  # each level's rating, from tools/measure_marks.py
    resources: Path = field(factory=resource)  # which holds art/boxes/ID.svg and rules/ID.LANGUAGE.md

    game: str  # a `Game`
    bots: str  # a `Bot` for each level
    wording: str  # a `Wording`
    table: str  # a `Table` class
    appraiser: str = ""  # an `Appraiser` class, for a review of mistakes
    review_sheet: str = ""  # or else a `ReviewSheet` class of its own
    workshop: str = ""  # a `Workshop` class, if players can bring pieces of their own
    album: str = ""  # an `Album` class, if players give stars
    album_title: Callable[[], str] = str
    list_checker: str = ""  # what `tablee pack check` calls

    @property
    def has_review(self) -> bool:
        return bool(self.appraiser or self.review_sheet)


def game_ids() -> tuple[str, ...]:
    return tuple(FOLDERS)


def manifest_of(game_id: str) -> Manifest:
    require(game_id in game_ids(), f"unknown game {game_id!r:.60}: choose from {', '.join(game_ids())}")
    manifest: Manifest = resolve_name(f"{FOLDERS[game_id]}.manifest:MANIFEST")
    return manifest


def part_of(game_id: str, part: str) -> Any:
    """Loads what that field of the game's manifest names; None if it names nothing."""
    place = getattr(manifest_of(game_id), part)
    return resolve_name(f"{FOLDERS[game_id]}.{place}") if place else None


def game_named(game_id: str) -> "Game":
    game: Game = part_of(game_id, "game")
    return game

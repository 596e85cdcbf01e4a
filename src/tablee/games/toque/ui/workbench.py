"""The magnets of the editor's slate: what is being made, what the bots have been taught of it, and a tray of more."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from attrs import frozen
from PySide6.QtCore import QRectF

from tablee.games.toque.packs.headers import folded
from tablee.games.toque.rules.pack import Role
from tablee.games.toque.ui.flow import flow_rack, magnet_width
from tablee.games.toque.ui.looks import MagnetLook
from tablee.text.language import _
from tablee.ui.stage.label import Label
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Button, Patch, button
from tablee.ui.stage.sprites import BOARD, Frame, Objection, Sprite, Target
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, SMALL, Face
from tablee.ui.style.painting import abreast, around, inset, stacked

BENCH_HEIGHT = 318
TRAY_HEIGHT = 84
MORE_WIDTH = 66


@frozen
class Clue:
    """A tile or, with no role, a tag."""

    id: str
    word: str
    role: Role | None = None
    other_words: tuple[str, ...] = ()  # by which it can be searched for

    def look(self, size: int) -> Look:
        return MagnetLook(self.role, self.word, size) if self.role else Button(self.word, palette.BRASS, size - 2)

    @property
    def name(self) -> str:
        return f"{'tile' if self.role else 'tag'}:{self.id}"


def found(clues: Sequence[Clue], search: str) -> list[Clue]:
    """The closest first."""
    wanted = folded(search)
    matches = (clue for clue in clues if any(wanted in folded(word) for word in (clue.word, *clue.other_words)))
    return sorted(matches, key=lambda clue: (not folded(clue.word).startswith(wanted), len(clue.word)))


class Workbench(ABC):
    def __init__(self, typed: Callable[[], Mapping[str, str]]) -> None:
        self.taught: list[Clue] = []
        self._typed = typed
        self._search = ""
        self._skipped = 0  # how far the tray has been leafed through

    @abstractmethod
    def row(self) -> dict[str, str]:
        """The columns that are not typed."""

    @abstractmethod
    def subject(self, box: QRectF) -> tuple[list[Sprite], QRectF]:
        """The tile or the theme, and the place where what it is taught lies."""

    @abstractmethod
    def invitation(self) -> str: ...

    @abstractmethod
    def all_clues(self) -> list[Clue]: ...

    @abstractmethod
    def suggestions(self) -> list[Clue]: ...

    @abstractmethod
    def teach(self, clue: Clue) -> Objection | None: ...

    def placeholders(self) -> dict[str, str]:
        """The forms that are guessed, for the fields that apply."""
        return {}

    def search_for(self, text: str) -> None:
        self._search = text
        self._skipped = 0

    def on_offer(self) -> list[Clue]:
        clues = found(self.all_clues(), self._search) if self._search.strip() else self.suggestions()
        return [clue for clue in clues if clue not in self.taught]

    def frame(self, stage: QRectF) -> Frame:
        top, tray = stacked(inset(stage, 4), (None, TRAY_HEIGHT), gap=8)
        sprites, zone = self.subject(top)
        outline = Patch(None, palette.faded(palette.CHALK, 0.45), dashed=True)
        sprites += [Sprite("zone", zone, outline, BOARD), *self._tray(tray, top, zone)]
        if not self.taught:
            words = Label(self.invitation(), BODY, palette.FAINT_CHALK, Face.CHALK)
            sprites.append(Sprite("invitation", inset(zone, 10, 2), words))
        for clue, sprite in self._laid(self.taught, inset(zone, 6, 3)):
            forget = partial(self.taught.remove, clue)
            back = Target("tray", tray, forget, name=_("Take back"))
            sprites.append(_handled(sprite, back, name=_("{word}, on your slate", word=clue.word)))
        return Frame(sprites)

    def _tray(self, tray: QRectF, top: QRectF, zone: QRectF) -> list[Sprite]:
        room, more = abreast(inset(tray, 6, 2), (None, MORE_WIDTH), gap=4)
        clues = self.on_offer()
        start = self._skipped if self._skipped < len(clues) else 0
        shown = _as_many_as_fit(clues[start:], room.width())
        sprites = [Sprite("tray", tray, Patch(palette.WALNUT, radius=8), BOARD)]
        for clue, sprite in self._laid(shown, room):
            target = Target("subject", top, partial(self.teach, clue), glow=zone, name=self.invitation())
            sprites.append(_handled(sprite, target, name=clue.word))
        if not clues:
            nothing = Label(_("No tile has that in its name."), SMALL, face=Face.ITALIC)
            sprites.append(Sprite("nothing", room, nothing))
        if len(shown) < len(clues):
            leaf = partial(self._leaf_to, start + len(shown))
            sprites.append(button("more", around(more.center(), more.width(), 40), _("More"), leaf))
        return sprites

    def _leaf_to(self, skipped: int) -> None:
        self._skipped = skipped

    def _laid(self, clues: Sequence[Clue], box: QRectF) -> list[tuple[Clue, Sprite]]:
        size, places = flow_rack([clue.word for clue in clues], box, BODY - 1)
        return [(clue, Sprite(clue.name, place, clue.look(size))) for clue, place in zip(clues, places, strict=True)]


def _handled(sprite: Sprite, target: Target, name: str) -> Sprite:
    """It has one place to go, so a click sends it there too."""
    return Sprite(sprite.id, sprite.rect, sprite.look, pick=lambda: [target], click=target.drop, name=name)


def _as_many_as_fit(clues: Sequence[Clue], width: float) -> list[Clue]:
    """On two lines."""
    shown: list[Clue] = []
    lines = [0.0]
    for clue in clues:
        needed = magnet_width(clue.word, BODY - 1) + 9
        if lines[-1] + needed > width:
            lines.append(0)
        if len(lines) > 2:
            break
        lines[-1] += needed
        shown.append(clue)
    return shown

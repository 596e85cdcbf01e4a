"""What the reading out and the reveal share."""

from collections.abc import Iterable

from attrs import evolve

from tablee.games.toque.rules.view import ToqueView
from tablee.protocol.match import Cue
from tablee.rules.contract import clockwise
from tablee.ui.stage.sprites import Beat
from tablee.ui.table.table import Table


def running_order(table: Table[ToqueView], view: ToqueView) -> list[int]:
    """The same on every screen. The first person comes last, so that alone against bots theirs is the climax."""
    first, *others = clockwise(next(iter(table.client.setup.people), 0), view.players)
    return [*others, first]


def cued(view: ToqueView, beats: Iterable[Beat]) -> list[Beat]:
    return [evolve(beat, cue=Cue(view.scene(), number)) for number, beat in enumerate(beats)]


def star_givers(table: Table[ToqueView], view: ToqueView, cook: int) -> list[int]:
    return [star.giver for star in table.client.stars if (star.round, star.to) == (view.round, cook)]

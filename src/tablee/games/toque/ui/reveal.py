"""The reveal's beats: for each slate the votes, then the truth, then the points."""

from functools import partial

from attrs import evolve

from tablee.games.toque.rules.events import SlateScored
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.ui.scoring import Scoring, Shown
from tablee.games.toque.ui.upright_dining import dining_room
from tablee.games.toque.ui.upright_scoring import UprightScoring
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.label import Label
from tablee.ui.stage.sprites import Beat, Frame, Sprite
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, Face
from tablee.ui.table.table import Table


def reveal(table: Table[ToqueView], view: ToqueView, scored: dict[int, SlateScored]) -> list[Beat]:
    view = evolve(view, actors=())
    order = dining_room(table, view).order
    shown = dict.fromkeys(order, Shown.NOTHING)

    def draw(shown: dict[int, Shown], cook: int | None) -> Frame:
        scoring = (UprightScoring if table.is_upright else Scoring)(dining_room(table, view), shown)
        go_on = Label(table.how_to_skip, BODY, palette.PARCHMENT, Face.ITALIC)
        sprites = [*scoring.sprites(cook), Sprite("go-on", scoring.go_on_place(), go_on)]
        if cook is None:
            return Frame(sprites, _("All the votes are in."))
        if shown[cook] is Shown.VOTES:
            return Frame(sprites, _("What did {name} cook for?", name=table.names[cook]))
        photogenic = cook == order[1] and shown[cook] is Shown.ANSWER
        outcome = table.wording.event(scored[cook], table.names)[0]
        return Frame(sprites, outcome, phase="reveal" if photogenic else "")

    beats = [Beat(partial(draw, shown, cook=None), seconds=0.9)]
    for cook in order:
        talkers = sum(level is not None for seat, level in enumerate(table.client.status.levels) if seat != cook)
        durations = {Shown.VOTES: 1.4 + 1.2 * talkers, Shown.ANSWER: 1.5, Shown.POINTS: 1.0}
        for reached, seconds in durations.items():
            shown = shown | {cook: reached}
            lingers = reached is not Shown.POINTS
            sound = None if reached is Shown.POINTS else Sound.PAWN
            beats.append(Beat(partial(draw, shown, cook), seconds, lingers=lingers, motion=0.7, sound=sound))
    return beats

"""The reveal's beats: for each slate the votes, a pause and the truth. Then the standings, or the awards."""

from functools import partial

from attrs import evolve

from tablee.games.toque.rules.events import SlateScored
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.rules.voting import right_voters
from tablee.games.toque.ui.ceremony import ceremony
from tablee.games.toque.ui.scenes import cued, running_order
from tablee.games.toque.ui.spotlight import Moment, Spotlight
from tablee.games.toque.ui.standings import standings
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.ui.stage.sprites import Beat, Frame
from tablee.ui.table.table import Table

IN_COMPANY = 1.4  # how much longer each beat is, to leave room for laughter


def reveal(table: Table[ToqueView], view: ToqueView) -> list[Beat]:
    view = evolve(view, actors=())
    order = running_order(table, view)
    beats = [beat for cook in order for beat in _slate_beats(table, view, cook)]
    beats += [
        Beat(partial(standings, table, view, is_counted=False), seconds=0.8),
        Beat(partial(standings, table, view, is_counted=True), seconds=2.6, lingers=True, motion=0.8, sound=Sound.CARD),
    ]
    if view.result:  # whose standings are the podium's to tell
        beats[-2:] = [Beat(partial(ceremony, table), seconds=6, lingers=True, motion=2.4, sound=Sound.BELL)]
    slowness = IN_COMPANY if len(table.client.setup.people) > 1 else 1
    return cued(view, (evolve(beat, seconds=(beat.seconds or 0) * slowness) for beat in beats))


def _slate_beats(table: Table[ToqueView], view: ToqueView, cook: int) -> list[Beat]:
    order = running_order(table, view)
    voters = [seat for seat in order if seat != cook]
    question = _("What did {name} cook for?", name=table.names[cook])
    scored = SlateScored(
        cook, view.themes[cook] or "", right_voters(list(filter(None, view.ballots)), cook), view.lexicon
    )

    def draw(moment: Moment, status: str) -> Frame:
        is_photogenic = moment.is_told and cook == order[1]
        return Frame(Spotlight(table, view, moment).sprites(), status, phase="reveal" if is_photogenic else "")

    beats = [Beat(partial(draw, Moment(cook), question), seconds=0.7, sound=Sound.PLATE)]
    for count, voter in enumerate(voters, 1):
        seconds = 1.3 if table.client.status.levels[voter] else 0.9  # a bot says why
        is_last = count == len(voters)
        beats.append(Beat(partial(draw, Moment(cook, count), question), seconds, lingers=is_last, sound=Sound.PAWN))
    all_up = Moment(cook, len(voters))
    truth = partial(draw, evolve(all_up, is_told=True), table.told(scored))
    return [
        *beats,
        Beat(partial(draw, all_up, _("And the theme was…")), seconds=1, sound=Sound.DRUM),
        Beat(truth, seconds=3.2 if cook == order[-1] else 2.2, lingers=True, motion=0.9, sound=Sound.CARD),
    ]

"""Walks through a game as an upright table would show it, with no window."""

from collections import Counter
from functools import partial
from itertools import count

from attrs import evolve
from PySide6.QtCore import QRectF

from tablee.bots.contract import Question, answer
from tablee.client.client import Client
from tablee.games.boursicocotte.rules.moves import WithNotes
from tablee.games.pic.rules.moves import Lay, Special
from tablee.games.toc.rules.moves import Play
from tablee.games.toque.rules.moves import Serve, Vote
from tablee.host.local_link import LocalLink
from tablee.registry import game_named
from tablee.text.lettering import current_lettering
from tablee.ui.stage.aids import Aids
from tablee.ui.table.finale import Finale
from tablee.ui.table.table import table_class
from tests.playing import host_for, setup_for

CHOICES = [(name, name, lambda: None) for name in ("again", "lobby")]
SAMPLED = (1, 8)  # which of each kind of moment are drawn


def drafts_of(move):
    if isinstance(move, Play):
        return [Play(move.card), *([evolve(move, hops=move.hops[:1])] if len(move.hops) > 1 else [])]
    return [move] if isinstance(move, Serve | Vote | Lay | Special | WithNotes) else []


def moments(game, players, seed=1, size=(360, 548), watches=False, **options):
    """Yields a name and a frame for some of each kind of beat, decision, half-made move, hint and drawer."""
    host = host_for(setup_for(game, players, people=0 if watches else 1, level="easy", **options), seed)
    table = table_class(game)(Client(LocalLink(host, () if watches else (0,)), current_lettering()))
    table.stage = QRectF(0, 0, *size)
    table.by_touch = True
    table.aids = Aids(memory=players > game_named(game).player_counts[0])
    seen = Counter()
    for name, draw in _every_moment(table, watches):
        seen[name] += 1
        if seen[name] in SAMPLED:
            yield name, draw()


def _every_moment(table, watches):
    client = table.client
    for number in count():
        while step := client.next_step():
            for index, beat in enumerate(table.beats(step)):
                yield f"beat:{type(step.events[0]).__name__}:{type(step.events[-1]).__name__}:{index}", beat.draw
            if watches:
                yield f"watching:{getattr(step.after, 'phase', '')}", partial(table.frame, step.after)
        if client.view.result:
            break
        move = answer(Question(client.setup.game, "easy", client.view, str(number)))
        yield from _decision(table, client.view, move)
        assert client.play(move) is None
    yield "end", partial(table.frame, client.view)
    yield "finale", lambda: Finale().over(table.frame(client.view), table, CHOICES)


def _decision(table, view, move):
    draw = partial(table.frame, view)
    kind = f"{getattr(view, 'phase', '')}:{type(move).__name__}:{getattr(move, 'card', '')}"
    yield f"due:{kind}", draw
    yield f"hint:{kind}", lambda: table.advised(draw(), table.advice(view, move))
    table.drawer = 1
    yield f"drawer:{getattr(view, 'phase', '')}", draw
    table.close_drawer()
    for index, draft in enumerate(drafts_of(move)):
        if table.client.set_draft(draft) is None:
            yield f"draft:{kind}:{index}", draw

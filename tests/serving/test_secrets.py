"""The bytes that a seat is sent, whatever it tries, owe nothing to what it may not know."""

import os
from importlib import import_module
from itertools import islice
from random import Random

import pytest

from tablee.host.live_match import LiveMatch
from tablee.match.match import Match
from tablee.match.seating import Visitor, laid_for
from tablee.protocol.evening import EDITION
from tablee.registry import game_ids, game_named
from tablee.rules.chance import Chance
from tablee.rules.contract import PUBLIC
from tablee.store.guest_file import read_guests
from tests.playing import random_turns, setup_for
from tests.serving.callers import until

VISITORS = [Visitor(number=number, name=str(number), face="Olive") for number in (1, 2, 3, 4)]


def twins(game, moves, viewer):
    """Two matches at the same moment, which differ in their seed and in all that the viewer may not know."""
    match = Match(laid_for(setup_for(game, 4), [], VISITORS), 1)
    list(islice(random_turns(match, Random(1)), moves + 1))
    first, second = (match.rewound(len(match.played)) for _ in range(2))
    import_module(f"tests.games.{game}.kit").scramble(second.state, viewer, Random(moves))
    second.seed = 99
    assert first.state.position() != second.state.position()
    return first, second


async def all_that_is_heard(open_table, match, tries, watch):
    table = await open_table(match.game.id, 4, resumed=LiveMatch(match))
    caller = await table.join(edition=EDITION, watch=watch)
    turn = (await caller.hears("sync"))["turn"]
    for move in tries:
        await caller.ask("play", turn=turn, move=move)
    for kind in ("record-asked", "rematch", "hint-asked"):
        await caller.ask(kind, turn=turn)
    again = await table.join(token=caller.token, edition=EDITION)
    await again.hears("sync")
    await caller.why_closed()
    return [text.replace(caller.token, "") for text in (*caller.texts, *again.texts)]


@pytest.mark.parametrize("watch", [False, True], ids=["a seat", "a watcher"])
@pytest.mark.parametrize("moves", [0, 6, 17])
@pytest.mark.parametrize("game", game_ids())
async def test_first_states_and_refusals(open_table, unthrottled, game, moves, watch):
    first, second = twins(game, moves, PUBLIC if watch else 0)
    elsewhere = Match(first.setup, 2)
    played_elsewhere = [move for _seat, move in islice(random_turns(elsewhere, Random(2)), 40)]
    tries = [str(move) for move in played_elsewhere if not first.state.allows(0, move)]
    heard = [await all_that_is_heard(open_table, match, tries, watch) for match in (first, second)]
    assert heard[0] == heard[1]
    assert len(heard[0]) > 20


@pytest.mark.parametrize("game", ["toque", "toc"])
async def test_a_rivals_secret_draft_move_and_undo(open_table, game):
    heard = []
    for choice in (0, -1):
        table = await open_table(game, 4)
        listener = await table.join(edition=EDITION)
        rival = await table.join(edition=EDITION)
        await table.seat(2)
        await rival.hears("sync")
        moves = rival.latest["moves"]
        assert moves[0] != moves[-1]
        await rival.send("draft", turn=0, move=moves[choice])
        await rival.play(moves[choice])
        await rival.send("undo", played=1)
        poll = await until(lambda listener=listener: listener.company["poll"])
        await listener.ask("answer", "sync", poll=poll["number"], agrees=True)
        heard.append(listener.texts[1:])
    assert heard[0] == heard[1]


@pytest.mark.parametrize("game", game_ids())
async def test_a_position_fits_the_view_and_is_not_the_real_one(open_table, game):
    table = await open_table(game, 4)
    callers = await table.seat(4)
    seat = table.live.match.state.actors()[0]
    caller = callers[seat]
    positions = [(await caller.ask("position-asked", "position-given"))["position"] for _ in range(3)]
    state = table.live.match.state
    assert state.position() not in positions
    assert positions[0] != positions[1]
    for position in positions:
        made_up = game_named(game).read_position(position, Chance(0))
        assert (made_up.actors(), made_up.moves(seat)) == (state.actors(), state.moves(seat))


async def test_a_token_goes_to_its_guest_and_the_private_file_alone(open_table, tmp_path, caplog):
    caplog.set_level("DEBUG")
    save = tmp_path / "game.tablee"
    table = await open_table("pic", 2, save=save, seed=918273645546372819, first=0)
    mover, rival = await table.seat(2, is_tablee=True)
    await mover.play()
    await rival.settle()
    assert len(bytes.fromhex(mover.token)) == 16
    for public in ("".join(rival.texts), caplog.text):
        assert [secret for secret in (mover.token, "918273645546372819", table.address.code) if secret in public] == []
    assert mover.token not in save.read_text()
    assert mover.token in [ticket.token for ticket in read_guests(save).tickets]
    assert os.name == "nt" or (tmp_path / "game.tablee.guests").stat().st_mode & 0o077 == 0

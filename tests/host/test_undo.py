import pytest

from tablee.client.client import Client
from tablee.host.replay_link import ReplayLink
from tablee.registry import game_ids
from tablee.rules.contract import EVERYTHING, PUBLIC
from tablee.text.lettering import Lettering
from tests.playing import SlowThinker, host_for, only_screen, play_first_move, play_on, setup_for, steps


def table(game, thinker=None, people=1, **options):
    host = host_for(setup_for(game, people=people, level="easy", **options), 2, thinker)
    client = only_screen(host)
    steps(client)
    return client, host.live


@pytest.mark.parametrize("game", game_ids())
def test_undo_goes_back_through_each_decision_and_redo_comes_forward(game):
    client, _live = table(game)
    seen = []
    assert client.status.undo_seat is None
    for _ in range(8):
        seen.append(client.view)
        play_first_move(client)
    end = client.view
    for view in reversed(seen):
        client.undo()
        assert client.view == view
    for view in (*seen[1:], end):
        client.redo()
        assert client.view == view
    assert not client.status.can_redo


@pytest.mark.parametrize("game", game_ids())
def test_undoing_never_changes_what_the_bag_or_the_deck_gives(game):
    client, live = table(game)
    play_on(client, 9)
    first = live.record()
    live.match._chance._seed = live.match.seed = 99  # as if the shuffling code had changed
    for _ in range(9):
        client.undo()
    play_on(client, 9)
    assert live.record().shuffles == first.shuffles
    assert not client.status.can_redo


def test_a_thinking_bots_late_answer_is_dropped():
    thinker = SlowThinker()
    client, _live = table("pic", thinker, first=0)
    play_first_move(client)
    before = client.view
    play_first_move(client)
    client.undo()
    thinker.finish_one()
    assert (steps(client), client.view) == ([], before)


def test_only_an_undo_across_something_revealed_makes_it_practice():
    client, live = table("pic", first=0)
    play_first_move(client)
    client.undo()
    assert not client.status.practice
    play_first_move(client)
    play_first_move(client)  # the take, which refills the market from the bag
    assert client.status.undo_makes_practice
    client.undo()
    client.redo()
    assert live.record().practice


def test_an_undone_menu_comes_back_to_the_slate_behind_the_curtain():
    client, _live = table("toque", people=2)
    client.lift_curtain()
    menu = client.moves()[0]
    client.play(menu)
    client.lift_curtain()
    client.undo()
    assert (client.view.viewer, client.curtain_for, client.status.practice) == (PUBLIC, 0, False)
    client.lift_curtain()
    assert client.draft == menu


def test_a_replay_shows_each_moment_as_a_seat_saw_it():
    client, live = table("pic")
    seen = {}
    while not client.view.result:
        seen[len(live.match.played)] = client.view
        play_first_move(client)
    replay = ReplayLink(live.record())
    watcher = Client(replay, Lettering())
    replay.watch(0)
    for moves, view in seen.items():
        replay.seek(moves)
        assert (watcher.view, watcher.actor) == (view, None)
    replay.watch(EVERYTHING)
    replay.seek(0)
    assert all(watcher.view.waiters)
    replay.set_running(True)
    assert (len(steps(watcher)), watcher.view.result) == (replay.length, client.view.result)


def test_an_unfinished_game_cannot_be_replayed_for_its_secrets():
    _client, live = table("pic")
    with pytest.raises(ValueError, match="keeps its secrets"):
        ReplayLink(live.record()).watch(EVERYTHING)

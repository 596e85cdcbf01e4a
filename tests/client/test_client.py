from attrs import evolve

from tablee.client.client import Client
from tablee.games.boursicocotte.bots.standing_bids import BidUpTo
from tablee.games.boursicocotte.rules.moves import AUCTION, Bid
from tablee.games.toque.rules.menu import Dish, Magnet, Menu
from tablee.games.toque.rules.moves import Clear, Serve
from tablee.games.toque.rules.refusals import NotYourTile
from tablee.host.local_link import only_link
from tablee.protocol.match import HandOver
from tablee.rules.contract import PUBLIC
from tablee.text.lettering import Lettering
from tests.links import JsonLink, SlowLink
from tests.playing import SlowThinker, host_for, only_screen, play_first_move, play_on, setup_for, steps


def toque(people=1, thinker=None):
    return only_screen(host_for(setup_for("toque", 3, people), thinker=thinker))


def test_one_person_never_meets_a_curtain():
    client = toque()
    steps(client)
    while not client.view.result:
        assert (client.curtain_for, client.actor, client.view.viewer) == (None, 0, 0)
        play_first_move(client)


def test_nothing_secret_shows_before_the_next_person_lifts_the_curtain():
    client = toque(people=2)
    for seat in (0, 1, 0, 1):  # both cook, then both vote
        assert (client.curtain_for, client.actor) == (seat, None)
        assert client.view.themes == (None, None, None)
        client.lift_curtain()
        assert [theme is not None for theme in client.view.themes] == [other == seat for other in range(3)]
        assert {step.after.viewer for step in play_first_move(client)} == {PUBLIC}


def test_no_curtain_falls_for_a_decision_without_a_secret():
    client = toque(people=2)
    for _ in range(4):
        client.lift_curtain()
        play_first_move(client)
    for seat in (0, 1):
        assert (client.curtain_for, client.actor, client.view.viewer) == (None, seat, PUBLIC)
        client.play(Clear(keep=True))
    steps(client)
    assert client.curtain_for == 0


def test_a_draft_is_checked_and_belongs_to_its_seat():
    client = toque(people=2)
    client.lift_curtain()
    own, rivals = (Serve(Menu((Dish((Magnet(rack[0]),)),))) for rack in client.view.racks[:2])
    assert client.set_draft(own) is None
    assert isinstance(client.set_draft(rivals), NotYourTile)
    assert client.draft == own
    client.send(HandOver(seat=0, level="easy"))
    assert (client.draft, client.view.viewer) == (None, PUBLIC)


def test_a_bot_finishes_the_game_for_a_person_who_leaves():
    client = toque()
    play_first_move(client)
    client.send(HandOver(seat=0, level="expert"))
    steps(client)
    assert client.view.result


def test_the_log_never_runs_ahead_of_the_table():
    client = toque()
    step = client.next_step()
    assert client.steps.log == []
    client.next_step()
    assert client.steps.log == list(step.events)


def test_a_move_is_shown_only_once_the_host_has_taken_it():
    link = SlowLink(only_link(host_for(setup_for("pic", 2, first=0))))
    client = Client(link, Lettering())
    link.deliver()
    before = client.view
    move = client.moves()[0]
    assert client.play(move) is None
    assert (client.view, client.next_step(), client.actor) == (before, None, None)
    assert client.play(move) is not None
    link.deliver()
    step = client.next_step()
    assert (step.before, step.by_hand, client.actor) == (before, True, 0)


def test_a_refused_drop_never_reaches_the_host():
    link = JsonLink(only_link(host_for(setup_for("toque", 3))))
    client = Client(link, Lettering())
    assert client.play(Clear(keep=True)).code == "wrong-phase"
    assert link.sent == []


def test_a_seat_can_play_again_after_the_host_refuses_its_move():
    host = host_for(setup_for("pic", 2, first=0))
    link = SlowLink(only_link(host))
    client = Client(link, Lettering())
    link.deliver()
    client.play(client.moves()[0])
    link.to_host[0] = evolve(link.to_host[0], move="pass")
    link.deliver()
    assert (client.actor, host.live.match.played) == (0, [])


def test_a_standing_bid_marks_the_moves_that_its_person_did_not_see_coming():
    host = host_for(setup_for("boursicocotte", 3, people=3))
    client = only_screen(host)
    client.play(AUCTION)
    client.acting.leave_standing_bid(BidUpTo.in_auction(client.view, 50))
    steps(client)
    client.play(Bid(20))
    assert [step.by_hand for step in steps(client)] == [True, False]
    record = host.live.record()
    assert (record.moves[1:], record.standing_bids) == (("1 bid 10", "2 bid 20", "1 bid 30"), (3,))


def test_a_hint_that_an_undo_has_overtaken_is_dropped():
    thinker = SlowThinker()
    client = only_screen(host_for(setup_for("pic", 2, first=0), thinker=thinker))
    play_first_move(client)
    client.acting.ask_for_hint()
    client.undo()
    client.acting.ask_for_hint()
    thinker.finish_one()
    assert client.hint.move is None
    thinker.finish_one()
    assert client.allows(client.hint.move)


def slow_screen(host):
    link = SlowLink(only_link(host))
    client = Client(link, Lettering())
    link.deliver()
    return client, link


def test_a_shared_screen_takes_in_a_move_all_at_once():
    host = host_for(setup_for("boursicocotte", 3, people=3))
    client, link = slow_screen(host)
    client.play(AUCTION)
    link.link.send(link.to_host.pop())
    while link.to_client:
        assert [seat.view.phase for seat in client.seats.values()] == ["choose"] * 3
        link.deliver_one()
    assert (client.actor, client.acting.view.phase) == (1, "bid")


def test_undo_pressed_twice_on_a_slow_link_takes_back_one_move():
    host = host_for(setup_for("pic", 2, first=0))
    play_on(first := only_screen(host), 3)
    first.close()
    played = len(host.live.match.played)
    client, link = slow_screen(host)
    client.undo()
    client.undo()
    link.deliver()
    assert (len(host.live.match.played), host.live.practice) == (played - 1, False)


def test_a_hint_that_is_refused_does_not_think_for_ever():
    client, link = slow_screen(host_for(setup_for("pic", 2, first=0), thinker=SlowThinker()))
    client.send(HandOver(seat=0, level="easy"))
    client.acting.ask_for_hint()
    link.deliver()
    assert client.seats[0].hint is None

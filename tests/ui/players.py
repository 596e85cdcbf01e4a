"""Each plays one decision of its game, with whatever hand it is given, and checks that the table took it as meant."""

from PySide6.QtWidgets import QApplication

from tablee.bots.contract import Question
from tablee.games.pic.rules.moves import Lay, Special, Take
from tablee.games.toc.rules.moves import Discard, Force, Give, Play
from tests.playing import steps


def moves_of(hand, seat=None):
    seat = hand.client.first_seat if seat is None else seat
    return [line[2:] for line in hand.record().moves if line[0] == str(seat)]


def play_pic(hand):
    match move := hand.client.moves()[-1]:
        case Lay(plates, squares):
            for square in squares:
                hand.drag(f"hand:{plates[0]}0", str(square))
            hand.click("confirm")
        case Special(tile, square):
            hand.drag(f"hand:{tile}0", str(square))
            hand.click("confirm")
        case Take(tiles):
            for tile in tiles:
                hand.drag(hand.movable(f"market:{tile}")[0], "rack")
        case _:
            hand.click("pass")
    assert moves_of(hand)[-1] == str(move)


def play_toc(hand, move=None):
    seat = hand.client.actor
    match move := move or hand.client.moves()[-1]:
        case Give(card):
            hand.drag(f"card:{card}0", "partner")
        case Discard(card):
            hand.drag(f"card:{card}0", "discards")
        case Force(card):
            hand.drag(f"card:{card}0", "victim")
        case Play(card, rank):
            legs = hand.view.legs_of(move)
            hand.drag(f"card:{card}0", "centre")
            if f"rank:{rank}" in hand.sprites:
                hand.click(f"rank:{rank}")
            for leg in legs:
                hand.drag(f"pawn:{leg.pawn}", f"to:{leg.path[-1]}")
        case _:
            hand.click("fold")
    assert moves_of(hand, seat)[-1] == str(move)


def offer_a_note(hand):
    for note in hand.movable("note:")[-1:]:
        hand.drag(note, "tray")
    hand.click("confirm")


def play_boursicocotte(hand):
    view = hand.view
    made = len(moves_of(hand))
    if view.phase == "choose" and hand.movable("pen:") and (len(view.pile) % 3 == 0):
        hand.lift(hand.movable("pen:")[0])
        hand.drop(hand.lit[0])
        offer_a_note(hand)
    elif view.phase == "choose":
        hand.drag("pile:0", "block")
    elif view.phase == "bid":
        hand.click("paddle" if view.auction.bid < sum(view.purses[view.seat]) / 2 else "pass")
    elif view.phase in ("decide", "pay"):
        hand.click("sell" if view.phase == "decide" else "cheapest")
    else:
        offer_a_note(hand)
    assert len(moves_of(hand)) > made


def hear_the_menus(*hands):
    """Moves on for as long as one of these screens may."""

    def ways_on():
        QApplication.processEvents()
        return [(hand, name) for hand in hands for name in hand.sprites if name.startswith("next:")]

    while ways := ways_on():
        hand, button = ways[0]
        hand.click(button)


def play_toque(hand):
    made = len(moves_of(hand))
    if hand.view.phase == "cook":
        for tile in hand.movable("tile:")[:4]:
            hand.drag(tile, "new-dish")
        hand.click("serve")
    elif hand.view.phase == "vote":
        rivals = [seat for seat in range(hand.view.players) if seat != hand.view.seat]
        for token, rival in zip(hand.movable("token:"), rivals, strict=False):
            hand.drag(token, f"slate:{rival}")
        hand.click("vote")
    else:
        hand.click(f"{'keep' if hand.view.round % 2 else 'redraw'}:{hand.view.seat}")
    assert len(moves_of(hand)) == made + 1


PLAYERS = {"toque": play_toque, "pic": play_pic, "toc": play_toc, "boursicocotte": play_boursicocotte}


def play_to_the_end(hand, by_hand=10_000):
    """After that many decisions the rest are not drawn, since drawing is most of a long game's time."""
    client = hand.client
    while not hand.view.result and client.decisions_made < by_hand:
        PLAYERS[client.setup.game](hand)
    while not hand.view.result:
        assert client.play(Question(client.setup.game, "medium", hand.view, "")()) is None
        if not hand.view.result:
            steps(client)
    hand.window.page.director.advance()

"""Reads each table back from its scene, and checks that against the seat's view."""

from collections import Counter

from tablee.games.boursicocotte.rules.box import ANIMALS
from tablee.games.pic.rules.box import squares_of
from tablee.games.pic.rules.moves import Lay, Special, Take
from tablee.games.toc.ui.upright import toc_drawing


def looks(shown, *prefixes):
    return [sprite.look for name, sprite in shown.items() if name.startswith(prefixes)]


def read_pic(shown, view, hand):
    draft = hand.client.draft
    laid = dict(zip(draft.squares, draft.plates, strict=True)) if isinstance(draft, Lay) else {}
    for square in squares_of(len(view.board)):
        plates = sorted(name for name in shown if name.startswith(f"plate:{square}:"))
        pile = square.pile_on(view.board) + laid.get(square, "")
        if isinstance(draft, Special) and draft.square == square:
            pile = pile.removesuffix(draft.removed_from(pile))
        assert "".join(shown[name].look.colour for name in plates) == pile
    market = [name[7] for name in shown if name.startswith("market:") and name != "market:caption"]
    assert sorted([*market, *(draft.tiles if isinstance(draft, Take) else "")]) == sorted(view.market)
    assert [shown[f"waiter:{seat}"].look.colour for seat in range(view.players)] == list(view.waiters)


def read_toc(shown, view, hand):
    draft = hand.client.draft
    me = hand.client.anchor
    pawns = view.legs_of(draft)[-1].pawns if draft and draft.hops else view.pawns
    board = toc_drawing(hand.window.page.director.table, view).layout.board
    is_asking_which_card = any(name.startswith("spent:") for name in shown)
    for pawn, place in enumerate(() if is_asking_which_card else pawns):
        assert shown[f"pawn:{pawn}"].rect.center() == board.point(place, pawn)
    cards = [look.card or view.gifts[me] for look in looks(shown, "card:", "hidden:")]
    assert len(cards) == view.hand_sizes[me]
    assert len(view.hands[me]) < len(cards) or sorted(cards) == sorted(view.hands[me])


def read_boursicocotte(shown, view, _hand):
    for seat, farm in enumerate(view.farms):
        pens = {look.animal: look.count for look in looks(shown, f"pen:{seat}:")}
        assert tuple(pens.get(animal, 0) for animal in ANIMALS) == farm
    notes = Counter(value for look in looks(shown, "note:", "laid:") for value in [look.value] * look.copies)
    if isinstance(view.viewer, int):
        offered = view.haggle.offer or () if view.haggle else ()
        assert Counter(view.purses[view.viewer]) in (notes, notes + Counter(offered))
    else:
        assert not notes


def read_toque(shown, view, hand):
    is_upright = hand.window.page.director.table.is_upright
    if view.phase == "cook":
        racks = [view.racks[hand.client.anchor]] if is_upright else view.racks
        assert {name[5:] for name in shown if name.startswith("tile:")} == {tile for rack in racks for tile in rack}
    elif "racks:done" in shown:
        unused = {tile for seat in hand.client.seats_due() for tile in view.unused(seat.number)}
        assert {name[5:] for name in hand.sprites if name.startswith("tile:")} == unused  # pale, if to be swapped
    else:
        assert tuple(shown[f"menu:{cook}"].look.menu for cook in range(view.players)) == view.menus
        assert len(looks(shown, "theme:")) == (0 if is_upright and view.phase == "clear" else len(view.column))


READERS = {"toque": read_toque, "pic": read_pic, "toc": read_toc, "boursicocotte": read_boursicocotte}

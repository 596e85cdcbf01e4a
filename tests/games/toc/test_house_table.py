from itertools import combinations, product

import pytest
from PySide6.QtCore import QLineF, QRectF

from tablee.games.toc.rules.box import CARDS, GARAGE, IN_RESERVE, PLAYERS
from tablee.games.toc.rules.game import GAME
from tablee.games.toc.rules.house import PRESETS, HouseRules
from tablee.games.toc.rules.terms import terms_for
from tablee.games.toc.text.cards import card_power
from tablee.games.toc.ui.geometry import Geometry
from tablee.games.toc.ui.looks import Card
from tablee.games.toc.ui.plan import Plan
from tablee.games.toc.ui.upright import UprightLayout
from tablee.match.seating import with_holder
from tablee.text.language import set_language
from tablee.ui.stage.sprites import Frame, Sprite
from tablee.ui.style.fonts import load_fonts
from tests.games.toc.examples import under
from tests.playing import setup_for
from tests.ui.hand import Hand
from tests.ui.players import play_to_the_end, play_toc
from tests.ui.test_upright import SMALLEST, cramped_words


@pytest.fixture
def at(sit):
    return lambda position: sit("toc", len(position["pawns"]), position=position, **position["rules"])


def first_move(hand):
    return next(iter(hand.record().moves), None)


@pytest.mark.parametrize(("players", "side"), list(product(PLAYERS, (15, 16, 18))))
def test_every_board_is_one_even_track_with_each_garage_at_its_mouth(players, side):
    for mouth in range(4):
        plan = Plan.of(terms_for(HouseRules(side=side, mouth=mouth), players))
        board = Geometry(plan, nearest=1, box=QRectF(0, 0, 700, 650))

        def apart(one, other, board=board):
            return QLineF(one, other).length() / board.pitch

        ring = [board.point(square, pawn=0) for square in range(plan.ring)]
        assert [apart(*pair) for pair in zip(ring, ring[1:] + ring[:1], strict=True)] == pytest.approx([1] * plan.ring)
        for seat in range(players):
            door = min(range(plan.ring), key=lambda square: apart(ring[square], board.point("g1", seat * 4)))
            assert apart(ring[door], board.point("g1", seat * 4)) == pytest.approx(
                apart(ring[board.base(seat) - mouth], board.point("g1", seat * 4))
            )
            assert board.box.adjusted(-1, -1, 1, 1).contains(board.portrait(seat).united(board.reserve(seat)))
    pawns = range(players * 4)
    homes = [board.point(GARAGE[pawn % 4], pawn) for pawn in pawns] + [board.point(IN_RESERVE, pawn) for pawn in pawns]
    assert min(apart(*pair) for pair in combinations(ring + homes, 2)) > 0.95


@pytest.mark.parametrize(
    ("position", "ends"),
    [
        (under("laps=free", "3", [58]), {"to:g2", "to:1"}),
        (under("ace=eleven", "A", [1]), {"to:2", "to:12"}),
        (under("four=either", "4", [10]), {"to:6", "to:14"}),
        (under("laps=free four=either", "4", [57]), {"to:53", "to:g2", "to:1"}),
    ],
)
def test_where_a_move_has_two_ways_both_light_up(at, position, ends):
    hand = at(position)
    hand.lift("pawn:0")
    assert set(hand.lit) == ends
    hand.drop(end := min(ends))
    assert first_move(hand).endswith(f"-{end[3:]}")


def test_a_rivals_pawn_is_pushed_by_dragging_it_or_the_card(at):
    for piece, place in (("pawn:4", "to:25"), ("card:50", "pawn:4")):
        hand = at(under("five=any", "5", [1], [20]))
        assert hand.movable("pawn:") == ["pawn:0", "pawn:4"]
        hand.drag(piece, place)
        assert first_move(hand) == "0 play 5 1:20-25"


def test_a_discard_is_forced_by_the_button_or_on_the_victims_face(at):
    hand = at(under("ten=discard", "10", [1]))
    hand.drag("card:100", "victim")
    assert first_move(hand) == "0 force 10"
    hand = at(under("ten=discard jokers=always", "X", [1]))
    hand.drag("card:X0", "centre")
    hand.click("rank:10")
    hand.click("force")
    assert first_move(hand) == "0 force X"


def test_whoever_is_forced_is_told_so_and_can_only_discard(at):
    hand = at(under("ten=discard", "5 6", [1], last="10", forced=True))
    assert hand.table.frame.status.startswith("That 10 makes you discard")
    hand.drag("card:50", "centre")
    assert "even if you could play" in hand.note
    hand.drag("card:60", "discards")
    assert first_move(hand) == "0 discard 6"


def test_the_cards_print_the_powers_in_force(at):
    hand = at(under("two=plain king=enter", "2 K", [1]))
    assert [hand.sprites[name].look.power for name in ("card:20", "card:K0")] == ["Forward 2", "Enter a pawn"]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_power_fits_a_hand_of_six_on_the_smallest_phone(qapp, language):
    load_fonts()
    set_language(language)
    place = UprightLayout(QRectF(0, 0, *SMALLEST), terms_for(HouseRules(), 4), nearest=0).hand_places(6)[0]
    cards = [Card(card, card_power(card, house)) for card in CARDS for house in PRESETS.values()]
    assert cramped_words([Frame([Sprite("card", place, card) for card in cards], "")]) == set()


def test_a_game_for_two_by_mouse(sit):
    hand = sit("toc", 2, **GAME.presets()["quebec-tock"] | {"laps": "free", "seven": "lands"})
    play_to_the_end(hand, by_hand=25)
    assert sum(name.startswith("finale:hat") for name in hand.sprites) == 1


def sit_with_both_seats(open_window, qtbot, people):
    setup = setup_for("toc", 4, people, level="easy")
    for seat in range(people):
        setup = with_holder(setup, seat + 2)
    window = open_window()
    window.start_game(setup, 1)
    return Hand(qtbot, window)


def test_one_person_plays_both_seats_of_a_team_with_no_curtain_on_a_board_that_stays_still(open_window, qtbot):
    hand = sit_with_both_seats(open_window, qtbot, people=1)
    board = hand.sprites["board"].look
    acted = set()
    for _ in range(12):
        seat = hand.client.actor
        other = hand.client.seats[(seat + 2) % 4]
        shown = [sprite.look.card for name, sprite in hand.sprites.items() if name.startswith(f"held:{other.number}")]
        assert (hand.client.curtain_for, hand.view.viewer, hand.sprites["board"].look) == (None, seat, board)
        assert tuple(shown) == other.view.hands[other.number]
        assert not any(sprite.look.card for name, sprite in hand.sprites.items() if name.startswith("held:1"))
        acted.add(seat)
        play_toc(hand)
    assert acted == {0, 2}


def test_a_couple_has_a_curtain_only_between_the_two_of_them(open_window, qtbot):
    hand = sit_with_both_seats(open_window, qtbot, people=2)
    curtains = []
    for _ in range(6):
        curtains.append(hand.client.curtain_for)
        if hand.client.curtain_for is not None:
            assert not any(
                getattr(sprite.look, "card", None) for name, sprite in hand.sprites.items() if "held" in name
            )
            hand.click("curtain:lift")
        play_toc(hand)
    assert curtains == [0, None, 1, None, 0, 1]

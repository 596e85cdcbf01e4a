import pytest
from PySide6.QtCore import QPoint, Qt

from tablee.games.boursicocotte.rules.box import ANIMALS
from tablee.rules.contract import PUBLIC
from tablee.ui.stage.widget import ZONE_SECONDS
from tests.games.boursicocotte.examples import FAIR, SOLD_AT_20
from tests.ui.hand import LEFT
from tests.ui.players import moves_of, offer_a_note, play_to_the_end


@pytest.fixture
def at(sit):
    return lambda *moves, people=1, speed="instant", **changes: sit(
        "boursicocotte", 3, people, speed=speed, position=FAIR | changes, moves=moves
    )


def test_a_whole_game_by_mouse(sit):
    hand = sit("boursicocotte", 3, ending="families")
    play_to_the_end(hand)
    assert {"auction", "trade", "bid", "pass", "sell", "counter"} <= {move.split()[0] for move in moves_of(hand)}
    assert "×" in hand.sprites[f"finale:detail:{hand.view.result.winners[0]}"].look.text


def test_any_amount_can_be_typed_and_a_bluff_is_allowed_with_a_warning(at, qtbot):
    hand = at("2 auction", turn=2)
    notes = []
    hand.click("limit")
    hand.click("amount")
    for typed in ("abc", "15", "900", "90"):
        qtbot.keyClicks(hand.table.editor, typed)
        hand.press(Qt.Key.Key_Return)
        notes.append(hand.note)
    assert [note.split()[-1] if note else None for note in notes] == ["120.", "10.", "table.", None]
    assert "Above 60 you are bluffing" in hand.sprites["bid:warning"].look.text
    hand.press(Qt.Key.Key_Return)
    assert moves_of(hand)[0] == "bid 90"


def test_standing_bids_finish_an_auction_between_two_people(at):
    hand = at("2 auction", turn=2, people=2, money=[[200], [200], []])
    hand.click("limit")
    for _ in range(4):
        hand.click("more")
    assert hand.sprites["amount"].look.text == "60"
    hand.click("up-to")
    for _ in range(2):
        hand.click("paddle")
    hand.click("pass")
    assert (moves_of(hand)[:3], moves_of(hand, 1)[:3]) == (["bid 10", "bid 30", "bid 50"], ["bid 20", "bid 40", "pass"])


def test_the_tray_shows_the_total_and_what_is_overpaid(at):
    hand = at(*SOLD_AT_20)
    hand.click("keep")
    hand.drag("note:10", "tray")
    hand.click("confirm")
    assert hand.note == "That is 10 short: the price is 20."
    hand.click("note:50")
    hand.drag("laid:10", "shelf")
    assert hand.sprites["sum"].look.text == "Total 50: 30 too much, and no change is given."
    hand.click("confirm")
    assert moves_of(hand) == ["keep 50"]


def test_a_seller_who_cannot_afford_to_keep_is_told(at):
    hand = at("0 auction", "1 bid 70", "2 pass")
    hand.click("keep")
    assert hand.note == "Keeping it costs 70, and you have less than that."


def test_a_trade_says_why_it_is_refused(at):
    hand = at()
    hand.drag("pen:0:cow", "farm:2")
    assert "must each have a cow" in hand.note
    hand.drag("pen:0:dog", "pen:2:dog")
    hand.click("count:2")
    assert "can only be for 1" in hand.note
    hand.click("confirm")
    assert hand.note == "An offer is at least one note. A 0 will do."


def test_two_people_bid_with_no_curtain_and_hold_a_button_to_peek(at, qtbot):
    hand = at("2 auction", turn=2, people=2)
    for seat in (0, 1, 0):
        assert (hand.client.actor, hand.view.viewer, "bid:warning" in hand.sprites) == (seat, PUBLIC, False)
        assert not any(name.startswith(("note:", "curtain")) for name in hand.sprites)
        hand.click("paddle")
    button = hand.point("peek:1")
    qtbot.mousePress(hand.table.viewport(), LEFT, pos=button)
    assert [(name, sprite.look.copies) for name, sprite in hand.sprites.items() if name.startswith("note:")] == [
        ("note:10", 2)
    ]
    hand.drop(button)
    assert hand.view.viewer is PUBLIC


def test_a_trade_between_two_people_shows_no_amount_on_the_shared_screen(at):
    hand = at(people=2, speed="slow")
    hand.drag("pen:0:cow", "farm:1")
    hand.click("curtain:lift")
    hand.drag("note:50", "tray")
    hand.click("confirm")
    hand.click("choose")
    hand.click("curtain:lift")
    assert hand.sprites["sign:cards"].look.text == "1 note"
    offer_a_note(hand)
    hand.window.page.director.end_beat()
    assert [hand.sprites[f"shown:{seat}"].look.total for seat in (0, 1)] == [None, None]
    assert hand.window.page.status.text == "Player 2 counters with 1 note."
    hand.click("stall")
    assert "50" not in hand.window.page.log.toPlainText()
    assert hand.view.farms[0][ANIMALS.index("cow")] == 4


def test_a_low_pile_warns_about_unfinished_families(at):
    assert "unfinished families will score nothing" in at().sprites["pile:warning"].look.text


def test_a_standing_bid_above_the_purse_is_marked_as_a_bluff(sit):
    hand = sit("boursicocotte", 3, position=FAIR | {"turn": 2}, moves=["2 auction"])
    hand.click("limit")
    for _ in range(3):
        hand.click("more")
    assert (hand.sprites["amount"].look.text, "more than" in hand.sprites["up-to"].name) == ("60", False)
    hand.click("more")
    assert hand.sprites["up-to"].look.colour == hand.sprites["bid"].look.colour
    assert "more than" in hand.sprites["up-to"].name


def test_a_hinted_bid_is_put_on_the_dial(sit):
    hand = sit(
        "boursicocotte",
        3,
        position=FAIR
        | {"turn": 2, "pile": ["horse", "horse", "horse", "horse"], "money": [[10, 50, 100, 200], [10], [0]]},
        moves=["2 auction"],
    )
    hand.window.page.hint_button.click()
    assert hand.sprites["amount"].look.text == str(hand.client.hint.move.amount) != "10"


def test_a_drop_on_the_wrong_zone_says_so_and_one_on_the_bare_table_only_puts_the_piece_back(sit):
    hand = sit("boursicocotte", 3, position=FAIR)
    notes = []
    for place in ("shelf", QPoint(20, 100)):
        hand.drag("pile:0", place)
        notes.append(hand.note)
    assert notes == ["That cannot go there: drop it on a place that lights up.", None]


def test_the_buttons_and_the_warning_follow_an_amount_as_it_is_typed(at, qtbot):
    hand = at("2 auction", turn=2)
    hand.click("limit")
    hand.click("amount")
    qtbot.keyClicks(hand.table.editor, "200")
    assert (hand.sprites["bid"].look.text, hand.sprites["up-to"].look.text) == ("Bid 200", "Bid for me up to 200")
    assert "bid:warning" in hand.sprites
    hand.press(Qt.Key.Key_Escape)
    assert (hand.sprites["bid"].look.text, "bid:warning" in hand.sprites) == ("Bid 30", False)
    hand.click("bid")
    assert moves_of(hand)[0] == "bid 30"


def test_the_stall_shows_what_an_offer_in_the_making_is_for(at):
    hand = at()
    hand.drag("pen:0:cow", "farm:1")
    assert [hand.sprites[f"stake:{copy}"].look.animal for copy in (0, 1)] == ["cow", "cow"]
    hand.drag("note:50", "envelope")
    assert 50 in hand.client.draft.notes


def test_the_top_card_cannot_be_taken_straight_home(at):
    hand = at()
    hand.drag("pile:0", "farm:0")
    assert hand.note == "An animal is never simply taken: put it up for auction first."


def test_only_a_standing_bids_first_move_is_the_persons_own(at):
    hand = at("2 auction", turn=2, people=2)
    hand.click("pass")
    hand.click("paddle")
    assert (hand.record().moves[:3], hand.record().stand_ins) == (
        ("0 pass", "1 bid 10", "0 pass"),
        (2,),
    )


def test_no_tip_covers_a_purse_that_is_being_peeked_at(at, qtbot):
    hand = at("2 auction", turn=2, people=2)
    hand.move("peek:0")
    qtbot.mousePress(hand.table.viewport(), LEFT, pos=hand.point("peek:0"))
    qtbot.wait(int(1200 * ZONE_SECONDS))
    assert (hand.view.viewer, hand.table.tip) == (0, None)


def test_notes_that_were_just_paid_do_not_go_back_to_the_purse(at):
    hand = at("2 auction", "0 bid 50", "1 pass", "2 sell", turn=2, speed="normal")
    hand.click("cheapest")
    assert hand.window.page.director.is_animating
    assert "note:50" not in hand.sprites


def test_the_paddle_and_the_way_out_keep_their_places_between_turns(at):
    hand = at(
        "2 auction",
        turn=2,
        speed="slow",
        pile=["horse", "pig"],
        animals=[{}, {"horse": 3}, {}],
        money=[[200], [10, 10, 10, 200], []],
    )
    places = [hand.sprites[name].rect for name in ("paddle", "pass")]
    hand.click("paddle")
    assert hand.window.page.director.is_animating
    assert [hand.sprites[name].rect for name in ("paddle", "pass")] == places


def test_the_hammer_counts_down_as_the_bidders_pass(sit):
    calls = []
    position = FAIR | {"animals": [*FAIR["animals"], {}], "money": [*FAIR["money"], [10]]}
    moves = ["0 auction", "1 bid 10", "2 pass", "3 pass"]
    for made in range(1, 5):
        hand = sit("boursicocotte", 4, people=4, position=position, moves=moves[:made])
        calls.append(hand.sprites["hammer:call"].look.text)
    assert calls == ["Who will bid?", "Going once…", "Going twice…", "Gone!"]


@pytest.mark.parametrize(
    ("purse", "asks_again", "asked"), [([200], False, False), ([200], True, True), ([0], True, False)]
)
def test_a_pass_is_final_unless_asked_otherwise_by_someone_who_could_pay(at, purse, asks_again, asked):
    hand = at(
        "2 auction", turn=2, pile=["horse", "pig"], animals=[{}, {"horse": 3}, {}], money=[purse, [10, 10, 10, 200], []]
    )
    if asks_again:
        hand.click("again")
    hand.click("pass")
    assert (hand.view.phase == "bid" and hand.view.auction.animal == "horse") == asked


def test_an_empty_purse_may_still_bluff(at):
    hand = at("2 auction", turn=2, money=[[], [200], []])
    assert hand.sprites["paddle"].look.word == "Bluff"
    hand.click("paddle")
    assert moves_of(hand)[0] == "bid 10"


def test_an_overpayment_is_warned_of_when_a_cheaper_one_is_in_the_purse(at):
    hand = at(*SOLD_AT_20, money=[[10, 10, 50], [], [100]])
    hand.click("keep")
    hand.click("note:50")
    assert hand.sprites["sum"].look.text == "Careful: you can pay 20 instead of 50."
    assert [hand.sprites[name].look.text for name in ("confirm", "cheapest")] == ["Pay 50 anyway", "Pay cheapest: 20"]


def test_the_envelopes_open_one_at_a_time_and_nothing_tells_beforehand(at):
    hand = at(speed="slow")
    hand.drag("pen:0:cow", "farm:1")
    hand.click("note:50")
    hand.click("confirm")
    moments = []
    while "shown:0" in hand.sprites:
        opened = [hand.sprites[f"shown:{seat}"].look.total is not None for seat in (0, 1)]
        moments.append((*opened, "verdict" in hand.sprites, "counters" in hand.table.frame.status))
        assert hand.sprites["shown:0"].rect.width() > hand.table.stage.width() / 4
        hand.window.page.director.end_beat()
    assert moments == [(False,) * 4, (True, False, False, False), (True, True, False, False), (True,) * 4]

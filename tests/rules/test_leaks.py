"""Each game is made to leak on purpose, and the secrecy check must notice."""

from importlib import import_module
from random import Random

import pytest
from attrs import evolve, frozen

from tablee.games.boursicocotte.rules.events import Answered, Challenged, PutUp
from tablee.games.pic.rules.events import Laid, Took
from tablee.games.toc.rules.events import Dealt, Gave, GiftChosen
from tablee.games.toque.rules.events import Cleared, MenusRevealed, RoundBegan, RoundScored, Served, Voted
from tablee.rules.contract import EVERYTHING, Event
from tests.playing import new_match
from tests.rules.secrecy import Leak, check_secrecy


@frozen
class Blurted(Event):
    secret: object


def assert_caught(match, where):
    with pytest.raises(Leak, match=f"shows in {where}"):
        check_secrecy(match, import_module(f"tests.games.{match.game.id}.kit"), Random(1))


@pytest.mark.parametrize(
    ("game", "field"),
    [
        ("pic", "waiters"),
        ("pic", "hands"),
        ("toc", "hands"),
        ("toc", "gifts"),
        ("boursicocotte", "purses"),
        ("boursicocotte", "haggle"),
        ("boursicocotte", "history"),
        ("toque", "themes"),
        ("toque", "menus"),
        ("toque", "ballots"),
    ],
)
def test_a_view_that_hides_too_little_is_caught(game, field, monkeypatch):
    match = new_match(game, 4)
    honest = type(match.state).view

    def view(state, viewer):
        return evolve(honest(state, viewer), **{field: getattr(honest(state, EVERYTHING), field)})

    monkeypatch.setattr(type(match.state), "view", view)
    assert_caught(match, "the view")


@pytest.mark.parametrize(
    ("game", "occasion", "secret"),
    [
        ("pic", Laid, "waiters"),
        ("pic", Took, "bag"),
        ("toc", GiftChosen, "move"),
        ("toc", Gave, "hands"),
        ("toc", Dealt, "pack"),
        ("boursicocotte", Challenged, "move"),
        ("boursicocotte", Answered, "money"),
        ("boursicocotte", PutUp, "pile"),
        ("toque", Served, "move"),
        ("toque", Voted, "move"),
        ("toque", MenusRevealed, "themes"),
        ("toque", RoundScored, "deck"),
        ("toque", Cleared, "deck"),
        ("toque", RoundBegan, "themes"),
    ],
)
@pytest.mark.parametrize("channel", ["events", "view"])
def test_a_move_that_lets_a_secret_out_is_caught(game, occasion, secret, channel, monkeypatch):
    """What gets into the view stays only until the next move, and no scramble changes it."""
    match = new_match(game, 4)
    honest_apply = type(match.state).apply
    honest_view = type(match.state).view
    last = {}

    def apply(state, seat, move, chance):
        events = honest_apply(state, seat, move, chance)
        last.clear()
        if state is match.state or not any(isinstance(event, occasion) for event in events):
            return events
        last.update(state=state, blurted=Blurted(move if secret == "move" else state.position()[secret]))
        return [*events, last["blurted"]] if channel == "events" else events

    def view(state, viewer):
        leaks = channel == "view" and state is last.get("state")
        return honest_view(state, viewer), last["blurted"] if leaks else None

    monkeypatch.setattr(type(match.state), "apply", apply)
    monkeypatch.setattr(type(match.state), "view", view)
    assert_caught(match, "the events" if channel == "events" else "the view after a move")


@pytest.mark.parametrize(("game", "event"), [("toc", Gave), ("boursicocotte", Answered)])
def test_an_event_that_is_told_whole_to_everyone_is_caught(game, event, monkeypatch):
    monkeypatch.setattr(event, "seen_by", Event.seen_by)
    assert_caught(new_match(game, 4), "the events")

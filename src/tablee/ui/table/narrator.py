"""Tells a screen reader what happens at the table, and what is asked of the person there."""

from typing import Any

from tablee.client.steps import ShownStep
from tablee.rules.contract import PUBLIC, View
from tablee.ui.sound.speech import Voice
from tablee.ui.stage.sprites import Frame
from tablee.ui.table.table import Table


class Narrator:
    def __init__(self, table: Table[Any], voice: Voice) -> None:
        self._table = table
        self._voice = voice
        self._told: list[str] = []

    def tell_move(self, step: ShownStep[View]) -> None:
        """At once, so that nobody has to sit through an animation. A shared screen's voice is heard by all."""
        table = self._table
        events = (event.seen_by(PUBLIC) if table.is_shared else event for event in step.events)
        self._voice.say(*(line for event in events for line in table.wording.spoken(event, table.names)))
        if step.by_hand:
            self._told = []

    def tell_frame(self, frame: Frame) -> None:
        """For a frame that waits for someone: whatever it says that the last such frame did not."""
        parts = [frame.status, *frame.spoken]
        self._voice.say(*(part for part in parts if part not in self._told))
        self._told = parts

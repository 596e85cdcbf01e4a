"""How a browser is told the news: its bar and its title, notices, sounds, and what a screen reader says."""

from tablee.client.client import Client
from tablee.text.language import _
from tablee.ui.sound.sounds import Sound
from tablee.web.courier import Courier
from tablee.web.sheet import Choice


class Herald:
    """With no courier, what it is given is dropped."""

    def __init__(self) -> None:
        self.courier: Courier | None = None
        self.is_muted = False
        self._has_called = False  # the guest to this turn
        self._is_reading_out = False
        self._speech: list[str] = []

    def announce(self, words: str, is_refusal: bool = False) -> None:
        if self.courier:
            self.courier.tell("notice", words=words, isRefusal=is_refusal)

    def play(self, sound: Sound) -> None:
        if self.courier and not self.is_muted:
            self.courier.play(sound)

    def say(self, words: str) -> None:
        if self.courier:
            self._speech.append(words)

    def tell_bar(self, place: str, status: str, choices: list[Choice], *, is_due: bool) -> None:
        assert self.courier
        title = f"● {_('It is your turn.')} – {place}" if is_due else f"{place} – Tablée"
        told = [choice.told(self.courier) for choice in choices]
        self.courier.update("bar", title=title, status=status, isDue=is_due, choices=told)
        if self._speech:
            self.courier.tell("speech", words=" ".join(self._speech))
            self._speech.clear()

    def call_to_turn(self, client: Client | None, *, is_due: bool) -> None:
        """Once a turn, however many moves that takes."""
        if is_due and not self._has_called and self.courier:
            self._has_called = True
            self._buzz()
        elif client is None or not set(client.seats) & set(client.view.actors):
            self._has_called = False

    def call_to_read_out(self, *, must_read_out: bool) -> None:
        if must_read_out and not self._is_reading_out:
            self._buzz()
        self._is_reading_out = must_read_out

    def _buzz(self) -> None:
        if self.courier:
            self.courier.tell("buzz")
            self.play(Sound.TURN)

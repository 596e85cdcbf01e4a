import threading
from contextlib import contextmanager
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from tablee.ui.sound import speaker as speaker_module
from tablee.ui.sound.sounds import PEAK, RATE, Sound, samples_of
from tablee.ui.sound.speaker import FULL_SCALE, GONE_SECONDS, Speaker
from tests.games.boursicocotte.examples import FAIR
from tests.ui.players import PLAYERS, play_to_the_end


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_and_soft_and_ends_without_a_click(sound):
    samples = samples_of(sound)
    assert len(samples) < 1.5 * RATE
    assert 0.1 < max(map(abs, samples)) <= PEAK
    assert max(abs(samples[0]), abs(samples[-1])) < 0.01


@pytest.mark.parametrize("volume", [1, 0.5])
def test_the_device_gets_the_sound_at_the_volume_set(qtbot, volume):
    streams = SimpleQueue()
    peaks = [0]

    @contextmanager
    def device():
        yield SimpleNamespace(start=streams.put, running=True)

    def has_sounded():
        peaks.append(max(map(abs, stream.send(RATE))))
        return any(peaks)

    speaker = Speaker(device)
    speaker.volume = volume
    speaker.play(Sound.MAGNET)
    stream = streams.get(timeout=10)
    qtbot.waitUntil(has_sounded)
    speaker.close()
    assert max(peaks) == round(max(map(abs, samples_of(Sound.MAGNET))) * volume**2 * FULL_SCALE)


def test_a_device_that_hangs_and_then_fails_holds_nothing_up_and_says_nothing(capfd):
    reached = threading.Event()
    released = threading.Event()

    def device():
        reached.set()
        released.wait(10)
        raise OSError("no card")

    speaker = Speaker(device)
    speaker.volume = 1
    speaker.play(Sound.WIN)
    assert reached.wait(10)
    speaker.play(Sound.CARD)
    released.set()
    speaker.close()
    assert capfd.readouterr() == ("", "")


class Devices:
    """Each one opened, on a clock that moves only when told to."""

    def __init__(self):
        self.now = 0
        self.opened = []

    @contextmanager
    def open(self):
        device = SimpleNamespace(running=True, closed=False)

        def start(stream):
            device.stream = stream
            self.opened.append(device)

        device.start = start
        yield device
        device.closed = True


@pytest.fixture
def devices(monkeypatch):
    devices = Devices()
    monkeypatch.setattr(speaker_module, "monotonic", lambda: devices.now)
    monkeypatch.setattr(speaker_module, "IDLE_SECONDS", 600)
    devices.speaker = Speaker(devices.open)
    devices.speaker.volume = 1
    yield devices
    devices.speaker.close()


def first_heard(qtbot, device):
    """The first samples that are not silence."""
    heard = []

    def has_sounded():
        heard[:] = device.stream.send(100)
        return any(heard)

    qtbot.waitUntil(has_sounded)
    return heard


def opening_of(sound):
    return [round(sample * FULL_SCALE) for sample in samples_of(sound)[:100]]


@pytest.mark.parametrize("says_so", [True, False])
def test_the_next_sound_replaces_a_device_that_has_gone(qtbot, devices, says_so):
    devices.speaker.play(Sound.WIN)
    qtbot.waitUntil(lambda: len(devices.opened) == 1)
    first_heard(qtbot, devices.opened[0])
    if says_so:
        devices.opened[0].running = False
    else:
        devices.now += 2 * GONE_SECONDS
    devices.speaker.play(Sound.PAWN)
    qtbot.waitUntil(lambda: len(devices.opened) == 2)
    assert devices.opened[0].closed
    assert first_heard(qtbot, devices.opened[1]) == opening_of(Sound.PAWN)  # with nothing left of the chime


def test_a_device_that_keeps_asking_for_samples_is_kept(qtbot, devices):
    devices.speaker.play(Sound.CARD)
    qtbot.waitUntil(lambda: len(devices.opened) == 1)
    first_heard(qtbot, devices.opened[0])
    devices.now += 2 * GONE_SECONDS
    devices.opened[0].stream.send(RATE)
    devices.speaker.play(Sound.PAWN)
    assert first_heard(qtbot, devices.opened[0]) == opening_of(Sound.PAWN)
    assert len(devices.opened) == 1


def test_m_mutes_and_gives_the_volume_back(sit):
    hand = sit("pic")
    hand.window.speaker.play = lambda _sound: None
    hand.press(Qt.Key.Key_M)
    assert (hand.window.settings.muted, hand.window.speaker.volume) == (True, 0)
    hand.press(Qt.Key.Key_M)
    assert hand.window.speaker.volume == 0.7


def listen(hand):
    sounds = []
    hand.window.page.director.sounded.connect(sounds.append)
    return sounds


@pytest.mark.parametrize(
    ("game", "sound"),
    [("toque", Sound.MAGNET), ("pic", Sound.PLATE), ("toc", Sound.PAWN), ("boursicocotte", Sound.CARD)],
)
def test_a_piece_sounds_as_it_lands(sit, game, sound):
    sounds = listen(hand := sit(game))
    PLAYERS[game](hand)
    assert sounds[0] is sound


def test_the_gavel_falls_at_the_last_pass(sit, qtbot):
    position = FAIR | {"turn": 1}
    hand = sit("boursicocotte", 3, speed="fast", position=position, moves=["1 auction", "2 bid 20"])
    sounds = listen(hand)
    hand.click("pass")
    qtbot.waitUntil(lambda: Sound.GAVEL in sounds)
    assert sounds.count(Sound.GAVEL) == 1


def test_the_end_of_a_game_chimes_once(sit):
    sounds = listen(hand := sit("pic", 2, size=4))
    play_to_the_end(hand)
    hand.window.page.director.advance()
    assert (sounds[-1], sounds.count(Sound.WIN)) == (Sound.WIN, 1)

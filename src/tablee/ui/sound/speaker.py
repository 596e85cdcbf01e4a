"""Plays sounds from a thread of its own, so that a slow or missing device never holds the table up."""

import ctypes
import sys
import threading
from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from attrs import frozen

from tablee.ui.sound.sounds import RATE, Sound, samples_of

IDLE_SECONDS = 4  # of silence, after which the device is let go: an open one keeps the processor awake
STALE_SECONDS = 0.5  # a sound that has waited longer for the device no longer belongs to what is on screen
GONE_SECONDS = 0.5  # without a call for samples, which a working device makes every 30 ms
MOST_AT_ONCE = 3
FULL_SCALE = 32767
Stream = Generator["array[int]", int, None]
_ALSA_HANDLER = ctypes.CFUNCTYPE(None)(lambda: None)


@frozen
class Asked:
    sound: Sound
    at: float

    def is_stale(self) -> bool:
        return monotonic() - self.at >= STALE_SECONDS


def open_device() -> Any:
    import miniaudio

    if sys.platform == "linux":
        with suppress(OSError):  # ALSA prints a page of errors when it finds no card
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_ALSA_HANDLER)
    real = [miniaudio.Backend[name] for name in ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")]
    return miniaudio.PlaybackDevice(nchannels=1, sample_rate=RATE, buffersize_msec=30, backends=real, app_name="Tablée")


class Speaker:
    def __init__(self, open_device: Callable[[], Any] = open_device) -> None:
        self.volume = 0.0  # from 0 to 1
        self._open_device = open_device
        self._asked: SimpleQueue[Asked | None] = SimpleQueue()
        self._sounding: list[list[float]] = []
        self._fed_at = 0.0
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def play(self, sound: Sound) -> None:
        if not self.volume:
            return
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
        self._asked.put(Asked(sound, monotonic()))

    def close(self) -> None:
        if self._thread:
            self._asked.put(None)
            self._thread.join(timeout=1)
            self._thread = None

    def _serve(self) -> None:
        asked = self._asked.get()
        while asked:
            # Whatever goes wrong with a device means silence; the next sound tries again, as one may be plugged in.
            with suppress(Exception):
                while asked and not asked.is_stale():
                    asked = self._play_while_device_lasts(asked)
            if asked:
                asked = self._asked.get()

    def _play_while_device_lasts(self, asked: Asked | None) -> Asked | None:
        """Returns the last sound asked for: stale after a long silence, fresh if it found the device gone."""
        self._sounding = []  # what the last device never played
        with self._open_device() as device:
            stream = self._mixed()
            next(stream)
            device.start(stream)
            self._fed_at = monotonic()
            while asked:
                if not asked.is_stale():
                    self._add(asked.sound)
                try:
                    asked = self._asked.get(timeout=IDLE_SECONDS)
                except Empty:
                    break
                # miniaudio does not always say that a device has gone, but it stops asking for samples.
                if not device.running or monotonic() - self._fed_at > GONE_SECONDS:
                    break
        return asked

    def _add(self, sound: Sound) -> None:
        # Loudness is heard roughly as the square root of the signal.
        samples = [sample * self.volume**2 for sample in samples_of(sound)]
        with self._lock:
            self._sounding = [*self._sounding[1 - MOST_AT_ONCE :], samples]

    def _mixed(self) -> Stream:
        frames = yield array("h")
        while True:
            self._fed_at = monotonic()
            mix = [0.0] * frames
            with self._lock:
                for samples in self._sounding:
                    for index, sample in enumerate(samples[:frames]):
                        mix[index] += sample
                    del samples[:frames]
                self._sounding = list(filter(None, self._sounding))
            frames = yield array("h", (round(max(-1, min(1, sample)) * FULL_SCALE) for sample in mix))

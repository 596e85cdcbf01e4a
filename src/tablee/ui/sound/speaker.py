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

from tablee.ui.sound.sounds import RATE, Sound, samples_of

IDLE_SECONDS = 4  # of silence, after which the device is let go: an open one keeps the processor awake
STALE_SECONDS = 0.5  # a sound that has waited longer for the device no longer belongs to what is on screen
MOST_AT_ONCE = 3
FULL_SCALE = 32767
Stream = Generator["array[int]", int, None]
_ALSA_HANDLER = ctypes.CFUNCTYPE(None)(lambda: None)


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
        self._asked: SimpleQueue[tuple[Sound, float] | None] = SimpleQueue()
        self._sounding: list[list[float]] = []
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def play(self, sound: Sound) -> None:
        if not self.volume:
            return
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
        self._asked.put((sound, monotonic()))

    def close(self) -> None:
        if self._thread:
            self._asked.put(None)
            self._thread.join(timeout=1)
            self._thread = None

    def _serve(self) -> None:
        while asked := self._asked.get():
            # Whatever goes wrong with a device means silence; the next sound tries again, as one may be plugged in.
            with suppress(Exception):
                if monotonic() - asked[1] < STALE_SECONDS and not self._play_until_idle(asked):
                    return

    def _play_until_idle(self, asked: tuple[Sound, float] | None) -> bool:
        """Says whether more may come."""
        with self._open_device() as device:
            stream = self._mixed()
            next(stream)
            device.start(stream)
            while asked:
                if monotonic() - asked[1] < STALE_SECONDS:
                    # Loudness is heard roughly as the square root of the signal.
                    samples = [sample * self.volume**2 for sample in samples_of(asked[0])]
                    with self._lock:
                        self._sounding = [*self._sounding[1 - MOST_AT_ONCE :], samples]
                try:
                    asked = self._asked.get(timeout=IDLE_SECONDS)
                except Empty:
                    return True
        return False

    def _mixed(self) -> Stream:
        frames = yield array("h")
        while True:
            mix = [0.0] * frames
            with self._lock:
                for samples in self._sounding:
                    for index, sample in enumerate(samples[:frames]):
                        mix[index] += sample
                    del samples[:frames]
                self._sounding = list(filter(None, self._sounding))
            frames = yield array("h", (round(max(-1, min(1, sample)) * FULL_SCALE) for sample in mix))

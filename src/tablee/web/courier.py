"""One connection's post. A picture goes by it and by no other way, so it reaches only the guest it was painted for."""

import io
import json
import wave
from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from tablee.net.codec import Codec
from tablee.net.painter_pipe import FileToBrowser, FromPainter, ToBrowser, ToTable
from tablee.protocol.evening import FromClient
from tablee.ui.sound.sounds import RATE, Sound, samples_of
from tablee.web.pictures import Picture

MOST_HELD = 900  # pictures in one page
FORGOTTEN_AT_ONCE = 200
LOUDEST_SAMPLE = 2**15 - 1


@cache
def _wav(sound: Sound) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(RATE)
        writer.writeframes(array("h", (round(sample * LOUDEST_SAMPLE) for sample in samples_of(sound))))
    return file.getvalue()


def _written(kind: str, facts: dict[str, object]) -> str:
    return json.dumps({"type": kind, **facts}, separators=(",", ":"))


class Courier:
    def __init__(self, connection: int, send: Callable[[FromPainter], None]) -> None:
        self.connection = connection
        self._send = send
        self._held: dict[str, None] = {}  # the ids of the page's pictures, the longest unused first
        self._sounds: set[Sound] = set()
        self._sprites: dict[object, dict[str, object]] = {}
        self._last: dict[str, dict[str, object]] = {}

    def tell_table(self, message: FromClient) -> None:
        self._send(ToTable(self.connection, Codec().write(message)))

    def tell(self, kind: str, **facts: object) -> None:
        self._send(ToBrowser(self.connection, _written(kind, facts)))

    def _send_file(self, kind: str, file: bytes, **facts: object) -> None:
        self._send(FileToBrowser(self.connection, _written(kind, facts).encode() + b"\n" + file))

    def update(self, kind: str, **facts: object) -> None:
        """Tells it only if it has changed."""
        if self._last.get(kind) != facts:
            self._last[kind] = facts
            self.tell(kind, **facts)

    def tell_frame(self, sprites: Sequence[dict[str, object]], **facts: object) -> None:
        """A sprite that is as it was in the last frame goes by its id alone."""
        before = self._sprites
        self._sprites = {sprite["id"]: sprite for sprite in sprites}
        briefly = [name if before.get(name) == sprite else sprite for name, sprite in self._sprites.items()]
        self.tell("frame", sprites=briefly, **facts)

    def note_held(self, pictures: Iterable[str]) -> None:
        self._held = dict.fromkeys(pictures)

    def deliver(self, picture: Picture) -> str:
        """Sends it unless the page has it, and returns its id."""
        if picture.id in self._held:
            del self._held[picture.id]
        else:
            self._send_file("picture", picture.webp, id=picture.id, width=picture.width, height=picture.height)
        self._held[picture.id] = None
        if len(self._held) > MOST_HELD:
            held = list(self._held)
            self.note_held(held[FORGOTTEN_AT_ONCE:])
            self.tell("forget", pictures=held[:FORGOTTEN_AT_ONCE])
        return picture.id

    def play(self, sound: Sound) -> None:
        if sound not in self._sounds:
            self._sounds.add(sound)
            self._send_file("recording", _wav(sound), name=sound.name)
        self.tell("sound", name=sound.name)

"""Pictures as a browser takes them: painted once for everyone, and named by what they show."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from hashlib import blake2b
from io import BytesIO
from math import sqrt

from attrs import frozen
from PIL import Image
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage

from tablee.text.lettering import current_lettering
from tablee.ui.stage.look import Look
from tablee.ui.stage.looks import Patch, Slate
from tablee.ui.stage.pixmaps import render_look
from tablee.ui.stage.tabletop import Tabletop

QUALITY = 82
ALPHA_QUALITY = 75  # fewer levels of transparency encode faster, but a soft shadow needs some
EFFORT = 2  # of 6. Qt can write WebP too, but only at 4, which takes over twice as long
CACHE_BYTES = 24_000_000
SHARP_PIXELS = 600_000  # a larger picture is painted coarser than the screen, down to `COARSEST`
PLAIN_PIXELS = 150_000  # and so is one with no detail to lose
COARSEST = 1.5
MOST_PIXELS = 2_500_000
PLAIN = (Tabletop, Slate, Patch)


@frozen
class Picture:
    id: str
    webp: bytes
    width: float  # in CSS pixels
    height: float


def encoded(image: QImage, density: float) -> Picture:
    """`density` is the image's pixels to a CSS pixel."""
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = Image.frombytes("RGBA", (plain.width(), plain.height()), bytes(plain.constBits()))
    file = BytesIO()
    pixels.save(file, "webp", quality=QUALITY, alpha_quality=ALPHA_QUALITY, method=EFFORT)
    webp = file.getvalue()
    name = blake2b(webp + str(density).encode(), digest_size=6).hexdigest()
    return Picture(name, webp, image.width() / density, image.height() / density)


class _Gallery:
    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, Picture] = OrderedDict()
        self._bytes = 0

    def get(self, subject: Hashable, paint: Callable[[], Picture]) -> Picture:
        key = subject, current_lettering().key()
        if key not in self._pictures:
            self._pictures[key] = paint()
            self._bytes += len(self._pictures[key].webp)
        self._pictures.move_to_end(key)
        while self._bytes > CACHE_BYTES and len(self._pictures) > 1:
            self._bytes -= len(self._pictures.popitem(last=False)[1].webp)
        return self._pictures[key]


GALLERY = _Gallery()


def picture_of(look: Look, size: QSizeF, zoom: float, pixel_ratio: float) -> Picture:
    """`size` is in stage units, and `zoom` is CSS pixels to one of those."""

    def paint() -> Picture:
        density = _density(look, max(1, size.width() * size.height() * zoom**2), pixel_ratio)
        return encoded(render_look(look, size, zoom * density), density)

    return GALLERY.get((look, round(size.width(), 1), round(size.height(), 1), zoom, pixel_ratio), paint)


def _density(look: Look, area: float, pixel_ratio: float) -> float:
    if isinstance(look, PLAIN):
        affordable = max(1, sqrt(PLAIN_PIXELS / area))
    else:
        affordable = max(COARSEST, sqrt(SHARP_PIXELS / area))
    return min(pixel_ratio, affordable, sqrt(MOST_PIXELS / area))

"""Draws the icon, and adds to a one-folder build what goes beside the program. Runs in make.py's environment."""

import sys
from pathlib import Path

from licensing import add_licences, copy
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tablee.files import resource
from tablee.ui.app.application import DESKTOP_ID

HERE = Path(__file__).resolve().parent
ICON = resource("art", "icon.svg")


def draw_icon(path: Path, side: int) -> None:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        raise OSError(f"cannot write {path}")


def add_desktop_files(folder: Path) -> None:
    share = folder / "share"
    for suffix, place in ((".desktop", "applications"), (".metainfo.xml", "metainfo"), (".xml", "mime/packages")):
        copy(HERE / "linux" / f"{DESKTOP_ID}{suffix}", share / place / f"{DESKTOP_ID}{suffix}")
    copy(ICON, share / "icons/hicolor/scalable/apps" / f"{DESKTOP_ID}.svg")
    for side in (48, 128, 256):
        draw_icon(share / f"icons/hicolor/{side}x{side}/apps" / f"{DESKTOP_ID}.png", side)
    copy(HERE / "linux" / "install.sh", folder / "install.sh")


if __name__ == "__main__":
    if sys.argv[1] == "icon":
        draw_icon(Path("icon.png"), 512)
        Image.open("icon.png").save("icon.ico")
    else:
        built = Path(sys.argv[2])
        add_licences(built, [Path(line) for line in Path("bundled.txt").read_text("utf-8").splitlines()])
        if sys.platform == "linux":
            add_desktop_files(built)

"""Draws the icon, and adds to a one-folder build what goes beside the program. Runs in make.py's environment."""

import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tablee.files import resource
from tablee.ui.app.application import DESKTOP_ID

HERE = Path(__file__).resolve().parent
ICON = resource("art", "icon.svg")
LICENCE_NAMES = ("LICEN", "COPYING", "OFL", "NOTICE")


def draw_icon(path: Path, side: int) -> None:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        raise OSError(f"cannot write {path}")


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def needed_by(package: str) -> set[str]:
    requirements = map(Requirement, distribution(package).requires or ())
    names = {each.name for each in requirements if not each.marker or each.marker.evaluate({"extra": ""})}
    return names.union(*map(needed_by, names))


def add_licences(folder: Path) -> None:
    for name in ("LICENSE", "NOTICES.md"):
        copy(HERE.parent / name, folder / name)
    licences = folder / "licences"
    shutil.copytree(HERE / "licences", licences / "Qt")  # Qt's wheels come without theirs
    for package in (*needed_by("tablee"), "pyinstaller"):
        for file in distribution(package).files or ():
            # A bill of materials names the licences of the code that Qt or calamine itself includes.
            if file.name.upper().startswith(LICENCE_NAMES) or file.name.endswith((".spdx", ".cyclonedx.json")):
                copy(Path(str(file.locate())), licences / package / file.name)
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (licence := Path(home, "LICENSE.txt")).exists():
            copy(licence, licences / "Python" / licence.name)


def add_system_licences(folder: Path, libraries: list[str]) -> None:
    if not shutil.which("dpkg"):
        print("This is no Debian system: add the licences of the system libraries in _internal yourself.")
        return
    patterns = [f"*/{Path(library).name}" for library in libraries if library.startswith(("/lib", "/usr/lib"))]
    owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True).stdout
    for package in {line.partition(":")[0] for line in owners.splitlines()}:
        if (licence := Path("/usr/share/doc", package, "copyright")).exists():
            copy(licence, folder / "licences" / "system" / f"{package}.txt")
    shutil.copytree("/usr/share/common-licenses", folder / "licences" / "system" / "common-licenses")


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
    else:
        add_licences(built := Path(sys.argv[2]))
        if sys.platform == "linux":
            add_system_licences(built, Path("bundled.txt").read_text("utf-8").splitlines())
            add_desktop_files(built)

#!/usr/bin/env python3
"""Builds the Windows bundle and its installer on Linux, into dist/, and tries both under Wine.

    xvfb-run -a python3 packaging/wine.py

It needs micromamba, Chromium, and Debian's wine, wine64 and nsis. Wine has no compiler, so the engines are pure Python.
"""

import shutil
import subprocess
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from steps import FREEZER, build, deliver, freeze, make_installer, run, say, variables_with, version_of
from trials import Trials, guests_python

TOOLS = ("wine", "wineserver", "micromamba", "makensis")
PYTHON_VERSION = "3.11"
QT = "PySide6-Essentials==6.8.3"  # later ones need system libraries that Wine lacks
WINDOWS_ONLY = ("pefile", "pywin32-ctypes")  # for PyInstaller: pip chooses dependencies by the system that it runs on
FILE_TYPE = r"HKCU\Software\Classes\.tablee"


@contextmanager
def wine_in(work: Path) -> Iterator[dict[str, str]]:
    """A Windows of its own, which is shut down afterwards. Yields the variables that lead to it."""
    variables = {"WINEPREFIX": str(work / "windows"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
    (work / "windows").mkdir(exist_ok=True)

    def quietly(*command: str) -> None:
        """Wine's own services would hold a pipe open for as long as they run."""
        nothing = subprocess.DEVNULL
        subprocess.run(command, env=variables_with(variables), stdout=nothing, stderr=nothing, check=True)

    quietly("wineserver", "--persistent")
    try:
        quietly("wine", "wineboot", "--init")
        quietly("wine", "winecfg", "-v", "win10")
        yield variables
    finally:
        quietly("wineserver", "--kill")


def windows_python(work: Path, wheel: Path) -> Path:
    say("Fetching a Windows Python, and Tablée's libraries…")
    home = work / "python"
    create = ("micromamba", "create", "--yes", "--channel", "conda-forge", "--platform", "win-64", "--prefix", home)
    run(*create, f"python={PYTHON_VERSION}", folder=work)
    shutil.rmtree(home / "lib", ignore_errors=True)  # a stray twin of Lib, which Wine would confuse with it
    install = (work / "builder/bin/python", "-m", "pip", "install", "--target", home / "Lib/site-packages")
    for_windows = ("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary", ":all:")
    fonts = ("font-source-sans-pro", "font-source-serif-pro", "font-fredoka-one")  # which publish no wheels
    run(work / "builder/bin/python", "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "fonts", *fonts, folder=work)
    run(*install, *for_windows, "--find-links", "fonts", wheel, QT, FREEZER, *WINDOWS_ONLY, folder=work)
    return home / "python.exe"


@contextmanager
def installed(installer: Path, work: Path, variables: dict[str, str]) -> Iterator[Path]:
    """Yields the installed program, and then uninstalls it."""
    say("Installing…")
    users = work / "windows/drive_c/users"

    def traces() -> list[bool]:
        command = ["wine", "reg", "query", FILE_TYPE]
        has_file_type = subprocess.run(command, env=variables_with(variables), capture_output=True).returncode == 0
        return [has_file_type, any(users.glob("*/**/Start Menu/Programs/Tablée.lnk")), any(users.glob("**/tablee.exe"))]

    run("wine", installer, "/S", folder=work, variables=variables)
    if not all(traces()):
        sys.exit("The installer did not leave its file type, its Start menu entry and its program.")
    program = next(users.glob("**/tablee.exe"))
    yield program
    say("Uninstalling…")
    place = "C:\\" + "\\".join(program.parent.relative_to(users.parent).parts)
    run(
        "wine",
        shutil.copy(program.with_name("uninstall.exe"), work),
        "/S",
        f"_?={place}",
        folder=work,
        variables=variables,
    )
    if any(traces()):
        sys.exit("The uninstaller left something behind.")


def make(work: Path) -> None:
    wheel, _source = build(work, is_compiled=False)
    python = windows_python(work, wheel)
    with wine_in(work) as variables:
        libraries = {"WINEPATH": f"Z:{python.parent / 'Library/bin'}"}
        folder = freeze(["wine", python], work, variables | libraries)
        installer = make_installer(folder, version_of(wheel), work, target="amd64-unicode")  # Wine here is 64-bit only
        with installed(installer, work, variables) as program:
            trials = Trials(["wine", program], work, variables)
            trials.commands()
            trials.window(is_on_screen=True)
            guest = guests_python(work, wheel)
            trials.program_as_guest(guest)
            trials.phone_as_guest(guest)
    archive = shutil.make_archive(str(work / f"tablee-{version_of(wheel)}-windows-amd64"), "zip", folder.parent)
    deliver(Path(archive))
    deliver(installer)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="work in this new folder, and leave it there")
    keep = parser.parse_args().keep
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        parser.error(f"install {', '.join(missing)} first")
    if keep and keep.exists():
        parser.error(f"{keep} exists already")
    with TemporaryDirectory() as temporary:
        work = keep.absolute() if keep else Path(temporary)
        work.mkdir(parents=True, exist_ok=True)
        make(work)

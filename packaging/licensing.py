"""Gathers the licences of all that a one-folder build contains. It stops at a library whose origin it cannot tell."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

HERE = Path(__file__).resolve().parent
PYTHON_HOME = Path(sys.base_prefix).resolve()
LICENCE_NAMES = ("LICEN", "COPYING", "OFL", "NOTICE")
MICROSOFTS = re.compile(r"api-ms-win-|ucrtbase|vcruntime|msvcp|concrt", re.IGNORECASE)


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def needed_by(package: str) -> set[str]:
    requirements = map(Requirement, distribution(package).requires or ())
    wanted = (each for each in requirements if not each.marker or each.marker.evaluate({"extra": ""}))
    names = {canonicalize_name(each.name) for each in wanted}
    return names.union(*map(needed_by, names))


def add_wheels(licences: Path, libraries: set[Path]) -> set[Path]:
    """Each of these returns the libraries that it has accounted for."""
    shutil.copytree(HERE / "licences", licences / "Qt")  # Qt's wheels come without theirs
    found = set()
    for package in ("tablee", *needed_by("tablee"), "pyinstaller"):
        for file in distribution(package).files or ():
            path = Path(str(file.locate()))
            found.add(path.resolve())
            # A bill of materials names the licences of the code that Qt or calamine itself includes.
            is_text = file.name.upper().startswith(LICENCE_NAMES) and file.suffix not in (".py", ".pyc")
            if is_text or file.name.endswith((".spdx", ".cyclonedx.json")):
                copy(path, licences / package / "-".join(part for part in file.parts[1:] if part != "licenses"))
    return libraries & found


def add_conda_packages(licences: Path, libraries: set[Path]) -> set[Path]:
    """A Python from conda has its libraries in packages of their own."""
    found = set()
    for listing in PYTHON_HOME.glob("conda-meta/*.json"):
        package = json.loads(listing.read_bytes())
        if own := libraries & {(PYTHON_HOME / name).resolve() for name in package["files"]}:
            texts = Path(package["link"]["source"], "info", "licenses")
            if texts.is_dir():
                shutil.copytree(texts, licences / "system" / package["name"])
            else:  # as for SQLite, which is in the public domain
                (licences / "system").mkdir(exist_ok=True)
                (licences / "system" / f"{package['name']}.txt").write_text(f"Licence: {package['license']}\n")
            found |= own
    return found


def add_python(licences: Path, libraries: set[Path]) -> set[Path]:
    """Its licence file covers the libraries that come in its own installers."""
    for home in (Path(sysconfig.get_path("stdlib")), PYTHON_HOME):
        for licence in home.glob("LICENSE*.txt"):
            copy(licence, licences / "Python" / licence.name)
    return {library for library in libraries if library.is_relative_to(PYTHON_HOME)}


def add_debian_packages(licences: Path, libraries: set[Path]) -> set[Path]:
    if not shutil.which("dpkg"):
        return set()
    patterns = [f"*/{library.name}" for library in libraries]
    owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True).stdout.splitlines()
    for package in {line.partition(":")[0] for line in owners}:
        if (licence := Path("/usr/share/doc", package, "copyright")).exists():
            copy(licence, licences / "system" / f"{package}.txt")
    shutil.copytree("/usr/share/common-licenses", licences / "system" / "common-licenses")
    return {library for library in libraries if any(line.endswith(f"/{library.name}") for line in owners)}


def add_licences(folder: Path, bundled: list[Path]) -> None:
    """NOTICES.md gives the terms of Microsoft's runtime."""
    for name in ("LICENSE", "NOTICES.md"):
        copy(HERE.parent / name, folder / name)
    unknown = {library.resolve() for library in bundled}
    for add in (add_wheels, add_conda_packages, add_debian_packages, add_python):
        unknown -= add(folder / "licences", unknown)
    if strangers := sorted(str(library) for library in unknown if not MICROSOFTS.match(library.name)):
        sys.exit("No licence is known for:\n" + "\n".join(strangers))

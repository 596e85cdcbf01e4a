#!/usr/bin/env python3
"""Builds Tablée's packages into dist/, and tries each from outside the checkout. It needs only Python."""

import platform
import shutil
import subprocess
import sys
import tomllib
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from steps import FREEZER, HERE, build, deliver, environment, freeze, make_installer, run, say, version_of
from trials import Trials, guests_python

APP = "Tablée.app"


def oldest_dependencies() -> list[str]:
    """Each pinned to the lowest version that pyproject.toml allows."""
    project = tomllib.loads((HERE.parent / "pyproject.toml").read_text("utf-8"))["project"]
    bounds = (dependency.split(",")[0].split(">=") for dependency in project["dependencies"])
    return [f"{name}=={lowest}" for name, lowest in bounds]


def try_wheel(work: Path, name: str, *packages: str | Path) -> None:
    programs = environment(work / name, *packages)
    trials = Trials([programs / "tablee"], work)
    trials.commands()
    trials.program_as_guest(programs / "python")


def make_wheels(work: Path, native: Path, source: Path) -> None:
    pure, _source = build(work, is_compiled=False)
    try_wheel(work, "user", native)
    oldest = oldest_dependencies()
    say(f"Again, with {', '.join(oldest)}")
    try_wheel(work, "oldest", native, *oldest)
    for each in (native, pure, source):
        deliver(each)


def validate_desktop_files(share: Path, work: Path) -> None:
    mime = shutil.copytree(share / "mime", work / "mime")
    # The project has no website yet, which AppStream minds from its version 1 on.
    is_strict = shutil.which("appstreamcli") and b": 0." not in subprocess.check_output(["appstreamcli", "--version"])
    excuse = ["--override=url-homepage-missing=info"] if is_strict else []
    checks: dict[str, list[str | Path]] = {
        "desktop-file-validate": [*share.glob("applications/*")],
        "appstreamcli": ["validate", "--no-net", *excuse, *share.glob("metainfo/*")],
        "update-mime-database": [mime],
    }
    for tool, arguments in checks.items():
        if shutil.which(tool):
            run(tool, *arguments, folder=work)
            print(f"{tool} passed.")
        else:
            print(f"{tool} is not installed, so it was not run.")


def finish_app(folder: Path) -> Path:
    """It takes the licences inside, and so must be signed again. Returns its program."""
    app = folder.with_name(APP)
    resources = app / "Contents" / "Resources"
    shutil.copytree(folder / "licences", resources / "licences")
    for name in ("LICENSE", "NOTICES.md"):
        shutil.copy(folder / name, resources)
    run("codesign", "--force", "--sign", "-", app, folder=folder)
    shutil.rmtree(folder)
    return app / "Contents" / "MacOS" / "tablee"


def make_folder(work: Path, wheel: Path, _source: Path) -> None:
    folder = freeze([environment(work / "freezer", wheel, FREEZER) / "python"], work)
    shutil.rmtree(work / "freezer")  # so that the build cannot lean on it
    trials = Trials([finish_app(folder) if sys.platform == "darwin" else folder / "tablee"], work)
    trials.commands()
    trials.window()
    guest = guests_python(work, wheel)
    trials.program_as_guest(guest)
    trials.phone_as_guest(guest)
    if sys.platform == "linux":
        validate_desktop_files(folder / "share", work)
    if sys.platform == "win32" and shutil.which("makensis"):
        deliver(make_installer(folder, version_of(wheel), work))
    elif sys.platform == "win32":
        say("makensis is not installed, so there is no installer.")
    name = f"tablee-{version_of(wheel)}-{platform.system()}-{platform.machine()}".lower()
    archive = shutil.make_archive(str(work / name), "zip" if sys.platform == "win32" else "gztar", folder.parent)
    for each in (*folder.parent.iterdir(), Path(archive)):
        deliver(each)


if __name__ == "__main__":
    makers = {"wheel": make_wheels, "folder": make_folder}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("package", choices=makers, help="wheels and a source archive, or a folder that needs no Python")
    parser.add_argument("--require-compiled", action="store_true", help="fail if the engines could not be compiled")
    arguments = parser.parse_args()
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        work = Path(temporary)
        wheel, source = build(work, is_compiled=True)
        if arguments.require_compiled and not any("__mypyc" in name for name in ZipFile(wheel).namelist()):
            sys.exit("The engines could not be compiled.")
        makers[arguments.package](work, wheel, source)

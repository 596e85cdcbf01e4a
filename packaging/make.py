#!/usr/bin/env python3
"""Builds Tablée's packages into dist/, and tries each from outside the checkout. It needs only Python."""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
import venv
from argparse import ArgumentParser
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
GAMES = ("toque", "pic", "toc", "boursicocotte")
# What a checkout collects. Copied along, a stale file could pass for part of the package.
LITTER = shutil.ignore_patterns(".*", "build", "dist", "demo", "*.egg-info", "__pycache__", "*.so", "*.pyd")


def run(*command: str | Path, folder: Path, variables: Mapping[str, str] | None = None) -> None:
    """Shows the output only on failure."""
    environment = {**os.environ, **(variables or {})}
    environment.pop("PYTHONPATH", None)
    done = subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        sys.exit(f"{done.stdout.decode(errors='replace')[-6000:]}\nThis failed: {' '.join(map(str, command))}")


def environment(folder: Path, *packages: str | Path) -> Path:
    """Makes a clean virtual environment, and returns its folder of programs."""
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", *packages, folder=folder)
    return programs


def deliver(built: Path) -> Path:
    DIST.mkdir(exist_ok=True)
    target = DIST / built.name
    if target.is_dir():
        shutil.rmtree(target)
    shutil.move(built, target)
    print(f"Made {target}")
    return target


def build_wheels(work: Path, with_pure: bool) -> list[Path]:
    """This platform's wheel comes first. Wheels are built from the source archive, which proves that complete."""
    print("Building the source archive and the wheel…", flush=True)
    source = shutil.copytree(HERE.parent, work / "source", ignore=LITTER)
    build = (environment(work / "builder", "build") / "python", "-m", "build", source, "--outdir")
    run(*build, work / "native", folder=work)
    if with_pure:
        run(*build, work / "pure", folder=work, variables={"TABLEE_NO_COMPILE": "1"})
    return [*work.glob("native/*.whl"), *work.glob("pure/*.whl"), *work.glob("native/*.tar.gz")]


def try_serving(tablee: Path, python: Path, work: Path) -> None:
    """The bot of docs/protocol.md plays a game on the loopback address. Its Python needs aiohttp."""
    print("Serving a table…", flush=True)
    page = (HERE.parent / "docs" / "protocol.md").read_text("utf-8")
    bot = page.partition("```python\n")[2].partition("```")[0]
    command: list[str | Path] = [
        tablee,
        "serve",
        "pic",
        "--guests",
        "1",
        "--level",
        "easy",
        "--port",
        "0",
        "--pace",
        "0",
    ]
    with (work / "news.txt").open("wb") as news:
        server = subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, stderr=news, text=True)
    assert server.stdout
    try:
        if not (address := server.stdout.readline().strip()):
            sys.exit(f"{(work / 'news.txt').read_text(errors='replace')}\nThis failed: tablee serve")
        run(python, "-c", bot, address, folder=work)
    finally:
        server.terminate()
        server.communicate()


def try_out(tablee: Path, python: Path, work: Path) -> None:
    """Draws a whole game on each table, has bots think in spawned processes, and serves a guest."""
    private = {"XDG_CONFIG_HOME": str(work / "home"), "XDG_DATA_HOME": str(work / "home")}
    for game in GAMES:
        print(f"Playing {game}…", flush=True)
        run(tablee, "demo", game, "--seed", "1", "--lang", "fr", "--out", game, folder=work, variables=private)
        run(tablee, "replay", Path(game, "game.json"), folder=work)
    (work / "words.csv").write_text("mot\npâté\n", "cp1252")
    run(tablee, "pack", "check", "words.csv", folder=work)
    run(tablee, "arena", "pic", "--bots", "medium,easy", "--games", "2", "--jobs", "2", folder=work)
    try_serving(tablee, python, work)


def oldest_dependencies() -> list[str]:
    """Each pinned to the lowest version that pyproject.toml allows."""
    project = tomllib.loads((HERE.parent / "pyproject.toml").read_text("utf-8"))["project"]
    bounds = (dependency.split(",")[0].split(">=") for dependency in project["dependencies"])
    return [f"{name}=={lowest}" for name, lowest in bounds]


def make_wheels(work: Path) -> None:
    built = build_wheels(work, with_pure=True)
    programs = environment(work / "user", built[0])
    try_out(programs / "tablee", programs / "python", work)
    oldest = oldest_dependencies()
    print(f"Again, with {', '.join(oldest)}", flush=True)
    programs = environment(work / "oldest", built[0], *oldest)
    try_out(programs / "tablee", programs / "python", work)
    for each in built:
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


def make_folder(work: Path) -> None:
    wheel = build_wheels(work, with_pure=False)[0]
    print("Freezing…", flush=True)
    python = environment(work / "freezer", wheel, "pyinstaller>=6.10,<7") / "python"
    folder = work / "dist" / "tablee"
    run(python, HERE / "furnish.py", "icon", folder=work)
    run(python, "-m", "PyInstaller", HERE / "tablee.spec", folder=work)
    run(python, HERE / "furnish.py", "folder", folder, folder=work)
    shutil.rmtree(work / "freezer")  # so that the build cannot lean on it
    try_out(folder / "tablee", environment(work / "guest", "aiohttp") / "python", work)
    if sys.platform == "linux":
        validate_desktop_files(folder / "share", work)
    name = f"tablee-{wheel.name.split('-')[1]}-{platform.system()}-{platform.machine()}".lower()
    archive = shutil.make_archive(str(work / name), "zip" if os.name == "nt" else "gztar", folder.parent)
    for each in (*folder.parent.iterdir(), Path(archive)):
        deliver(each)


if __name__ == "__main__":
    makers = {"wheel": make_wheels, "folder": make_folder}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("package", choices=makers, help="wheels and a source archive, or a folder that needs no Python")
    maker = makers[parser.parse_args().package]
    with TemporaryDirectory() as temporary:
        maker(Path(temporary))

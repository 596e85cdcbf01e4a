"""What every build does."""

import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Mapping
from pathlib import Path

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
PROGRAMS = "Scripts" if os.name == "nt" else "bin"  # in a virtual environment
FREEZER = "pyinstaller>=6.10,<7"
# What a checkout collects. Copied along, a stale file could pass for part of the package.
LITTER = shutil.ignore_patterns(".*", "build", "dist", "demo", "*.egg-info", "__pycache__", "*.so", "*.pyd")
Word = str | Path  # of a command


def say(news: str) -> None:
    print(news, flush=True)


def variables_with(more: Mapping[str, str] | None) -> dict[str, str]:
    return {name: value for name, value in {**os.environ, **(more or {})}.items() if name != "PYTHONPATH"}


def run(*command: Word, folder: Path, variables: Mapping[str, str] | None = None) -> str:
    """Returns the output, and shows it only on failure."""
    done = subprocess.run(
        command,
        cwd=folder,
        env=variables_with(variables),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    output = done.stdout.decode(errors="replace")
    if done.returncode:
        sys.exit(f"{output[-6000:]}\nThis failed: {' '.join(map(str, command))}")
    return output


def environment(folder: Path, *packages: Word) -> Path:
    """Makes a clean virtual environment, and returns its folder of programs."""
    venv.create(folder, with_pip=True, clear=True)
    programs = folder / PROGRAMS
    run(programs / "python", "-m", "pip", "install", *packages, folder=folder)
    return programs


def build(work: Path, *, is_compiled: bool) -> tuple[Path, Path]:
    """A wheel, and the source archive that it was built from, which proves that complete."""
    say(f"Building the source archive and a {'compiled' if is_compiled else 'pure'} wheel…")
    if not (work / "source").exists():
        shutil.copytree(HERE.parent, work / "source", ignore=LITTER)
        environment(work / "builder", "build")
    python = work / "builder" / PROGRAMS / "python"
    built = work / ("native" if is_compiled else "pure")
    variables = {} if is_compiled else {"TABLEE_NO_COMPILE": "1"}
    run(python, "-m", "build", work / "source", "--outdir", built, folder=work, variables=variables)
    return next(built.glob("*.whl")), next(built.glob("*.tar.gz"))


def version_of(wheel: Path) -> str:
    return wheel.name.split("-")[1]


def freeze(python: list[Word], work: Path, variables: Mapping[str, str] | None = None) -> Path:
    """That Python has Tablée and PyInstaller. Returns the folder that needs neither."""
    say("Freezing…")
    run(*python, HERE / "furnish.py", "icon", folder=work, variables=variables)
    run(*python, "-m", "PyInstaller", "--noconfirm", HERE / "tablee.spec", folder=work, variables=variables)
    run(*python, HERE / "furnish.py", "folder", "dist/tablee", folder=work, variables=variables)
    return work / "dist" / "tablee"


def make_installer(folder: Path, version: str, work: Path, target: str = "x86-unicode") -> Path:
    """For Windows. The target is the installer's own kind of program, and not Tablée's."""
    say("Making the installer…")
    installer = work / f"tablee-{version}-setup.exe"
    facts = {"TARGET": target, "VERSION": version, "FOLDER": folder, "ICON": work / "icon.ico", "INSTALLER": installer}
    definitions = (f"-D{name}={value}" for name, value in facts.items())
    run("makensis", "-INPUTCHARSET", "UTF8", "-WX", *definitions, HERE / "windows" / "installer.nsi", folder=work)
    return installer


def deliver(built: Path) -> None:
    DIST.mkdir(exist_ok=True)
    target = DIST / built.name
    if target.is_dir():
        shutil.rmtree(target)
    shutil.move(built, target)
    say(f"Made {target}")

#!/usr/bin/env python3
"""Sets Tablée up in .venv, then runs it.

python3 run.py            opens the home screen
python3 run.py test ...   runs the tests
python3 run.py pictures   takes the docs' screenshots afresh
python3 run.py ARGS       runs `tablee ARGS`
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NO_DISPLAY = 3  # tablee's exit code when Qt can open no window
WINDOWLESS_COMMANDS = ("judge", "replay", "pack", "arena", "serve", "-h", "--help", "--version")

# What Qt loads on Linux, and the package that holds it on Debian, Fedora and Arch.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libX11.so.6": ("libx11-6", "libX11", "libx11"),
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
}
BROWSERS = ("chromium", "chromium-browser")
INSTALLERS = (["apt-get", "install", "-y"], ["dnf", "install", "-y"], ["pacman", "-S", "--needed", "--noconfirm"])


class SetupError(Exception):
    """A step failed; the message says what to do about it."""


def say(text: str, end: str = "\n") -> None:
    # Standard output belongs to the command: the referee answers there.
    print(text, end=end, file=sys.stderr, flush=True)


def step(title: str, command: list[str], advice: str = "") -> None:
    """Runs a long command with a dot every two seconds, and shows its output only if it fails."""
    say(title, end=" ")
    started = time.monotonic()
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=environment)
        while process.poll() is None:
            try:
                process.wait(timeout=2)
            except subprocess.TimeoutExpired:
                say(".", end="")
        if process.returncode:
            output.seek(0)
            say("failed\n" + "\n".join(output.read().decode(errors="replace").splitlines()[-20:]))
            raise SetupError(advice)
    say(f" done ({time.monotonic() - started:.0f} s)")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def is_stamped(name: str, value: str) -> bool:
    stamp = VENV / name
    return stamp.is_file() and stamp.read_text() == value


def make_environment() -> None:
    """A virtual environment survives neither a move nor another Python, so either makes a new one."""
    home = digest(str(ROOT), sys.version_info[:2])
    if PYTHON.exists() and is_stamped("home.stamp", home):
        return
    advice = "Python could not make a virtual environment. On Debian or Ubuntu, run: sudo apt-get install python3-venv"
    python = getattr(sys, "_base_executable", sys.executable)  # not the one that --clear is about to delete
    step("Making a virtual environment", [python, "-m", "venv", "--clear", str(VENV)], advice)
    (VENV / "home.stamp").write_text(home)


def install_project(with_tests: bool) -> None:
    """The install is editable, so only a change to the recipe or to a compiled module calls for another."""
    import tomllib  # only once the version of Python has been checked

    compiled = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["tablee"]["compiled"]
    paths = [ROOT / name for name in ("pyproject.toml", "setup.py", *compiled)]
    sources = ((path.read_bytes(), path.stat().st_mtime_ns) for path in paths)
    recipe = digest(os.environ.get("TABLEE_NO_COMPILE"), *sources)
    if is_stamped("dev.stamp" if with_tests else "app.stamp", recipe):
        return
    for stale in (
        *VENV.glob("app.stamp"),
        *VENV.glob("dev.stamp"),
        *ROOT.glob("src/**/*.so"),
        *ROOT.glob("src/**/*.pyd"),
    ):
        stale.unlink()
    target = f"{ROOT}[dev]" if with_tests else str(ROOT)
    command = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--editable", target]
    step(
        "Installing Qt (about 100 MB, once) and compiling the engines",
        command,
        "The install failed. Check the network, and retry.",
    )
    for name in ("app.stamp", "dev.stamp") if with_tests else ("app.stamp",):
        (VENV / name).write_text(recipe)


def missing_libraries(names: list[str]) -> list[str]:
    import ctypes

    def loads(name: str) -> bool:
        try:
            ctypes.CDLL(name)
        except OSError:
            return False
        return True

    return [name for name in names if not loads(name)]


def root_prefix() -> list[str] | None:
    """What to put before a command to run it as root without asking, or None if that cannot be done."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return []
    if shutil.which("sudo") and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0:
        return ["sudo", "-n"]
    return None


def install_packages(lack: str, packages: list[tuple[str, str, str]], title: str) -> None:
    """Each package is given by its name on Debian, Fedora and Arch."""
    known = [(column, command) for column, command in enumerate(INSTALLERS) if shutil.which(command[0])]
    if not known:
        raise SetupError(f"{lack} Install that with your system's package manager.")
    column, installer = known[0]
    command = [*installer, *sorted({names[column] for names in packages})]
    advice = f"{lack} Run: sudo {' '.join(command)}"
    prefix = root_prefix()
    if prefix is None:
        raise SetupError(advice)
    if installer[0] == "apt-get":
        step("Reading the system's package lists", [*prefix, "apt-get", "update"], advice)
    step(title, [*prefix, *command], advice)


def install_system_libraries() -> None:
    wanted = {**QT_LIBRARIES, **(X11_LIBRARIES if os.environ.get("DISPLAY") else {})}
    if missing := missing_libraries(list(wanted)):
        packages = [wanted[name] for name in missing]
        install_packages(f"Qt needs {', '.join(missing)}.", packages, "Installing the system libraries that Qt needs")


def install_browser() -> None:
    if not any(map(shutil.which, BROWSERS)):
        lack = "The tests of phones need Chromium, and are skipped without it."
        install_packages(lack, [("chromium", "chromium", "chromium")], "Installing Chromium, for the tests of phones")


def if_possible(install: Callable[[], None]) -> None:
    try:
        install()
    except SetupError as error:
        say(str(error))


def run(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    needs_tools = testing or arguments == ["pictures"]
    make_environment()
    install_project(with_tests=needs_tools)
    if sys.platform == "linux" and not (arguments and arguments[0] in WINDOWLESS_COMMANDS):
        install_system_libraries()
    if sys.platform == "linux" and arguments[:1] == ["serve"]:
        if_possible(install_system_libraries)  # only browsers need Qt there
    if sys.platform == "linux" and needs_tools:
        if_possible(install_browser)
    if testing:
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if arguments == ["pictures"]:
        return subprocess.call([str(PYTHON), str(ROOT / "tools" / "pictures.py")])
    tablee = [str(PYTHON), "-P", "-m", "tablee"]
    if arguments and os.name == "posix":
        os.execv(PYTHON, [*tablee, *arguments])
    code = subprocess.call([*tablee, *arguments])
    if code == NO_DISPLAY and not arguments:
        return subprocess.call([*tablee, "demo", "toque", "--out", str(ROOT / "demo")])
    return code


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python runs
        say(f"Tablée needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
        return 1
    try:
        return run(sys.argv[1:])
    except (SetupError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())

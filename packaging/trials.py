"""Tries a built Tablée from outside the checkout, with none of the user's files."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from steps import HERE, Word, environment, run, say, variables_with

GAMES = ("toque", "pic", "toc", "boursicocotte")
PATIENCE_SECONDS = 90


class Trials:
    def __init__(self, tablee: list[Word], work: Path, variables: Mapping[str, str] | None = None) -> None:
        self._tablee = tablee
        self._work = work
        self._variables = {"TABLEE_HOME": "home", **(variables or {})}

    def _run(self, *arguments: Word) -> None:
        run(*self._tablee, *arguments, folder=self._work, variables=self._variables)

    @contextmanager
    def _running(self, *arguments: str, **more_variables: str) -> Iterator[subprocess.Popen[bytes]]:
        process = subprocess.Popen(
            [*self._tablee, *arguments],
            cwd=self._work,
            env=variables_with(self._variables | more_variables),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,  # under Wine, Python cannot start with its output in a file
        )
        news: list[bytes] = []
        Thread(target=news.extend, args=(process.stderr,), daemon=True).start()
        try:
            yield process
        finally:
            process.terminate()
            process.wait()
            if sys.exception():
                say(b"".join(news).decode(errors="replace"))

    def commands(self) -> None:
        """Draws a whole game on each table, and has bots think in spawned processes."""
        for game in GAMES:
            say(f"Playing {game}…")
            self._run("demo", game, "--seed", "1", "--lang", "fr", "--out", game)
            self._run("replay", Path(game, "game.json"))
        (self._work / "words.csv").write_text("mot\npâté\n", "cp1252")
        self._run("pack", "check", "words.csv")
        self._run("arena", "pic", "--bots", "medium,easy", "--games", "2", "--jobs", "2")

    def window(self, *, is_on_screen: bool = False) -> None:
        """A bot must move, in its own process, and the game be saved."""
        say("Opening a window…")
        home = self._work / "home"
        shutil.rmtree(home, ignore_errors=True)
        screen = {} if is_on_screen else {"QT_QPA_PLATFORM": "offscreen"}
        with self._running("play", "pic", "--option", "first=1", "--level", "expert", **screen) as window:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not any(home.glob("unfinished/*.tablee")):
                if window.poll() is not None or time.monotonic() > deadline:
                    sys.exit("This failed: tablee play")
                time.sleep(0.2)

    def _serve(self, *guest: Word) -> None:
        """On the loopback address, which the guest is given."""
        table = ("pic", "--players", "2", "--guests", "1", "--level", "easy", "--option", "size=4")
        with self._running("serve", *table, "--port", "0", "--pace", "0") as server:
            assert server.stdout
            if not (address := server.stdout.readline().decode().strip()):
                sys.exit("This failed: tablee serve")
            run(*guest, address, folder=self._work)

    def program_as_guest(self, python: Path) -> None:
        """The bot of docs/protocol.md. Its Python needs aiohttp."""
        say("Serving a program…")
        page = (HERE.parent / "docs" / "protocol.md").read_text("utf-8")
        self._serve(python, "-c", page.partition("```python\n")[2].partition("```")[0])

    def phone_as_guest(self, python: Path) -> None:
        say("Serving a phone…")
        self._serve(python, HERE / "phone.py")


def guests_python(work: Path, wheel: Path) -> Path:
    """One that can be either guest, with a browser."""
    python = environment(work / "guest", "aiohttp", "playwright") / "python"
    run(python, "-m", "pip", "install", "--no-deps", wheel, folder=work)
    if not (shutil.which("chromium") or shutil.which("chromium-browser")):
        run(python, "-m", "playwright", "install", "chromium", folder=work)
    return python

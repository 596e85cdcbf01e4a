import errno
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tablee.cli import commands
from tablee.cli.main import main
from tablee.match.match import Match
from tablee.registry import game_ids
from tablee.store.game_file import read_record
from tablee.text.wording import wording_for
from tests.games.toque.examples import VOTING
from tests.store.test_files import SAMPLES

TABLEE = [sys.executable, "-m", "tablee"]


@pytest.mark.parametrize(
    "arguments",
    [
        "play",
        "play chess",
        "play toque --players 2",
        "play toque --players 0",
        "demo toque --seed x",
        "play toque --level god",
        "dance",
    ],
)
def test_bad_arguments_get_one_line_and_exit_2(arguments, capsys):
    assert main(arguments.split()) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_the_referee_answers_each_line_at_once_and_loads_no_qt():
    script = "import sys; from tablee.cli.main import main; main(['judge']); sys.exit('PySide6' in sys.modules)"
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as run:
        for line, key in (
            ("nonsense", "error"),
            ("x" * 9_000_000, "error"),
            (json.dumps({"position": VOTING}), "scores"),
        ):
            print(line, file=run.stdin, flush=True)
            assert key in json.loads(run.stdout.readline())
    assert run.returncode == 0


@pytest.mark.parametrize("game", game_ids())
def test_the_demo_writes_its_pictures_and_a_game_that_replays(game, tmp_path, capsys, qapp):
    assert main(["demo", game, "--seed", "2", "--lang", "en", "--out", str(tmp_path / "é")]) == 0
    match = Match.replayed(read_record(tmp_path / "é" / "game.json"))
    assert wording_for(game).verdict(match.state.result(), match.setup.names()) in capsys.readouterr().out
    pictures = sorted((tmp_path / "é").glob("*.png"))
    assert pictures[-1].name.endswith("final.png")
    assert len({picture.read_bytes() for picture in pictures}) == len(pictures) >= 4


def test_a_folder_that_cannot_be_written_is_a_clear_error(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["demo", "toque", "--out", str(tmp_path / "file")]) == 2
    assert "cannot write" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_qt_does_not_abort(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    run = subprocess.run(TABLEE, env=environment, capture_output=True, text=True, cwd=tmp_path, timeout=60)
    assert (run.returncode, run.stderr) == (3, "tablee: no display, so no window can open.\n")


@pytest.mark.parametrize("game", game_ids())
def test_replay_prints_the_log_and_the_result(game, capsys):
    match = Match.replayed(read_record(SAMPLES / f"{game}-1.json"))
    assert main(["replay", str(SAMPLES / f"{game}-1.json")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[-1] == wording_for(game).verdict(match.state.result(), match.setup.names())
    assert len(lines) > len(match.played) / 2


@pytest.mark.parametrize("command", ["replay", "open"])
def test_a_damaged_game_exits_1_with_its_cause(command, tmp_path, capsys):
    (tmp_path / "game").write_bytes((SAMPLES / "toc-1.json").read_bytes()[:99])
    assert main([command, str(tmp_path / "game")]) == 1
    assert "cut short" in capsys.readouterr().err


def test_the_real_program_opens_a_table_and_quits_cleanly(tmp_path):
    script = """
import sys
from PySide6.QtCore import QTimer
from tablee.cli.main import main
from tablee.ui.app.application import start_qt
application = start_qt()

def quit_once_the_bots_have_served():
    window = application.topLevelWidgets()[0]
    if window.content and window.content.page.client.view.actors == (0,):
        print(window.windowTitle().split()[0])
        window.close()

timer = QTimer(application, interval=50, timeout=quit_once_the_bots_have_served)
timer.start()
sys.exit(main(["play", "toque"]))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout.split()[0], "Traceback" in run.stderr) == (0, "Et", False)


def test_a_saved_game_alone_goes_to_the_window_as_a_file_manager_asks(monkeypatch):
    opened = []
    monkeypatch.setattr(
        "tablee.ui.app.application.run_window", lambda begin, _language: begin(SimpleNamespace(open_file=opened.append))
    )
    main(["Partie du soir.TABLEE"])
    assert opened == [Path("Partie du soir.TABLEE")]


def test_verbose_logs_to_standard_error_and_leaves_the_output_alone():
    command = [*TABLEE, "replay", str(SAMPLES / "pic-1.json")]
    quiet, verbose = (subprocess.run([*command, *flag], capture_output=True) for flag in ([], ["--verbose"]))
    assert (verbose.stdout, quiet.stderr) == (quiet.stdout, b"")
    assert b"DEBUG tablee.store.storage: reading" in verbose.stderr


def test_version_can_still_be_shortened():
    assert subprocess.check_output([*TABLEE, "--ver"]).startswith(b"tablee ")


def test_one_variable_moves_every_folder_and_a_file_from_the_finder_opens(tmp_path):
    script = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from tablee.cli.main import main
from tablee.ui.app.application import start_qt

def look():
    bistro = application.topLevelWidgets()[0].content
    print(bistro.page.client.setup.game)
    bistro.staff.new_games.teach("pic")
    bistro.window().close()

application = start_qt()
application.postEvent(application, QFileOpenEvent(sys.argv.pop()))
QTimer.singleShot(0, look)
sys.exit(main([]))
"""
    command = [sys.executable, "-c", script, SAMPLES / "unfinished-1.json"]
    assert subprocess.check_output(command, timeout=60).strip() == b"toque"
    assert {path.name for path in (tmp_path / "home").iterdir()} >= {"settings.json"}


@pytest.mark.parametrize(("system", "is_quiet"), [("win32", True), ("linux", False)])
def test_on_windows_an_invalid_argument_is_a_closed_pipe(monkeypatch, system, is_quiet):
    monkeypatch.setattr(commands, "sys", SimpleNamespace(platform=system))
    assert commands._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument")) == is_quiet
    assert not commands._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?.tablee"))

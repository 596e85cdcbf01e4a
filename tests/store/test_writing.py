import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tablee.store.writing import sweep_own_folder, write_whole

posix = pytest.mark.skipif(os.name != "posix", reason="permissions and links differ")


@posix
def test_a_new_file_has_the_usual_permissions_and_a_replaced_one_keeps_its_own(tmp_path):
    (tmp_path / "usual").write_bytes(b"")
    write_whole(tmp_path / "game", b"1")
    assert (tmp_path / "game").stat().st_mode == (tmp_path / "usual").stat().st_mode
    (tmp_path / "game").chmod(0o640)
    write_whole(tmp_path / "game", b"2")
    assert (tmp_path / "game").stat().st_mode & 0o777 == 0o640


@posix
def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to("game")
    write_whole(tmp_path / "link", b"1")
    assert ((tmp_path / "link").is_symlink(), (tmp_path / "game").read_bytes()) == (True, b"1")


def test_what_a_killed_program_left_goes_at_the_next_save_and_other_programs_parts_stay(tmp_path):
    (tmp_path / "game").write_bytes(b"good")
    (tmp_path / ".download.part").write_bytes(b"")
    script = """
import os, pathlib
from tablee.store.writing import write_whole
os.fsync = lambda _descriptor: os._exit(9)
write_whole(pathlib.Path("game"), b"bad")
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == 9
    assert (tmp_path / "game").read_bytes() == b"good"
    write_whole(tmp_path / "other", b"")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".download.part", "game", "other"]


@posix
def test_a_save_survives_another_window_starting_in_the_middle_of_it(tmp_path, monkeypatch):
    sweeps = [lambda: sweep_own_folder(tmp_path)]
    monkeypatch.setattr(os, "fsync", lambda _descriptor: sweeps and sweeps.pop()())
    (tmp_path / "unfinished").mkdir()
    (tmp_path / "unfinished" / ".k3x9a0bc.part").write_bytes(b"")
    write_whole(tmp_path / "unfinished" / "game", b"1")
    assert [path.read_bytes() for path in (tmp_path / "unfinished").iterdir()] == [b"1"]


@pytest.mark.parametrize(("refusals", "content"), [(2, b"new"), (3, b"old")])
def test_a_file_that_a_virus_scanner_holds_is_waited_for_but_not_for_ever(tmp_path, monkeypatch, refusals, content):
    (path := tmp_path / "game").write_bytes(b"old")
    replace = Path.replace
    held = iter(range(refusals))

    def replace_unless_held(part, target):
        if next(held, None) is not None:
            raise PermissionError
        return replace(part, target)

    monkeypatch.setattr("tablee.store.patience.WAITS", (0, 0))
    monkeypatch.setattr(Path, "replace", replace_unless_held)
    with suppress(PermissionError):
        write_whole(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [content]

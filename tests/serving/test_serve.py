"""`tablee serve`, as a process."""

import re
import runpy
import sys
from pathlib import Path

import pytest

from tablee.api import Game
from tablee.cli.main import main
from tablee.net.address import LOOPBACK
from tablee.net.server import listen
from tablee.protocol.evening import EDITION
from tests.serving.callers import play_to_the_end, until
from tests.serving.fixtures import Doorway

DOCS = Path(__file__).parents[2] / "docs"


async def test_a_killed_host_comes_back_with_its_address_tokens_turns_and_game(serve, session, tmp_path):
    save = tmp_path / "game.tablee"
    served = serve("pic", "--players", 2, "--option", "first=0", "--pace", 0, "--seed", 3, "--save", save)
    address = served.first_line
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[A-Z0-9]{6}\n", address)
    table = Doorway(session, served.address)
    early = await table.join("Early")
    served.kill()
    served.start()
    mover = await table.join(token=early.token, edition=EDITION)
    (rival,) = await table.seat(1)
    await mover.hears("sync")
    await mover.play()
    await mover.ask("undo", "sync", played=1)
    await mover.play()
    await rival.settle()
    served.kill()
    served.start()
    assert served.first_line == address
    for before in (mover, rival):
        after = await (await table.join(token=before.token)).hears("sync")
        assert [after[key] for key in ("seat", "turn", "view")] == [
            before.latest[key] for key in ("seat", "turn", "view")
        ]
    assert mover.latest["turn"] == 3
    assert "Early is here." in served.news.read_text()


async def test_a_finished_game_is_kept_even_after_a_rematch_and_stopping_tells_the_guests(serve, session, tmp_path):
    save = tmp_path / "game.tablee"
    served = serve("toque", "--guests", 1, "--option", "rounds=2", "--level", "easy", "--pace", 0, "--save", save)
    (guest,) = await Doorway(session, served.address).seat(1)
    await play_to_the_end(guest)
    scores = tuple(guest.latest["scores"])
    assert Game.load(save).scores == scores
    await guest.ask("rematch", "sync")
    assert (Game.load(save).scores, Game.load(tmp_path / "game-1.tablee").scores) == (None, scores)
    served.process.terminate()
    assert await guest.why_closed() == "host-left"
    await until(lambda: served.process.poll() is not None)
    assert (served.process.returncode, served.process.communicate()[0]) == (0, "")


def test_the_bot_of_the_docs_takes_a_seat_and_plays_to_the_end(serve, tmp_path, monkeypatch, capsys):
    save = tmp_path / "game.tablee"
    served = serve("pic", "--guests", 1, "--level", "easy", "--pace", 0, "--save", save)
    script = tmp_path / "bot.py"
    script.write_text(re.search(r"```python\n(.*?)```", (DOCS / "protocol.md").read_text("utf-8"), re.S)[1])
    monkeypatch.setattr(sys, "argv", ["bot.py", served.first_line.strip()])
    runpy.run_path(str(script), run_name="__main__")
    assert capsys.readouterr().out == f"Scores: {list(Game.load(save).scores)}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve pic --guests 5", "--guests goes from 0 to"),
        ("serve toc --players 7", "2, 3, 4, 5 or 6 players"),
        ("serve pic --option colour=red", "no option 'colour'"),
        ("serve pic --option size", "option size cannot be ''"),
        ("serve pic --port 70000", "a port goes from"),
        ("serve pic --pace nan", "a pace goes from"),
        ("join 127.0.0.1:7353", "must end with the table's code"),
        ("join ftp://127.0.0.1/ACEF34", "must start with http"),
    ],
)
def test_a_bad_command_line_names_its_fault(arguments, cause, capsys):
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err


def test_a_port_in_use_is_named(capsys):
    with listen(LOOPBACK, 0) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "pic", "--port", str(port)]) == 1
    assert f"cannot listen on 127.0.0.1, port {port}" in capsys.readouterr().err


def test_a_second_table_on_the_same_save_is_refused(serve, tmp_path, capsys):
    arguments = ["pic", "--save", str(tmp_path / "game.tablee")]
    serve(*arguments)
    before = (tmp_path / "game.tablee.guests").read_bytes()
    assert main(["serve", *arguments, "--port", "0"]) == 1
    assert "cannot listen" in capsys.readouterr().err
    assert (tmp_path / "game.tablee.guests").read_bytes() == before


@pytest.mark.parametrize("damaged", ["game.tablee", "game.tablee.guests", None])
def test_a_save_that_is_damaged_or_of_another_game_is_left_as_it_is(tmp_path, capsys, damaged):
    Game("toc").save(tmp_path / "game.tablee")
    if damaged:
        (tmp_path / damaged).write_text("{")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["serve", "pic", "--port", "0", "--save", str(tmp_path / "game.tablee")]) == 1
    assert (f"{damaged} cannot be opened" if damaged else "holds a game of toc for 4") in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before

import json

import pytest

from tablee.cli.main import main
from tablee.cli.table import chosen_options
from tablee.registry import game_named
from tablee.store.game_file import read_record
from tests.playing import judge, new_match

PRESETS = game_named("toc").presets()


@pytest.mark.parametrize(
    ("name", "preset"),
    [
        ("swiss-dog", "swiss-dog"),
        ("Dog", "swiss-dog"),
        ("Québec Tock", "quebec-tock"),
        ("classic_french", "classic-french"),
    ],
)
def test_a_preset_goes_by_its_name_as_people_write_it(name, preset):
    assert chosen_options("toc", 4, [f"preset={name}"]) == PRESETS[preset]


def test_an_option_overrides_a_preset_in_either_order():
    written = ["side=15", "preset=keezen"]
    assert chosen_options("toc", 4, written) == chosen_options("toc", 4, written[::-1])
    assert chosen_options("toc", 4, written) == PRESETS["dutch-keezen"] | {"side": 15}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play toc --option preset=ludo", "no preset 'ludo': it has nantes, classic-french"),
        ("play toc --option preset=", "no preset ''"),
        ("demo pic --option preset=nantes", "no preset 'nantes': it has none"),
        ("demo toc --option side=17", "choose from 15, 16, 18"),
        ("arena boursicocotte --bots easy,easy,easy --games 1 --option side=18", "no option 'side'"),
        ("arena toc --bots easy,easy,easy,easy --games 1", "takes 2, 3 or 5 bots"),
    ],
)
def test_a_bad_option_names_its_fault(arguments, cause, capsys):
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err


def test_the_arena_plays_by_the_options(capsys):
    command = "arena toc --bots medium,random,random,random --games 4 --jobs 1 --json --option teams=solo"
    assert main(command.split()) == 0
    assert [bot["wins"] for bot in json.loads(capsys.readouterr().out)["bots"]] == [1, 0, 0, 0]


def test_the_demo_plays_by_the_options(qapp, tmp_path):
    command = "demo toc --players 2 --seed 1 --option preset=dog --out"
    assert main([*command.split(), str(tmp_path)]) == 0
    assert read_record(tmp_path / "game.json").setup.options == PRESETS["swiss-dog"]


def test_a_game_with_no_house_rules_refuses_any():
    position = new_match("pic").state.position()
    assert "error" not in judge(position=position | {"rules": {}})
    assert judge(position=position | {"rules": {"side": 18}}) == {"error": "option 'side' cannot be 18"}

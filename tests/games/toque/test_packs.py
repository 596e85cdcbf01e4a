import csv
import io
import json

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.cli.main import main
from tablee.games.toque.packs.entries import export_list, name_of, tile_named
from tablee.games.toque.packs.grid import ListError
from tablee.games.toque.packs.store import PackStore
from tablee.games.toque.rules.custom import CustomPack, CustomTheme, CustomTile, built_tile
from tablee.games.toque.rules.lexicon import Packs
from tablee.games.toque.rules.pack import tiles
from tablee.match.match import Match
from tablee.match.setup import obstacle_to
from tablee.store.game_file import read_record, write_record
from tests.games.toque.examples import VOTING, import_list
from tests.mutation import mutated
from tests.playing import bot_move, judge, play_out, setup_for, state_after
from tests.store.test_files import SAMPLES

EMPTY = CustomPack("p1", "Family")
TILES, THEMES = ((SAMPLES / name).read_text("utf-8") for name in ("tiles.csv", "themes.csv"))
FAMILY = import_list(import_list(EMPTY, TILES.encode()).pack, THEMES.encode()).pack


def resaved(text, delimiter=",", above=(), header=None):
    rows = list(csv.reader(io.StringIO(text)))
    out = io.StringIO()
    rows = [*above, header or rows[0], [""] * len(rows[0]), *rows[1:], []]
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def test_a_clean_list_is_read_whole():
    assert FAMILY.tiles[0] == CustomTile(
        "p1.ratatouille", "ratatouille", "dish", feminine=True, tags=("vegetable", "mediterranean"), like="soupe"
    )
    assert FAMILY.themes[0].tiles == ("saucisson", "vin-rouge", "camembert", "roti")
    assert [tile.id for tile in FAMILY.tiles[1:3]] == ["p1.creme-de-meme", "p1.oeuf-dur"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_lists_as_spreadsheets_save_them_give_the_same_pack(encoding, delimiter):
    french = ["MOT", "Rôle", " Pluriel ", "genre", "Étiquettes", "Ressemble à"]
    pack = import_list(EMPTY, resaved(TILES, delimiter, [["Nos mots, Noël"], []], french).encode(encoding)).pack
    assert import_list(pack, resaved(THEMES, delimiter, [["Thèmes"]]).encode(encoding)).pack == FAMILY


def test_only_the_word_or_the_title_is_required():
    assert import_list(EMPTY, b"Mots\n\nmot\nfar, breton\n").pack.tiles == (CustomTile("p1.far-breton", "far, breton"),)
    assert import_list(EMPTY, b"Titre\nChez nous").pack.themes == (CustomTheme("p1.chez-nous", "Chez nous"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n \n", "the list is empty"),
        ("word\n", "row 1: there is nothing under the header"),
        ("word,mot\na,b", "row 1: the column “word” clashes"),
        ("word,title\na,b", "row 1: the column “word” clashes"),
        ("word,role\nfar,dish\nFar,food", "row 3: it repeats row 2"),
        ("word,role\nfar,pudding", "row 2: “pudding” is none of"),
        ("word,role\n,dish", "row 2: the word or the title is missing"),
        ("word,role\nfar,breton,dish", "row 2: it has more cells"),
        ('word,role\n"far,dish', "row 2: a quotation mark"),
        ("word,tags\nfar,yummy", "row 2: there is no tag “yummy”"),
        ("title,tiles\nChez nous,pâte à modeler", "row 2: there is no tile"),
        ("title,tiles\nChez nous,chips!", "row 2: “chips!” could be [chips], [frite]"),
        ("word\n" + "x" * 25, "at most 24 characters"),
        ("word\n" + " " * 1_000_000, "at most 1 MB"),
        ("PK\x03\x04", "workbook"),
    ],
    ids=lambda value: value[:30],
)
def test_anything_ambiguous_names_its_row_and_cause(text, message):
    with pytest.raises(ListError) as caught:
        import_list(EMPTY, text.encode())
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "=SUM(1,2)",
        "+1",
        "-x",
        "@a|b;c",
        "'=x",
        "''+x",
        "'quoted'",
        'say "hi"',
        "<b>Zoé</b>",
        "word",
        "1. a",
        "a :",
        "---",
    ],
)
def test_an_exported_cell_never_runs_and_comes_back_unchanged(text):
    tile = CustomTile(EMPTY.new_id(text), text, plural=text)
    pack = evolve(EMPTY, tiles=(tile,))
    pack = evolve(pack, themes=(CustomTheme(pack.new_id(text), text, text, (tile.id,)),))
    lists = [export_list(pack, themes, "fr") for themes in (False, True)]
    cells = [cell for raw in lists for row in csv.reader(io.StringIO(raw.decode("utf-8-sig"))) for cell in row]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert import_list(import_list(EMPTY, lists[0]).pack, lists[1]).pack == pack


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_built_in_tile_has_a_name_that_leads_back_to_it(lang):
    assert [tile for tile in tiles() if tile_named(name_of(tile, lang)) != tile] == []


@settings(max_examples=300)
@given(
    st.binary(max_size=40)
    | st.text(',;\t"\n\r\0 =é[]word title tags like tiles', max_size=40).map(lambda text: f"word,like\n{text}".encode())
)
def test_any_bytes_give_a_list_that_can_be_stored_or_a_message(tmp_path_factory, raw):
    try:
        pack = import_list(EMPTY, raw).pack
    except ListError as error:
        assert str(error)
    else:
        store = PackStore(tmp_path_factory.getbasetemp())
        store.write(pack)
        assert store.read() == ([pack], {})


def test_grammar_is_guessed():
    forms = [
        built_tile(CustomTile("p.x", word, role)).words["fr"].forms
        for word, role in (("joyeux", "adjective"), ("gâteau sec", "dish"))
    ]
    assert forms[0] == ("joyeux", "joyeuse", "joyeux", "joyeuses")
    assert forms[1][2].startswith("gâteaux")


def alone(tiles, themes):
    custom = CustomPack(
        "p2",
        "Alone",
        tuple(CustomTile(f"p2.t{n}", f"mot {n}") for n in range(tiles)),
        tuple(CustomTheme(f"p2.h{n}", f"Thème {n}") for n in range(themes)),
    )
    return evolve(setup_for("toque", 3, people=0), extras=Packs(built_in=False, custom=(custom,)).written())


def test_a_pack_too_small_for_the_table_says_how_much_is_missing():
    assert obstacle_to(alone(30, 3)) == "These packs are too small for this table: add 6 tiles and 1 theme."
    assert obstacle_to(alone(36, 4)) is None


def test_the_smallest_pack_lasts_a_game_and_its_save_needs_no_pack(tmp_path):
    match = Match(alone(36, 4), seed=1)
    result = play_out(match, ["expert", "easy", "random"])
    write_record(tmp_path / "game", match.record())
    assert Match.replayed(read_record(tmp_path / "game")).state.result() == result


@settings(max_examples=150)
@given(st.data())
def test_mutated_packs_in_a_position_end_in_an_answer_or_an_error(data):
    packs = mutated(Packs(built_in=True, custom=(FAMILY,)).written(), data)
    answer = judge(position=VOTING | {"packs": packs}, bot="expert")
    assert answer.get("error") or answer["choice"]["move"].startswith("0 vote 3")


def test_bots_learn_a_theme_from_a_few_tiles_and_a_tile_from_its_likeness():
    halloween = CustomTheme("p1.h", "Halloween", tiles=("citrouille", "araignee", "fantome", "bonbon"))
    pack = evolve(EMPTY, tiles=(CustomTile("p1.v", "vampire", like="chauve-souris"),), themes=(halloween,))
    rack = ["p1.v", "sang", "potion", "noir", "tofu", "quinoa", "olive", "salade", "yaourt"]
    position = VOTING | {
        "packs": Packs(built_in=True, custom=(pack,)).written(),
        "phase": "cook",
        "column": [],
        "menus": [None] * 3,
    }
    state = state_after(position | {"racks": [rack, *VOTING["racks"][1:]], "themes": ["p1.h", "ski", "noel"]})
    assert set(bot_move(state, "expert").menu.tiles) >= {"p1.v", "potion", "noir"}


def test_a_pack_of_format_version_1_still_opens_and_a_damaged_one_is_reported(tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "p1.json").write_bytes((SAMPLES / "pack-1.json").read_bytes())
    (tmp_path / "packs" / "p2.json").write_text(
        json.dumps({"format": "tablee-pack", "version": 1, "id": "../x", "name": ""})
    )
    packs, troubles = PackStore(tmp_path).read()
    assert (packs, [path.name for path in troubles]) == ([FAMILY], ["p2.json"])


def test_pack_check_prints_what_it_read_and_exits_1_on_a_fault(tmp_path, capsys):
    (tmp_path / "themes.csv").write_text("title;tiles\nChez nous;ratatouille")
    assert main(["pack", "check", str(tmp_path / "themes.csv"), str(SAMPLES / "tiles.csv")]) == 0
    assert "title: Chez nous | tiles: ratatouille" in capsys.readouterr().out
    assert main(["pack", "check", str(tmp_path / "themes.csv")]) == 1
    assert "row 2: there is no tile “ratatouille”" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("word", "feminine"),
    [("rigolo", "rigolote"), ("bio", "bio"), ("gros", "grosse"), ("joli", "jolie"), ("pas cuit", "pas cuite")],
)
def test_an_adjectives_feminine_is_guessed(word, feminine):
    assert built_tile(CustomTile("p.x", word, "adjective")).words["fr"].forms[1] == feminine


def test_a_feminine_comes_from_a_list_and_goes_back_to_one_and_a_gender_is_no_header():
    pack = import_list(CustomPack("p", "P"), "Mot;Rôle;Féminin\nnunuche;adjectif;nunuchette").pack
    assert pack.tiles[0].feminine_form == "nunuchette"
    assert import_list(CustomPack("p", "P"), export_list(pack, False, "en")).pack == pack
    tiles = import_list(CustomPack("p", "P"), "tuile,féminin\nfar,masculin").tiles
    assert [(tile.word, tile.feminine) for tile in tiles] == [("tuile", True), ("far", False)]

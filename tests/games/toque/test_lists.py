"""Lists as people write them: nothing is lost, and nothing is left out unsaid."""

import struct
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee.cli.main import main
from tablee.games.toque.packs.grid import ListError
from tablee.games.toque.packs.spreadsheet import decoded
from tablee.games.toque.rules.custom import CustomPack
from tablee.text.language import set_language
from tests.games.toque.examples import import_list
from tests.workbooks import excel_cell, ods, ods_cell, ods_row, xlsx, zipped

EMPTY = CustomPack("p1", "Family")


def read(source, themes=False):
    imported = import_list(EMPTY, source, themes)
    words = [tile.word for tile in imported.tiles]
    return words, [theme.title for theme in imported.themes], " ".join(imported.left_out.sentences())


def refusal(source):
    with pytest.raises(ListError) as caught:
        import_list(EMPTY, source)
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("far\ncidre\nbeurre", []),
        ("far, cidre, beurre", []),
        ("far;f\ncidre;m\nbeurre;m", []),
        ("far\tbeurre\ncidre", []),
        ("- far\n• cidre\n* beurre", []),
        ("1. far\n2) cidre\n3 - beurre", []),
        ("1 far\n2 cidre\n3 beurre", []),
        ("mot\n•\tfar\n2.\tcidre\n- [ ] beurre", ["mot"]),
        ("1;far\n2;cidre\n3;beurre", ["“1” (row 1)", "“3” (row 3)"]),
        ("Aliments\nfar\ncidre\nbeurre", ["Aliments"]),
        ("Liste des courses\nfar\ncidre\nbeurre", ["Liste des courses"]),
        ("Pour dimanche :\nfar\ncidre\n---\nbeurre", ["Pour dimanche", "---"]),
        ("Famille Le Goff\nmot\nfar\ncidre\nbeurre", ["Famille Le Goff"]),
        ("N°;Spécialité;Genre (m/f)\n1;far;m\n2;cidre;m\n3;beurre;m\n4;;", ["Columns left out: N°."]),
        ("Name,Who\nfar,Zoé\ncidre,Léa\nbeurre,", ["Columns left out: Who."]),
        ("mot;\nfar;beurre\ncidre;", ["mot"]),
        ("mot;genre;\nfar;m;à revoir\ncidre;m;\nbeurre;m;", ["“à revoir” (row 2)"]),
        ("mot\nfar\nmot\ncidre\nbeurre", ["“mot” (row 3)"]),
        ("mot\nfar\ncidre\nFar\nbeurre", ["Repeats left out: “Far” (row 4)."]),
        ("| Mot | Genre |\n|---|---|\n| far | m |\n| cidre | m |\n| beurre | m |", ["---"]),
        ("sep=;\nmot;genre\nfar;m\ncidre;m\nbeurre;m", ["sep="]),
    ],
)
def test_a_list_is_read_however_it_is_laid_out(text, left_out):
    words, titles, said = read(text.encode())
    assert (words, titles) == (["far", "cidre", "beurre"], [])
    assert [name for name in left_out if name not in said] == []
    assert bool(said) == bool(left_out)


@pytest.mark.parametrize("header", ["", "mot\n", "Ingrédients\n"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("word", ["tuile", "Tuiles", "thème", "titre", "nature", "4 épices", "1664", "œuf, dur"])
def test_a_word_that_looks_like_a_header_or_a_number_is_a_word(header, between, word):
    words = ["far", word, "cidre", "beurre"]
    if word == "titre" and not header:
        words.insert(0, "sel")
    assert read(header + between.join(words))[:2] == (words, [])


def test_a_list_with_no_header_is_of_the_kind_that_is_open():
    titles = ["Noël, enfin", "Chez nous, le soir"]
    assert read("\n".join(titles), themes=True)[:2] == ([], titles)
    assert read("Nom\nChez nous", themes=True)[:2] == ([], ["Chez nous"])
    assert read("mot\nfar", themes=True)[:2] == (["far"], [])


@pytest.mark.parametrize(
    "text",
    [
        "mot\nfar\ncidre\n\ntitre\nChez nous",
        "mot,qui\nfar,Zoé\ncidre,Léa\n,\ntitre,qui\nChez nous,Zoé",
        "Mots;Thèmes\nfar;Chez nous\ncidre;",
        "mot;genre;;titre\nfar;m;;Chez nous\ncidre;m;;",
        "far\ncidre\n\nThèmes\nChez nous",
        "Thèmes :\n- Chez nous\nMots :\n- far\n- cidre",
        "titre;tuiles\nChez nous;far\n\nmot;genre\nfar;m\ncidre;m",
    ],
)
def test_one_file_may_hold_both_lists(text):
    assert read(text)[:2] == (["far", "cidre"], ["Chez nous"])


def test_a_heading_gives_its_role_to_the_words_under_it():
    for text in ("Plats;Adjectifs\nfar;salé", "Plats\nfar\n\nAdjectifs\nsalé"):
        tiles = import_list(EMPTY, text).tiles
        assert [(tile.word, tile.role) for tile in tiles] == [("far", "dish"), ("salé", "adjective")]


def test_a_bare_list_does_not_wipe_what_the_pack_knows_of_a_word():
    pack = import_list(EMPTY, "mot;rôle;genre;comme\ngalette;plat;f;soupe").pack
    assert import_list(pack, "galette").pack == pack


CELLS = st.sampled_from(["", "", "mot", "tuile", "titre", "thème", "genre", "Nom", "Plats", "far", "Le sel", "f", "7"])


@settings(max_examples=500)
@given(st.lists(st.lists(CELLS, max_size=3), max_size=7), st.booleans())
def test_every_cell_is_imported_or_named(rows, themes):
    try:
        imported = import_list(EMPTY, "\n".join(map("\t".join, rows)), themes)
    except ListError:
        return
    told = f"{imported.tiles} {imported.themes} {imported.left_out.sentences()}"
    if not imported.left_out.columns:
        assert {cell for row in rows for cell in row if cell not in told} == set()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["word\nœuf", "mot\nNoël", "Mot;Rôle\r\npied", "mot\n5 €\nœil", "pépite", "mot\nÉÀ…"])
def test_a_short_list_is_decoded_in_each_encoding(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_french_errors_name_roles_and_genders_in_french():
    set_language("fr")
    assert "plat, morceau, aliment, adjectif, cuisson" in refusal("mot;rôle\nfar;dessert")
    assert "m (masculin), f (féminin)" in refusal("mot;genre\nfar;neutre")


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_every_sheet_of_a_workbook_is_read_or_named(workbook):
    sheets = {
        "Thèmes": [["Chez nous"]],
        "Feuil1": [["Noël"], [], ["", "Mot", "Qui"], ["", "far", "Zoé"], ["", 1664]],
        "Notes": [["à finir"]],
        "Vide": [],
    }
    assert read(workbook(sheets)) == (
        ["far", "1664"],
        ["Chez nous"],
        "Headers left out: “Mot, Qui” (sheet “Feuil1”, row 3). Rows left out: “Noël” (sheet “Feuil1”, row 1). "
        "Columns left out: Qui. Sheets left out: Notes.",
    )


def test_a_hidden_sheet_is_left_out_and_named():
    assert read(xlsx({"A": [["far"]], "B": [["mot"], ["sel"]]}, hidden=["B"])) == (["far"], [], "Sheets left out: B.")


FAR = {"A": [["far"]]}


def test_the_empty_rows_that_libreoffice_writes_after_a_list_are_no_burden():
    assert read(ods(FAR, ods_row(ods_cell("", 16384), 1_048_575)))[0] == ["far"]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (xlsx(FAR, f'<row r="1048576">{excel_cell("XFD1048576", "x")}</row>'), "row 1048576 and column 16384"),
        (ods(FAR, ods_row(ods_cell(""), 999_998) + ods_row(ods_cell("", 999) + ods_cell("x"))), "row 1000000"),
        (ods(FAR, ods_row(ods_cell("x", 1000), 1_000_000)), "reaches as far as"),
        (ods(FAR, ods_row(ods_cell("x"), 1_000_000)), "at most 30000 cells"),
        (ods(FAR, ods_row(ods_cell("x" * 500_000), 20_000)), "at most 1 MB"),
        (ods(FAR, ods_row(ods_cell('<text:s text:c="2000000000"/>'))), "at most 1 MB"),
        (xlsx(FAR, " " * 1_000_000), "once unpacked"),
        (b"\xd0\xcf\x11\xe0" + struct.pack("<HHIIHHH", 0x200, 14, 0, 65536, 0, 256, 0), "row 65536 and column 256"),
        (xlsx(FAR)[:-40], "not a workbook"),
        (xlsx(FAR, "<row>"), "not a workbook"),
        (zipped({"word/document.xml": "<a/>"}), "not a workbook"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "not a workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_workbook_that_is_vast_or_damaged_is_refused_with_the_cause(raw, cause):
    assert cause in refusal(raw)


def test_pack_check_prints_both_lists_of_a_file_and_what_it_left_out(tmp_path, capsys):
    path = tmp_path / "both.txt"
    path.write_text("far\ncidre\n\ntitre\nChez nous")
    assert main(["pack", "check", str(path)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"{path}: 2 tiles",
        "  word: far | role: food | gender: m",
        "  word: cidre | role: food | gender: m",
        f"{path}: 1 theme",
        "  title: Chez nous",
        "  Headers left out: “titre” (row 4).",
    ]


def test_the_readers_libraries_wait_until_a_list_is_read():
    module = "tablee.games.toque.packs.importing"
    code = f"import sys, {module}; print({{'charset_normalizer', 'python_calamine'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_stray_nul_is_not_taken_for_utf_16():
    assert refusal(b"mot\nfar\0\ncidre").startswith("row 2: “far\\x00” is not plain text")


def test_a_list_that_has_lost_its_words_is_refused():
    assert refusal("Genre\nm\nf") == "row 1: the word or the title is missing"


def test_a_tuile_in_the_first_row_is_a_word_if_the_row_is_no_header():
    assert read("far, tuile, sel")[0] == ["far", "tuile", "sel"]
    assert read("tuile;f\nfar;m")[0] == ["tuile", "far"]

import ast
import re
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import tablee
from tablee.files import resource
from tablee.text.language import _, set_language, typeset, whose
from tablee.text.wording import wording_for

SOURCE = Path(tablee.__file__).parent


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text[:2])


@pytest.fixture(scope="module")
def french():
    with resource("translations", "fr.po").open("rb") as file:
        return {forms(message.id): forms(message.string) for message in read_po(file) if message.id}


def test_every_string_has_its_translation_and_no_other(french):
    assert {forms(found[2]) for found in extract_from_dir(SOURCE)} == set(french)
    assert [source for source, translations in french.items() if not all(translations)] == []


def test_no_string_hides_from_extraction(french):
    trees = (ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    sources = {getattr(call.args[0], "value", None) for call in calls if ast.unparse(call.func) in ("_", "ngettext")}
    assert sources == {source[0] for source in french}


def test_translations_use_only_the_facts_they_are_given(french):
    for source, translations in french.items():
        for translation in translations:
            assert set(re.findall(r"{\w+}", translation)) <= set(re.findall(r"{\w+}", " ".join(source))), source


def test_french_has_its_own_typography(french):
    faulty = r"'|[^\u00a0][!?:;»]|«[^\u00a0]|\.\.\."
    assert [text for texts in french.values() for text in texts if re.search(faulty, text)] == []
    assert typeset("L'ogre ? Oui!", "fr") == "L’ogre\u00a0? Oui\u00a0!"


def test_zero_is_singular_in_french():
    assert wording_for("toque").score(0) == "0 points"
    set_language("fr")
    assert [wording_for("toque").score(score) for score in (0, 1, 2)] == ["0 point", "1 point", "2 points"]
    assert (whose("Yves"), whose("Yann")) == ("d’Yves", "de Yann")
    assert (whose("Olive"), whose("Zoé")) == ("d’Olive", "de Zoé")


def test_braces_in_a_name_stay_as_typed():
    assert _("{name} votes.", name="{name}{0}") == "{name}{0} votes."

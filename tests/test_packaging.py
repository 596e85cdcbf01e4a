import configparser
import re
import runpy
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

from tablee import __version__
from tablee.store.library import SUFFIX
from tablee.ui.app.application import DESKTOP_ID

ROOT = Path(__file__).parents[1]
LINUX = ROOT / "packaging" / "linux"


def test_the_desktop_files_agree_with_the_program():
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(LINUX / f"{DESKTOP_ID}.desktop", "utf-8")
    metainfo, mime = (ElementTree.parse(LINUX / f"{DESKTOP_ID}{end}") for end in (".metainfo.xml", ".xml"))
    assert (metainfo.findtext("id"), metainfo.find("releases/release").get("version")) == (DESKTOP_ID, __version__)
    assert mime.find(".//{*}glob").get("pattern") == f"*{SUFFIX}"
    assert entry["Desktop Entry"]["MimeType"] == mime.find("{*}mime-type").get("type") + ";"


def test_every_dependency_has_its_notice():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    notices = (ROOT / "NOTICES.md").read_text("utf-8")
    assert [each for each in needed if f"`{re.split('[<>=]', each)[0]}`" not in notices] == []


def test_the_docs_link_only_to_what_exists():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        links = re.findall(r'(?:\]\(|src=")([\w./-]+)[#)"]', page.read_text("utf-8"))
        assert [link for link in links if not (page.parent / link).exists()] == [], page


def test_an_install_goes_on_as_pure_python_if_mypyc_fails(monkeypatch, capsys):
    recipe = {}
    monkeypatch.chdir(ROOT)
    monkeypatch.delenv("TABLEE_NO_COMPILE", raising=False)
    monkeypatch.setitem(sys.modules, "mypyc.build", SimpleNamespace(mypycify=lambda *_paths, **_how: sys.exit(1)))
    monkeypatch.setattr("setuptools.setup", recipe.update)
    runpy.run_path("setup.py")
    assert (recipe["ext_modules"], "pure Python" in capsys.readouterr().out) == ([], True)

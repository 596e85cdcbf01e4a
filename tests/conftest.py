import os
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import settings

from tablee.bots import appraisal
from tablee.client.client import Client
from tablee.files import HOME_VARIABLE
from tablee.match.analyst import Analyst
from tablee.serving import painter_process
from tablee.text.language import set_language
from tests.links import JsonLink

pytest_plugins = ["tests.ui.fixtures", "tests.serving.fixtures", "tests.web.fixtures"]
SOURCE = Path(__file__).parents[1] / "src"
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # so that no test talks to the desktop's power manager
settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def away_from_real_saves(monkeypatch, tmp_path):
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def english():
    set_language("en")


@pytest.fixture(autouse=True)
def through_json(monkeypatch):
    """Whatever makes a client in a test, its messages go through JSON and back."""
    begin = Client.__init__

    def begin_through_json(client, link, lettering):
        begin(client, link if isinstance(link, JsonLink) else JsonLink(link), lettering)

    monkeypatch.setattr(Client, "__init__", begin_through_json)


@pytest.fixture(autouse=True)
def hasty_painter(monkeypatch):
    monkeypatch.setattr(painter_process, "PAINTER", "tests.web.hasty_painter:run")


@pytest.fixture
def hasty_reviewer(monkeypatch):
    """The strong bot stands in for the expert, whose thinking is most of a review's time."""
    monkeypatch.setattr(Analyst, "effort", 0.02)
    monkeypatch.setattr(
        appraisal, "answer", lambda question: evolve(question, level=question.level.replace("expert", "strong"))()
    )


def pytest_sessionstart():
    for built in (*SOURCE.rglob("*.so"), *SOURCE.rglob("*.pyd")):
        source = built.with_name(f"{built.name.partition('.')[0]}.py")
        if source.exists() and source.stat().st_mtime > built.stat().st_mtime:
            pytest.exit(f"{source} is newer than its compiled module: use `python3 run.py test`", returncode=1)

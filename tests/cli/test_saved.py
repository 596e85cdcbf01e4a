import pytest
from attrs import evolve

from tablee.cli.saved import print_result
from tablee.rules.contract import Result
from tablee.text.direction import END_ISOLATE, ISOLATE
from tests.playing import setup_for


@pytest.mark.parametrize(
    ("name", "columns"),
    [("Zoé", 3), ("Zoe\u0301", 3), ("שרה", 3), ("ليلى", 4), ("李明", 4), ("عبد الرحمن", 10)],
)
def test_the_scores_line_up_whatever_the_script_of_a_name(name, columns, capsys):
    setup = setup_for("pic", 2)
    for number, typed in enumerate((name, "Basile")):
        setup = setup.with_seat(number, evolve(setup.seats[number], name=typed))
    print_result(setup, Result(scores=(1, 2)))
    first, second, _verdict = capsys.readouterr().out.replace(ISOLATE, "").replace(END_ISOLATE, "").splitlines()
    start = max(columns, len("Basile")) + 2
    assert first.index("1") - len(name) + columns == start
    assert second.index("2") == start

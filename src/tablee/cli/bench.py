"""measure speed, beside its baselines"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from time import time
from typing import Any

from tablee.cli.arguments import UsageError
from tablee.files import HOME_VARIABLE

STARTS = 7


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--network", action="store_true", help="measure a table of guests instead")
    instead.add_argument("--reviews", action="store_true", help="measure the reviews instead")


def _run(module: str, *arguments: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        private = {"QT_QPA_PLATFORM": "offscreen", HOME_VARIABLE: folder}
        command = [sys.executable, "-P", "-m", f"tablee.bench.{module}", *arguments]
        done = subprocess.run(command, env=os.environ | private, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"tablee: the measurement of {module} failed:\n{done.stderr}")
    return done.stdout


def _seconds_to_paint(what: str) -> float:
    started = time()
    return round(float(_run("start", what)) - started, 3)


def _measure() -> dict[str, Any]:
    def say(step: str) -> None:
        print(f"Measuring {step}…", file=sys.stderr, flush=True)

    say("playouts")
    installed, source, baselines = (
        json.loads(_run("playouts", kind)) for kind in ("installed", "source", "open-spiel")
    )
    say("start-up")
    starts = [[_seconds_to_paint(what) for what in ("first", "home", "empty")] for _ in range(STARTS)]
    first, home, empty = (sorted(times)[STARTS // 2] for times in zip(*starts, strict=True))
    say("drags and memory")
    frames = json.loads(_run("frames"))
    say("a history of 10,000 games")
    history = json.loads(_run("history"))
    say("rest")
    return {
        "compiled": installed["compiled"],
        "decisions_per_s": installed["rates"],
        "pure_python_decisions_per_s": source["rates"],
        "open_spiel_decisions_per_s": baselines,
        "first_frame_s": first,
        "home_ready_s": home,
        "empty_window_s": empty,
        **frames,
        "sheets_with_10000_games_s": history,
        "idle_cpu_share_by_screen": json.loads(_run("rest")),
    }


def _measure_network() -> dict[str, Any]:
    print("Measuring a table of guests, which takes about a quarter of an hour…", file=sys.stderr, flush=True)
    figures: dict[str, Any] = json.loads(_run("network"))
    if not (find_spec("playwright") and (shutil.which("chromium") or shutil.which("chromium-browser"))):
        print("Phones are left out: they need Playwright (the extra named bench) and Chromium.", file=sys.stderr)
        return {**figures, "phones": None}
    print("Measuring six phones, which takes as long again…", file=sys.stderr, flush=True)
    return {**figures, "phones": json.loads(_run("phones"))}


def _measure_reviews() -> dict[str, Any]:
    print("Playing and reviewing three games, which takes about five minutes…", file=sys.stderr, flush=True)
    figures: dict[str, Any] = json.loads(_run("reviews"))
    return figures


def run(arguments: Namespace) -> int:
    if getattr(sys, "frozen", False):
        raise UsageError("bench compares with pure Python, so it needs Tablée installed with pip")
    measure, show = _measure, _print
    if arguments.network:
        measure, show = _measure_network, _print_network
    elif arguments.reviews:
        measure, show = _measure_reviews, _print_reviews
    figures = measure()
    if arguments.json:
        print(json.dumps(figures))
    else:
        show(figures)
    return 0


def _print_reviews(figures: dict[str, Any]) -> None:
    print("Seconds to the chart, and to the mistakes")
    print(f"{'game':<15}{'just played':>14}{'older':>14}")
    for game, cases in figures.items():
        print(f"{game:<15}" + "".join(f"{case['chart_s']:>8}{case['mistakes_s']:>6}" for case in cases.values()))


def _print_network(figures: dict[str, Any]) -> None:
    print("95th percentiles, in ms, with 6 guests and 20 watchers")
    print(f"{'game':<15}{'a move':>8}{'drag alone':>12}{'as the host':>13}{'200 ms away':>13}")
    for game, drags in figures["drag_frame_ms_p95"].items():
        move = figures["move_ms_p95_by_game"][game]
        print(f"{game:<15}{move:>8.1f}{drags['alone']:>12.1f}{drags['host']:>13.1f}{drags['far_guest']:>13.1f}")
    print(f"From a drop to the last screen, over {figures['moves']:,} moves: {figures['move_ms_p95']} ms")
    growth = figures["growth_mb"]
    print(f"After 20 games and 1,000 reconnections: {growth['table']} MB more in the table's process", end=", ")
    print(f"and {growth['window']} MB in the window's")
    if figures["phones"]:
        _print_phones(figures["phones"])


def _print_phones(phones: dict[str, dict[str, Any]]) -> None:
    columns = {
        "touch_to_lit_ms_p95": "lit, ms",
        "touch_to_lit_ms_median": "its median",
        "deed_to_answer_ms_p95": "answered, ms",
        "first_turn_kb": "first turn, kB",
        "painter_mb": "painter, MB",
        "host_drag_ms_p95": "host's drag, ms",
    }
    print("With six phones, while an expert thinks")
    print(f"{'game':<15}" + "".join(f"{title:>17}" for title in columns.values()))
    for game, figures in phones.items():
        print(f"{game:<15}" + "".join(f"{figures[key]!s:>17}" for key in columns))


def _print(figures: dict[str, Any]) -> None:
    print(f"{'game':<15}{'decisions/s':>13}{'pure Python':>13}{'ratio':>7}{'drag p95':>11}")
    for game, rate in figures["decisions_per_s"].items():
        pure = figures["pure_python_decisions_per_s"][game]
        drag = figures["drag_frame_ms_p95"][game]
        print(f"{game:<15}{rate:>13,}{pure:>13,}{rate / pure:>6.1f}×{drag:>8.1f} ms")
    baselines = figures["open_spiel_decisions_per_s"] or {}
    rates = ", ".join(f"{game} {rate:,}" for game, rate in baselines.items())
    print(f"Compiled: {'yes' if figures['compiled'] else 'no'}")
    print(f"OpenSpiel: {rates or 'not installed (it is the extra named bench)'}")
    print(f"First frame: {figures['first_frame_s']} s, against {figures['empty_window_s']} s for an empty window")
    print(f"Home screen ready: {figures['home_ready_s']} s")
    print(f"Memory: {figures['peak_mb']} MB at most, and {figures['growth_mb_over_20_games']} MB more after 20 games")
    sheets = ", ".join(f"{name} {seconds} s" for name, seconds in figures["sheets_with_10000_games_s"].items())
    print(f"With 10,000 games: {sheets}")
    print(f"At rest: {figures['idle_cpu_share']:.1%} of a core")
    shares = figures["idle_cpu_share_by_screen"]
    busiest = max(shares, key=shares.get)
    print(f"The busiest of {len(shares)} screens and sheets at rest: {shares[busiest]:.1%} ({busiest})")

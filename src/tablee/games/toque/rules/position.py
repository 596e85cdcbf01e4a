"""Reads the referee's notation for a position."""

from collections.abc import Collection
from itertools import chain
from typing import Any

from attrs import Factory, frozen

from tablee.games.toque.rules import pack
from tablee.games.toque.rules.box import COOKS
from tablee.games.toque.rules.house import HOUSE_OPTIONS, HouseRules
from tablee.games.toque.rules.lexicon import Lexicon, read_packs
from tablee.games.toque.rules.menu import MIN_TILES, Menu, check_menu, parse_menu, tidy_menu
from tablee.games.toque.rules.state import RACK_SIZE, ToqueState
from tablee.games.toque.rules.stock import Stock
from tablee.games.toque.rules.view import Phase
from tablee.games.toque.rules.voting import check_tokens
from tablee.rules.chance import Chance
from tablee.rules.contract import Position, Refusal
from tablee.rules.options import check_options
from tablee.rules.strict_json import structure
from tablee.rules.validation import Unreadable, require, require_in_box, require_one_each, require_seat


@frozen
class _Written:
    phase: str
    turn: int | None
    racks: list[tuple[str, ...]]
    themes: list[str]
    round: int = 1
    rounds: int = 4
    lang: str = "fr"
    packs: dict[str, Any] = Factory(dict)
    rules: dict[str, int | str] = Factory(dict)
    column: tuple[str, ...] = ()
    totals: tuple[int, ...] | None = None
    menus: list[str | None] | None = None
    votes: list[tuple[int, ...] | None] | None = None
    cleared: list[bool] | None = None
    past_scores: tuple[tuple[int, ...], ...] = ()
    bag: list[str] = Factory(list)
    deck: list[str] = Factory(list)
    discarded_tiles: list[str] = Factory(list)
    discarded_themes: list[str] = Factory(list)


def read_position(position: Position, chance: Chance) -> ToqueState:
    written = structure(position, _Written)
    players = len(written.racks)
    _check_outline(written, players)
    check_options(written.rules, HOUSE_OPTIONS)
    house = HouseRules.chosen(written.rules)
    lexicon = Lexicon(written.lang, read_packs(written.packs), house.marker)
    require_in_box(written.themes, dict.fromkeys(lexicon.themes, 1), "theme")
    enough = len(lexicon.themes) >= house.column_size(players) and len(lexicon.tiles) >= players * RACK_SIZE
    require(enough, "the packs are too small for the table")
    on_table = written.column or written.themes
    cleared = written.cleared or [False] * players
    state = ToqueState(
        lexicon,
        written.rounds,
        bag=_stock(written.bag, written.discarded_tiles, [*chain(*written.racks)], lexicon.tiles, "tile", chance),
        deck=_stock(written.deck, written.discarded_themes, on_table, lexicon.themes, "theme", chance),
        racks=written.racks,
        themes=written.themes,
        totals=written.totals or (0,) * players,
        menus=[_menu(written, lexicon, seat, cleared[seat]) for seat in range(players)],
        ballots=written.votes or [None] * players,
        cleared=cleared,
        phase=Phase(written.phase),
        round=written.round,
        first=written.turn or 0,
        column=written.column,
        past_scores=written.past_scores,
        house=house,
    )
    _check_phase(state)
    require(state.result() or written.turn in state.actors(), "turn must name a seat that has yet to act")
    return state


def _check_outline(written: _Written, players: int) -> None:
    require(players in COOKS, "racks must hold one rack for each of 3 to 6 cooks")
    require(written.phase in list(Phase), "phase must be cook, vote or clear")
    require(written.lang in pack.LANGUAGES, "lang must be fr or en")
    require(1 <= written.round <= written.rounds, "round must be from 1 to rounds")
    require_seat("turn", written.turn, players)
    require_one_each(players, themes=written.themes, totals=written.totals, menus=written.menus)
    require_one_each(players, votes=written.votes, cleared=written.cleared)
    for scores in written.past_scores:
        require_one_each(players, past_scores=scores)
    require(all(total >= 0 for total in written.totals or ()), "totals cannot be negative")
    require(all(MIN_TILES <= len(rack) <= RACK_SIZE for rack in written.racks), "a rack holds 4 to 12 tiles")


def _stock(
    given: list[str], discards: list[str], in_play: Collection[str], box: Collection[str], kind: str, chance: Chance
) -> Stock:
    """Whatever the position leaves out lies, shuffled, under what it gives."""
    named = [*given, *discards, *in_play]
    require_in_box(named, dict.fromkeys(box, 1), kind)
    return Stock(given + chance.shuffled(set(box).difference(named)), discards)


def _menu(written: _Written, lexicon: Lexicon, seat: int, cleared: bool) -> Menu | None:
    text = written.menus[seat] if written.menus else None
    if text is None:
        return None
    menu = parse_menu(text)
    if isinstance(menu, Refusal):
        raise Unreadable(f"menus[{seat}] cannot be read")
    racks = [menu.tiles] * len(written.racks) if cleared else written.racks  # a cleared rack has moved on
    if refusal := check_menu(menu, seat, racks, lexicon):
        raise Unreadable(f"menus[{seat}] is not a legal menu: {refusal.code}")
    return tidy_menu(menu, lexicon)


def _check_phase(state: ToqueState) -> None:
    require(not any(state.cleared) or state.phase is Phase.CLEAR, "nobody has cleared before the clear phase")
    require(not any(state.cleared) or not state.result(), "nobody clears after the last round")
    if state.phase is Phase.COOK:
        require(not state.column, "column must be empty while cooking")
        require(all(ballot is None for ballot in state.ballots), "nobody has voted while cooking")
        return
    require(all(state.menus), "every menu is served once the cooking is over")
    size = state.house.column_size(state.players)
    require(len(state.column) == size, f"column must hold {size} themes")
    require(set(state.themes) <= set(state.column), "column must hold every cook's theme")
    for seat, ballot in enumerate(state.ballots):
        if ballot is None:
            continue
        if refusal := check_tokens(ballot, seat, own=state.own_token(seat), slates=state.players, highest=size):
            raise Unreadable(f"votes[{seat}] is not a legal vote: {refusal.code}")

"""The rule engines without a window: one answer for each request. See docs/referee.md."""

from typing import Any

from attrs import frozen

from tablee.bots.contract import ALL_LEVELS, Question, answer
from tablee.match.record import move_line, parse_move_line
from tablee.registry import game_named
from tablee.rules.chance import Chance
from tablee.rules.contract import Game, Move, Refusal, State
from tablee.rules.strict_json import load_json, structure
from tablee.rules.validation import Unreadable, require
from tablee.text.wording import refusal_for_programs

Answer = dict[str, Any]


@frozen
class _Request:
    position: dict[str, Any]
    moves: list[str] | None = None
    legal: bool | None = None
    bot: str | None = None
    seed: int | None = None


def judge_line(line: bytes) -> Answer:
    try:
        data = load_json(line)
        require(isinstance(data, dict), "a request must be a JSON object")
        return _judge(structure(data, _Request))
    except Unreadable as error:
        return {"error": str(error)}


def _judge(request: _Request) -> Answer:
    require(request.bot in (None, *ALL_LEVELS), f"bot must be one of {', '.join(ALL_LEVELS)}")
    require("game" in request.position, "position.game is missing")
    game = game_named(request.position["game"])
    seed = request.seed or 0
    chance = Chance(seed)
    state = game.read_position(request.position, chance)
    refused = _play(game, state, request.moves or [], chance)
    result = state.result()
    scores = list(result.scores) if result else None
    reply: Answer = {"position": state.position(), "refused": refused, "scores": scores}
    if request.legal:
        reply["legal"] = _legal_moves(state, chance)
    if request.bot:
        reply["choice"] = _bots_choice(game, state, request.bot, seed, chance)
    return reply


def _play(game: Game, state: State, lines: list[str], chance: Chance) -> Answer | None:
    for index, line in enumerate(lines):
        parsed = parse_move_line(game, line)
        if isinstance(parsed, Refusal):
            return _refused(game, state, index, parsed)
        seat, move = parsed
        if refusal := state.check(seat, move):
            return _refused(game, state, index, refusal)
        state.apply(seat, move, chance)
    return None


def _refused(game: Game, state: State, index: int, refusal: Refusal) -> Answer:
    return {"index": index, "code": refusal.code, "message": refusal_for_programs(game.id, refusal, state.players)}


def _legal_moves(state: State, chance: Chance) -> list[Answer] | None:
    if not state.actors():
        return []
    if not state.is_listable():
        return None
    seat = state.actors()[0]
    return [_outcome(state, seat, move, chance) for move in state.moves(seat)]


def _bots_choice(game: Game, state: State, level: str, seed: int, chance: Chance) -> Answer | None:
    if not state.actors():
        return None
    seat = state.actors()[0]
    move = answer(Question(game.id, level, state.view(seat), str(seed)))
    return _outcome(state, seat, move, chance)


def _outcome(state: State, seat: int, move: Move, chance: Chance) -> Answer:
    after = state.copy()
    after.apply(seat, move, chance.copy())
    return {"move": move_line(seat, move), "position": after.position()}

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
from tablee.text.wording import wording_for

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
    reply: Answer = {"position": state.position(), "refused": refused, "scores": result and list(result.scores)}
    seat = next(iter(state.actors()), None)

    def outcome(seat: int, move: Move) -> Answer:
        after = state.copy()
        after.apply(seat, move, chance.copy())
        return {"move": move_line(seat, move), "position": after.position()}

    if request.legal and seat is None:
        reply["legal"] = []
    elif request.legal and seat is not None:
        reply["legal"] = [outcome(seat, move) for move in state.moves(seat)] if state.is_listable() else None
    if request.bot and seat is None:
        reply["choice"] = None
    elif request.bot and seat is not None:
        reply["choice"] = outcome(seat, answer(Question(game.id, request.bot, state.view(seat), str(seed))))
    return reply


def _play(game: Game, state: State, lines: list[str], chance: Chance) -> Answer | None:
    for index, line in enumerate(lines):
        parsed = parse_move_line(game, line)
        if refusal := parsed if isinstance(parsed, Refusal) else state.check(*parsed):
            names = [f"seat {seat}" for seat in range(state.players)]
            return {"index": index, "code": refusal.code, "message": wording_for(game.id).refusal(refusal, names)}
        assert not isinstance(parsed, Refusal)
        state.apply(*parsed, chance)
    return None

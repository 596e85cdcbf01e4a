"""Helpers for playing games without a window."""

import json
import pickle
from random import Random

from attrs import evolve

from tablee.bots.contract import Question, answer
from tablee.bots.thinker import InlineThinker
from tablee.client.client import Client
from tablee.host.host import Host
from tablee.host.live_match import LiveMatch
from tablee.host.local_link import only_link
from tablee.match.match import Match
from tablee.match.record import parse_move_line
from tablee.match.referee import judge_line
from tablee.match.setup import quick_setup
from tablee.registry import game_ids, game_named
from tablee.rules.chance import Chance
from tablee.rules.contract import Refusal
from tablee.text.language import current_language, set_language
from tablee.text.lettering import Lettering
from tablee.text.wording import wording_for

SMALLEST_AND_LARGEST = [(game, game_named(game).player_counts[end]) for game in game_ids() for end in (0, -1)]


def setup_for(game, players=None, people=1, level="medium", **options):
    return evolve(quick_setup(game, Random(0), players, level, people), options=options)


def new_match(game, players=None, seed=0, **options):
    return Match(setup_for(game, players, people=0, **options), seed)


def random_turns(match, rng):
    """Yields each seat and move just before it is played."""
    while actors := match.state.actors():
        seat = rng.choice(actors)
        move = rng.choice(match.state.moves(seat))
        yield seat, move
        assert match.play(seat, move) is None


def bot_move(state, level, seed=0):
    seat = state.actors()[0]
    return answer(Question(state.position()["game"], level, state.view(seat), str(seed)))


def play_out(match, levels):
    while actors := match.state.actors():
        seat = actors[0]
        question = Question(match.game.id, levels[seat], match.state.view(seat), f"{match.seed}/{len(match.played)}")
        assert match.play(seat, answer(question)) is None
    return match.state.result()


def state_after(position, *lines):
    game = game_named(position["game"])
    chance = Chance(0)
    state = game.read_position(position, chance)
    for line in lines:
        seat, move = parse_move_line(game, line)
        assert state.check(seat, move) is None, line
        state.apply(seat, move, chance)
    return state


def after(position, *lines):
    return state_after(position, *lines).position()


def refusal_of(position, *lines):
    """Why the last line is refused, or None. Every refusal met this way is also put into both languages."""
    state = state_after(position, *lines[:-1])
    parsed = parse_move_line(game_named(position["game"]), lines[-1])
    refusal = parsed if isinstance(parsed, Refusal) else state.check(*parsed)
    if refusal:
        assert len(in_both_languages(lambda: wording_for(position["game"]).refusal(refusal, "ABCDEF"))) == 2
    return refusal


def in_both_languages(say):
    before = current_language()
    said = set()
    for language in ("fr", "en"):
        set_language(language)
        said.add(say())
    set_language(before)
    return said


def judge(**request):
    return json.loads(json.dumps(judge_line(json.dumps(request).encode())))


class SlowThinker:
    """Answers only when told to."""

    def __init__(self):
        self.asked = []

    def ask(self, job, reply):
        self.asked.append((job, reply))

    def close(self):
        pass

    def finish_one(self, fails=False):
        job, reply = self.asked.pop(0)
        reply(None if fails else pickle.loads(pickle.dumps(job))())


def host_for(setup, seed=1, thinker=None):
    return Host(LiveMatch(Match(setup, seed)), thinker or InlineThinker())


def only_screen(host):
    return Client(only_link(host), Lettering())


def resumed(record):
    return Host(LiveMatch.resumed(record), InlineThinker())


def steps(client):
    return list(iter(client.next_step, None))


def play_first_move(client):
    assert client.play(client.moves()[0]) is None
    return steps(client)


def play_on(client, decisions=10_000, choice=0):
    """To the end, or for that many of the people's decisions."""
    steps(client)
    for _ in range(decisions):
        if client.view.result:
            break
        client.lift_curtain()
        assert client.play(client.moves()[choice]) is None
        steps(client)

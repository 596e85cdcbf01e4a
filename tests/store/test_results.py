import json
from contextlib import closing

import pytest
from attrs import evolve

from tablee.games.boursicocotte.bots.standing_bids import BidUpTo
from tablee.match.seating import with_holder
from tablee.protocol.match import HandOver, Resign
from tablee.store.filing import file_ended_game, save_game
from tablee.store.game_file import read_record, write_record
from tablee.store.history import History, Tally
from tablee.store.library import Library
from tablee.store.players import FIRST
from tablee.store.results import played_from
from tests.playing import host_for, only_screen, play_on, resumed, setup_for


class Evening:
    """A game at one screen."""

    def __init__(self, host):
        self.live = host.live
        self.client = only_screen(host)

    def play(self, *arguments, **keywords):
        play_on(self.client, *arguments, **keywords)
        return self

    def hand_over(self, seat, level):
        self.client.send(HandOver(seat=seat, level=level))

    def saved_and_resumed(self, tmp_path):
        write_record(tmp_path / "game.tablee", self.live.record())
        return Evening(resumed(read_record(tmp_path / "game.tablee")))

    @property
    def result(self):
        return self.client.view.result

    def place(self, seat=0):
        return played_from(self.live.record(), self.result, "", {}).places[seat]

    def save_in(self, library):
        save_game(library, library.new_slot(self.live.setup.game), self.live.record(), self.result)


def read(library, question):
    with closing(History(library)) as history:
        history.refresh()
        return question(history)


def tallies(library, game):
    return read(library, lambda history: history.tallies(FIRST, game))


def all_played(library):
    return read(library, lambda history: [history.played(name) for name in history.names()])


def begun(game="pic", players=2, level="easy", seed=1, **options):
    return Evening(host_for(setup_for(game, players, level=level, **options), seed))


def test_games_are_tallied_by_level_and_practice_is_left_out(tmp_path):
    library = Library(tmp_path)
    levels = ["easy", "easy", "expert", "expert"]
    games = [begun("toque", 3, level, seed, rounds=1).play() for seed, level in enumerate(levels, 1)]
    games[3].live.practice = True
    for game in (*games, games[0]):
        game.save_in(library)
    (tmp_path / "results" / "toque-x.json").write_text("{")

    def tally(level, some):
        won = sum(0 in game.result.winners for game in some)
        return Tally(level, len(some), won, best=max(game.result.scores[0] for game in some))

    assert tallies(library, "toque") == {"easy": tally("easy", games[:2]), "expert": tally("expert", games[2:3])}
    assert [played.is_practice for played in all_played(library)] == [True, False, False, False]
    assert read(library, lambda history: history.unreadable) == 1


def test_an_earlier_releases_games_go_to_the_first_player_with_all_that_their_records_tell(tmp_path):
    library = Library(tmp_path)
    games = (begun(players=3, people=2, seed=seed).play() for seed in range(20))
    together = next(game for game in games if game.result.scores[1] > game.result.scores[0])
    practice = begun().play()
    scores = together.result.scores
    write_record(library.record_of("pic-a"), together.live.record())
    write_record(library.record_of("pic-b"), practice.live.record())
    library.results.mkdir()
    won = 1 in together.result.winners
    summary = {"game": "pic", "level": "easy", "won": won, "score": scores[1], "finished": "2026-12-25T12:00:00+00:00"}
    library.result_of("pic-a").write_text(json.dumps({"format": "tablee-result", "version": 1, **summary}))
    assert tallies(library, "pic") == {"easy": Tally("easy", 1, won, scores[1])}
    latest, first = all_played(library)
    assert [(place.player, place.score) for place in first.places] == list(zip(("", FIRST, ""), scores, strict=True))
    assert not latest.places[0].counts
    assert len(read(library, lambda history: history.ratings(FIRST, "pic"))) == 1


def test_someone_who_plays_a_whole_team_has_one_place():
    game = Evening(host_for(with_holder(setup_for("toc", 4, level="easy"), 2)))
    game.client.send(Resign(seat=0))
    places = played_from(game.live.record(), None, "", {0: FIRST}).places
    assert [(place.seats, place.counts) for place in places] == [(2, True), (1, False), (1, False)]


def test_a_game_counts_against_the_weakest_level_that_each_seat_had(tmp_path):
    game = begun(level="medium")
    game.hand_over(1, "random")
    game.play(4).hand_over(1, "medium")
    assert game.saved_and_resumed(tmp_path).play().place().against == "random"


def test_a_partner_is_not_a_rival():
    setup = setup_for("toc", 4, level="random")
    setup = setup.with_seat(2, evolve(setup.seats[2], level="medium"))
    assert Evening(host_for(setup)).play().place().against == "random"


def test_a_game_does_not_count_once_a_bot_has_stood_in_for_you(tmp_path):
    game = begun(first=0)
    game.hand_over(0, "easy")
    game.client.next_step()
    game.hand_over(0, None)
    assert not game.saved_and_resumed(tmp_path).play().place().counts


def test_it_still_counts_for_the_person_who_stayed():
    game = begun(people=2)
    game.hand_over(0, "easy")
    played = game.play().place(1)
    assert (played.counts, played.against, played.score) == (True, "people", game.result.scores[1])


@pytest.mark.parametrize("is_older_file", [False, True])
def test_standing_bids_are_your_own_moves(is_older_file, tmp_path):
    game = begun("boursicocotte", 3)
    client = game.client
    while not game.live.record().stand_ins:
        if client.next_step():
            continue
        if client.view.phase == "bid":
            client.acting.leave_standing_bid(BidUpTo.in_auction(client.view, 0))
        else:
            client.play(client.moves()[0])
    write_record(path := tmp_path / "game.tablee", game.live.record())
    if is_older_file:
        saved = json.loads(path.read_bytes())
        del saved["standing_bids"], saved["weakest"]
        path.write_text(json.dumps(saved))
    assert Evening(resumed(read_record(path))).play().place().counts


@pytest.mark.parametrize("first_is_practice", [False, True])
def test_a_game_counts_once_at_its_first_finish(first_is_practice, tmp_path):
    library = Library(tmp_path)
    first = begun().play(2)
    again = first.saved_and_resumed(tmp_path).play(choice=-1)
    first.play().live.practice = first_is_practice
    assert first.result.scores[0] != again.result.scores[0]
    for game in (first, again):
        game.save_in(library)
    scores = [tally.best for tally in tallies(library, "pic").values() for _game in range(tally.played)]
    assert scores == ([] if first_is_practice else [first.result.scores[0]])
    kept = {read_record(path).moves for path in tmp_path.glob("finished/*")}
    assert kept == {first.live.record().moves, again.live.record().moves}


def test_an_encore_lengthens_the_record_and_leaves_the_result(tmp_path):
    library = Library(tmp_path)
    game = begun("toque", 3, rounds=1).play()
    game.save_in(library)
    results = all_played(library)
    game.client.prolong()
    game.play().save_in(library)
    assert all_played(library) == results
    assert [read_record(path) for path in tmp_path.glob("finished/*")] == [game.live.record()]


def test_to_resign_an_extra_round_leaves_the_finished_game_as_it_was(tmp_path):
    library = Library(tmp_path)
    evening = begun("toque", 3, rounds=2).play()
    evening.save_in(library)
    finished = library.last_finished("toque")
    moves = read_record(finished).moves
    evening.client.prolong()
    evening.client.send(Resign(seat=0))
    file_ended_game(library, library.new_slot("toque"), evening.live.record(), result=None)
    assert read_record(finished).moves == moves != evening.live.record().moves

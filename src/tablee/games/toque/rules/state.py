"""A game of Et Toque!: cook, vote and clear, all at once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import permutations

from attrs import Factory, define, evolve

from tablee.games.toque.rules import events
from tablee.games.toque.rules.deck import arranged
from tablee.games.toque.rules.house import HOUSE_OPTIONS, HouseRules
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import MIN_TILES, Dish, Magnet, Menu, check_menu, check_slate, tidy_menu
from tablee.games.toque.rules.moves import Clear, OneMoreRound, Serve, Vote
from tablee.games.toque.rules.refusals import AlreadyDone, WrongPhase, WrongTokenCount
from tablee.games.toque.rules.stock import Stock
from tablee.games.toque.rules.view import Phase, ToqueView
from tablee.games.toque.rules.voting import Ballot, check_tokens, right_voters, round_scores
from tablee.rules.chance import Chance
from tablee.rules.contract import Event, Move, NotYourTurn, Position, Refusal, Result, State, Viewer, clockwise, knows
from tablee.rules.options import written_options

RACK_SIZE = 12


@define
class ToqueState(State):
    lexicon: Lexicon
    rounds: int
    bag: Stock
    deck: Stock
    racks: list[tuple[str, ...]]  # used tiles included, until they are cleared
    themes: list[str]
    totals: tuple[int, ...]
    menus: list[Menu | None]
    ballots: list[Ballot | None]
    cleared: list[bool]
    phase: Phase = Phase.COOK
    round: int = 1
    first: int = 0  # seats act in any order; this one is named first
    column: tuple[str, ...] = ()
    past_scores: tuple[tuple[int, ...], ...] = ()
    house: HouseRules = Factory(HouseRules)

    @classmethod
    def dealt(cls, players: int, rounds: int, lexicon: Lexicon, house: HouseRules, chance: Chance) -> ToqueState:
        bag = Stock(chance.shuffled(lexicon.tiles))
        arrange = partial(
            arranged, lexicon=lexicon, seen_lately=chance.seen_lately, per_round=house.column_size(players)
        )
        deck = Stock(chance.shuffled(lexicon.themes, arrange))
        return cls(
            lexicon,
            rounds,
            bag,
            deck,
            racks=[tuple(bag.draw(RACK_SIZE, chance)) for _ in range(players)],
            themes=deck.draw(players, chance),
            totals=(0,) * players,
            menus=[None] * players,
            ballots=[None] * players,
            cleared=[False] * players,
            house=house,
        )

    @property
    def players(self) -> int:
        return len(self.racks)

    def actors(self) -> tuple[int, ...]:
        if self.result():
            return ()
        by_phase: dict[Phase, Sequence[object]]
        by_phase = {Phase.COOK: self.menus, Phase.VOTE: self.ballots, Phase.CLEAR: self.cleared}
        return tuple(seat for seat in clockwise(self.first, self.players) if not by_phase[self.phase][seat])

    def result(self) -> Result | None:
        return Result(self.totals) if self.phase is Phase.CLEAR and self.round == self.rounds else None

    def encore(self) -> Move | None:
        return OneMoreRound() if self.result() else None

    def draft_after_undo(self, move: Move) -> Move | None:
        return move if isinstance(move, Serve | Vote) else None

    def needs_secret(self, seat: int, draft: Move | None) -> bool:
        return self.phase is not Phase.CLEAR

    def is_listable(self) -> bool:
        return self.phase is not Phase.COOK

    def copy(self) -> ToqueState:
        return evolve(
            self,
            bag=self.bag.copy(),
            deck=self.deck.copy(),
            racks=self.racks.copy(),
            themes=self.themes.copy(),
            menus=self.menus.copy(),
            ballots=self.ballots.copy(),
            cleared=self.cleared.copy(),
        )

    def own_token(self, seat: int) -> int:
        return self.column.index(self.themes[seat]) + 1

    def check_seat(self, seat: int) -> Refusal | None:
        refusal = super().check_seat(seat)
        return AlreadyDone(self.phase) if isinstance(refusal, NotYourTurn) else refusal

    def _check(self, seat: int, move: Move, finished: bool) -> Refusal | None:
        match self.phase, move:
            case Phase.COOK, Serve(menu):
                check = check_menu if finished else check_slate
                return check(menu, seat, self.racks, self.lexicon)
            case Phase.VOTE, Vote(tokens):
                own = self.own_token(seat)
                if refusal := check_tokens(tokens, seat, own=own, slates=self.players, highest=len(self.column)):
                    return refusal
                missing = tokens.count(None)
                return WrongTokenCount(self.players - missing, self.players) if finished and missing else None
            case Phase.CLEAR, Clear():
                return None
        return WrongPhase(self.phase)

    def moves(self, seat: int) -> Sequence[Move]:
        if self.phase is Phase.COOK:
            magnets = tuple(map(Magnet, self.racks[seat]))
            starts = range(len(magnets) - MIN_TILES + 1)
            return [Serve(Menu((Dish(magnets[start : start + MIN_TILES]),))) for start in starts]
        if self.phase is Phase.VOTE:
            ballots = permutations(range(1, len(self.column) + 1), self.players)
            return [Vote(ballot) for ballot in ballots if ballot[seat] == self.own_token(seat)]
        return [Clear(keep=True), Clear(keep=False)]

    def apply(self, seat: int, move: Move, chance: Chance) -> list[Event]:
        match move:
            case Serve(menu):
                self.menus[seat] = tidy_menu(menu, self.lexicon)
                served = events.Served(seat)
                return [served] if self.actors() else [served, *self._reveal(chance)]
            case Vote(tokens):
                self.ballots[seat] = tuple(filter(None, tokens))
                voted = events.Voted(seat)
                return [voted] if self.actors() else [voted, *self._score()]
            case Clear(keep):
                cleared = self._clear(seat, keep, chance)
                return [cleared] if self.actors() else [cleared, *self._next_round(chance)]
        self.rounds += 1
        return [events.GameProlonged(self.rounds)]

    def _reveal(self, chance: Chance) -> list[Event]:
        intruders = self.deck.draw(self.house.column_size(self.players) - self.players, chance)
        self.column = tuple(chance.shuffled(self.themes + intruders))
        self.phase = Phase.VOTE
        self.first = 0
        return [events.MenusRevealed(self.column, tuple(filter(None, self.menus)), self.lexicon)]

    def _score(self) -> list[Event]:
        ballots = list(filter(None, self.ballots))
        cooks = range(self.players)
        scores = round_scores(ballots, cooks)
        self.totals = tuple(total + score for total, score in zip(self.totals, scores, strict=True))
        self.past_scores += (scores,)
        self.phase = Phase.CLEAR
        self.first = 0
        slates = [
            events.SlateScored(cook, self.themes[cook], right_voters(ballots, cook), self.lexicon) for cook in cooks
        ]
        return [*slates, events.RoundScored(scores)]

    def _clear(self, seat: int, keep: bool, chance: Chance) -> Event:
        used = (self.menus[seat] or Menu()).tiles
        kept = [tile for tile in self.racks[seat] if keep and tile not in used]
        self.bag.discards += [tile for tile in self.racks[seat] if tile not in kept]
        drawn = self.bag.draw(RACK_SIZE - len(kept), chance)
        self.racks[seat] = (*kept, *drawn)
        self.cleared[seat] = True
        return events.Cleared(seat, len(kept), len(drawn))

    def _next_round(self, chance: Chance) -> list[Event]:
        self.deck.discards += self.column
        self.themes = self.deck.draw(self.players, chance)
        self.menus = [None] * self.players
        self.ballots = [None] * self.players
        self.cleared = [False] * self.players
        self.phase = Phase.COOK
        self.round += 1
        self.first = 0
        self.column = ()
        return [events.RoundBegan(self.round, self.rounds)]

    def view(self, viewer: Viewer) -> ToqueView:
        scored = self.phase is Phase.CLEAR
        served = self.phase is not Phase.COOK
        seats = range(self.players)
        return ToqueView(
            viewer,
            self.actors(),
            self.result(),
            lexicon=self.lexicon,
            phase=self.phase,
            round=self.round,
            rounds=self.rounds,
            totals=self.totals,
            past_scores=self.past_scores,
            racks=tuple(self.racks),
            themes=tuple(self.themes[seat] if scored or knows(viewer, seat) else None for seat in seats),
            column=self.column,
            menus=tuple(self.menus[seat] if served or knows(viewer, seat) else None for seat in seats),
            ballots=tuple(self.ballots[seat] if scored or knows(viewer, seat) else None for seat in seats),
            discarded_tiles=tuple(self.bag.discards),
            discarded_themes=tuple(self.deck.discards),
            house=self.house,
        )

    def position(self) -> Position:
        packs = self.lexicon.packs.written()
        rules = written_options(self.house.options(), HOUSE_OPTIONS)
        return {
            "game": "toque",
            "lang": self.lexicon.lang,
            **({"packs": packs} if packs else {}),
            **({"rules": rules} if rules else {}),
            "phase": self.phase.value,
            "turn": next(iter(self.actors()), None),
            "round": self.round,
            "rounds": self.rounds,
            "totals": list(self.totals),
            "racks": [list(rack) for rack in self.racks],
            "themes": list(self.themes),
            "column": list(self.column),
            "menus": [str(menu) if menu else None for menu in self.menus],
            "votes": [list(ballot) if ballot else None for ballot in self.ballots],
            "cleared": list(self.cleared),
            "past_scores": [list(scores) for scores in self.past_scores],
            "bag": list(self.bag.pieces),
            "deck": list(self.deck.pieces),
            "discarded_tiles": list(self.bag.discards),
            "discarded_themes": list(self.deck.discards),
        }

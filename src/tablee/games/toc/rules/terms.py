"""The house rules at one table, as the plain numbers and flags that compiled code reads quickly."""

from __future__ import annotations

from functools import lru_cache

from tablee.games.toc.rules.house import HouseRules


class Terms:
    def __init__(self, house: HouseRules, players: int) -> None:
        rules = house.at_table(players)
        self.house = house
        self.players = players
        self.is_solo: bool = rules.teams == "solo"
        self.teams: int = players if self.is_solo else players // 2
        self.swaps_cards: bool = rules.swap == "partner"

        self.arms: int = 4 if players == 2 else players  # two players sit opposite on the board for four
        self.side: int = rules.side
        self.ring: int = self.arms * self.side
        self.spacing: int = self.ring // players  # from one seat's base to the next seat's
        self.mouth_progress: int = -rules.mouth % self.ring
        self.laps_are_free: bool = rules.laps == "free"
        self.guards_only_fresh: bool = rules.guard == "fresh"
        self.minds_freshness: bool = self.guards_only_fresh or rules.mouth == 0

        self.ace_goes_eleven: bool = rules.ace == "eleven"
        self.two_jumps: bool = rules.two == "jump"
        self.three_copies: bool = rules.three == "copy"
        self.four_advances: bool = rules.four == "either"
        self.five_pushes: bool = rules.five == "any"
        self.seven_eats: bool = rules.seven == "eats"
        self.ten_skips: bool = rules.ten == "skip"
        self.ten_forces: bool = rules.ten == "discard"
        self.king_advances: bool = rules.king == "thirteen"

        self.always_folds: bool = rules.stuck == "fold"
        self.never_folds: bool = rules.stuck == "discard"
        self.counts_down: bool = rules.deal == "countdown"
        self.packs: int = 2 if self.counts_down else 1
        self.jokers: int = 0 if rules.jokers == "never" else 2 * self.packs

    def partner(self, seat: int) -> int:
        """Someone who plays alone is their own partner."""
        return (seat + self.teams) % self.players

    def team_of(self, seat: int) -> tuple[int, ...]:
        return (seat,) if self.is_solo else (seat, self.partner(seat))


@lru_cache(maxsize=64)
def terms_for(house: HouseRules, players: int) -> Terms:
    return Terms(house, players)

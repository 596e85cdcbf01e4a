"""A chef: a regular, playing at a level, with the words of one game."""

from random import Random

from attrs import frozen

from tablee.games.toque.bots.characters import Character, character_of
from tablee.games.toque.bots.notions import COMMON_SENSE, Schooling, hearing, strength
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.view import ToqueView


@frozen
class Skill:
    gaps: float  # the share of associations that a chef has never made
    whim: float  # the spread of a chef's own, lasting ideas about what goes with what
    tact: float  # how far a chef cooks by what most people think, and not by their own notions
    reads_racks: bool  # a good tile left unused counts against a theme
    plans_votes: bool  # matches all slates together, and not each in turn
    first_impression: float = 1  # how much a menu's first two tiles count, against the others


SKILLS = {
    "easy": Skill(gaps=0.35, whim=1.5, tact=0.8, reads_racks=False, plans_votes=False, first_impression=2),
    "medium": Skill(gaps=0.1, whim=0.8, tact=0.85, reads_racks=True, plans_votes=True),
    "strong": Skill(gaps=0.05, whim=0.55, tact=0.9, reads_racks=True, plans_votes=True),
    "expert": Skill(gaps=0, whim=0.3, tact=1, reads_racks=True, plans_votes=True),
}


@frozen
class Chef:
    skill: Skill
    character: Character
    lexicon: Lexicon

    def own_notion(self, tile: str, theme: str) -> float:
        """How strongly the tile points to the theme, for this chef. It is the same in every game."""
        quirks = Random(f"{self.character.name}/{tile}/{theme}")
        is_known = quirks.random() >= self.skill.gaps
        learnt = self._strength(tile, theme, self.character.schooling) if is_known else 0
        return learnt + quirks.gauss(0, self.skill.whim)

    def common_notion(self, tile: str, theme: str) -> float:
        return self._strength(tile, theme, COMMON_SENSE)

    def expected_hearing(self, tile: str, theme: str) -> float:
        """What this chef takes a reader to hear."""
        heard = hearing(self.lexicon.tiles[tile], self.lexicon.themes[theme], self.lexicon.lang)
        bias = self._strength(tile, theme, self.character.schooling) - self.common_notion(tile, theme)
        return heard + (1 - self.skill.tact) * bias

    def _strength(self, tile: str, theme: str, schooling: Schooling) -> float:
        return strength(self.lexicon.tiles[tile], self.lexicon.themes[theme], self.lexicon.lang, schooling)


def chef_at(view: ToqueView, seat: int, level: str = "expert", face: str = "") -> Chef:
    return Chef(SKILLS[level], character_of(face, seat), view.lexicon)

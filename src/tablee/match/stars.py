"""The stars that people give to what a rival made. They score nothing, and are no moves."""

from collections.abc import Sequence

from attrs import frozen

from tablee.rules.contract import View, knows
from tablee.rules.validation import require


@frozen
class Star:
    round: int  # from 1
    giver: int
    to: int


def known_in(view: View, stars: Sequence[Star]) -> tuple[Star, ...]:
    """A star is as secret as the vote that it goes with."""
    judging = view.judging()

    def is_known(star: Star) -> bool:
        is_being_given = judging.is_open and star.round == judging.rounds_done + 1
        return star.round <= judging.rounds_done or (is_being_given and knows(view.viewer, star.giver))

    return tuple(filter(is_known, stars))


def with_star(stars: Sequence[Star], view: View, giver: int, to: int | None) -> tuple[Star, ...]:
    """In place of any other that the giver has given this round."""
    this_round = view.judging().rounds_done + 1
    others = tuple(star for star in stars if (star.round, star.giver) != (this_round, giver))
    return others if to is None else (*others, Star(this_round, giver, to))


def check_stars(stars: Sequence[Star], view: View, players: int) -> None:
    """Raises `Unreadable`, unless the viewer could know of these."""
    seats = range(players)
    is_possible = all(star.round > 0 and star.giver in seats and star.to in seats for star in stars)
    require(
        is_possible and len(known_in(view, stars)) == len(stars), "a star names a seat or a round that is not there"
    )
    require(all(star.to != star.giver for star in stars), "a star goes to a rival")
    require(len({(star.round, star.giver) for star in stars}) == len(stars), "each gives one star a round")

"""What one game does to its players: their ratings, and who finished ahead of whom."""

from collections.abc import Iterator, Mapping

from tablee.bots.rating import Rating, first_rating, mark_of, rated
from tablee.store.results import Place, Played

RESIGNED = -1  # as a score, behind every other


def counted_players(played: Played) -> list[Place]:
    return [place for place in played.places if place.player and place.counts]


def _score(place: Place) -> int:
    """In a game that was given up, whoever did not resign is ahead."""
    return RESIGNED if place.resigned else place.score or 0


def ratings_after(played: Played, ratings: Mapping[str, Rating]) -> dict[str, Rating]:
    """Of the players for whom it counts. With no rival on record it rates nobody."""
    numbers = sorted({place.team for place in played.places})
    if len(numbers) < 2 or not counted_players(played):
        return {}

    def before(place: Place) -> Rating:
        if place.level:
            return mark_of(played.game, place.level)
        return ratings.get(place.player) or first_rating(played.game)

    teams = [[place for place in played.places if place.team == team for _ in range(place.seats)] for team in numbers]
    scores = [min(_score(place) for place in team) for team in teams]
    after = rated([[before(place) for place in team] for team in teams], scores)
    return {
        place.player: rating
        for team, new_ratings in zip(teams, after, strict=True)
        for place, rating in zip(team, new_ratings, strict=True)
        if place.player and place.counts
    }


def meetings(played: Played) -> Iterator[tuple[str, str, int]]:
    """Each player and each of their rivals, with 1 if they finished ahead, -1 if behind, and 0 if level."""
    people = counted_players(played)
    for place in people:
        for rival in people:
            if rival.team != place.team:
                lead = _score(place) - _score(rival)
                yield place.player, rival.player, (lead > 0) - (lead < 0)


def rank_of(place: Place, played: Played) -> int:
    """Among the teams, from 1."""
    ahead = {other.team for other in played.places if _score(other) > _score(place)}
    return 1 + len(ahead - {place.team})

"""Players and their results, in words."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from tablee.match.seating import as_seen
from tablee.match.variant import Variant
from tablee.store.players import Household, Player
from tablee.store.results import NO_BOTS, Place, Played
from tablee.text.direction import isolated
from tablee.text.language import _, current_language, listed
from tablee.text.wording import level_name


def player_name(player: Player) -> str:
    return isolated(player.name) or _("You")


def place_name(place: Place, played: Played, household: Household) -> str:
    """A player goes by the name that they have today, but an old result of theirs may be another person's seat."""
    player = household.with_id(place.player)
    is_their_name = player and as_seen(place.name) in map(as_seen, ("", *player.former_names))
    name = player.name if player and is_their_name else place.name
    unnamed = place.face if place.level else _("Player {number}", number=played.places.index(place) + 1)
    name = isolated(name) or unnamed
    if place.resigned:
        return _("{name} (resigned)", name=name)
    return _("{name} (a bot stood in)", name=name) if place.was_helped else name


def against_name(level: str) -> str:
    return _("People only") if level == NO_BOTS else level_name(level)


def short_date(day: date) -> str:
    pattern = "d'er' MMM yyyy" if (current_language(), day.day) == ("fr", 1) else "d MMM yyyy"
    return QLocale(current_language()).toString(QDate(day.year, day.month, day.day), pattern)


def verdict(played: Played, household: Household) -> str:
    if winners := [place_name(place, played, household) for place in played.places if place.won]:
        return _("Won by {names}", names=listed(winners))
    return _("Given up") if all(place.score is None for place in played.places) else _("Lost")


def scores_line(played: Played, household: Household) -> str:
    """Where a game is only won or lost, the verdict says it all."""
    has_points = any((place.score or 0) > 1 for place in played.places)

    def entry(place: Place) -> str:
        name = place_name(place, played, household)
        if place.level:
            name = f"{name} ({level_name(place.level).lower()})"
        return _("{name}: {score}", name=name, score=place.score) if has_points and place.score is not None else name

    return " · ".join(entry(place) for place in played.places)


def options_line(played: Played) -> str:
    parts = [_("Deal of the day")] if played.day else []
    if played.is_practice:
        parts.append(_("Practice"))
    elif not any(place.counts for place in played.places):
        parts.append(_("Not counted"))
    if played.seat_count == 1:
        return " · ".join([*parts, against_name(played.places[0].against)])
    variant = Variant(played.game, played.seat_count, played.options)
    parts += variant.plain_options()
    return " · ".join([*parts, variant.summary()] if variant.offered() else parts)


def rank_name(rank: int) -> str:
    return {1: _("1st"), 2: _("2nd"), 3: _("3rd")}.get(rank) or _("{rank}th", rank=rank)

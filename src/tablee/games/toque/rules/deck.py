"""Which themes come first in a new deck."""

from collections.abc import Sequence
from random import Random

from tablee.games.toque.rules import pack
from tablee.games.toque.rules.lexicon import Lexicon

STALE_SHARE = 0.7  # of the deck at most, so that nobody can tell from the last games what comes next


def arranged(
    deck: list[str], rng: Random, *, lexicon: Lexicon, seen_lately: Sequence[str], per_round: int
) -> list[str]:
    """The players' own themes if they asked for them, then those not seen lately, then the rest."""
    latest_first = [theme for theme in dict.fromkeys(reversed(seen_lately)) if theme in lexicon.themes]
    stale = set(latest_first[: int(STALE_SHARE * len(deck))])
    ours = lexicon.themes.keys() - pack.themes().keys() if lexicon.packs.ours_first else set()
    if not stale and not ours:
        return deck
    deck = sorted(deck, key=lambda theme: (theme not in ours, theme in stale))
    # Each round's share is shuffled again, or the first seats would be known to hold the favoured themes.
    rounds = (deck[start : start + per_round] for start in range(0, len(deck), per_round))
    return [theme for share in rounds for theme in rng.sample(share, len(share))]

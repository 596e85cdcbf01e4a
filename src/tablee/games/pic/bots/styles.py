"""The numbers of each `Style`, and the ways of reading a waiter's colour."""

from tablee.games.pic.bots.suspicion import Reading


def _by_count(name: str, *worths: float) -> dict[str, float]:
    return {f"{name}_{count}": worth for count, worth in enumerate(worths, start=1)}


STEADY = {
    **_by_count("own_pile", 0.25, 1.0, 2.6, 4.4, 5.5),
    **_by_count("rival_pile", 0.25, 1.2, 2.8, 4.4, 5.5),
    **_by_count("own_run", 0.6, 2.0, 5.0, 7.5, 11.0),
    **_by_count("other_run", 0.02, 0.5, 1.5, 2.8, 3.5),
    "exposed": 0.8,
    "ripe": 0.05,
    "spoilt": 0.03,
    "withheld": 0.05,
    "wash": 1.4,
    "broken": 1.6,
    "horizon": 14.0,
    "crowd": 0.7,
    "whim": 0.3,
}
# A beginner likes their own colour and big grabs, and keeps nothing back.
EAGER = STEADY | _by_count("own_run", 0.3, 0.6, 0.9, 1.2, 1.5) | _by_count("own_pile", 1.0, 3.0, 6.0, 9.0, 12.0)
# From `tools/tune_waiters.py`. Hands of five and piles of five are rare, so their numbers are loose.
KEEN = {
    **_by_count("own_pile", 0.0785, 0.322, 2.17, 9.56, 7.12),
    **_by_count("rival_pile", 0.0647, 1.75, 3.5, 7.71, 2.48),
    **_by_count("own_run", 0.436, 1.44, 18.9, 9.25, 30.2),
    **_by_count("other_run", 0.0146, 0.625, 1.99, 5.57, 0.99),
    "exposed": 0.114,
    "ripe": 0.28,
    "spoilt": 0.0449,
    "withheld": 0.00542,
    "wash": 0.961,
    "broken": 3.98,
    "horizon": 8.78,
    "crowd": 1.57,
    "whim": 0.3,
}

PLAIN = Reading(gained=0.16, lost=-0.16, laid=0.0, taken=0.3)  # the colour that gains
SLY = Reading(gained=0.2, lost=-0.2, laid=-0.5, taken=0.1)  # the colour that gains, yet is seldom laid
# From a logistic regression on games between bots, toned down, since a person may bury their own colour as a ruse.
FITTED = Reading(gained=0.12, lost=-0.4, laid=-0.28, taken=0.28, held=0.08, buried=-0.2)
ONLOOKERS = (PLAIN, SLY, FITTED)

"""The numbers of each `Temper`."""

from math import exp
from random import Random

STEADY = {
    "odds_1": 0.14,
    "odds_2": 0.38,
    "odds_3": 0.7,
    "horizon": 6.0,
    "ripeness": 1.0,
    "hope": 0.5,
    "ambition": 150.0,
    "spite": 0.3,
    "thrift": 2000.0,
    "foresight": 0.25,
    "envy": 0.2,
    "reserve": 1.0,
    "bidding": 1.0,
    "leap": 0.5,
    "keeping": 0.8,
    "needling": 0.15,
    "needle": 0.55,
    "overbidding": 0.3,
    "watchfulness": 0.7,
    "offering": 1.1,
    "countering": 1.2,
    "expected_offer": 1.0,
    "expected_counter": 1.0,
    "margin": 1.4,
    "yielding": 0.4,
    "bluffing": 0.08,
    "greed": 0.2,
    "daring": 0.9,
    "patience": 400.0,
    "haste": 500.0,
    "stalling": 500.0,
}
SPENDTHRIFT = STEADY | {
    "horizon": 4.0,
    "spite": 0.0,
    "thrift": 1200.0,
    "foresight": 0.1,
    "bidding": 1.2,
    "keeping": 1.1,
    "watchfulness": 0.2,
    "offering": 0.5,
    "countering": 0.45,
    "yielding": 0.0,
    "daring": 0.3,
    "patience": 500.0,
}
# From `tools/tune_farmers.py`. The numbers make sense only together: small odds, for one, go with bold bidding.
SHREWD = {
    "odds_1": 0.0801,
    "odds_2": 0.151,
    "odds_3": 0.281,
    "horizon": 14.8,
    "ripeness": 0.217,
    "hope": 2.04,
    "ambition": 14.8,
    "spite": 0.701,
    "thrift": 4300.0,
    "foresight": 0.12,
    "envy": 0.057,
    "reserve": 15.1,
    "bidding": 3.61,
    "leap": 0.3,
    "keeping": 0.956,
    "needling": 0.308,
    "needle": 0.307,
    "overbidding": 0.3,
    "watchfulness": 0.7,
    "offering": 1.35,
    "countering": 1.29,
    "expected_offer": 2.36,
    "expected_counter": 6.34,
    "margin": 1.6,
    "yielding": 0.7,
    "bluffing": 0.08,
    "greed": 0.043,
    "daring": 1.61,
    "patience": 161.0,
    "haste": 153.0,
    "stalling": 1740.0,
}
# Two even steps between the spendthrift and the expert.
EASYGOING = {name: (STEADY[name] + SPENDTHRIFT[name]) / 2 for name in STEADY}
CANNY = {name: STEADY[name] ** 0.8 * SHREWD[name] ** 0.2 for name in STEADY}
ODDITY = 0.3  # the spread of each number's logarithm among strangers


def stranger(rng: Random, shrewd: dict[str, float] = SHREWD) -> dict[str, float]:
    """Some farmer that one might meet: between steady and shrewd, and with ways of their own."""
    skill = rng.random()
    return {name: STEADY[name] ** (1 - skill) * shrewd[name] ** skill * exp(rng.gauss(0, ODDITY)) for name in STEADY}

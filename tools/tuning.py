"""The evolution strategy that the tuning tools share."""

from math import exp, sqrt
from random import Random

PAIRS = 20
SPREAD = 0.25  # of each number's logarithm
STEP = 0.12
MEMORY = 0.7  # the share of the last step that carries into the next


def evolve(numbers, tuned, fitness_on, generations, seed=0):
    """Yields better and better numbers. Only those named in `tuned` move, and they keep their sign.

    `fitness_on(rng, numbers)` draws a generation's deals and rivals, and returns the function that rates a candidate on
    them. Each change is tried both ways on the same deals, so that most of the luck cancels out.
    """
    rng = Random(seed)
    drift = dict.fromkeys(tuned, 0.0)
    for generation in range(generations):
        fitness = fitness_on(rng, numbers)
        changes = [{name: rng.gauss(0, 1) for name in tuned} for _ in range(PAIRS)]
        gains = [fitness(_moved(numbers, each, SPREAD)) - fitness(_moved(numbers, each, -SPREAD)) for each in changes]
        scale = sqrt(sum(gain * gain for gain in gains)) or 1
        for name in tuned:
            slope = sum(gain * change[name] for gain, change in zip(gains, changes, strict=True)) / scale
            drift[name] = MEMORY * drift[name] + (1 - MEMORY) * slope
        numbers = _moved(numbers, drift, STEP * (1.2 - generation / generations))
        yield numbers


def rounded(numbers):
    return {name: float(f"{number:.3g}") for name, number in numbers.items()}


def _moved(numbers, change, distance):
    return {name: number * exp(distance * change.get(name, 0)) for name, number in numbers.items()}

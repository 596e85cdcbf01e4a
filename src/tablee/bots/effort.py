"""Without a compiler the engines are 5 to 14 times slower, so an expert makes do with fewer playouts."""

from importlib.machinery import EXTENSION_SUFFIXES

from tablee.rules import dice

IS_COMPILED = dice.__file__.endswith(tuple(EXTENSION_SUFFIXES))
SLOW_SHARE = 0.25  # fixed, so that a seeded game still repeats


def afforded(playouts: int) -> int:
    return playouts if IS_COMPILED else round(playouts * SLOW_SHARE)

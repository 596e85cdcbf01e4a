"""Every sound is a few struck tones and a breath of noise."""

from enum import Enum, auto
from functools import cache
from math import exp, pi, sin
from random import Random

from attrs import frozen

RATE = 44_100
PEAK = 0.5  # of full scale, so that two sounds together do not clip
ATTACK = 0.002  # seconds to rise
TAIL = 6  # how many decay times a strike is followed for


class Sound(Enum):
    MAGNET = auto()
    PLATE = auto()
    CARD = auto()
    PAWN = auto()
    GAVEL = auto()
    REFUSAL = auto()
    TURN = auto()  # for a phone, which may be lying face down
    WIN = auto()
    BELL = auto()
    DRUM = auto()


@frozen
class Strike:
    hertz: float  # of a tone, or where noise is cut off
    decay: float  # seconds to fall to about a third
    loudness: float = 1
    start: float = 0
    is_noise: bool = False


def _knock(hertz: float, start: float = 0, loudness: float = 1) -> list[Strike]:
    return [
        Strike(hertz, 0.028, loudness, start),
        Strike(hertz * 2.31, 0.014, loudness * 0.6, start),
        Strike(2200, 0.005, loudness, start, is_noise=True),
    ]


def _chime(hertz: float, start: float) -> list[Strike]:
    return [Strike(hertz, 0.19, 1, start), Strike(hertz * 2, 0.09, 0.25, start), Strike(hertz * 4, 0.03, 0.08, start)]


_RECIPES = {  # how loud against the others, and the strikes
    Sound.MAGNET: (0.55, [Strike(1850, 0.006), Strike(720, 0.012, 0.8), Strike(5000, 0.002, is_noise=True)]),
    Sound.PLATE: (0.5, [Strike(1480, 0.05), Strike(2310, 0.04, 0.7), Strike(3920, 0.02, 0.4), *_knock(330, 0, 0.6)]),
    Sound.CARD: (0.45, [Strike(3200, 0.02, 0.5, is_noise=True), Strike(1400, 0.012, 1, 0.05, is_noise=True)]),
    Sound.PAWN: (0.6, _knock(520)),
    Sound.GAVEL: (0.9, [*_knock(240), *_knock(225, 0.15, 0.8)]),
    Sound.REFUSAL: (0.45, [Strike(233, 0.04), Strike(185, 0.05, 1, 0.09)]),
    Sound.TURN: (0.6, [Strike(880, 0.05), Strike(1175, 0.07, 1, 0.11)]),
    Sound.BELL: (0.6, [*_chime(1568, 0), *_chime(1568, 0.18)]),
    Sound.DRUM: (0.5, [strike for n in range(12) for strike in _knock(170, n * 0.06, 0.4 + n / 20)]),
    Sound.WIN: (0.8, [strike for n, hertz in enumerate((523, 659, 784, 1047)) for strike in _chime(hertz, n * 0.11)]),
}


@cache
def samples_of(sound: Sound) -> tuple[float, ...]:
    level, strikes = _RECIPES[sound]
    mix = [0.0] * (round(max(strike.start + TAIL * strike.decay for strike in strikes) * RATE) + 1)
    rng = Random(0)
    for strike in strikes:
        first = round(strike.start * RATE)
        wave = 0.0
        turn = 2 * pi * strike.hertz / RATE
        for index in range(int(TAIL * strike.decay * RATE)):
            wave = wave + (rng.uniform(-2, 2) - wave) * (1 - exp(-turn)) if strike.is_noise else sin(turn * index)
            seconds = index / RATE
            mix[first + index] += wave * strike.loudness * min(1, seconds / ATTACK) * exp(-seconds / strike.decay)
    gain = PEAK * level / max(map(abs, mix))
    return tuple(sample * gain for sample in mix)

"""Synthesize the game's sounds into assets/sounds: python -m tools.assets.sounds"""

import wave

import numpy as np
from numpy.typing import NDArray

from rummy.assets import asset

RATE = 22_050
Sound = NDArray[np.float64]


def clock(seconds: float) -> Sound:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def rustle(seconds: float, pitch: float, attack: float) -> Sound:
    """Card on cloth: noise in a band around `pitch` that swells and dies."""
    time = clock(seconds)
    noise = np.random.default_rng(int(pitch)).standard_normal(len(time))
    octaves = np.log2((np.fft.rfftfreq(len(time), 1 / RATE) + 1) / pitch)
    band = np.fft.irfft(np.fft.rfft(noise) * np.exp(-(octaves**2)), len(time))
    return np.asarray(band * np.minimum(time / attack, 1) * (1 - time / seconds) ** 3)


def bell(semitones: int, seconds: float = 0.8) -> Sound:
    """A soft chime, counted from the C above middle C."""
    time = clock(seconds)
    turns = 2 * np.pi * 523.25 * 2 ** (semitones / 12) * time
    tone = np.sin(turns) + 0.25 * np.sin(2 * turns) * np.exp(-9 * time)
    return np.asarray(tone * np.minimum(time / 0.006, 1) * (1 - time / seconds) ** 4)


def in_turn(gap: float, *sounds: Sound) -> Sound:
    step = int(gap * RATE)
    mixed = np.zeros(max(n * step + len(sound) for n, sound in enumerate(sounds)))
    for n, sound in enumerate(sounds):
        mixed[n * step : n * step + len(sound)] += sound
    return mixed


def main() -> None:
    sounds = {
        "draw": (0.22, rustle(0.17, 2600, 0.06)),
        "place": (0.30, rustle(0.08, 900, 0.002)),
        "meld": (
            0.30,
            in_turn(0.055, *(rustle(0.08, pitch, 0.002) for pitch in (900, 1100, 1000))),
        ),
        "deal": (0.22, in_turn(0.06, *(rustle(0.09, 1800 + n % 3 * 300, 0.02) for n in range(10)))),
        "refused": (0.16, in_turn(0.09, bell(-12, 0.2), bell(-15, 0.25))),
        "call": (0.30, in_turn(0.08, bell(7, 0.3), bell(12, 0.5))),
        "hand_won": (0.28, in_turn(0.11, bell(0), bell(4), bell(7))),
        "feat": (0.30, in_turn(0.09, *map(bell, (0, 4, 7, 4, 7)), bell(12, 1.1))),
        "great_feat": (0.32, in_turn(0.08, *map(bell, (0, 4, 7, 12, 7, 12, 16)), bell(19, 1.4))),
        "hand_over": (0.20, in_turn(0.14, bell(-1), bell(-5))),
        "game_won": (0.32, in_turn(0.12, bell(0), bell(4), bell(7), bell(12), bell(16, 1.4))),
    }
    for name, (peak, sound) in sounds.items():
        samples = sound / np.abs(sound).max() * peak * 32_767
        with wave.open(str(asset("sounds", f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples.astype("<i2").tobytes())


if __name__ == "__main__":
    main()

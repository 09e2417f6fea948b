"""Card sounds and chimes; silence where there is no device."""

import math

import pygame

from rummy.assets import asset
from rummy.storage.settings import Settings

# The sounds' own rate. An open device is fed even in silence, and with a buffer shorter than these
# 93 ms that takes over 1% of a core under PulseAudio.
_RATE, _BUFFER = 22050, 2048
IDLE_SECONDS = 30  # after which the device is closed, since an open one keeps the computer awake
RETRY_SECONDS = 10  # between looks for a device, while there is none


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}  # while the device is open
        self._used_at, self._tried_at = -math.inf, -math.inf

    def wake(self, now: float) -> None:
        """Opening the device is slow, so it is done as soon as there is any input."""
        self._used_at = now
        if self._sounds or self._settings.muted or now - self._tried_at < RETRY_SECONDS:
            return
        self._tried_at = now
        try:
            pygame.mixer.init(_RATE, channels=1, buffer=_BUFFER)
        except pygame.error:
            return
        self._sounds = {path.stem: pygame.Sound(path) for path in asset("sounds").glob("*.wav")}

    def play(self, name: str, now: float) -> None:
        self.wake(now)
        if self._sounds and not self._settings.muted:
            self._sounds[name].set_volume(self._settings.volume / 100)
            self._sounds[name].play()

    def rest(self, now: float) -> None:
        if now - self._used_at > IDLE_SECONDS:
            self.close()

    def close(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()

"""Card sounds and chimes; silence where there is no device."""

import pygame

from rummy.assets import asset
from rummy.storage.settings import Settings

# The sounds' own rate. An open device is fed even in silence, and with a buffer shorter than these
# 93 ms that takes over 1% of a core under PulseAudio.
_RATE, _BUFFER = 22050, 2048


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}

    def connect(self) -> None:
        """Opening the device is slow, so this waits until the cards are on the screen."""
        try:
            pygame.mixer.init(_RATE, channels=1, buffer=_BUFFER)
        except pygame.error:
            return
        self._sounds = {path.stem: pygame.Sound(path) for path in asset("sounds").glob("*.wav")}

    def play(self, name: str) -> None:
        if self._sounds and not self._settings.muted:
            self._sounds[name].set_volume(self._settings.volume / 100)
            self._sounds[name].play()

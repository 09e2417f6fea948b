"""Card sounds and chimes; silence where there is no device."""

import pygame

from rummy.assets import asset
from rummy.storage.settings import Settings


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}

    def connect(self) -> None:
        """Opening the device is slow, so this waits until the cards are on the screen."""
        try:
            pygame.mixer.init()
        except pygame.error:
            return
        self._sounds = {path.stem: pygame.Sound(path) for path in asset("sounds").glob("*.wav")}

    def play(self, name: str) -> None:
        if self._sounds and not self._settings.muted:
            self._sounds[name].set_volume(self._settings.volume / 100)
            self._sounds[name].play()

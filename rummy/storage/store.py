"""What is kept between sittings: the game in progress, the paused ones, and the settings."""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from rummy.game.file import dumps
from rummy.game.game import Game, Seat
from rummy.rules.options import VARIANTS, Rules
from rummy.sitting.chairs import chairs_of, deal_to
from rummy.sitting.days import deal_of
from rummy.sitting.notes import GameNotes, PersonNotes, claim, disown, humans
from rummy.sitting.sitting import Sitting, human_seat
from rummy.storage.folder import Folder, cause, fingerprint, identity, patiently
from rummy.storage.people import Profile, new_id, with_those_in
from rummy.storage.practice import Practice
from rummy.storage.salvage import is_newer, read_object
from rummy.storage.settings import Settings
from rummy.storage.settings_file import FORMAT, read_settings, write_settings

_SEARCHED = 40  # how many of the latest games are searched for people if the settings are lost


class Store:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.notices: list[tuple[str, str]] = []  # titles and words, for the player to be told
        self.saves_in_thread = False  # whoever sets this must `wait` for the folder
        self._leave_settings = False  # since the file is not ours to write over
        self._settings_as_read: dict[str, Any] = {}
        self.settings = self._read_settings()
        if not self.settings.people:
            self.settings.people = self._people_in_games() or (Profile(new_id()),)
            self.save_settings()
        game = self._read(folder.current, "Your saved game")
        self.sitting = Sitting(game, self._save, self.settings.sort) if game else None

    @cached_property
    def practice(self) -> Practice:
        return Practice(self.folder, self.settings.owner)

    def deal(self, rules: Rules, seats: Sequence[Seat], seed: int | None = None) -> None:
        game = deal_to(rules, seats, seed)
        GameNotes(game).begin(_now())
        first, *others = (PersonNotes(game, seat) for seat in humans(game))
        if not others:  # as when a game from a file is played again
            first.note_person(self.settings.player(rules.preset, first.person).id)
        if seed is not None:
            GameNotes(game).mark("replayed")
        self._sit_down(game)

    def open(self, game: Game, own: bool = False) -> None:
        """Play on from a file. Raises ValueError if it cannot be played or saved.

        A displaced game of the player's `own` counts as before, unless it has since been played on.
        """
        human_seat(game)
        dumps(game)
        if self.sitting:
            if fingerprint(self.sitting.game) == fingerprint(game):
                return
            self.folder.keep(self.sitting.game)
        going_on = (self.sitting and self.sitting.game, self._paused(game.rules.preset))
        if not own or any(other and identity(other) == identity(game) for other in going_on):
            disown(game)
        self._sit_down(game)

    def sit_to_day(self, day: date, preset: str, person: Profile) -> Sitting:
        """Their one try at that day's deal, as far as it has got. The game in progress stays."""
        paths = [self.folder.day(day, preset, id_) for id_ in (person.id, *person.former_ids)]
        path = next(filter(self.folder.holds, paths), paths[0])
        fresh, game = deal_of(day, preset, person.chair), self._read(path, "A day’s deal")
        if game and (game.hand.deal, humans(game)) != (fresh.hand.deal, [0]):
            self._set_aside(path, "A day’s deal did not hold that day’s cards.")
            game = None
        GameNotes(fresh).begin(_now())
        save = partial(self.folder.save, path, in_thread=self.saves_in_thread)
        return Sitting(game or fresh, save, self.settings.sort, day=day)

    def would_displace(self, preset: str) -> bool:
        """Whether dealing that game would move an unfinished one to the past games."""
        game = self.sitting and self.sitting.game
        playing = bool(game and game.rules.preset == preset and not game.over)
        return playing or self.has_paused(preset)

    def claim(self, path: Path, seat: int, person: str) -> None:
        """Count a kept game for that person. Raises ValueError or OSError if it can't be read."""
        game = self.folder.read(path)
        claim(game, seat, person, _now())
        self.folder.save(path, game)

    def merge_people(self, gone: Profile, heir: Profile) -> None:
        self.settings.merge_people(gone, heir)
        self.save_settings()
        self.practice.regroup()

    def has_paused(self, preset: str) -> bool:
        return self.folder.holds(self.folder.paused(preset))

    def switch(self, preset: str) -> None:
        """Go back to the unfinished game of this kind, or deal one."""
        if self.sitting and self.sitting.game.rules.preset == preset:
            return
        self.settings.preset = self.settings.rules_for(preset).preset
        self.save_settings()
        if game := self._paused(preset):
            self._sit_down(game)
        else:
            self.deal(self.settings.rules_for(preset), self.settings.seats_for(preset))

    def save_settings(self) -> None:
        if not self._leave_settings:
            written = write_settings(self.settings, self._settings_as_read)
            self.folder.change(self.folder.settings, written)

    def catch_up(self) -> None:
        """Try again whatever is not saved, and put back what went with a deleted folder."""
        folder = self.folder
        deleted = folder.lock_is_gone
        folder.reclaim()
        if deleted:
            self.save_settings()
            if self.sitting:
                self._save(self.sitting.game)
        folder.catch_up()

    def _sit_down(self, game: Game) -> None:
        """Each game is written to its new place before it leaves the old, so a kill loses none."""
        preset = game.rules.preset
        if self.sitting:
            left = self.sitting.game
            if left.over or left.rules.preset == preset:
                self.folder.keep(left)
            else:
                self._displace_paused(left)
                self.folder.save(self.folder.paused(left.rules.preset), left)
        self._displace_paused(game)
        self.sitting = Sitting(game, self._save, self.settings.sort)
        self._save(game)
        if self.has_paused(preset):
            self.folder.change(self.folder.paused(preset), None)

    def _displace_paused(self, game: Game) -> None:
        paused = self._paused(game.rules.preset)
        if paused and fingerprint(paused) != fingerprint(game):
            self.folder.keep(paused)

    def _save(self, game: Game) -> None:
        self.folder.save(self.folder.current, game, self.saves_in_thread)
        if game.over:
            self.folder.keep(game)

    def _paused(self, preset: str) -> Game | None:
        return self._read(self.folder.paused(preset), "A paused game")

    def _read(self, path: Path, what: str) -> Game | None:
        if not self.folder.holds(path):
            return None
        try:
            game = self.folder.read(path)
            human_seat(game)
        except OSError as error:
            self.folder.spare(path)
            self._tell_unread(
                path,
                f"{what} could not be read: {cause(error)}. Rummy will try again the next time it "
                "starts. If another game takes its place before then, it goes to your past games.",
            )
        except ValueError as error:
            self._set_aside(path, f"{what} could not be opened ({error}).")
        else:
            self.folder.know(path)
            return game
        return None

    def _read_settings(self) -> Settings:
        file = self.folder.settings
        if not self.folder.holds(file):
            return Settings()
        for_now = (
            "They are left as they are, and any that you change will last only until you quit."
        )
        try:
            written = read_object(patiently(file.read_bytes))
        except OSError as error:
            self._leave_settings = True
            self._tell_unread(file, f"Your settings could not be read: {cause(error)}. {for_now}")
            return Settings()
        except ValueError as error:
            self._set_aside(file, f"Your settings could not be read ({error}).")
            return Settings()
        settings, self._settings_as_read, unusable = read_settings(written)
        if is_newer(written, FORMAT):
            self._leave_settings = True
            self._tell(
                "Settings from a newer Rummy", f"A newer Rummy wrote your settings. {for_now}"
            )
        elif unusable or written.get("format") != FORMAT:
            if unusable:
                self._set_aside(file, f"Some settings were reset: {', '.join(unusable)[:300]}.")
            self.folder.change(file, write_settings(settings, self._settings_as_read))
        return settings

    def _people_in_games(self) -> tuple[Profile, ...]:
        """The people named in recent games, so that losing the settings loses no one's record."""
        folder, chairs = self.folder, []
        going_on = folder.current, *map(folder.paused, VARIANTS)
        days = folder.kept(folder.days)[::-1][:_SEARCHED]
        for path in filter(folder.holds, (*going_on, *folder.kept()[::-1][:_SEARCHED], *days)):
            with suppress(OSError, ValueError):
                game = folder.read(path)
                if GameNotes(game).dealt_here:
                    chairs += chairs_of(game)
        return with_those_in(chairs)

    def _set_aside(self, path: Path, why: str) -> None:
        if aside := self.folder.set_aside(path):
            self._tell("A file was set aside", f"{why} The file is kept, untouched, as {aside}")
        else:
            self._tell("A file is damaged", f"{why} The file is still there, untouched, as {path}")

    def _tell_unread(self, path: Path, words: str) -> None:
        if os.path.lexists(path):
            self._tell("A file could not be read", words)
        else:
            self._tell(
                "Your games could not be read",
                f"Rummy is not allowed into {self.folder.root}. Whatever is there is untouched.",
            )

    def _tell(self, title: str, words: str) -> None:
        if (title, words) not in self.notices:
            self.notices.append((title, words))


def _now() -> str:
    return datetime.now().isoformat(timespec="seconds")

"""What the card room's screens share: one person's games, and a choice of whose and which."""

from msgspec.structs import replace

from rummy.rules.options import VARIANTS
from rummy.storage.people import Profile
from rummy.storage.summaries import Summary
from rummy.ui.kit.blocks import Block
from rummy.ui.kit.people import chooser, everyone, plain_choices
from rummy.ui.kit.reading import Reading
from rummy.ui.kit.scene import Host
from rummy.ui.kit.sheet import Sheet

_LONGEST_NAME = 12  # on a button beside the title


class RoomSheet(Sheet):
    def __init__(self, app: Host, preset: str, person: str) -> None:
        super().__init__(app)
        self.preset, self.person = preset, app.settings.player(preset, person)
        self.reading = Reading(app.store)
        self.games: dict[str, Summary] = {}  # of every kind

    def count(self) -> None:
        """The games have been read, or another person or game has been chosen."""
        self.games = self.reading.games_of(self.person.id)

    def update(self) -> bool:
        changed = self.reading.update()
        if changed and self.reading.done:
            self.count()
        return changed

    def leave(self) -> None:
        self.reading.stop()

    def game_chooser(self) -> Block:
        names = {preset: variant.name for preset, variant in VARIANTS.items()}
        games = plain_choices(names, self._choose_game, self.preset)
        return chooser(self.app, "game", "Which game?", games, self.preset)

    def person_chooser(self) -> Block | None:
        people = everyone(self.app, self._choose_person)
        whose = chooser(self.app, "person", "Who is playing?", people, self.person.id)
        if len(whose.label) > _LONGEST_NAME:
            whose = replace(whose, label=whose.label[: _LONGEST_NAME - 1] + "…")
        return whose if len(people) > 1 else None

    def _choose_game(self, preset: str) -> None:
        self.preset = preset
        self.count()

    def _choose_person(self, person: Profile) -> None:
        self.person = person
        self.count()

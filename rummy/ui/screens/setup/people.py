"""The people of this computer: adding, renaming, merging and removing them."""

from collections.abc import Callable, Collection
from functools import partial

from msgspec.structs import replace

from rummy.sitting.portraits import PORTRAITS, known_portrait
from rummy.storage.people import Profile, new_id
from rummy.ui.kit.blocks import Block, Button, Column, Grow, Row, Text, portrait
from rummy.ui.kit.dialog import Dialog, Notice
from rummy.ui.kit.page import Answer, Page
from rummy.ui.kit.people import Someone, WhoDialog, everyone
from rummy.ui.kit.scene import Host
from rummy.ui.paint import theme
from rummy.ui.screens.setup.naming import Naming


def add_person(
    app: Host, then: Callable[[Profile], object] = lambda _: None, taken: Collection[str] = ()
) -> None:
    """`taken` are the portraits of those whom they will sit with."""

    def add(name: str, face: str) -> None:
        person = Profile(new_id(), name, face)
        app.settings.keep_person(person)
        app.store.save_settings()
        then(person)

    worn = {*taken, *(person.portrait for person in app.settings.people)}
    face = next((face for face in PORTRAITS if face not in worn), "you")
    words = "They will have their own statistics, level and puzzles."
    app.open(Naming(app, "Someone new", words, ("", face), add, taken))


def rename(app: Host, person: Profile, taken: Collection[str] = ()) -> None:
    def keep(name: str, face: str) -> None:
        app.settings.keep_person(replace(person, name=name, portrait=face))
        app.store.save_settings()

    words = "This is the same person, who keeps their statistics, level and puzzles."
    look = person.name, known_portrait(person.portrait)
    app.open(Naming(app, "A new name or picture", words, look, keep, taken))


class People(Dialog):
    width = 820

    def __init__(self, app: Host) -> None:
        super().__init__(app, "People on this computer")

    def body(self, page: Page) -> Block:
        listed = zip(self.app.settings.people, everyone(self.app, str), strict=True)
        words = Text("Each has their own statistics, level and puzzles.", 18, theme.MUTED)
        return Column([words, *(self._row(person, shown) for person, shown in listed)])

    def _row(self, person: Profile, shown: Someone) -> Block:
        acts = {"Rename": partial(rename, self.app, person)}
        if len(self.app.settings.people) > 1:
            acts["Merge"] = partial(self._ask_with_whom, person, shown.name)
            acts["Remove"] = partial(self._ask_to_remove, person, shown.name)
        buttons = [
            Button(f"{verb.lower()}:{person.id}", verb, act, spoken=f"{verb} {shown.name}")
            for verb, act in acts.items()
        ]
        name = Text(shown.name, 24, weight="serif", wrap=False)
        return Row([portrait(shown.portrait, 48), Grow(name), *buttons], 10)

    def answers(self) -> list[Answer]:
        add = Answer("add-person", "Add a person", partial(add_person, self.app))
        return [add, Answer("done", "Done", self.close, "enter")]

    def _ask_with_whom(self, gone: Profile, name: str) -> None:
        choices = everyone(self.app, partial(self._ask_to_merge, gone, name))
        others = [choice for choice in choices if choice.id != gone.id]
        words = f"If {name} is here twice, choose the one to keep."
        self.app.open(WhoDialog(self.app, "Merge with whom?", others, words))

    def _ask_to_merge(self, gone: Profile, name: str, heir: Profile) -> None:
        kept = next(shown.name for shown in everyone(self.app, str) if shown.id == heir.id)
        words = f"All the games and puzzles of {name} will be {kept}’s. That can’t be undone."
        merge = Answer("merge", "Merge", partial(self.app.store.merge_people, gone, heir), "m")
        self.app.open(Notice(self.app, "Make them one person?", words, merge))

    def _ask_to_remove(self, person: Profile, name: str) -> None:
        def remove() -> None:
            self.app.settings.remove_person(person)
            self.app.store.save_settings()

        words = (
            f"{name} will leave this list and every table. No game is deleted: theirs stay in "
            "Past games, and count for no one."
        )
        offer = Answer("remove", "Remove", remove, "r")
        self.app.open(Notice(self.app, "Remove this person?", words, offer))

"""The people who play on this computer."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rummy.sitting.chairs import Chair
from rummy.sitting.notes import OLD_FIRST_PERSON
from rummy.sitting.portraits import known_portrait
from rummy.wording.people import UNNAMED


class Profile(Struct, frozen=True):
    """Games and practice name a person by id, so a new name or a merge rewrites neither."""

    id: Annotated[str, Meta(min_length=1)]
    name: str = UNNAMED
    portrait: str = "you"
    former_ids: tuple[str, ...] = ()  # of those who were merged into this person

    @property
    def chair(self) -> Chair:
        return Chair(self.name, "human", self.portrait, self.id)

    def is_called(self, id_: str) -> bool:
        return id_ == self.id or id_ in self.former_ids


def new_id() -> str:
    """Random, so that no one on another computer has it."""
    return secrets.token_hex(8)


def with_those_in(chairs: Iterable[Chair], people: Sequence[Profile] = ()) -> tuple[Profile, ...]:
    """Adds anyone in these chairs whom `people` lacks. Those added with one name are merged."""
    found = list(people)
    for chair in chairs:
        if not chair.person or any(person.is_called(chair.person) for person in found):
            continue
        face = known_portrait(chair.portrait)
        namesakes = (n for n in range(len(people), len(found)) if found[n].name == chair.name)
        if (n := next(namesakes, None)) is not None:
            found[n] = replace(found[n], former_ids=(*found[n].former_ids, chair.person))
        elif chair.person == OLD_FIRST_PERSON:
            found.append(Profile(new_id(), chair.name, face, (chair.person,)))
        else:
            found.append(Profile(chair.person, chair.name, face))
    return tuple(found)

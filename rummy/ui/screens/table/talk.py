"""Keeps the computers' faces up with the play, and shows each remark for a few seconds."""

from rummy.sitting.manners import Remark, moods, remarks, watched
from rummy.sitting.portraits import Mood
from rummy.sitting.sitting import Sitting
from rummy.ui.kit import timing
from rummy.ui.kit.scene import Host
from rummy.ui.screens.table.seats import Manner


class Talk:
    def __init__(self, app: Host, sitting: Sitting) -> None:
        self._app, self._sitting = app, sitting
        self._earlier = [watched(hand) for hand in sitting.game.hands[:-1]]
        self._events = -1  # how many there were at the last look
        self._moods: dict[int, Mood] = {}
        # A hand that is resumed may have had its remark, and one that is undone gets no second.
        self._spoken = bool(sitting.game.hand.events and self._remark_in_hand())
        self._remark: Remark | None = None
        self._until = 0.0

    def _remark_in_hand(self) -> Remark | None:
        sitting = self._sitting
        hands = [*self._earlier, watched(sitting.game.hand)]
        said = remarks(hands, sitting.regulars, sitting.people)
        return said[-1] if said and said[-1].hand == len(self._earlier) else None

    def update(self) -> bool:
        """Returns whether anything has changed, or is waiting to."""
        app, sitting = self._app, self._sitting
        changed = self._events != len(sitting.game.hand.events)
        if changed:
            self._events = len(sitting.game.hand.events)
            self._moods = moods(watched(sitting.game.hand), sitting.people)
            if not self._spoken and not sitting.practice and (remark := self._remark_in_hand()):
                self._spoken, self._remark, self._until = True, remark, app.now + timing.REMARK
        showing = self._remark is not None
        if app.now > self._until or not app.settings.table_talk:
            self._remark = None
        return changed or showing

    @property
    def manners(self) -> dict[int, Manner]:
        found = {seat: Manner(mood) for seat, mood in self._moods.items()}
        if remark := self._remark:
            usual: Mood = "calm" if remark.after else "pleased"
            found[remark.seat] = Manner(self._moods.get(remark.seat, usual), remark.words)
        return found

"""What a browser does by itself once a game is over: its review, a second try, and practice from there."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve

from tablee.bots.thinker import Thinker
from tablee.client.client import Client
from tablee.host.host import Host
from tablee.host.live_match import LiveMatch
from tablee.host.local_link import only_link
from tablee.host.practice import StillHost, practice_at
from tablee.host.replay_link import ReplayLink
from tablee.match.study import Study
from tablee.text.language import _
from tablee.text.lettering import Lettering
from tablee.ui.review.looking_back import LookingBack
from tablee.ui.review.remarks import Remark
from tablee.ui.review.second_try import SecondTry, WaysOn
from tablee.ui.stage import sprites
from tablee.ui.stage.sprites import Frame
from tablee.ui.table.finale import Finale
from tablee.web.pages import AtTable
from tablee.web.remote_stage import RemoteStage
from tablee.web.sheet import Choice
from tablee.web.timeline import timeline

MakePage = Callable[[RemoteStage], AtTable]


class Aside(AtTable):
    def __init__(self, client: Client, stage: RemoteStage, asides: "Asides") -> None:
        self._asides = asides
        super().__init__(client, stage, self.dress)

    def dress(self, frame: Frame) -> Frame:
        return frame

    def shortcuts(self) -> Sequence[Choice]:
        """For the bar, beside the menu."""
        return []

    def commands(self) -> Sequence[Choice]:
        """For the menu."""
        return [Choice(name, words, action) for name, words, action in self._ways_out()]

    def _ways_out(self) -> list[sprites.Choice]:
        return [("review", _("Review"), self._asides.review), ("game", _("Back to the game"), self._asides.leave)]


class Replay(Aside):
    def __init__(self, asides: "Asides", at: int | None, stage: RemoteStage) -> None:
        self._replay = ReplayLink(asides.study.record)
        self._replay.watch(asides.study.seat)
        self._looking_back = LookingBack(
            asides.study, self._replay, try_again=asides.try_again, ways_out=lambda: self._ways_out()[1:]
        )
        if at is None:
            self._looking_back.open()
        else:
            self._looking_back.go_to(at)
        super().__init__(Client(self._replay, asides.lettering), stage, asides)
        self._looking_back.on_news = lambda: self.client.on_news()

    def dress(self, frame: Frame) -> Frame:
        replay = self._replay
        frame = self._looking_back.dress(frame, self.director.table)
        if self._looking_back.is_open:
            return frame
        line = timeline(self.stage.stage, shown=replay.moves_shown, length=replay.length, seek=replay.seek)
        return evolve(frame, sprites=[*frame.sprites, *line])

    def shortcuts(self) -> Sequence[Choice]:
        if self._looking_back.is_open:
            return []
        return [Choice("back", "‹", self._back), Choice("forward", "›", self._forward)]

    def leave(self) -> None:
        self._looking_back.leave()
        super().leave()

    def _back(self) -> None:
        self._replay.seek(self._replay.moves_shown - 1)
        self.director.advance()

    def _forward(self) -> None:
        self._replay.step_forward()
        self.director.interrupt()


class Trying(Aside):
    def __init__(self, asides: "Asides", remark: Remark, stage: RemoteStage) -> None:
        number = remark.finding.number
        live = practice_at(asides.study.record, number, asides.study.seat)
        client = Client(only_link(StillHost(live)), asides.lettering)
        ways_on = WaysOn(
            show=partial(asides.review, number), review=asides.review, play_on=partial(asides.play_on, live)
        )
        self._second_try = SecondTry(remark, client, asides.study.analyst, ways_on)
        super().__init__(client, stage, asides)
        self.director.forced_moves.are_allowed = False

    def dress(self, frame: Frame) -> Frame:
        return self._second_try.dress(frame, self.director.table)


class Practice(Aside):
    """It lasts only as long as the painter does."""

    def __init__(self, asides: "Asides", live: LiveMatch, stage: RemoteStage) -> None:
        self._finale = Finale()
        super().__init__(Client(only_link(Host(live, asides.thinker)), asides.lettering), stage, asides)

    def dress(self, frame: Frame) -> Frame:
        return self._finale.over(self.assistance.hinted(frame), self.director.table, self._ways_out())


class Asides:
    def __init__(
        self, study: Study, thinker: Thinker, lettering: Lettering, show: Callable[[MakePage | None], None]
    ) -> None:
        """`show` takes the page to come, or None for the evening's own."""
        self.study = study
        self.thinker = thinker
        self.lettering = lettering
        self._show = show

    def review(self, at: int | None = None) -> None:
        self._show(partial(Replay, self, at))

    def try_again(self, remark: Remark) -> None:
        self._show(partial(Trying, self, remark))

    def play_on(self, live: LiveMatch) -> None:
        self._show(partial(Practice, self, live))

    def leave(self) -> None:
        self._show(None)

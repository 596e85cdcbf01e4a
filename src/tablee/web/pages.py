"""What lies on a browser's stage: the lobby, or a table."""

from collections.abc import Callable

from attrs import evolve

from tablee.client.client import Client
from tablee.client.visit import Visit
from tablee.net.address import Address
from tablee.protocol.evening import Rematch
from tablee.registry import manifest_of
from tablee.text.language import _
from tablee.ui.pages.lobby_drawing import ARRIVAL_SECONDS, lobby_frame
from tablee.ui.stage.sprites import Choice, Decision, Frame
from tablee.ui.table.assistance import Assistance
from tablee.ui.table.company import company_news
from tablee.ui.table.director import Director
from tablee.ui.table.finale import Finale
from tablee.web.remote_stage import RemoteStage

Ask = Callable[..., None]  # takes the name of one of the menu's commands


class Lobby:
    def __init__(self, visit: Visit, stage: RemoteStage, address: Address | None, ask: Ask) -> None:
        self.stage = stage
        self._visit = visit
        self._address = address
        self._ask = ask
        stage.resized.connect(self.follow)

    @property
    def title(self) -> str:
        return _("Lobby")

    @property
    def status(self) -> str:
        """Its frame says the rest."""
        return self.title

    @property
    def is_due(self) -> bool:
        return self._visit.client is not None and self._visit.client.actor is not None

    def follow(self) -> None:
        frame = lobby_frame(self.stage.stage, self._visit, self._address, self._ask, in_browser=True)
        self.stage.show_frame(frame, ARRIVAL_SECONDS, Decision())

    def set_paused(self, paused: bool) -> None:
        pass

    def leave(self) -> None:
        self.stage.deleteLater()


class AtTable:
    def __init__(self, client: Client, stage: RemoteStage, dress: Callable[[Frame], Frame]) -> None:
        self.stage = stage
        self.client = client
        self.director = Director(client, stage, dress)
        self.assistance = Assistance(self.director, stage)
        stage.escaped.connect(self.assistance.escape)

    @property
    def title(self) -> str:
        return manifest_of(self.client.setup.game).title

    @property
    def status(self) -> str:
        return self.stage.frame.status

    @property
    def is_due(self) -> bool:
        return self.client.actor is not None and not self.director.is_animating

    @property
    def must_read_out(self) -> bool:
        return self.director.awaits_own_reader

    def follow(self) -> None:
        """The evening has news."""

    def set_paused(self, paused: bool) -> None:
        self.director.set_paused(paused)

    def leave(self) -> None:
        self.director.stop()
        self.stage.deleteLater()

    def undo(self) -> None:
        if not self.assistance.undo_half_made_move() and self.assistance.can_undo_move:
            self.client.undo()


class Game(AtTable):
    """The evening's own."""

    def __init__(self, visit: Visit, client: Client, stage: RemoteStage, ask: Ask) -> None:
        self._visit = visit
        self._ask = ask
        self._finale = Finale()
        self._news_shown = ""
        super().__init__(client, stage, self._dress)

    @property
    def status(self) -> str:
        return super().status if self.client.seats else _("You are watching.") + f" {super().status}"

    def follow(self) -> None:
        if company_news(self._visit, self.client) != self._news_shown:
            self.client.on_news()

    def _dress(self, frame: Frame) -> Frame:
        self._news_shown = company_news(self._visit, self.client)
        frame = self._finale.over(self.assistance.hinted(frame), self.director.table, self._final_choices())
        return evolve(frame, status=self._news_shown or frame.status)

    def _final_choices(self) -> list[Choice]:
        again: Choice = ("again", _("Play again"), lambda: self._visit.send(Rematch()))
        encore: list[Choice] = [("prolong", _("One more round"), self.client.prolong)] if self.client.encore else []
        can_review = manifest_of(self.client.setup.game).appraiser
        review: list[Choice] = [("review", _("Review"), lambda: self._ask("review"))] if can_review else []
        return [again, *encore, *review, ("lobby", _("Lobby"), lambda: self._ask("lobby"))]

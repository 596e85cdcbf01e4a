"""The deal of the day: starts each try, and has the expert play the same seat."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from attrs import evolve

from tablee.bots.thinker import Thinker
from tablee.host.live_match import LiveMatch
from tablee.match.daily import Showing, experts_showing, seed_of, streak, table_of
from tablee.match.match import Match
from tablee.registry import game_ids
from tablee.rules.validation import Unreadable
from tablee.store.causes import cannot_open, cannot_write
from tablee.store.deals import Deal, deal_file, read_deal, write_deal
from tablee.store.filing import name_of
from tablee.store.game_file import read_record
from tablee.store.history import History
from tablee.store.library import Library
from tablee.store.standing import rank_of
from tablee.store.storage import NewerFile, set_aside
from tablee.ui.app.annals import Annals
from tablee.ui.app.banner import Banner
from tablee.ui.app.pages import Pages
from tablee.ui.app.roster import Roster
from tablee.ui.app.tables import Tables
from tablee.ui.players.deal import Day, DealSheet, FirstTry, Progress


class Deals:
    today: Callable[[], date] = staticmethod(date.today)

    def __init__(
        self,
        pages: Pages,
        tables: Tables,
        roster: Roster,
        annals: Annals,
        library: Library,
        thinker: Thinker,
        banner: Banner,
        *,
        introduce: Callable[[Callable[[], None]], None],
        resume: Callable[[Path], None],
    ) -> None:
        """`introduce` asks who is playing, if nobody has been asked yet, and then goes on."""
        self._pages = pages
        self._tables = tables
        self._roster = roster
        self._annals = annals
        self._library = library
        self._thinker = thinker
        self._banner = banner
        self._introduce = introduce
        self._resume = resume
        self._asked: set[tuple[str, date]] = set()  # of the expert
        self._unsaved: dict[tuple[str, date], Deal] = {}  # in place of files that cannot be used

    def open(self, day: date | None = None) -> None:
        self._annals.when_ready(partial(self._open_sheet, day or self.today()))

    def _open_sheet(self, day: date) -> None:
        sheet = DealSheet(
            self._pages.ground,
            partial(self._read_day, day),
            choose=self._roster.choose,
            play=lambda game: self._introduce(partial(self._play, game, day)),
            tell=self._banner.tell,
        )
        self._pages.sheets.open(sheet)

    def _read_day(self, day: date) -> Day:
        household = self._roster.household()
        history = self._annals.history()
        player = household.current
        tries = [self._first_try(game, day, player.id, history) for game in game_ids()]
        is_too_late = day < self.today()
        return Day(
            date=day,
            player=player,
            players=[each for each in household.players if not each.is_guest],
            tries=[each for each in tries if not (is_too_late and each.progress is Progress.UNTRIED)],
            streak=streak(history.days_of_deals(player.id), day),
        )

    def _first_try(self, game: str, day: date, player: str, history: History) -> FirstTry:
        deal = self._deal(game, day)
        game_id = deal.first_tries.get(player)
        if game_id is None:
            return FirstTry(game=game, progress=Progress.UNTRIED)
        played = history.played(name_of(game, game_id))
        if played is None and self._autosave_of(game, game_id):
            return FirstTry(game=game, progress=Progress.BEGUN)
        self._ask_the_expert(game, day)
        place = played.place_of(player) if played else None
        if played and place and place.counts and place.score is not None:
            own = Showing(score=place.score, rank=rank_of(place, played))
            return FirstTry(game=game, progress=Progress.FINISHED, own=own, expert=deal.expert)
        return FirstTry(game=game, progress=Progress.SPENT, expert=deal.expert)

    def _autosave_of(self, game: str, game_id: str) -> Path | None:
        for path in self._library.unfinished():
            with suppress(OSError, Unreadable):
                if path.name.startswith(game) and read_record(path).id == game_id:
                    return path
        return None

    def _play(self, game: str, day: date) -> None:
        player = self._roster.household().current
        deal = self._deal(game, day)
        first_try = deal.first_tries.get(player.id)
        if first_try and (autosave := self._autosave_of(game, first_try)):
            self._resume(autosave)
            return
        live = LiveMatch(Match(table_of(game, day, player.name, player.face), seed_of(game, day)))
        live.day = day.isoformat()
        live.practice = first_try is not None
        if first_try is None:
            self._write(game, day, evolve(deal, first_tries={**deal.first_tries, player.id: live.id}))
        self._tables.sit_at(live)
        self._ask_the_expert(game, day)

    def _ask_the_expert(self, game: str, day: date) -> None:
        def hear(showing: Showing | None) -> None:
            self._write(game, day, evolve(self._deal(game, day), expert=showing))
            for sheet in self._pages.sheets:
                if isinstance(sheet, DealSheet):
                    sheet.rebuild_soon()

        if (game, day) not in self._asked and self._deal(game, day).expert is None:
            self._asked.add((game, day))
            self._thinker.ask(partial(experts_showing, table_of(game, day), seed_of(game, day)), hear)

    def _deal(self, game: str, day: date) -> Deal:
        if (game, day) in self._unsaved:
            return self._unsaved[game, day]
        path = deal_file(self._library, game, day)
        try:
            return read_deal(self._library, game, day)
        except (OSError, NewerFile) as error:
            self._unsaved[game, day] = Deal()
            self._banner.warn(cannot_open(path, error))
        except Unreadable as error:
            with suppress(OSError):
                path = set_aside(path)
            self._banner.warn(cannot_open(path, error))
        return Deal()

    def _write(self, game: str, day: date, deal: Deal) -> None:
        if (game, day) in self._unsaved:
            self._unsaved[game, day] = deal
            return
        try:
            write_deal(self._library, game, day, deal)
        except OSError as error:
            self._unsaved[game, day] = deal
            self._banner.warn(cannot_write(deal_file(self._library, game, day), error))

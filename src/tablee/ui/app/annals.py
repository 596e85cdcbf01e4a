"""This window's hold on the history. Thousands of games take seconds to index, which another process then does."""

from collections.abc import Callable
from functools import partial

from tablee.bots.thinker import Thinker
from tablee.store.history import History, index_file, make_index
from tablee.store.library import Library
from tablee.text.language import _
from tablee.ui.app.pages import Pages

MOST_AT_ONCE = 50  # games to index in the window's own thread


class Annals:
    def __init__(self, pages: Pages, library: Library, background: Thinker | None, tell: Callable[[str], None]) -> None:
        self._pages = pages
        self._library = library
        self._background = background
        self._tell = tell
        self._history = History(library)
        self._is_indexing = False
        self._has_indexed = False
        self._waiting: Callable[[], None] = lambda: None
        if not index_file(library).exists():
            self.is_ready()

    def history(self) -> History:
        self._history.refresh()
        return self._history

    def close(self) -> None:
        self._history.close()

    def is_ready(self) -> bool:
        """If not, it is on its way to being so."""
        is_due = not (self._is_indexing or self._has_indexed)
        if self._background and is_due and self._history.backlog() > MOST_AT_ONCE:
            self._is_indexing = True
            self._background.ask(partial(make_index, self._library), self._finish)
        return not self._is_indexing

    def when_ready(self, open_sheet: Callable[[], None]) -> None:
        """Unless the person has moved on by then."""
        page = self._pages.current

        def open_if_still_wanted() -> None:
            if self._pages.current is page and not self._pages.sheets:
                open_sheet()

        if self.is_ready():
            open_sheet()
        else:
            self._waiting = open_if_still_wanted
            self._tell(_("Reading your past games…"))

    def _finish(self, _nothing: None) -> None:
        self._is_indexing = False
        self._has_indexed = True
        self._waiting()

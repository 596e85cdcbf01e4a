"""What this computer keeps of a game besides its save: the pieces that it showed, and what was given a star."""

from collections.abc import Callable

from tablee.client.client import Client
from tablee.registry import manifest_of, part_of
from tablee.store.causes import cannot_write
from tablee.store.library import Library
from tablee.store.seen import note_seen
from tablee.ui.sheets.album import Album


def album_of(game: str, library: Library) -> Album | None:
    album: type[Album] | None = part_of(game, "album")
    return album(library.folder) if album else None


class Souvenirs:
    """It reads a client, so it serves a guest's window as well as a host's."""

    def __init__(self, client: Client, library: Library, warn: Callable[[str], None]) -> None:
        self._client = client
        self._library = library
        self._warn = warn
        self._seen: tuple[str, ...] = ()
        self._rounds_done = 0

    def collect(self) -> None:
        client = self._client
        game = client.setup.game
        if (seen := client.view.seen_pieces()) != self._seen:
            self._seen = seen
            note_seen(self._library, game, seen)
        rounds_done = client.view.judging().rounds_done
        starred = {star.round for star in client.stars if self._rounds_done < star.round <= rounds_done}
        self._rounds_done = rounds_done
        if starred and (album := album_of(game, self._library)):
            try:
                for round_number in sorted(starred):
                    album.collect(client, round_number)
            except OSError as error:
                self._warn(cannot_write(manifest_of(game).album_title(), error))

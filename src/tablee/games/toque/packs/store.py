from pathlib import Path

from tablee.games.toque.rules.custom import CustomPack, check_pack
from tablee.rules.validation import Unreadable, require
from tablee.store.storage import read_file, write_file

FORMAT = "tablee-pack"
VERSION = 1


class PackStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "packs"

    def read(self) -> tuple[list[CustomPack], dict[Path, OSError | Unreadable]]:
        """The packs by name, and the files that could not be read. Those are left where they are."""
        packs = []
        troubles = {}
        for path in sorted(self._folder.glob("*.json")):
            try:
                packs.append(self._load(path))
            except (OSError, Unreadable) as error:
                troubles[path] = error
        return sorted(packs, key=lambda pack: pack.name.casefold()), troubles

    def find(self, pack_id: str) -> CustomPack | None:
        """The pack as it is on disk now, if it is there. Raises `OSError` or `Unreadable`."""
        try:
            return self._load(self._path(pack_id))
        except FileNotFoundError:
            return None

    def write(self, pack: CustomPack) -> None:
        check_pack(pack)
        write_file(self._path(pack.id), FORMAT, VERSION, pack)

    def delete(self, pack: CustomPack) -> None:
        self._path(pack.id).unlink(missing_ok=True)

    def _path(self, pack_id: str) -> Path:
        return self._folder / f"{pack_id}.json"

    @staticmethod
    def _load(path: Path) -> CustomPack:
        pack = read_file(path, FORMAT, VERSION, CustomPack)
        check_pack(pack)
        require(pack.id == path.stem, "its id is not its file's name")
        return pack

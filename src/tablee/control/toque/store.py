from pathlib import Path

from tablee.control.storage import read_file, write_file
from tablee.rules.reading import Unreadable, require
from tablee.rules.toque.custom import CustomPack, check_pack

FORMAT = "tablee-pack"
VERSION = 1


class PackStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "packs"

    def read(self) -> tuple[list[CustomPack], dict[Path, OSError | Unreadable]]:
        """The packs by name, and the files that could not be read. Those are left where they are."""
        packs, troubles = [], {}
        for path in sorted(self._folder.glob("*.json")):
            try:
                pack = read_file(path, FORMAT, VERSION, CustomPack)
                check_pack(pack)
                require(pack.id == path.stem, "its id is not its file's name")
                packs.append(pack)
            except (OSError, Unreadable) as error:
                troubles[path] = error
        return sorted(packs, key=lambda pack: pack.name.casefold()), troubles

    def write(self, pack: CustomPack) -> None:
        check_pack(pack)
        write_file(self._folder / f"{pack.id}.json", FORMAT, VERSION, pack)

    def delete(self, pack: CustomPack) -> None:
        (self._folder / f"{pack.id}.json").unlink(missing_ok=True)

"""Where the resources are, in a checkout and in an install alike, and where a user has moved their files."""

import os
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

HOME_VARIABLE = "TABLEE_HOME"
FONT_FILES = {
    "font_source_sans_pro": ("SourceSansPro-Regular", "SourceSansPro-Semibold", "SourceSansPro-Bold"),
    "font_source_serif_pro": ("SourceSerifPro-Bold", "SourceSerifPro-It", "SourceSerifPro-SemiboldIt"),
    "font_fredoka_one": ("FredokaOne-Regular",),
}


def resource(*parts: str) -> Path:
    return Path(str(files("tablee.resources"))).joinpath(*parts)


def chosen_home() -> Path | None:
    """The one folder that then holds the settings, the games and all the rest."""
    chosen = os.environ.get(HOME_VARIABLE)
    return Path(chosen).expanduser().absolute() if chosen else None


def face_art(face: str) -> str:
    """The name of a face's artwork. With none, the plain one."""
    return f"faces/{face.lower().replace('é', 'e') or 'person'}"


def font_files() -> list[Path]:
    paths = []
    for package, names in FONT_FILES.items():
        spec = find_spec(package)
        assert spec and spec.origin
        paths += [Path(spec.origin).parent / "files" / f"{name}.ttf" for name in names]
    return paths

"""Where the resources are, in a checkout and in an install alike."""

from importlib.resources import files
from pathlib import Path


def resource(*parts: str) -> Path:
    return Path(str(files("tablee.resources"))).joinpath(*parts)

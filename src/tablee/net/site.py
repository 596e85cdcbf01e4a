"""The page's own files, which hold nothing of any table. Only those listed here are ever served."""

import gzip
import json
from collections.abc import Callable
from functools import cache
from html import escape
from pathlib import PurePath

from aiohttp import hdrs, web

from tablee.files import face_art, font_files, resource
from tablee.match.setup import MAX_NAME, REGULARS
from tablee.protocol.evening import EDITION, PROTOCOL
from tablee.text.doorstep import doorstep_words
from tablee.text.evening import trouble_text
from tablee.text.language import LANGUAGE_NAMES
from tablee.text.lettering import Lettering

PAGE = "page.html"
CONTENT_TYPES = {  # not the system's, which on Windows may call a script plain text
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
KEPT_FOR_A_DAY = (".ttf", ".svg")


def _doorstep() -> bytes:
    """What the page needs before it has a painter."""
    words = {}
    for language in LANGUAGE_NAMES:
        with Lettering(language).applied():
            words[language] = doorstep_words()
    faces = {face: f"{PurePath(face_art(face)).name}.svg" for face in REGULARS}
    facts = {"protocol": PROTOCOL, "edition": EDITION, "longestName": MAX_NAME, "faces": faces, "words": words}
    return json.dumps(facts).encode()


@cache
def no_such_table() -> str:
    """A page in every language, for someone who has kept an old address."""
    paragraphs = []
    for language in LANGUAGE_NAMES:
        with Lettering(language).applied():
            paragraphs.append(f'<p lang="{language}">{escape(trouble_text("wrong-code"))}</p>')
    head = '<!doctype html><meta name="viewport" content="width=device-width"><title>Tablée</title><h1>Tablée</h1>'
    return head + "".join(paragraphs)


@cache
def _readers() -> dict[str, Callable[[], bytes]]:
    art = (resource("art", f"{name}.svg") for name in ("icon", *map(face_art, REGULARS)))
    paths = (*resource("web").iterdir(), *art, *font_files())
    files = {path.name: path.read_bytes for path in paths if path.suffix in CONTENT_TYPES}
    return {**files, "doorstep.json": _doorstep}


@cache
def _gzipped(name: str) -> bytes:
    return gzip.compress(_readers()[name](), compresslevel=6)


def site_file(request: web.Request, name: str) -> web.Response:
    if name not in _readers():
        raise web.HTTPNotFound()
    suffix = PurePath(name).suffix
    headers = {hdrs.CONTENT_TYPE: CONTENT_TYPES[suffix], hdrs.VARY: "Accept-Encoding"}
    if suffix in KEPT_FOR_A_DAY:
        headers[hdrs.CACHE_CONTROL] = "max-age=86400"
    if "gzip" not in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        return web.Response(body=_readers()[name](), headers=headers)
    return web.Response(body=_gzipped(name), headers={**headers, hdrs.CONTENT_ENCODING: "gzip"})

"""The table's door on the network: one page, and a WebSocket for each guest."""

import asyncio
import logging
import secrets
import socket
from collections import deque
from functools import partial
from urllib.parse import urlsplit

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError

from tablee.net import limits
from tablee.net.address import SCREEN, SEAT
from tablee.net.browsers import BrowserLine, Browsers
from tablee.net.painter_pipe import Painter
from tablee.net.site import PAGE, no_such_table, site_file
from tablee.net.socket_line import SocketLine, Texts
from tablee.net.wire import Wire
from tablee.protocol.evening import Closed, Door, FromClient, Hello

log = logging.getLogger(__name__)
http_log = logging.getLogger(f"{__name__}.http")
# What is not HTTP has had its 400, and a caller may hang up at any moment.
# To log either would let anyone fill the terminal, or put a code there.
UNREMARKABLE = (HttpProcessingError, ConnectionError)
http_log.addFilter(lambda entry: not (entry.exc_info and isinstance(entry.exc_info[1], UNREMARKABLE)))

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
TABLE_FULL = Closed(code="table-full", message=f"The table takes {limits.SOCKETS} connections at most.")
TOO_SLOW = Closed(code="no-hello", message=f"No hello came within {limits.HELLO_SECONDS:.0f} seconds.")
RECENT_TEXTS = 16
BACKLOG = 32


def listen(bind: str, port: int) -> socket.socket:
    """Raises `OSError`. Port 0 takes any that is free."""
    return socket.create_server((bind, port), family=socket.AF_INET6 if ":" in bind else socket.AF_INET)


class Server:
    def __init__(self, code: str, door: Door, painter: Painter) -> None:
        self._code = code
        self._door = door
        self._browsers = Browsers(painter, door)
        self._wrong_codes = limits.WrongCodes()
        self._lines: dict[web.RequestHandler, SocketLine] = {}
        self._recent: Texts = deque(maxlen=RECENT_TEXTS)
        self._sweep: asyncio.TimerHandle | None = None
        application = web.Application()
        table = "/{code:[A-Za-z0-9]+}"
        application.router.add_get("/web/{name}", self._file)
        application.router.add_get(f"{table}/{SEAT}", self._seat, allow_head=False)
        application.router.add_get(f"{table}/{SCREEN}", self._screen, allow_head=False)
        application.router.add_get(f"{table}/", self._page)
        application.router.add_get(table, self._page)
        application.on_response_prepare.append(_add_headers)
        self._runner = web.AppRunner(
            application, access_log=None, logger=http_log, shutdown_timeout=2 * limits.GOODBYE_SECONDS
        )

    async def open(self, listener: socket.socket) -> None:
        await self._runner.setup()
        loop = asyncio.get_running_loop()
        self._listening = await loop.create_server(self._accept, sock=listener, backlog=BACKLOG)
        self._drop_idlers(set())

    async def close(self) -> None:
        self._listening.close()
        if self._sweep:
            self._sweep.cancel()
        for line in self._lines.values():
            line.close()
        await self._runner.cleanup()

    def _idlers(self) -> list[web.RequestHandler]:
        """The connections that are not at the table, the oldest first."""
        assert self._runner.server
        return [each for each in self._runner.server.connections if each.transport and each not in self._lines]

    def _accept(self) -> web.RequestHandler:
        """To run out of file descriptors would stop the game from being saved."""
        assert self._runner.server
        for connection in self._idlers()[: -limits.IDLE_CONNECTIONS]:
            connection.force_close()
        return self._runner.server()

    def _drop_idlers(self, seen_before: set[web.RequestHandler]) -> None:
        idlers = set(self._idlers())
        for connection in idlers & seen_before:
            connection.force_close()
        self._sweep = asyncio.get_running_loop().call_later(limits.HELLO_SECONDS, self._drop_idlers, idlers)

    def _check(self, request: web.Request) -> None:
        origin = request.headers.get(hdrs.ORIGIN)
        if origin is not None and not _is_same_place(origin, request.host):
            raise web.HTTPForbidden(text="The Origin must match the Host.")
        source = request.remote or ""
        if self._wrong_codes.bars(source):
            raise web.HTTPTooManyRequests(text="Too many wrong codes.", headers={hdrs.RETRY_AFTER: str(limits.MINUTE)})
        if not secrets.compare_digest(request.match_info["code"].upper(), self._code.upper()):
            log.info("a wrong code is tried")
            self._wrong_codes.note(source)
            raise web.HTTPNotFound(text=no_such_table(), content_type="text/html")

    async def _page(self, request: web.Request) -> web.Response:
        self._check(request)
        if request.path.endswith("/"):  # from where the page's own files would not be found
            raise web.HTTPFound(f"../{request.match_info['code']}")
        self._browsers.expect()
        return site_file(request, PAGE)

    async def _file(self, request: web.Request) -> web.Response:
        return site_file(request, request.match_info["name"])

    async def _seat(self, request: web.Request) -> web.WebSocketResponse:
        websocket, wire = await self._open_wire(request)
        await self._serve(request, wire, SocketLine(wire, partial(self._hear, request.protocol), self._recent))
        return websocket

    async def _screen(self, request: web.Request) -> web.WebSocketResponse:
        websocket, wire = await self._open_wire(request)
        line = self._browsers.new_line(wire, partial(self._hear, request.protocol), self._recent)
        await self._serve(request, wire, line)
        return websocket

    async def _open_wire(self, request: web.Request) -> tuple[web.WebSocketResponse, Wire]:
        self._check(request)
        # Deflating takes longer than sending does at home, and a length would then tell of the content.
        websocket = web.WebSocketResponse(autoping=False, compress=False, max_msg_size=limits.GUEST_MESSAGE_BYTES + 1)
        await websocket.prepare(request)
        return websocket, Wire(websocket, limits.GUEST_MESSAGES_A_SECOND)

    async def _serve(self, request: web.Request, wire: Wire, line: SocketLine) -> None:
        wait = asyncio.get_running_loop().call_later
        if len(self._lines) < limits.SOCKETS:
            self._lines[request.protocol] = line
            patience = wait(limits.HELLO_SECONDS, line.turn_away_if_silent, TOO_SLOW)
        else:
            patience = wait(limits.OVERFLOW_SECONDS, line.turn_away_if_silent, TABLE_FULL)
        try:
            await wire.run(line.hear)
        finally:
            patience.cancel()
            self._lines.pop(request.protocol, None)
            self._door.lose(line)
            if isinstance(line, BrowserLine):
                self._browsers.forget(line)
        await wire.say_goodbye()
        if request.transport:
            request.transport.abort()  # to close would wait for a peer that may never read

    def _hear(self, connection: web.RequestHandler, line: SocketLine, message: FromClient) -> None:
        if connection in self._lines or self._make_room_for(message):
            self._lines[connection] = line
            self._door.hear(line, message)
        else:
            line.turn_away(TABLE_FULL)

    def _make_room_for(self, message: FromClient) -> bool:
        """A player who comes back to a full table takes the place of the latest onlooker."""
        if not (isinstance(message, Hello) and message.token and self._door.has_seat_for(message.token)):
            return False
        onlookers = [connection for connection, line in self._lines.items() if not self._door.is_a_players(line)]
        if len(self._lines) >= limits.SOCKETS and onlookers:
            self._lines.pop(onlookers[-1]).turn_away(TABLE_FULL)
        return True


def _is_same_place(origin: str, host: str) -> bool:
    try:
        parts = urlsplit(origin.lower())
    except ValueError:
        return False
    usual_port = {"http": ":80", "https": ":443"}.get(parts.scheme)
    return usual_port is not None and parts.netloc.removesuffix(usual_port) == host.lower().removesuffix(usual_port)


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)

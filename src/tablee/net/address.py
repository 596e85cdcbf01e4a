"""A table's address: how it is made, written, and read back as people type it."""

import secrets
from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

import ifaddr
from attrs import field, frozen

from tablee.rules.validation import Unreadable, require

USUAL_PORT = 7353  # tried first, so that one rule in a firewall will do
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
CODE_LETTERS = "ACEFHJKMPRTUWXY34679"  # none looks like another, in either case
CODE_LENGTH = 6
SEAT = "seat"
SCREEN = "screen"  # a browser's WebSocket
_SCHEMES = {"http": "http", "ws": "http", "https": "https", "wss": "https"}
_HOME_NETWORKS = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12"))
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "hyper-v", "tun", "utun", "wg", "tailscale")


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


@frozen
class Address:
    place: str  # a host and its port, and any folder that a proxy puts before the code
    code: str = field(repr=False)
    scheme: str = "http"

    def __str__(self) -> str:
        return f"{self.scheme}://{self.place}/{self.code}"

    @property
    def seat_url(self) -> str:
        return f"{self}/{SEAT}"


def address_at(host: str, port: int, code: str) -> Address:
    return Address(f"[{host}]:{port}" if ":" in host else f"{host}:{port}", code)


def read_address(typed: str) -> Address:
    """Spaces, letter case, a missing `http://` and a closing slash make no difference. Raises `Unreadable`."""
    text = "".join(typed.split()).replace("\\", "/").strip("<>\"'.,")
    has_scheme = "://" in text
    try:
        parts = urlsplit(text if has_scheme else f"http://{text}")
        port = parts.port
        host = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise Unreadable("its host or port cannot be read") from None
    require(parts.scheme in _SCHEMES, "it must start with http:// or https://")
    require(host and host.isprintable() and port != 0, "its host or port cannot be read")
    folders = [folder for folder in parts.path.split("/") if folder]
    if len(folders) > 1 and folders[-1].lower() == SEAT:
        folders.pop()
    require(folders and folders[-1].isascii() and folders[-1].isalnum(), "it must end with the table's code")
    code = folders.pop().upper()
    place = f"[{host}]" if ":" in host else host
    if port or not has_scheme:
        place += f":{port or USUAL_PORT}"
    return Address("/".join([place, *folders]), code, _SCHEMES[parts.scheme])


def own_hosts(bind: str) -> list[str]:
    """By which others may reach a server bound there, the likeliest first."""
    if bind not in (EVERYWHERE, "::"):
        return [bind]
    found = [
        (IPv4Address(each.ip), adapter.nice_name.lower())
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [(host, name) for host, name in found if not (host.is_loopback or host.is_link_local)]
    return [str(host) for host, _name in sorted(usable, key=lambda each: _unlikeliness(*each))] or [LOOPBACK]


def _unlikeliness(host: IPv4Address, interface: str) -> tuple[bool, int]:
    homes = (rank for rank, network in enumerate(_HOME_NETWORKS) if host in network)
    return interface.startswith(_VIRTUAL), next(homes, len(_HOME_NETWORKS))

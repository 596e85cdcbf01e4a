"""What to try when guests cannot reach the table."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from tablee.net.address import LOOPBACK
from tablee.text.language import _
from tablee.ui.sheets.sheet import Sheet
from tablee.ui.style.widgets import drop_down, label


class ReachSheet(Sheet):
    paper_width = 760

    def __init__(
        self, parent: QWidget, hosts: Sequence[str], shown: str, port: int, show: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self._hosts = hosts
        self._shown = shown
        self._port = port
        self._show = show

    def title(self) -> str:
        return _("Nobody can join?")

    def spoken(self) -> list[str]:
        return [self.title(), *(line for advice in self._advice() for line in advice)]

    def _advice(self) -> list[tuple[str, str]]:
        network = _(
            "Everyone must be on the same Wi-Fi or cable network as this computer. A guest Wi-Fi, or a hotel’s, "
            "often keeps devices apart: use the main one, or a phone’s hotspot. Turn off any VPN."
        )
        if list(self._hosts) == [LOOPBACK]:
            network = _("This computer is on no network. Connect it to the Wi-Fi, then open this help again.")
        firewall = _(
            "If this computer asks whether Tablée (or Python) may accept connections, say yes. Otherwise, open TCP "
            "port {port} in its firewall.",
            port=self._port,
        )
        far = _(
            "This address works only at home. For someone far away, put both computers on a private network such as "
            "Tailscale, and open this help again to show its address."
        )
        return [(_("The same network"), network), (_("A firewall"), firewall), (_("A friend far away"), far)]

    def body(self) -> QLayout:
        layout = QVBoxLayout()
        for heading, words in self._advice():
            layout.addWidget(label(heading, "heading"))
            layout.addWidget(label(words, wraps=True))
        if len(self._hosts) > 1:
            heading = _("This computer has several addresses. Try showing another:")
            layout.addWidget(label(heading, "heading", wraps=True))
            layout.addWidget(drop_down({host: host for host in self._hosts}, self._shown, self._choose, heading))
        return layout

    def _choose(self, host: str) -> None:
        self._shown = host
        self._show(host)

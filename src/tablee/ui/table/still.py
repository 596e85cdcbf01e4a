from typing import Any

from tablee.client.client import Client
from tablee.host.replay_link import ReplayLink
from tablee.match.record import Record
from tablee.text.lettering import current_lettering
from tablee.ui.table.table import Table, table_class


def still_table(record: Record) -> Table[Any]:
    """The table where a record ends, as anyone may see it. Raises `Unreadable` if that is no legal game."""
    return table_class(record.setup.game)(Client(ReplayLink(record), current_lettering()))

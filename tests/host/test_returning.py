from unittest.mock import Mock

import pytest

from tablee.bots.thinker import InlineThinker
from tablee.host.archive import LibraryArchive
from tablee.host.evening import Evening
from tablee.protocol.evening import HOST, Hello
from tablee.store.guest_file import GuestFile, Ticket
from tablee.store.library import Library
from tablee.store.players import Household, write_household


@pytest.fixture
def evening(tmp_path):
    library = Library(tmp_path)
    write_household(library, Household().with_new("Zoé", "Prune").with_new("Mamie", "Olive", is_guest=True))
    own = Ticket(number=HOST, name="Zoé", face="Prune", token="t")
    archive = LibraryArchive(library, library.new_slot("together"), Mock())
    return Evening(GuestFile(code="A", port=1, tickets=(own,)), archive, InlineThinker(), Mock(), pace=0)


@pytest.mark.parametrize(("chosen", "worn"), [("", "Olive"), ("Colin", "Colin")])
def test_a_returning_guest_has_their_name_and_their_face_unless_they_choose_another(evening, chosen, worn):
    ticket = evening.admit(Hello(name=" mamie", face=chosen)).ticket
    assert (ticket.name, ticket.face) == ("Mamie", worn)


def test_the_host_can_play_from_their_own_phone_under_their_own_name(evening):
    ticket = evening.admit(Hello(name="zoé")).ticket
    assert (ticket.name, ticket.face, evening.guests.numbered(HOST).ticket.name) == ("Zoé", "Prune", "")

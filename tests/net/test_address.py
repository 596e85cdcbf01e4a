from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablee.net import address
from tablee.net.address import new_code, own_hosts, read_address
from tablee.rules.validation import Unreadable


@pytest.mark.parametrize(
    "typed",
    [
        "http://192.168.1.20:7353/ACEF34",
        "192.168.1.20:7353/acef34",
        "192.168.1.20/ACEF34",
        " HTTP://192.168.1.20:7353/ACEF34/\n",
        "192.168.1.20 : 7353 / ACE F34",
        "192.168.1.20:7353\\ACEF34",
        "<http://192.168.1.20:7353/ACEF34>.",
        "ws://192.168.1.20:7353/ACEF34/seat",
        "http://192.168.1.20:7353/ACEF34?from=mail#top",
    ],
)
def test_an_address_is_read_as_people_type_it(typed):
    assert read_address(typed).seat_url == "http://192.168.1.20:7353/ACEF34/seat"


@pytest.mark.parametrize("written", ["https://table.invalid/games/ACEF34", "http://[::1]:7353/ACEF34"])
def test_a_proxy_and_ipv6_are_kept_as_they_are(written):
    assert str(read_address(written)) == written


@pytest.mark.parametrize("typed", ["", "ACEF34", "host:99999/ACEF34", "host:port/ACEF34", "/ACEF34", "[::1/ACEF34"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(Unreadable):
        read_address(typed)


@given(st.text("ht:/.[]1aé\\ @\0"))
def test_any_text_is_refused_or_reads_back_the_same(typed):
    try:
        read = read_address(f"{typed}/ACEF34")
    except Unreadable as error:
        assert str(error)
    else:
        assert read_address(str(read)) == read


def test_a_code_has_six_characters_that_cannot_be_taken_for_others():
    codes = {new_code() for _ in range(200)}
    assert len(codes) > 198
    assert {len(code) for code in codes} == {6}
    assert set("".join(codes)).isdisjoint("0O1IL5S2Z8B")


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tailscale0": "100.64.0.7", "eth0": "169.254.3.3"}
    interfaces |= {"eth1": "10.0.0.5", "wlan0": "192.168.1.20", "wlan1": ("fe80::1", 0, 0)}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(address.ifaddr, "get_adapters", lambda: adapters)
    assert own_hosts("0.0.0.0") == ["192.168.1.20", "10.0.0.5", "172.17.0.1", "100.64.0.7"]
    del adapters[1:]
    assert own_hosts("0.0.0.0") == ["127.0.0.1"]

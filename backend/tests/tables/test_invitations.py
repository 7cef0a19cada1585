import socket
from types import SimpleNamespace

import psutil
import pytest

from cardhall.cli.network import network_addresses, urls_of
from tests.people import ok
from tests.stack import Stack, Web
from tests.tables.scenes import gather

NETWORK_URL = "http://192.168.1.5:8000"


@pytest.mark.parametrize(
    ("public_url", "host", "origin"),
    [
        ("", "localhost:8000", NETWORK_URL),
        ("", "127.0.0.1:8000", NETWORK_URL),
        ("", "[::1]:8000", NETWORK_URL),
        ("", "0.0.0.0:8000", NETWORK_URL),
        ("", "kitchen.local:8000", "http://kitchen.local:8000"),
        ("https://cards.example.org", "localhost:8000", "https://cards.example.org"),
    ],
)
def test_an_invitation_works_from_another_device(me, table, settings, public_url, host, origin):
    settings.PUBLIC_URL, settings.NETWORK_URL = public_url, NETWORK_URL
    shown = ok(me.get(table, headers={"Host": host}))
    assert shown["invite_url"] == f"{origin}/t/{shown['code']}"


def served_at(monkeypatch, host, down=(), **interfaces):
    found = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address, broadcast=None if name == "tun0" else "set")]
        for name, address in interfaces.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name not in down) for name in found}
    )
    return urls_of(SimpleNamespace(family=socket.AF_INET, getsockname=lambda: (host, 8000)))


def test_the_home_network_is_picked_from_among_the_interfaces(monkeypatch):
    unfit = {"lo": "127.0.0.1", "eth0": "192.168.0.9", "eth1": "169.254.3.3", "tun0": "10.8.0.2", "br0": "172.17.0.1"}
    urls = served_at(monkeypatch, "0.0.0.0", down=["eth0"], **unfit, wlan0="10.0.0.5", virbr0="192.168.122.1")
    assert urls == [f"http://{host}:8000" for host in ("10.0.0.5", "192.168.122.1", "172.17.0.1", "10.8.0.2")]


def test_a_server_names_no_address_that_it_does_not_listen_on(monkeypatch):
    assert served_at(monkeypatch, "127.0.0.1", wlan0="10.0.0.5") == ["http://127.0.0.1:8000"]
    assert served_at(monkeypatch, "0.0.0.0", lo="127.0.0.1") == ["http://localhost:8000"]


@pytest.mark.once
def test_a_server_open_to_the_network_prints_its_address_and_invites_to_it(tmp_path):
    stack = Stack(tmp_path, {})
    stack.start_from_a_copy()
    stack.webs = [web := Web(stack)]
    web.arguments += ("--host", "0.0.0.0")
    with web:
        table = ok(stack.guest().post("/tables", json={"game": "sevens"}), 201)
    address = web.url.replace("127.0.0.1", [*network_addresses(socket.AF_INET), "localhost"][0])
    assert table["invite_url"] == f"{address}/t/{table['code']}"
    assert f"Cardhall is open at {address} " in stack.log.read_text()


@pytest.fixture
def page(visitor, settings, tmp_path):
    settings.SPA = tmp_path
    (tmp_path / "index.html").write_text("<head></head><body></body>")
    return lambda code: visitor().get(f"http://testserver/t/{code}").text


def test_an_invitation_has_a_preview_in_which_a_name_stays_text(guest, page):
    html = page(gather(guest('"><script>')).removeprefix("/tables/").lower())
    assert '<meta property="og:title" content="&quot;&gt;&lt;script&gt; invites you to play Sevens" />' in html
    assert html.count("og:title") == 1
    assert html.endswith("/></head><body></body>")


def test_an_unknown_invitation_has_the_halls_own_preview(page):
    html = page("KMNP34WX")
    assert '<meta property="og:title" content="Cardhall" />' in html
    assert '<meta property="og:image" content="http://testserver/icon-512.png" />' in html

"""`tests/cli/test_serve.py` shows that a refused setting is start-up's one line."""

import runpy
from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured

from cardhall.server import settings

pytestmark = pytest.mark.once


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CARDHALL_TRUSTED_PROXIES", "127.0.0.1, proxy.lan"),
        ("CARDHALL_METRICS_ADDRESS", "localhost"),
        ("CARDHALL_METRICS_ADDRESS", "127.0.0.1:70000"),
        ("CARDHALL_LOG_LEVEL", "loud"),
        ("CARDHALL_LOG_FORMAT", "xml"),
        ("CARDHALL_MAIL_URL", "imap://me:p4ssw0rd@localhost"),
        ("DATABASE_URL", "mysql://me:p4ssw0rd@localhost/cards"),
        ("DATABASE_URL", "postgresql://me:p4ssw0rd@localhost"),
        ("DATABASE_URL", "postgresql://me:p4ssw0rd@localhost:port/cards"),
        ("REDIS_URL", "localhost:6379"),
        ("CARDHALL_PUBLIC_URL", "https://me:p4ssw0rd@cards.example.org"),
        ("CARDHALL_PUBLIC_URL", "https://cards..example.org"),
        ("CARDHALL_NAME", "x" * 61),
        ("CARDHALL_PRIVACY_URL", "javascript:alert(1)"),
        ("CARDHALL_INVITATION", "1-2-3-4-5"),
    ],
)
def test_a_bad_setting_is_named_and_not_quoted(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must ") as refused:
        runpy.run_path(settings.__file__)
    assert "p4ssw0rd" not in str(refused.value)


@pytest.mark.parametrize("password", ["pa#ss", "pa/ss", "pa?ss", "12#ss", "12/ss", "[pa]ss"])
@pytest.mark.parametrize(("name", "scheme"), [("DATABASE_URL", "postgresql"), ("REDIS_URL", "redis")])
def test_a_password_that_needs_percent_encoding_is_told_so(monkeypatch, name, scheme, password):
    monkeypatch.setenv(name, f"{scheme}://u:{password}@127.0.0.1/0")
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must .* percent-encoded") as refused:
        runpy.run_path(settings.__file__)
    assert password not in str(refused.value)
    monkeypatch.setenv(name, f"{scheme}://u:{quote(password, safe='')}@127.0.0.1/0")
    runpy.run_path(settings.__file__)


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://cards.example.org:443/", "https://cards.example.org"),
        ("HTTP://Cards.Example.org:80", "http://cards.example.org"),
        ("http://cards.example.org:443", "http://cards.example.org:443"),
        ("https://bücher.example:8443", "https://xn--bcher-kva.example:8443"),
        ("https://[::1]:443", "https://[::1]"),
    ],
)
def test_the_public_address_is_kept_as_a_browser_writes_it(monkeypatch, given, origin):
    monkeypatch.setenv("CARDHALL_PUBLIC_URL", given)
    assert runpy.run_path(settings.__file__)["CSRF_TRUSTED_ORIGINS"] == [origin]

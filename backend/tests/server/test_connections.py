"""What a connection may do before it is a whole request, on our HTTP server with an application that only echoes."""

import asyncio
import json
import socket
from contextlib import ExitStack
from http.client import HTTPResponse
from threading import Thread

import pytest
import uvicorn

from cardhall.gateway import application
from cardhall.gateway.bridge import Answer, gone_test
from cardhall.server import web
from tests.services import eventually

pytestmark = pytest.mark.once

GET = "GET / HTTP/1.1\r\nHost: localhost\r\n"
POST = "POST / HTTP/1.1\r\nHost: localhost\r\n"
CHUNKED = POST + "Transfer-Encoding: chunked\r\n\r\n"
HELD = GET.replace("/", "/hold", 1) + "\r\n"

holding = []


async def echo(scope, body):
    if scope["path"] == "/hold":
        holding.append(scope)
        while not gone_test(scope)():
            await asyncio.sleep(0.01)
        holding.remove(scope)
    cookie = dict(scope["headers"]).get(b"cookie", b"")
    return Answer(200, [], json.dumps({"body": body.decode(), "cookie": cookie.decode()}).encode())


@pytest.fixture(scope="module")
def port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        server = uvicorn.Server(web.configure(application.Gateway(echo), listening, lifespan="off"))
        thread = Thread(target=server.run, args=[[listening]])
        thread.start()
        yield listening.getsockname()[1]
        server.should_exit = True
        thread.join()


@pytest.fixture
def send(port):
    with ExitStack() as exits:

        def send(text):
            connection = exits.enter_context(socket.create_connection(("127.0.0.1", port), timeout=25))
            connection.sendall(text.encode())
            return connection

        yield send
    eventually(lambda: not web.Protocol.idle and not holding)


def answer(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.load(response)


def is_closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True


TOO_LARGE = {
    "a header": GET + "X-Long: " + "x" * 120_000 + "\r\n\r\n",
    "headers just past the limit": GET + "X-Long: " + "x" * 65_536 + "\r\n\r\n",
    "a path": GET.replace("/", "/" + "x" * 66_000, 1) + "\r\n",
    "one endless trailer": CHUNKED + "2\r\n{}\r\n0\r\nX-Long: " + "x" * 2_000_000,
    "endless trailers": CHUNKED + "2\r\n{}\r\n0\r\n" + f"X-More: {'x' * 1000}\r\n" * 2000,
    "countless headers": GET + "a: b\r\n" * 5000 + "\r\n",
    "countless chunks": CHUNKED + "1\r\n \r\n" * 5000,
    "a type that Python is slow to parse": GET + 'Content-Type: a;b="' + ";" * 2000 + "\r\n\r\n",
}


@pytest.mark.parametrize("what", TOO_LARGE)
def test_what_is_too_large_is_told_so(send, what):
    status, problem = answer(send(TOO_LARGE[what]))
    assert (status, problem["code"]) == (413, "too_large")


def test_what_is_within_the_limits_is_answered_however_often(send):
    connection = send("")
    for _ in range(3):
        connection.sendall((GET + "a: b\r\n" * 2000 + "X-Long: " + "x" * 50_000 + "\r\n\r\n").encode())
        assert answer(connection)[0] == 200


def test_a_cookies_backslashes_never_reach_pythons_parser(send):
    assert answer(send(GET + 'Cookie: a="' + "\\" * 50_000 + '"; b=1\r\n\r\n'))[1]["cookie"] == 'a=""; b=1'


def test_a_client_that_offers_http_2_has_its_body_read(send):
    upgrade = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA\r\n"
    request = POST + upgrade + 'Content-Length: 13\r\n\r\n{"name": "x"}'
    connection = send(request)
    assert answer(connection)[1]["body"] == '{"name": "x"}'
    connection.sendall(request.encode())
    assert answer(connection)[1]["body"] == '{"name": "x"}'


def test_a_body_that_follows_an_offer_of_http_2_later_is_read(send):
    connection = send(POST + "Connection: Upgrade\r\nUpgrade: h2c\r\nTransfer-Encoding: chunked\r\n\r\n")
    eventually(lambda: any(each.is_answering for each in web.Protocol.idle))
    connection.sendall(b"2\r\n{}\r\n0\r\n\r\n")
    assert answer(connection)[1]["body"] == "{}"


@pytest.mark.parametrize("chunks", ["", "2\r\n{}\r\n"])
def test_a_trailer_never_passes_for_a_header(send, chunks):
    assert answer(send(CHUNKED + chunks + "0\r\nCookie: a=1\r\n\r\n"))[1]["cookie"] == ""


MALFORMED = {
    "a tunnel": "CONNECT localhost:80 HTTP/1.1\r\nHost: localhost\r\n\r\n",
    "HTTP/2 from the start": "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
    "a query that is not encoded": GET.replace("/", "/?name=é", 1) + "\r\n",
    "two lengths": POST + "Content-Length: 1\r\nContent-Length: 2\r\n\r\n{}",
    "a length and chunks": POST + "Content-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
    "a broken chunk": CHUNKED + "zz\r\n",
    "one that did not wait to continue": CHUNKED.replace("Host", "Expect: 100-continue\r\nHost") + "zz\r\n",
}


@pytest.mark.parametrize("what", MALFORMED)
def test_what_is_not_http_is_told_so(send, what, caplog):
    status, problem = answer(send(MALFORMED[what]))
    assert (status, problem["code"]) == (400, "malformed")
    assert answer(send(GET + "\r\n"))[0] == 200
    assert "Traceback" not in caplog.text


def test_a_length_may_have_any_number_of_leading_zeros(send):
    assert answer(send(POST + f"Content-Length: {'0' * 5000}2\r\n\r\n{{}}"))[1]["body"] == "{}"


def test_of_pipelined_requests_the_first_is_answered_and_the_connection_closes(send):
    connection = send(POST + "Content-Length: 1\r\n\r\n1" + POST + "Content-Length: 1\r\n\r\n2")
    assert answer(connection)[1]["body"] == "1"
    assert is_closed(connection)


def test_a_request_with_another_behind_it_still_learns_of_a_disconnect(send):
    connection = send(HELD + GET + "\r\n")
    eventually(lambda: holding)
    connection.close()
    eventually(lambda: not holding)


def test_headers_and_bodies_have_deadlines_and_a_whole_request_has_none(send, monkeypatch):
    monkeypatch.setattr(web, "HEAD_SECONDS", 0.5)
    monkeypatch.setattr(web, "BODY_SECONDS", 0.5)
    _, silent, half, bodiless = send(HELD), send(""), send(GET), send(POST + "Content-Length: 9\r\n\r\n")
    second = send(GET + "\r\n")
    assert answer(second)[0] == 200
    second.sendall(b"GET")
    assert is_closed(silent)
    assert [answer(each)[1]["code"] for each in (half, second, bodiless)] == ["too_slow", "too_slow", "malformed"]
    assert holding


def test_at_the_cap_idlers_make_room_and_only_then_is_a_newcomer_refused(send, monkeypatch, caplog):
    monkeypatch.setattr(web.Protocol, "cap", 3)
    idlers = [send(text) for text in ("", GET, POST + "Content-Length: 9\r\n\r\n")]
    eventually(lambda: len(web.Protocol.idle) == 3)
    for count, idler in enumerate(idlers, 1):
        send(HELD)
        assert is_closed(idler)
        eventually(lambda count=count: len(holding) == count)
    status, problem = answer(send(GET + "\r\n"))
    assert (status, problem["params"]) == (503, {"retry_after": 5})
    assert caplog.text.count("All 3 connections are in use") == 1


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="only Linux has the option")
def test_a_peer_that_stops_acknowledging_is_given_up_on(send):
    send("")
    accepted = eventually(lambda: next(iter(web.Protocol.idle), None)).transport.get_extra_info("socket")
    assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) == 20_000

"""A push service on loopback, and the browsers whose keys it decrypts with."""

import json
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

ENDPOINT = "https://updates.push.services.mozilla.com/wpush/v2/example"
RETRY_AFTER = 120


def text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


class Browser:
    def __init__(self, endpoint):
        self.key, self.secret = ec.derive_private_key(12345, ec.SECP256R1()), b"sixteen  letters"
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {"endpoint": endpoint, "keys": {"p256dh": text(point), "auth": text(self.secret)}}

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret))


class Service(ThreadingHTTPServer):
    """Answers with the status that the path names. `/hang` answers only once the service is closed."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.received, self.closing = f"http://127.0.0.1:{self.server_port}", [], threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01]).start()

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.received.append((self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        if self.path == "/hang":
            self.server.closing.wait()
            return
        self.send_response(int(self.path[1:]))
        self.send_header("Location", "/201")
        self.send_header("Retry-After", RETRY_AFTER)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass

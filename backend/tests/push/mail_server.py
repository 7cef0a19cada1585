"""A mail server on loopback, with as much SMTP as it takes to accept a letter."""

import threading
from socketserver import StreamRequestHandler, TCPServer


class MailServer(TCPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.port, self.letters, self.refusing = self.server_address[1], [], False
        threading.Thread(target=self.serve_forever, args=[0.01]).start()

    def close(self):
        self.shutdown()
        self.server_close()


class Handler(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"421 Later\r\n" if self.server.refusing else b"220 Ready\r\n")
        for line in self.rfile:
            if line.upper() == b"DATA\r\n":
                self.wfile.write(b"354 Go on\r\n")
                self.server.letters.append(b"".join(iter(self.rfile.readline, b".\r\n")))
            self.wfile.write(b"221 Bye\r\n" if line.upper() == b"QUIT\r\n" else b"250 OK\r\n")

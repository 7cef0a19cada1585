import errno
import socket

from cardhall.cli.failure import Failure


def bind(host: str, port: int, chosen_by: str = "--port") -> socket.socket:
    try:
        listening = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OverflowError:
        raise Failure(f"{chosen_by} {port} is not a port: they run from 0 to 65535") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(f"port {port} is in use: stop what is using it, or choose another with {chosen_by}") from None
        raise Failure(f"cannot listen on {host} port {port}: {error.strerror}") from None
    # Connections inherit this. Without it a small event can wait 40 ms for the last one's acknowledgement.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening

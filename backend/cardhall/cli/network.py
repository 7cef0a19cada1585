"""Opens a port, and finds the addresses at which other devices can reach it."""

import errno
import socket
from ipaddress import IPv4Network, ip_address

import psutil

from cardhall.cli.failure import Failure

CONTAINER_NETWORKS = IPv4Network("172.16.0.0/12")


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


def network_addresses(family: socket.AddressFamily) -> list[str]:
    """Lists the home network's address first.

    A VPN has no broadcast address, containers have a range of their own, and the system lists real interfaces first.
    """
    states = psutil.net_if_stats()
    found = [
        (not each.broadcast, ip_address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in states and states[name].isup and each.family == family
    ]
    ranked = sorted(found, key=lambda pair: (pair[0], pair[1] in CONTAINER_NETWORKS))
    return [str(address) for _, address in ranked if not (address.is_loopback or address.is_link_local)]


def urls_of(listening: socket.socket) -> list[str]:
    """Returns the URLs at which a listening socket can be reached, best first."""
    host, port = listening.getsockname()[:2]
    hosts = [host]
    if ip_address(host).is_unspecified:
        hosts = network_addresses(listening.family) or ["localhost"]
    return [f"http://{f'[{host}]' if ':' in host else host}:{port}" for host in hosts]

"""The addresses at which other devices can reach this machine, read from its interfaces."""

import socket
from ipaddress import IPv4Network, ip_address

import psutil

CONTAINER_NETWORKS = IPv4Network("172.16.0.0/12")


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

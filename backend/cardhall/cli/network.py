"""The addresses at which other devices can reach this machine, read from its interfaces."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address

import psutil

# Containers, virtual machines and VPNs, none of which a phone on the sofa is part of.
VIRTUAL = re.compile("br-|bridge|cni|docker|lx[cd]|podman|tailscale|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt")
HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def network_addresses(family: socket.AddressFamily) -> list[str]:
    """The likeliest to be the home network's comes first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, ip_address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in running and address.family == family
    ]
    usable = [(name, address) for name, address in found if not address.is_loopback and not address.is_link_local]
    return [str(address) for _, address in sorted(usable, key=lambda pair: unlikeliness(*pair))]


def unlikeliness(interface: str, address: IPv4Address | IPv6Address) -> tuple[bool, ...]:
    return bool(VIRTUAL.match(interface)), *(address not in network for network in HOME_NETWORKS)


def urls_of(listening: socket.socket) -> list[str]:
    """Where a listening socket is reached, the best first."""
    host, port = listening.getsockname()[:2]
    hosts = [host]
    if ip_address(host).is_unspecified:
        hosts = network_addresses(listening.family) or ["localhost"]
    return [f"http://{f'[{host}]' if ':' in host else host}:{port}" for host in hosts]

"""Identifies a client by its network address."""

import ipaddress


def network_of(address: str) -> str:
    """Returns an IPv4 address as it is, and an IPv6 address's /64, since one subscriber has all of that."""
    if ":" not in address:
        return address
    try:
        host = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(host.ipv4_mapped or ipaddress.IPv6Network((int(host), 64), strict=False))

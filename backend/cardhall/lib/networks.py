"""Who is asking, before they have a name."""

import ipaddress


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    if ":" not in address:
        return address
    try:
        host = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(host.ipv4_mapped or ipaddress.IPv6Network((int(host), 64), strict=False))

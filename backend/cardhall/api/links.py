"""Chooses the base URL for links that are sent to other people."""

import ipaddress

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def hall_url(request: HttpRequest) -> str:
    host = request.get_host()
    # The host may be browsing on localhost, which would not reach this server from a friend's phone.
    network_url = settings.NETWORK_URL if is_this_machine(split_domain_port(host)[0]) else ""
    return settings.PUBLIC_URL or network_url or f"{request.scheme}://{host}"


def is_this_machine(name: str) -> bool:
    try:
        address = ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return address.is_loopback or address.is_unspecified

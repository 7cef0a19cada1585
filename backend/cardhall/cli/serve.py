"""`cardhall serve`"""

import os
import signal
from argparse import ArgumentParser, Namespace, _SubParsersAction
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

from cardhall.cli.network import bind, urls_of
from cardhall.cli.setup import is_deployed, set_up, start_background_threads
from cardhall.cli.sqlite import exit_with_checkpoint


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser("serve", help="serve the API and the web client")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in (default: %(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)")
    parser.add_argument("--data", metavar="DIR", help="where a self-contained server keeps its database")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    bind(arguments.host, arguments.port).close()  # Reports a port in use before the slow start.
    set_up(arguments.data, serving=True)

    from django.conf import settings
    from django.urls import resolve

    from cardhall.cli.upgrade import migrate
    from cardhall.server import background, web

    # Django would otherwise load every view on the first request. Loading them before the port opens lets a proxy try
    # another process instead of waiting.
    resolve("/healthz")
    listening = bind(arguments.host, arguments.port)
    address, *others = urls_of(listening)
    if not is_deployed():
        # In a deployment these interfaces are probably a container's, and useless in an invitation.
        if not ip_address(listening.getsockname()[0]).is_loopback:
            settings.NETWORK_URL = address
        migrate()
        background.start_embedded()
    start_background_threads()

    # Once it has shut down, uvicorn raises again the signal that stopped it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:  # Closing the terminal is a clean stop too.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    with suppress(KeyboardInterrupt):
        print(f"Cardhall is open at {settings.PUBLIC_URL or address} (Ctrl-C stops it)", flush=True)
        if others and not settings.PUBLIC_URL:
            print(f"If other devices cannot reach that, open your table at {' or '.join(others)}", flush=True)
        web.run_web(listening)
    # A normal exit would wait seconds for a review's thread. The review can be resumed later, so we exit at once.
    if is_deployed():
        os._exit(0)
    exit_with_checkpoint(Path(str(settings.DATABASES["default"]["NAME"])))

"""`deduce serve`."""

import errno
import socket
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from deduce.errors import OptionError
from deduce.runtime import limits
from deduce.runtime.extras import require_extra

Catalogues = Annotated[
    list[Path] | None,
    Option(metavar="FILE", help="A gettext catalogue that adds a language, or changes our words."),
]


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    allow_origin: Annotated[
        list[str] | None, Option(metavar="ORIGIN", help="A site whose pages may call the API.")
    ] = None,
    workers: Annotated[
        int | None,
        Option(min=1, max=60, help="Processes in each lane. [default: 2 to 4, by cores]"),
    ] = None,
    work_limit: Annotated[
        int, Option(min=1, metavar="UNITS", help="The most work for one request.")
    ] = limits.SERVER_WORK,
    catalogue: Catalogues = None,
) -> None:
    """Serve a page to play on with a coach, and the hint API.

    \b
    Examples:
      deduce serve
      deduce serve --port 9000 --allow-origin https://example.org
      deduce serve --catalogue fr.po
    """
    require_extra("serve", "`deduce serve`")
    with _listening(host, port) as listener:
        from deduce.web import create_app
        from deduce.web.server import run

        app = create_app(
            allow_origins=allow_origin or (),
            workers=workers,
            work_limit=work_limit,
            catalogues=catalogue or (),
        )
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        print(
            f"Play at {address}/ (the API: {address}/openapi.json). Ctrl-C stops.", file=sys.stderr
        )
        run(app, listener)


def _listening(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OptionError(
                f"port {port} is already in use; choose another with --port"
            ) from None
        raise OptionError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    # Without this, each answer on a kept-alive connection waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

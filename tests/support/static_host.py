"""A plain static host, with the site under a sub-path."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    # Some hosts do not know this type.
    extensions_map = {".wasm": "application/octet-stream", ".js": "text/javascript"}  # noqa: RUF012

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError):  # A page may be closed in the middle of a download.
            super().handle()


@contextmanager
def hosting(root, port=0):
    """Yields the address of the root folder."""
    server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=root))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()

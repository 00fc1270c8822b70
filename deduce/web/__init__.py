"""The hint API and the page to play on, from the extra `serve`. Public: `create_app`."""

from deduce.runtime.extras import require_extra

require_extra("serve", "The server")

from deduce.web.app import create_app  # noqa: E402

__all__ = ["create_app"]

"""`deduce site`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from deduce.runtime.plain import plain


def site(
    output: Annotated[
        Path, Option("--output", "-o", metavar="FOLDER", help="A new folder, or an earlier site.")
    ],
) -> None:
    """Write the page as a static site that works offline. Needs npm and pip, and the network.

    \b
    Examples:
      deduce site --output public/hitori
    """
    from deduce.site.building import site_files
    from deduce.site.folder import check_folder, write_site

    check_folder(output)
    print("Getting and compiling the engine. This takes up to a minute.", file=sys.stderr)
    write_site(output, site_files())
    print(
        f"Wrote the site. To try it: python -m http.server --directory {plain(output)}",
        file=sys.stderr,
    )

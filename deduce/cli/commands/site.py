"""`deduce site`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from deduce.cli.commands.serve import Catalogues
from deduce.languages.lookup import languages_with
from deduce.runtime.safe_text import plain


def site(
    output: Annotated[
        Path, Option("--output", "-o", metavar="FOLDER", help="A new folder, or an earlier site.")
    ],
    catalogue: Catalogues = None,
) -> None:
    """Write the page as a static site that works offline. Needs npm and pip, and the network.

    \b
    Examples:
      deduce site --output public/hitori
      deduce site --output public/hitori --catalogue fr.po
    """
    from deduce.site.build_site import site_files
    from deduce.site.folder import check_folder, write_site

    check_folder(output)
    languages = languages_with(catalogue or ())
    print("Getting and compiling the engine. This takes up to a minute.", file=sys.stderr)
    write_site(output, site_files(languages))
    print(
        f"Wrote the site. To try it: python -m http.server --directory {plain(output)}",
        file=sys.stderr,
    )

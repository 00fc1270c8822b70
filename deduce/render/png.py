"""The drawing as PNG, by way of SVG, from the extra `print`. Import it after `require_extra`."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from resvg_py import svg_to_bytes

from deduce.render.draw_board import bounds_of
from deduce.render.fonts.font_choice import Fonts
from deduce.render.fonts.subset import Face
from deduce.render.scenes import Scene
from deduce.render.shapes import STYLES, Text
from deduce.render.svg import svg_of
from deduce.runtime.atomic_files import writing

_LARGEST_DOUBLED = 1500


def png_of(scenes: Sequence[Scene], fonts: Fonts) -> bytes:
    used: set[Face] = set()

    def lettering(shape: Text) -> str:
        runs = list(fonts.runs(shape.text, STYLES[shape.style].bold))
        used.update(face for face, _ in runs)
        return "".join(
            f"<tspan font-family=\"'{face.family}'\">{escape(run)}</tspan>" for face, run in runs
        )

    svg = svg_of(scenes, titled=True, lettering=lettering)
    bounds = bounds_of(scenes[0])
    zoom = 2 if max(bounds.width, bounds.height) < _LARGEST_DOUBLED else 1
    with TemporaryDirectory() as folder:
        files = [str(Path(folder, f"{face.name}.ttf")) for face in sorted(used)]
        for file, face in zip(files, sorted(used), strict=True):
            with writing(f"{file}, a temporary file for the PNG"):
                Path(file).write_bytes(face.content)
        return bytes(
            svg_to_bytes(svg_string=svg, zoom=zoom, font_files=files, skip_system_fonts=True)
        )

"""A tutorial as one self-contained page."""

import json
import re
from html import escape
from importlib.resources import files
from itertools import groupby

from deduce.render import drawing
from deduce.render.scenes import Scene
from deduce.render.shapes import Part
from deduce.render.svg import inline_svg, markup, page_styles
from deduce.render.tutorial import Panel, Tutorial


class _Pictures:
    """Pictures of one board differ little, so each part is stored once and named by number."""

    def __init__(self) -> None:
        self.parts: dict[Part, int] = {}

    def attributes(self, scene: Scene) -> str:
        numbers = [self.parts.setdefault(part, len(self.parts)) for part in drawing.draw(scene)]
        runs = [
            [n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])
        ]
        parts = " ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        return f'data-parts="{parts}" data-alt="{escape(scene.alt_text)}"'


def _asset(name: str) -> str:
    return (files("deduce.render") / "assets" / name).read_text(encoding="utf-8")


def _with_squares(text: str) -> str:
    return re.sub(r"\br\d+c\d+\b", r'<span class="square">\g<0></span>', escape(text))


def _section(panel: Panel, pictures: _Pictures) -> str:
    label = f'<span class="label">{panel.label}</span> ' if panel.label else ""
    lesson = f'<p class="lesson">{escape(panel.lesson)}</p>' if panel.lesson else ""
    links = "".join(
        f"<li {pictures.attributes(frame.scene)}>{_with_squares(frame.text)}</li>"
        for frame in panel.frames
    )
    return (
        f'<section id="{panel.anchor}" {pictures.attributes(panel.scene)}><div>'
        f'<h2><a href="#{panel.anchor}">{label}{escape(panel.heading)}</a></h2>'
        f"{lesson}<p>{_with_squares(panel.text)}</p>{links and f'<ul>{links}</ul>'}</div></section>"
    )


def html_of(tutorial: Tutorial) -> str:
    pictures = _Pictures()
    sections = "\n".join(_section(panel, pictures) for panel in tutorial.panels)
    first = tutorial.panels[0].scene
    data = {
        "parts": list(map(markup, pictures.parts)),
        "cell": drawing.CELL,
        "margin": drawing.MARGIN,
    }
    # Only numbers and letters reach the parts, but a script element must never hold "</".
    script_data = json.dumps(data, separators=(",", ":")).replace("</", "<\\/")
    link = (
        f' \u00b7 <a href="{escape(tutorial.link)}">play it at puzz.link</a>'
        if tutorial.link
        else ""
    )
    introduction = "".join(f"<p>{escape(text)}</p>" for text in tutorial.introduction)
    side = max(first.puzzle.height, first.puzzle.width)
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{escape(tutorial.title)}</title>
<style>
{page_styles()}
{_asset("walkthrough.css")}</style>
<body class="{"large" if side > 12 else "small"}" style="--side:{side}">
<header>
<h1>{escape(tutorial.title)}</h1>
<p class="facts">{escape(tutorial.facts)}{link}</p>
<details><summary>The rules, and how to read the pictures</summary>{introduction}</details>
</header>
<main>
<div id="stage">
<div id="picture">{inline_svg(first)}</div>
<nav aria-label="Steps" hidden>
<button id="back">Back</button><output id="place"></output><button id="next">Next</button>
</nav>
</div>
<div id="steps">
{sections}
</div>
</main>
<script type="application/json" id="drawing">{script_data}</script>
<script>
{_asset("walkthrough.js")}</script>
</html>
"""

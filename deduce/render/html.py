"""A tutorial as one self-contained page."""

import json
import re
from html import escape
from importlib.resources import files

from deduce.render import draw_board
from deduce.render.scenes import Frame, Scene
from deduce.render.shared_svg_parts import Album
from deduce.render.svg import inline_svg, page_styles
from deduce.render.tutorial import Panel, Tutorial

_MOST_REPEATED = 3000
"""Squares in the steps' own pictures. Past this the file would be several times as large."""
_SQUARE = re.compile(r"\br\d+c\d+\b", re.ASCII)


def _attributes(scene: Scene, album: Album) -> str:
    return f'data-parts="{album.add(scene)}" data-alt="{escape(scene.alt_text)}"'


def _asset(name: str) -> str:
    return (files("deduce.render") / "assets" / name).read_text(encoding="utf-8")


def _with_squares(text: str) -> str:
    return re.sub(_SQUARE, r'<span class="square">\g<0></span>', escape(text))


def _words(text: str, plain: str) -> str:
    """Words that point at a picture, and for a reader without scripts ones that name squares."""
    if not plain or plain == text:
        return _with_squares(text)
    return (
        f'<span class="pointing">{_with_squares(text)}</span><noscript>{escape(plain)}</noscript>'
    )


def _link(frame: Frame, album: Album) -> str:
    plain = frame._replace(text=frame.scene.caption).numbered_text
    return f"<li {_attributes(frame.scene, album)}>{_words(frame.numbered_text, plain)}</li>"


def _section(panel: Panel, album: Album, pictured: bool) -> str:
    """`pictured` gives it a picture of its own, for a reader without scripts."""
    label = f'<span class="label">{panel.label}</span> ' if panel.label else ""
    lesson = f'<p class="lesson">{escape(panel.lesson)}</p>' if panel.lesson else ""
    links = "".join(_link(frame, album) for frame in panel.frames)
    words = _words(panel.text, panel.scene.caption if panel.label else "")
    picture = f"<noscript>{inline_svg(panel.scene)}</noscript>" if pictured else ""
    return (
        f'<section id="{panel.anchor}" {_attributes(panel.scene, album)}><div>'
        f'<h2><a href="#{panel.anchor}">{label}{escape(panel.heading)}</a></h2>'
        f"{lesson}<p>{words}</p>{links and f'<ul>{links}</ul>'}{picture}</div></section>"
    )


def html_of(tutorial: Tutorial) -> str:
    album, language = Album(), tutorial.language
    first, last = tutorial.panels[0].scene, tutorial.panels[-1]
    squares = len(tutorial.panels) * first.puzzle.height * first.puzzle.width
    sections = "\n".join(
        _section(panel, album, panel is last or bool(panel.label and squares <= _MOST_REPEATED))
        for panel in tutorial.panels
    )
    data = {
        "parts": album.markup(),
        "cell": draw_board.CELL,
        "margin": draw_board.MARGIN,
        "step": language.phrase("Step {number}", number="#"),
    }
    # Nothing in a script element may end it, or start a comment.
    script_data = json.dumps(data, separators=(",", ":"))
    script_data = script_data.replace("</", "<\\/").replace("<!", "<\\u0021")
    play, key, steps, back, onward = (
        escape(text)
        for text in (
            language.phrase("play it at puzz.link"),
            language.phrase("The rules, and how to read the pictures"),
            language.phrase("Steps"),
            language.phrase("Back"),
            language.phrase("Next"),
        )
    )
    link = f' \u00b7 <a href="{escape(tutorial.link)}">{play}</a>' if tutorial.link else ""
    introduction = "".join(f"<p>{escape(text)}</p>" for text in tutorial.introduction)
    side = max(first.puzzle.height, first.puzzle.width)
    return f"""<!doctype html>
<html lang="{language.code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{escape(tutorial.title)}</title>
<style>
{page_styles()}
{_asset("walkthrough.css")}</style>
<noscript><style>{_asset("no-scripts.css")}</style></noscript>
<body class="{"large" if side > 12 else "small"}" style="--side:{side}">
<header>
<h1>{escape(tutorial.title)}</h1>
<p class="facts">{escape(tutorial.facts)}{link}</p>
<details><summary>{key}</summary>{introduction}</details>
</header>
<main>
<div id="stage">
<div id="picture">{inline_svg(first)}</div>
<nav aria-label="{steps}" hidden>
<button id="back">{back}</button><output id="place"></output><button id="next">{onward}</button>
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

"""A tutorial as one self-contained page."""

import json
import re
from html import escape
from importlib.resources import files

from deduce.render import draw_board
from deduce.render.scenes import Frame, Scene
from deduce.render.shared_svg_parts import SharedParts
from deduce.render.svg import inline_svg, page_styles
from deduce.render.tutorial import Panel, Tutorial

_MOST_REPEATED = 3000
"""The most squares, over all steps, for which each step gets a picture for readers without scripts.
Past this, the file would be several times as large.
"""
_SQUARE = re.compile(r"\br\d+c\d+\b", re.ASCII)


def _attributes(scene: Scene, shared_parts: SharedParts) -> str:
    return f'data-parts="{shared_parts.add(scene)}" data-alt="{escape(scene.alt_text)}"'


def _asset(name: str) -> str:
    return (files("deduce.render") / "assets" / name).read_text(encoding="utf-8")


def _with_squares(text: str) -> str:
    return re.sub(_SQUARE, r'<span class="square">\g<0></span>', escape(text))


def _words(text: str, plain: str) -> str:
    """HTML for `text`, which points at a picture, with `plain` for readers without scripts."""
    if not plain or plain == text:
        return _with_squares(text)
    return (
        f'<span class="pointing">{_with_squares(text)}</span><noscript>{escape(plain)}</noscript>'
    )


def _link(frame: Frame, shared_parts: SharedParts) -> str:
    plain = frame._replace(text=frame.scene.caption).numbered_text
    return f"<li {_attributes(frame.scene, shared_parts)}>{_words(frame.numbered_text, plain)}</li>"


def _section(panel: Panel, shared_parts: SharedParts, pictured: bool) -> str:
    """The HTML of one panel. `pictured` adds its own picture, for readers without scripts."""
    label = f'<span class="label">{panel.label}</span> ' if panel.label else ""
    lesson = f'<p class="lesson">{escape(panel.lesson)}</p>' if panel.lesson else ""
    links = "".join(_link(frame, shared_parts) for frame in panel.frames)
    words = _words(panel.text, panel.scene.caption if panel.label else "")
    attributes = _attributes(panel.opening or panel.scene, shared_parts)
    picture = f"<noscript>{inline_svg(panel.scene)}</noscript>" if pictured else ""
    return (
        f'<section id="{panel.anchor}" {attributes}><div>'
        f'<h2><a href="#{panel.anchor}">{label}{escape(panel.heading)}</a></h2>'
        f"{lesson}<p>{words}</p>{links and f'<ul>{links}</ul>'}{picture}</div></section>"
    )


def html_of(tutorial: Tutorial) -> str:
    shared_parts, language = SharedParts(), tutorial.language
    first, last = tutorial.panels[0].scene, tutorial.panels[-1]
    squares = len(tutorial.panels) * first.puzzle.height * first.puzzle.width
    sections = "\n".join(
        _section(
            panel, shared_parts, panel is last or bool(panel.label and squares <= _MOST_REPEATED)
        )
        for panel in tutorial.panels
    )
    data = {
        "parts": shared_parts.markup(),
        "cell": draw_board.CELL,
        "margin": draw_board.MARGIN,
        "step": language.phrase("Step {number}", number="#"),
    }
    # Escape whatever could end the script element, or start a comment inside it.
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

"""A tutorial as Markdown, with SVG figures."""

import re
from collections.abc import Callable, Iterable

from deduce.render.scenes import Frame
from deduce.render.svg import svg_of
from deduce.render.tutorial import Tutorial

PlaceFigure = Callable[[str, str], str]
"""Given a figure's name and its SVG, keeps it somewhere and returns the address."""


def as_text(text: str) -> str:
    """Escapes all that Markdown, or the HTML in it, would act on."""
    return re.sub(r"([\\`*_\[\]<>&#|~$!@]|(?<=\w):(?=\S)|(?<=www)\.)", r"\\\1", text)


def link_list(frames: Iterable[Frame]) -> str:
    # The bracket is escaped, or a link's own number would start a list inside the list.
    return "\n".join(
        f"- {frame.number}\\) {as_text(frame.text)}" if frame.number else f"- {as_text(frame.text)}"
        for frame in frames
    )


def markdown_of(tutorial: Tutorial, place_figure: PlaceFigure) -> str:
    play = as_text(tutorial.language.phrase("play it"))
    facts = as_text(tutorial.facts) + (
        f" \u00b7 [{play}]({tutorial.link})" if tutorial.link else ""
    )
    blocks = [f"# {as_text(tutorial.title)}", facts, *map(as_text, tutorial.introduction)]
    for panel in tutorial.panels:
        figure = place_figure(panel.anchor, svg_of([panel.scene]))
        blocks.append(f"## {as_text(panel.numbered_heading)}")
        blocks += [f"> {as_text(panel.lesson)}"] if panel.lesson else []
        blocks += [as_text(panel.text), f"![{as_text(panel.scene.alt_text)}]({figure})"]
        blocks += [link_list(panel.frames)] if panel.frames else []
    return "\n\n".join(blocks) + "\n"

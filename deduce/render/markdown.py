"""A tutorial as Markdown, with SVG figures."""

import re
from collections.abc import Callable, Sequence

from deduce.render.frames import Frame
from deduce.render.illustrations import illustrations_of
from deduce.render.svg import svg_of
from deduce.render.tutorial import Tutorial

PlaceFigure = Callable[[str, str], str]
"""Given a figure's name and its SVG, keeps it somewhere and returns the address."""


def as_text(text: str) -> str:
    """Escapes all that Markdown, or the HTML in it, would act on."""
    return re.sub(r"([\\`*_\[\]<>&#|~$!@]|(?<=\w):(?=\S)|(?<=www)\.)", r"\\\1", text)


def illustrated(frames: Sequence[Frame], name: str, place_figure: PlaceFigure) -> list[str]:
    """The blocks for an argument: its cases side by side, and then the words of each."""
    cases = illustrations_of(frames)
    figures, words = [], list[str]()
    for number, (scene, paragraphs) in enumerate(cases, 1):
        address = place_figure(f"{name}-{number}" if cases[1:] else name, svg_of([scene]))
        figures.append(f"![{as_text(scene.alt_text)}]({address})")
        # A bracket after a number is escaped, or it would start a list.
        own = [re.sub(r"^([\d.]+)\)", r"\1\\)", as_text(text)) for text in paragraphs]
        if cases[1:]:
            lead = as_text(scene.language.say("Picture {number}:", number=number))
            own[0] = f"**{lead}** {own[0]}"
        words += own
    return [" ".join(figures), *words]


def markdown_of(tutorial: Tutorial, place_figure: PlaceFigure) -> str:
    play = as_text(tutorial.language.phrase("play it"))
    facts = as_text(tutorial.facts) + (
        f" \u00b7 [{play}]({tutorial.link})" if tutorial.link else ""
    )
    blocks = [f"# {as_text(tutorial.title)}", facts, *map(as_text, tutorial.introduction)]
    for panel in tutorial.panels:
        blocks.append(f"## {as_text(panel.numbered_heading)}")
        blocks += [f"> {as_text(panel.lesson)}"] if panel.lesson else []
        blocks += illustrated(panel.frames, panel.anchor, place_figure)
    return "\n\n".join(blocks) + "\n"

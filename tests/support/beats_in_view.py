"""Steps through a walkthrough on a phone. beats_in_view.js does the measuring."""

from pathlib import Path

PHONES = [{"width": 360, "height": 640}, {"width": 320, "height": 568}]


def beats_in_view(page, is_file=False):
    return page.evaluate(Path(__file__).with_suffix(".js").read_text(), is_file)

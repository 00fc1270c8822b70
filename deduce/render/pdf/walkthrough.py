"""Tutorials as PDF."""

from reportlab.platypus import Flowable, PageBreak

from deduce.render.pdf.pages import Bookmark, document
from deduce.render.pdf.panels import Space, cards_of, in_rows
from deduce.render.pdf.text_styles import Typesetter
from deduce.render.tutorial import Tutorial


def pdf_of(tutorials: list[Tutorial], setter: Typesetter) -> bytes:
    setter.fonts.expect(tutorial.title for tutorial in tutorials)
    story: list[Flowable] = []
    for tutorial in tutorials:
        story += [PageBreak()] if story else []
        story += [
            Bookmark(tutorial.title, heads_both_sides=True),
            setter.paragraph(tutorial.title, "part"),
        ]
        story += [setter.paragraph(tutorial.facts, "note")]
        story += [*(setter.paragraph(text, "beside") for text in tutorial.introduction), Space(8)]
        cards = (cards_of(p, setter, opens_whole=p.kind == "position") for p in tutorial.panels)
        story += in_rows(cards, setter)
    return document(story, tutorials[0].title, setter)

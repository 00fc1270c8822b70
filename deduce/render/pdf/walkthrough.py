"""Tutorials as PDF."""

from reportlab.platypus import Flowable, PageBreak

from deduce.render.pdf.pages import Bookmark, document
from deduce.render.pdf.panels import Space, illustrated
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
        story += [*map(setter.paragraph, tutorial.introduction), Space(8)]
        for panel in tutorial.panels:
            lesson = [(panel.lesson, "note")] if panel.lesson else []
            story += illustrated(panel, setter, before=[(panel.numbered_heading, "label"), *lesson])
    return document(story, tutorials[0].title, setter)

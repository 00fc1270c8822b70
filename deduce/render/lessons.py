"""The catalogue as lessons: each technique's reason, and its example worked by the engine."""

from typing import NamedTuple

from deduce.formats.reading import parse
from deduce.models.puzzle import Puzzle
from deduce.models.step import Step
from deduce.questions.inquiry import Inquiry
from deduce.render import common
from deduce.render.terminal import PLAIN, Terminal, board_lines
from deduce.render.text import paragraph, step_lines
from techniques.catalogue import CATALOGUE
from techniques.core.technique import Technique


class Lesson(NamedTuple):
    technique: Technique
    position: Puzzle
    step: Step

    def as_data(self) -> dict[str, object]:
        technique = self.technique
        return {
            "format": 1,
            "name": technique.name,
            "title": technique.title,
            "aliases": technique.aliases,
            "level": technique.level,
            "rule": technique.rule,
            "proof": technique.proof,
            "example": self.position.model_dump(),
            "step": self.step.model_dump(),
        }


def lesson_on(technique: Technique) -> Lesson:
    position = parse(technique.example)
    inquiry = Inquiry(position, CATALOGUE)
    reasoner, find = inquiry.blank.on(board := inquiry.marked()), CATALOGUE.finders[technique]
    move = next(find(reasoner, board.contested()), None) or next(find(reasoner, board.open))
    (step,) = inquiry.recorder.steps([move], board.shaded)
    return Lesson(technique, position, step)


def catalogue_text() -> str:
    lines = ["The techniques, cheapest first. `deduce techniques NAME` works an example.", ""]
    for technique in CATALOGUE:
        also = f" Also called: {', '.join(technique.aliases)}." if technique.aliases else ""
        level = technique.level if technique.basis == "rules" else "-"
        lines += paragraph(technique.rule + also, f"{technique.name:20}{level:9}")
    return "\n".join(lines) + "\n"


def lesson_text(lesson: Lesson, terminal: Terminal = PLAIN) -> str:
    technique, position, step = lesson
    also = f"; also called {', '.join(technique.aliases)}" if technique.aliases else ""
    blocks = [
        paragraph(f"{technique.title} ({technique.level}{also})"),
        paragraph(technique.rule),
        paragraph(f"Why: {technique.proof}"),
        [line for note in common.notes_for([step]) for line in paragraph(note)],
        board_lines(position, terminal, step.because),
        step_lines(step, "", terminal),
        board_lines(common.after(position, [step]), terminal, (), step.shade + step.circle),
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"

"""The catalogue as lessons: each technique's reason, and its example worked by the engine."""

from typing import NamedTuple

from deduce.formats.reader import parse
from deduce.languages.language import ENGLISH, Language, joined, to_translate
from deduce.models.puzzle import Puzzle
from deduce.models.step import Step
from deduce.questions.inquiry import Inquiry
from deduce.render import common
from deduce.render.line_breaks import padded, width_of
from deduce.render.terminal import PLAIN, Terminal, board_lines
from deduce.render.text import paragraph, step_lines
from deduce.wording.names import level_name, titled_rule
from techniques.catalogue import CATALOGUE
from techniques.core.families import FAMILIES, Family
from techniques.core.technique import LEVELS, Technique

_TERMS = {
    "twin": common.TWINS_NOTE,
    "clash": to_translate("Two squares clash if they cannot both be shaded."),
    "wall": common.WALL_NOTE,
    "bridge": common.BRIDGE_NOTE,
    "see-saw": common.SEE_SAW_NOTE,
}


def terms_in(technique: Technique) -> list[str]:
    """The messages that explain the words of its lesson."""
    said = f"{technique.rule} {technique.proof}".lower()
    return [note for word, note in _TERMS.items() if word in said]


class Lesson(NamedTuple):
    technique: Technique
    position: Puzzle
    step: Step
    language: Language

    def as_data(self) -> dict[str, object]:
        technique, translated = self.technique, self.language.translated
        return {
            "format": 1,
            "name": technique.name,
            "title": translated(technique.title),
            "aliases": technique.aliases,
            "family": technique.family.name,
            "level": technique.level,
            "rule": translated(technique.rule),
            "proof": translated(technique.proof),
            "example": self.position.model_dump(),
            "step": self.step.model_dump(),
        }


def lesson_on(technique: Technique, language: Language = ENGLISH) -> Lesson:
    position = parse(technique.example)
    inquiry = Inquiry(position, CATALOGUE, language=language)
    candidates, find = inquiry.blank.on(board := inquiry.marked()), CATALOGUE.finders[technique]
    move = next(find(candidates, board.contested()), None) or next(find(candidates, board.open))
    (step,) = inquiry.recorder.steps([move], board)
    return Lesson(technique, position, step, language)


def titled_idea(family: Family, language: Language) -> str:
    title, idea = language.translated(family.title), language.translated(family.idea)
    return language.phrase("{technique}: {text}", technique=title, text=idea)


def catalogue_text(language: Language = ENGLISH) -> str:
    heading = language.say("The techniques, by family. `deduce techniques NAME` works an example.")
    lines = paragraph(heading)
    levels = {level: level_name(level, language) for level in LEVELS}
    column = max(map(width_of, levels.values())) + 2
    families = list(FAMILIES.values())
    in_order = sorted(CATALOGUE, key=lambda technique: families.index(technique.family))
    for technique, earlier in zip(in_order, [None, *in_order], strict=False):
        if not earlier or earlier.family != technique.family:
            lines += ["", *paragraph(titled_idea(technique.family, language))]
        # In English the name at the start of the line is as good as the title.
        is_english = language.is_english
        rule = (
            language.translated(technique.rule) if is_english else titled_rule(technique, language)
        )
        if aliases := _aliases(technique, language):
            rule = joined(rule, f"Also called: {aliases}.")
        level = levels[technique.level] if technique.basis == "rules" else "-"
        lines += paragraph(rule, f"  {technique.name:20}{padded(level, column)}")
    return "\n".join(lines) + "\n"


def _aliases(technique: Technique, language: Language) -> str:
    """The technique's other names. They come from English books, so only English shows them."""
    return ", ".join(technique.aliases) if language.is_english else ""


def lesson_text(lesson: Lesson, terminal: Terminal = PLAIN) -> str:
    technique, position, step, language = lesson
    title, level = language.translated(technique.title), level_name(technique.level, language)
    if aliases := _aliases(technique, language):
        level += f"; also called {aliases}"
    blocks = [
        paragraph(language.phrase("{technique} ({level})", technique=title, level=level)),
        paragraph(titled_idea(technique.family, language)),
        paragraph(language.translated(technique.rule)),
        paragraph(language.say("Why: {proof}", proof=language.translated(technique.proof))),
        paragraph(language.translated(technique.family.look_for)),
        [line for note in common.terms_for([step], language) for line in paragraph(note)],
        board_lines(position, terminal, step.because),
        step_lines(step, "", language, terminal),
        board_lines(common.after(position, [step]), terminal, (), step.shade + step.circle),
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"

"""Errors about input, generation and verification leave none of our English in a translation."""

import json
import pickle
import re
import subprocess
import sys
from base64 import b64encode

import pytest

import deduce
from deduce.app import api_jobs, bodies, file_jobs
from deduce.formats.reader import entries_of_text
from deduce.formats.writers import WRITERS
from deduce.generator import packs
from deduce.languages.language import ENGLISH
from deduce.languages.translation import Translation
from tests.formats.test_needs_layout import AMBIGUOUS, SIZE_OR_ROW
from tests.formats.test_pasted import FOREIGN, IMPLAUSIBLE, short
from tests.formats.test_reading import PLAIN, REFUSED
from tests.support import oracle

NONSENSE = "語"


class Nonsense(Translation):
    """Keeps only each message's placeholders and punctuation."""

    def __init__(self):
        lists = {"and": ["、"] * 3, "or": ["、"] * 3}
        figures = {"decimal": ",", "thousands": ".", "percent": "{}%"}
        names = {"code": "xx", "name": NONSENSE}
        super().__init__(
            {"messages": {}, "plural": "0", "plurals": {}, "lists": lists} | figures | names
        )

    def _text(self, message):
        return re.sub(r"(\{.*?\})|[A-Za-z]+", lambda found: found[1] or NONSENSE, message)

    def phrase_counted(self, singular, plural, count, /, **more):
        return self.phrase(plural, count=count, **more)


GIBBERISH = Nonsense()
NOT_OURS = re.compile(
    r"HTML|XML|RTF|LaTeX|GIF|GAME|STATEPOS|shaded(?=\")|title(?=\")"
    r"|expecting .*|Invalid JSON.*|Input should.*|Field required"
)


def english_in(message, given=""):
    """The English left in it, apart from names, other libraries' messages and quoted input."""
    assert NONSENSE in message
    words = re.findall("[a-z]{2,}", NOT_OURS.sub("", message).lower())
    return [word for word in words if word not in given.lower()]


def save_file(**changes):
    fields = {"GAME": "Singles", "CPARAMS": "2x2", "DESC": "1112", "STATEPOS": "1"} | changes
    return "SAVEFILE:1:x\n" + "".join(f"{k:8}:{len(v)}:{v}\n" for k, v in fields.items())


ZERO_OR_BLANK = "2\n2\n1 0\n0 1"
BAD_TEXTS = [
    *(text for text, _ in [*REFUSED, *IMPLAUSIBLE, *FOREIGN] if len(text) < 2000),
    *AMBIGUOUS,
    ZERO_OR_BLANK,
    "1 2 ? 4\n\n" * 5,
    "3x3\n",
    "1 2\n ~\n2 1",
    "1 2 3 4\n2 X 4 1\n3 4 1 2\n4 1 2 3",
    "#p=12/2",
    "pzprv3\nhitori",
    "pzprv3\nnurikabe\n2\n2",
    "pzprv3\nhitori\nq\n2",
    "pzprv3\nhitori\n2\n2\n1 q",
    "pzprv3\nhitori\n2\n2\n1 2 1",
    "pzprv3\nhitori\n2\n2\n1 2",
    "pzprv3\nhitori\n2\n2\n1 2\n2 1\n# ?",
    "kanpen.net/hitori.html?problem=2/2/1_q/2_1",
    "kanpen.net/hitori.html?problem=2/2/1_2",
    "puzz.link/p?hitori/2/2",
    "puzz.link/p?hitori/2/2/12*1",
    "keen:2x2:1221",
    "2x2:122",
    "2x2:1229",
    "SAVEFILE",
    save_file(GAME="Keen"),
    save_file(CPARAMS="q"),
    save_file(STATEPOS="q"),
    save_file(STATEPOS="3"),
    save_file(STATEPOS="2", MOVE="Q"),
    "{}",
    '[{"a": 1}, {"a": 2}]',
    '[{"grid": 1}, {"grid": [1, 2]}]',
    '{"grid":\n[[1, 2]]]]}',
    '{"grid": [[1, 2], [2, 1]], "shaded": 1}',
    '{"grid": [[1, 2], [2, 1]], "shaded": [[3, 3]]}',
    '{"grid": [[1, 2], [2, 1]], "shaded": [[1, 1]], "circled": [[1, 1]]}',
    '{"grid": [[1, 2], [2, 1]], "title": 1}',
    '{"grid": [[1, 2], [2, 1]]}\nqq',
]


@pytest.mark.parametrize("text", BAD_TEXTS, ids=short)
def test_a_bad_text_is_refused_in_the_language(text):
    with pytest.raises(deduce.PuzzleError) as refusal:
        deduce.parse(text, language=GIBBERISH)
    assert english_in(str(refusal.value), text) == []


def test_errors_can_be_translated_after_crossing_to_a_worker():
    errors = [e for text in BAD_TEXTS for e in entries_of_text(text) if isinstance(e, Exception)]
    for error, sent in zip(errors, pickle.loads(pickle.dumps(errors)), strict=True):
        assert (type(sent), vars(sent)) == (type(error), vars(error))
        assert GIBBERISH.reworded(sent.args[0]) == GIBBERISH.reworded(error.args[0])


@pytest.mark.parametrize("content", [b"1 2\n3", b"\0\1\0\0", b"GIF89a", b"0000ftypavif", b"PK\3\4"])
def test_a_bad_file_is_refused_in_the_language(content, tmp_path):
    path, errors = tmp_path / "bad", []
    path.write_bytes(content)
    assert not list(deduce.read(path, on_error=errors.append, language=GIBBERISH))
    with pytest.raises(deduce.PuzzleError) as refusal:
        next(deduce.read(path, language=GIBBERISH))
    assert list(map(str, errors)) == [str(refusal.value)]
    assert english_in(str(refusal.value).removeprefix(f"{path}: ")) == []


@pytest.mark.parametrize("target", ["puzzlink", "tatham"])
def test_what_a_format_cannot_hold(target):
    with pytest.raises(deduce.PuzzleError) as refusal, GIBBERISH.wording_errors():
        WRITERS[target].write(deduce.Puzzle(grid=[[1, 2], [2, 5000]]))
    assert english_in(str(refusal.value)) == []


BLANK = deduce.Puzzle(grid=[[None] * 4] * 4)
CLASHING = deduce.Puzzle(grid=[[2, None, 2, None], *BLANK.grid[1:]], circled=[(1, 1), (1, 3)])
TOUCHING = BLANK.with_marks(shaded=((1, 1), (1, 2)))


@pytest.mark.parametrize(
    "options",
    [
        {"draft": CLASHING},
        {"draft": TOUCHING, "symmetry": True},
        {"draft": deduce.Puzzle(grid=[[None] * 31] * 2)},
        {"size": 1},
        {"size": 5, "grade": 10},
        {"size": 5, "grade": 10, "level": "easy"},
        {"grade": 2.2},
        {"size": 2, "level": "easy", "count": 50},
    ],
)
def test_the_generator_refuses_in_the_language(options):
    with pytest.raises(deduce.DeduceError) as refusal:
        list(deduce.generate(**options, language=GIBBERISH))
    assert english_in(str(refusal.value)) == []


@pytest.mark.parametrize(
    "options",
    [
        {"needs": "sandwich", "uses": "triple", "opening": "triple", "only": ["sandwich"]},
        {"drill": "triple"},
        {"grade": 3, "symmetry": True},
        {"draft": BLANK},
    ],
)
def test_a_search_that_finds_nothing_says_what_was_asked(options, monkeypatch):
    monkeypatch.setattr(packs, "make", lambda request, attempt: None)
    with pytest.raises(deduce.GenerationError) as refusal:
        next(deduce.generate(**options, language=GIBBERISH))
    assert english_in(str(refusal.value), "sandwich triple") == []


def test_a_draft_error_can_be_translated_after_crossing_to_a_worker():
    with pytest.raises(deduce.DraftError) as refusal:
        next(deduce.generate(draft=CLASHING))
    sent = pickle.loads(pickle.dumps(refusal.value))
    assert sent.squares == ((1, 1), (1, 3))
    assert english_in(str(GIBBERISH.in_its_words(sent))) == []


def doctored_traces():
    """A trace, and then that trace with one thing changed at a time."""
    trace = json.loads(deduce.explain(oracle.fixture("what-if.txt")).model_dump_json())
    steps = trace["steps"]
    deep = next(index for index, step in enumerate(steps) if step["links"])
    yield trace
    for change in ({"steps": steps[:-1]}, {"status": "gave-up"}, {"mistakes": [[1, 1]]}):
        yield trace | change
    for index, change in [
        (0, {"because": []}),
        (0, {"because": [[99, 99]]}),
        (0, {"basis": "convention"}),
        (0, {"bridges": [[[1, 1], [2, 2]]]}),
        (deep, {"broken": None}),
        (deep, {"links": [steps[deep]["links"][0] | {"basis": "choice"}]}),
    ]:
        yield trace | {"steps": [*steps[:index], steps[index] | change]}


def test_verify_answers_in_the_language():
    results = [deduce.verify(json.dumps(t), language=GIBBERISH) for t in doctored_traces()]
    assert {result.status for result in results} == {"accepted", "rejected"}
    assert [english_in(result.message) for result in results] == [[]] * len(results)


def trace_of(name):
    return json.loads(deduce.explain(oracle.fixture(name)).model_dump_json())


def assert_rejected_in_the_language(trace, flaw):
    assert flaw in deduce.verify(json.dumps(trace)).message
    assert english_in(deduce.verify(json.dumps(trace), language=GIBBERISH).message) == []


def with_its_note(**change):
    return lambda step: {"notes": [step["notes"][0] | change]}


def with_its_reason(**change):
    return lambda step: {"reason": step["reason"] | change}


DOCTORED_STEPS = {
    "does not follow from its notes": lambda step: {"besides": [], "reason": None},
    "has no choice of ways": with_its_note(ways=[]),
    "does not follow from the squares": with_its_note(
        ways=[{"shade": [[1, 1]]}, {"shade": [[1, 7]]}], because=[]
    ),
    "that was not made": lambda step: {"uses": ["Z"]},
    "is for another step": with_its_reason(kind="sandwich"),
    "a part that is not true": with_its_reason(parts=[{"kind": "touch", "roles": {}}]),
    "and its evidence differ": with_its_reason(roles={}, parts=[]),
}


@pytest.mark.parametrize("flaw", DOCTORED_STEPS)
def test_a_bad_note_or_reason_is_rejected_in_the_language(flaw):
    trace = trace_of("nested.txt")
    step = next(step for step in trace["steps"] if step.get("notes"))
    step |= DOCTORED_STEPS[flaw](step)
    assert_rejected_in_the_language(trace, flaw)


def repairing(*changes):
    return {"repairs": [{"changes": changes}]}


@pytest.mark.parametrize(
    ("name", "change", "flaw"),
    [
        ("see-saw.txt", {"conflict": [[1, 1]]}, "a conflict without proving"),
        ("see-saw.txt", {"link": "12/21"}, "to another puzzle"),
        ("see-saw.txt", {"undecided": [[1, 1]]}, "no square of it is undecided"),
        ("see-saw.txt", repairing(), "without showing that it needs any"),
        ("loose.txt", {"undecided": [[5, 2]]}, "wrong on whether"),
        ("loose.txt", repairing(), "changes nothing"),
        ("loose.txt", repairing({"square": [1, 2], "number": 9}), "exactly one solution"),
    ],
)
def test_a_false_claim_is_rejected_in_the_language(name, change, flaw):
    assert_rejected_in_the_language(trace_of(name) | change, flaw)


def test_what_is_too_long_to_check_is_rejected_in_the_language(monkeypatch):
    noted = trace_of("see-saw.txt")
    repaired = trace_of("loose.txt") | repairing({"square": [3, 3], "number": 5})
    monkeypatch.setattr("deduce.proof.notes._MOST_NODES", 0)
    monkeypatch.setattr("deduce.runtime.limits.DEFAULT_WORK", 0)
    assert_rejected_in_the_language(noted, "too many cases")
    assert_rejected_in_the_language(repaired, "too much work")


@pytest.mark.parametrize("text", ["{", '{"format": 2}'])
def test_what_is_not_a_trace_is_refused_in_the_language(text):
    with pytest.raises(deduce.PuzzleError) as refusal:
        deduce.verify(text, language=GIBBERISH)
    assert english_in(str(refusal.value)) == []


def test_english_needs_no_babel():
    code = "import deduce, sys; deduce.parse('12/21'); sys.exit('babel' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def on_the_page(language=ENGLISH, **request):
    reply = file_jobs.read(bodies.ParseRequest(**request), language)
    assert reply.status == 200
    return json.loads(reply.body)


def test_the_page_gets_buttons_in_place_of_advice():
    answer = on_the_page(text="12/21\n" + SIZE_OR_ROW)
    assert [puzzle["grid"] for puzzle in answer["puzzles"]] == [[[1, 2], [2, 1]]]
    assert answer["problems"] == ["Line 2: '2 2' could be the size or the first row."]
    assert answer["layouts"] == [
        ["bare", "Read it just as it is"],
        ["headed", "Leave out the size or headings"],
    ]
    assert on_the_page(text=ZERO_OR_BLANK)["layouts"] == [["headed", "Read 0 as a number"]]
    assert on_the_page(text="")["problems"][0].startswith("There is no puzzle in that.")


def test_the_page_offers_the_layouts_that_the_command_line_names_in_any_language():
    for text in BAD_TEXTS:
        english, foreign = on_the_page(text=text), on_the_page(GIBBERISH, text=text)
        errors = [str(entry) for entry in entries_of_text(text) if isinstance(entry, Exception)]
        shown = " ".join(errors[: len(english["problems"])])
        named = sorted(set(re.findall(r"--layout (\w+)", shown)))
        assert [name for name, _ in foreign["layouts"]] == named
        assert "--layout" not in " ".join(english["problems"])
        for words in foreign["problems"] + [label for _, label in foreign["layouts"]]:
            assert english_in(words, text) == []


def test_the_page_does_not_ask_for_an_extra(monkeypatch):
    monkeypatch.setattr("deduce.runtime.extras.find_spec", lambda module: None)
    (problem,) = on_the_page(base64=b64encode(b"\x89PNG\r\n").decode())["problems"]
    assert problem.startswith("This page cannot open")


def test_the_api_parses_in_the_language(monkeypatch):
    monkeypatch.setattr(bodies, "MOST_PARSED", 2)
    request = bodies.ParseRequest(text=f"1 2 ? 4\n\n{PLAIN}\n{PLAIN}")
    errors = json.loads(api_jobs.parse(request, GIBBERISH).body)["errors"]
    assert list(map(english_in, errors)) == [[], []]
    with pytest.raises(deduce.PuzzleError, match=NONSENSE):
        api_jobs.parse(bodies.ParseRequest(text=""), GIBBERISH)

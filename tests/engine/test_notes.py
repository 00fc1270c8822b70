"""Notes: each is true, is proved once just before it is needed, and can be passed back."""

import json
from functools import partial
from itertools import product

import networkx
import pytest

import deduce
from deduce.app import page_jobs
from deduce.engine import policies
from deduce.generator import seed_patterns
from deduce.render.common import after
from techniques.catalogue import CATALOGUE
from techniques.core.squares import NOWHERE, just
from techniques.core.technique import LARGEST_NAMED
from tests.support import oracle
from tests.support.engine import candidates_for, steps_by, with_links

# Two pairs side by side make a see-saw, which shades a third 1 and, in a later step, a third 6.
TWO_USES = deduce.parse(
    "1 . . 1 . . 1 . . ./6 . . 6 . . . . 6 ./. . . . . . . . . ./. . . . . . . . . ."
)
RING_OF_FOUR_PAIRS = deduce.parse(
    ". 1 . . 1 . . 1 ./2 . . . . . . . 3/. . . . . . . . ./. . . . . . . . ./2 . . . . . . . 3/"
    ". 4 . . . . . 4 ."
)
# Two rows of three are each repeated further down. One way would box in the square at r1c2.
KEYPAD = deduce.parse(
    "1 . 3 . ./4 5 6 . ./. . . . ./. . . . ./1 . 3 . ./4 5 6 . ./. . . . ./. . . . ."
)


def hard_positions():
    """The generator's seed patterns, which need every technique at least once."""
    patterns = oracle.ROOT.joinpath(*seed_patterns.__name__.split(".")).with_suffix(".txt")
    named = (line.split(maxsplit=1) for line in patterns.read_text().splitlines())
    hard = [text for name, text in named if CATALOGUE.by_name[name].level in ("expert", "extreme")]
    return [deduce.parse(text) for text in hard]


@pytest.fixture(scope="module")
def walks():
    """With fewer techniques to choose from, the harder ones come up again and again."""
    return [
        deduce.explain(position, route="short", without=without)
        for position in hard_positions()
        for without in ((), ("either-twin", "fork", "knock-on"))
    ]


def with_positions(walk):
    for number, step in enumerate(walk.steps):
        yield after(walk.puzzle, walk.steps[:number]), step


def test_one_way_of_every_note_holds_in_the_solution(walks):
    kinds = set()
    for walk in walks:
        shades = set(walk.solutions[0])
        for note in (note for step in walk.steps for note in step.notes):
            kinds.add(note.reason.kind)
            assert any(shades >= {*way.shade} and not shades & {*way.circle} for way in note.ways)
    assert kinds >= {"two-ways", "wall", "bridge-pair"}


def test_a_bridge_joins_two_walls_whichever_way_it_and_its_bridges_go(walks):
    def walls_of(shaded, size):
        """Each shade's wall, as a label. The border is a wall too."""
        graph = networkx.Graph()
        graph.add_nodes_from([*shaded, "border"])
        for r, c in shaded:
            graph.add_edges_from(
                ((r, c), (r + 1, c + d)) for d in (-1, 1) if (r + 1, c + d) in shaded
            )
            if r in (1, size[0]) or c in (1, size[1]):
                graph.add_edge((r, c), "border")
        parts = networkx.connected_components(graph)
        return {node: index for index, part in enumerate(parts) for node in part}

    checked = 0
    for walk in walks:
        size, known = (walk.puzzle.height, walk.puzzle.width), {}
        for position, step in with_positions(walk):
            for note in step.notes:
                known[note.label] = note
                if "ends" not in note.reason.roles:
                    continue
                before = walls_of(set(position.shaded), size)
                ends = [*note.reason.roles["ends"], "border"]
                joined = {(a, b) for a, b in product(ends, ends) if before[a] != before[b]}
                for ways in product(*(known[label].ways for label in (*note.uses, note.label))):
                    now = walls_of({*position.shaded, *(p for w in ways for p in w.shade)}, size)
                    joined = {(a, b) for a, b in joined if now[a] == now[b]}
                assert joined, note
                checked += 1
    assert checked > 10


def test_a_note_is_told_once_and_in_the_step_that_first_needs_it(walks):
    reread = 0
    for walk in walks:
        told = {}
        for step in walk.steps:
            needed = {*step.uses, *(label for note in step.notes for label in note.uses)}
            reread += bool(told.keys() & set(step.uses))
            for note in step.notes:
                assert note.label in needed and note.label not in told
                assert set(note.ways) not in told.values() and told.keys() >= set(note.uses)
                told[note.label] = set(note.ways)
            assert told.keys() >= set(step.uses)
        assert deduce.verify(walk.model_dump_json()).status == "accepted"
    assert reread > 2


def test_a_named_step_is_small_once_its_notes_are_given(walks):
    for walk in walks:
        for position, step in with_positions(walk):
            settled = {*position.shaded, *position.circled, *step.shade, *step.circle}
            size = len(set(step.because) - settled) - len(step.bridges)
            if step.uses:
                size = min(size, len(step.uses) + len(set(step.besides) - settled))
            assert size <= LARGEST_NAMED or step.links, step


def test_every_argument_is_short_beats_that_make_its_text(walks):
    for step in with_links(step for walk in walks for step in walk.steps):
        beats = [beat for told in (*step.notes, step) for beat in told.beats]
        assert step.text == " ".join(beat.text for beat in beats)
        for beat in beats:
            assert beat.squares and len(beat.text.split()) <= 30, beat
            assert not set(beat.supposed.shade) & set(beat.supposed.circle), beat
            assert "worth a try" not in beat.text


def test_each_case_has_a_beat_with_its_own_pencil_marks():
    technique = CATALOGUE.by_name["either-twin"]
    step = steps_by(technique, deduce.parse(technique.example))[0]
    one, other = step.reason.parts[0].roles["pair"]
    cases = [set(beat.supposed.shade) & {one, other} for beat in step.beats]
    assert sorted(map(sorted, filter(None, cases))) == [[one], [other]]
    assert not step.beats[-1].supposed.shade


@pytest.mark.parametrize(
    ("position", "shaded", "note_size"), [(RING_OF_FOUR_PAIRS, (1, 5), 8), (KEYPAD, (5, 1), 10)]
)
def test_large_see_saws_need_no_what_if(position, shaded, note_size):
    steps = steps_by(CATALOGUE.by_name["see-saw"], position)
    step = next(step for step in steps if shaded in step.shade)
    (note,) = step.notes
    assert len(note.ways[0].shade + note.ways[0].circle) == note_size
    assert oracle.follows(position, step)


def followed_up(hint):
    """The position after the hint's one shade, with its neighbours circled."""
    (shade,) = hint.steps[0].shade
    return TWO_USES.with_marks([shade], sorted(oracle.beside(shade) - {(0, shade[1])}))


def first_two_hints(**options):
    first = deduce.hint(TWO_USES)
    return first.steps[0], deduce.hint(followed_up(first), **options)


def test_a_hint_starts_with_its_notes_unless_they_are_passed_back():
    first, again = first_two_hints()
    assert [note.label for note in first.notes] == ["A"] and again.steps[0].notes
    renamed = first.notes[0].model_copy(update={"label": "Q"})
    for notes in ([renamed], [json.loads(renamed.model_dump_json())]):
        (step,) = first_two_hints(notes=notes)[1].steps
        assert (step.notes, step.uses) == ((), ("Q",)) and "see-saw Q" in step.text


def test_a_false_note_is_never_read_and_keeps_its_label():
    (note,) = first_two_hints()[0].notes
    rows = [deduce.Marks(shade=((r, 1), (r, 4)), circle=((3 - r, 1), (3 - r, 4))) for r in (1, 2)]
    (step,) = first_two_hints(notes=[note.model_copy(update={"ways": tuple(rows)})])[1].steps
    assert [made.label for made in step.notes] == list(step.uses) == ["B"]
    assert step.notes[0].ways == note.ways


@pytest.mark.parametrize(
    ("note", "words"),
    [
        ({"label": "A"}, "note 1: ways: Field required"),
        ({"label": "<b>", "ways": []}, "letters or digits"),
        ({"label": "A", "ways": [{"shade": [[9, 9]]}]}, "note A: r9c9 is off the grid"),
    ],
)
def test_a_note_of_the_wrong_form_is_refused(note, words):
    with pytest.raises(deduce.OptionError, match=words):
        deduce.hint(TWO_USES, notes=[note])


def test_the_command_and_the_api_take_notes_back(run, server, tmp_path):
    first = deduce.hint(TWO_USES)
    later = followed_up(first)
    (saved := tmp_path / "hints.jsonl").write_text(first.model_dump_json() + "\n")
    answer = run("hint", "-", "--notes", saved, "-f", "json", stdin=later.model_dump_json())
    notes = json.loads(first.model_dump_json())["steps"][0]["notes"]
    reply = server.client.post("/api/hint", json=later.model_dump() | {"notes": notes})
    for (step,) in (json.loads(answer.stdout)["steps"], reply.json()["steps"]):
        assert "notes" not in step and step["uses"] == ["A"]
    saved.write_text(json.dumps(notes, indent=1), encoding="utf-16")
    assert (
        run("hint", "-", "--notes", saved, "-f", "json", stdin=later.model_dump_json()).stdout
        == answer.stdout
    )
    saved.write_text("\n{}\n")
    assert "line 2: not a note" in run("hint", oracle.REFERENCE, "--notes", saved).stderr


@pytest.mark.parametrize("rows", [(1, 2), (6, 7)])
def test_of_equal_moves_one_that_reads_a_note_is_taken(rows):
    pincer, empty = "1 . . 1 . . 1/6 . . 6 . . .", "/. . . . . . ." * 3
    position = deduce.parse(f"{pincer}{empty}/{pincer.replace('1', '2').replace('6', '7')}")
    for policy in (
        policies.full_route_move,
        lambda on: policies.short_route_idea(on, just(0)),
        lambda on: policies.hint_move(on, NOWHERE),
    ):
        candidates = candidates_for(position)
        geometry = candidates.board.grid.geometry
        candidates.noted.append(geometry.squares_at(list(product(rows, (1, 4)))))
        assert geometry.places_of(policy(candidates).shade) == ((rows[0], 7),)


def test_a_bridge_that_is_passed_back_is_read_only_for_the_walls_that_it_was_said_to_join():
    position = deduce.parse(CATALOGUE.by_name["bridge"].example)
    ask = partial(deduce.hint, position, only=["bridge"])
    one, other = ask().steps[0].notes
    assert ask(notes=[one, other]).steps[0].text.startswith("Across bridges A and B")
    elsewhere = one.model_copy(update={"reason": other.reason})
    assert "Across bridges A and B" not in ask(notes=[elsewhere, other]).steps[0].text


def test_the_page_draws_only_the_ways_of_a_note_that_is_passed_back():
    first = deduce.hint(TWO_USES)
    unchecked = deduce.Reason(kind="bridge-pair", roles={"ends": ((2, 2),)})
    note = first.steps[0].notes[0].model_copy(update={"reason": unchecked})
    slides = json.loads(page_jobs.hint(followed_up(first), notes=[note]).body)["slides"]
    assert slides[0]["text"].startswith("By see-saw A")

"""What the build tells the author of a lesson."""

import shutil

import pytest

from microgo64.build import course
from microgo64.build.errors import BuildError
from microgo64.content import script

PROBLEM = "problem {} grade 1\nboard 9\nask B Play.\n  right E5\n  wrong *\n"


@pytest.fixture
def content(tmp_path):
    """The least that makes a course."""
    (tmp_path / "lessons").mkdir()
    (tmp_path / "problems").mkdir()
    (tmp_path / "lessons" / "00-first.txt").write_text("title First\nboard 9\nsay Hello.\n")
    for name in "glossary.txt", "tips.txt":
        shutil.copy(script.CONTENT / "lessons" / "tips.txt", tmp_path / "lessons" / name)
    return tmp_path


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("say " + "liberty " * 33 + "last words", ":3: these words take 18 lines of 16 .* cut off: 'words'"),
        ("board 19\nsay " + "liberties " * 19, ":4: these words take 19 lines of 16"),
        ("ask B Go.\n  right E5: " + "atari " * 40 + "\n  wrong *", ":4: these words take 20 lines"),
        ("say Caf\u00e9", ":3: the font has no"),
        ("play B E5 E5\nsay Oh.", ":3: E5 cannot be played"),
        ("play B E5\nback 2\nsay Oh.", ":4: only 1 moves"),
        ("refuse B E5\nsay Oh.", ":3: the rules allow this move"),
        ("count dead E5\nsay Oh.", ":3: an empty point cannot be dead"),
        ("play B E5\nmark a=E5\nsay Oh.", ":4: a letter can only go on an empty point"),
        ("mark a=E5\nsay Oh.", ":3: A is a key in the lessons"),
        ("board\n  a .\n  . .\nsay Oh.", ":3: A is a key in the lessons"),
        ("".join(f"say {f'{n}? ' * 35}\n" for n in range(10, 99)), ": packs to .* split it"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_file_and_line(content, steps, message):
    (content / "lessons" / "13-new.txt").write_text(f"title New\nboard 9\n{steps}\n", encoding="utf-8")
    with pytest.raises(BuildError, match="^13-new.txt" + message):
        course.compile_course(content)


def test_a_new_problem_moves_no_progress_bit(content):
    path = content / "problems" / "01-set.txt"
    path.write_text("title Set\n" + PROBLEM.format(1) + PROBLEM.format(2))
    assert course.compile_course(content).sets[0].bits == (33, 34)
    path.write_text("title Set\n" + PROBLEM.format(1) + PROBLEM.format(200) + PROBLEM.format(2))
    assert course.compile_course(content).sets[0].bits == (33, 232, 34)


def test_a_problem_number_is_used_once(content):
    (content / "problems" / "01-set.txt").write_text("title Set\n" + PROBLEM.format(7) + PROBLEM.format(7))
    with pytest.raises(BuildError, match=r"01-set\.txt:7: this number is taken by 01-set\.txt:2"):
        course.compile_course(content)

"""`lessons --check`: it proves what is shipped, and it can fail."""

import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from microgo64.cli import main
from microgo64.content import script

TOOLS = Path(__file__).parents[2] / "tools"
DIAGRAM = """board
  . . . . . . .
  . . . . . . .
  . . . . . . .
  X X X X X X .
  @ @ @ @ @ X .
  @ @ . . @ X .
  @ . . . @ X .
"""
BULKY_FIVE = f"""title Test
problem 1 grade 1
{DIAGRAM}ask B Kill.
  goal kill A1
  right C1 > C2
    right D1
    wrong * > D1
  wrong * > C1
"""


@pytest.fixture
def check(tmp_path):
    def run(text):
        (tmp_path / "set.txt").write_text(text)
        result = CliRunner().invoke(main, ["lessons", "--check", str(tmp_path / "set.txt")], catch_exceptions=False)
        return result.exit_code, result.output

    return run


def test_everything_shipped_is_proved():
    result = CliRunner().invoke(main, ["lessons", "--check"], catch_exceptions=False)
    count = sum(len(book.scripts) for book in script.problem_books())
    assert result.exit_code == 0, result.output
    assert count >= 120
    assert f"{count} problems" in result.output.splitlines()[-1]


def test_each_file_of_problems_gets_harder():
    for book in script.problem_books():
        grades = [problem.kyu for problem in book.scripts]
        assert grades == sorted(grades, reverse=True), book.name


def test_without_check_it_lists():
    lines = CliRunner().invoke(main, ["lessons"]).output.splitlines()
    assert any("Capturing races" in line for line in lines)
    assert lines[-1].endswith(" problems")


def test_a_true_problem_passes(check):
    status, output = check(BULKY_FIVE)
    assert (status, "Proved 1 problems" in output) == (0, True), output


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("  wrong * > C1", "  right B1\n  wrong * > C1", "set.txt:16: B1 is accepted, but fails"),
        ("    right D1\n    wrong * > D1", "    right B1\n    wrong * > D1", "B1 is accepted, but fails"),
        ("  right C1 > C2", "  wrong C1 > B1\n  right D1 > C2", "C1 is rejected, but works"),
        ("  wrong * > C1", "  wrong * > B1", "B1 does not refute it"),
        ("  wrong * > C1", "  wrong * > A1", "A1 is illegal"),
        ("  wrong * > C1", "  wrong *", "pass has no refutation"),
        ("right C1 > C2", "right C1 > G7", "pass is rejected, but works"),  # the defender does not resist
        ("    right D1\n", "    right D1 > B1 pass\n", None),
        ("right C1 > C2\n    right D1\n    wrong * > D1", "right C1 > C2 G7", "G7 throws the win away"),
        ("  goal kill A1\n", "", "a problem needs a goal"),
        ("kill A1", "live A1", "a goal for the other side"),
        ("ask B", "claim alive A1\nask B", "set.txt:11: false claim: alive A1"),
        ("ask B", "refuse B C1\nask B", "do not refuse"),
        ("ask B", "play B A1\nask B", "B A1 is illegal"),
        ("ask B", "back 1\nask B", "not so many moves"),
        ("@ @ . . @ X .\n  @ . . .", "@ @ X X @ X .\n  @ X X X", "has no liberty"),
        ("grade 1", "grade one", "expected `problem N grade G`"),
    ],
)
def test_a_changed_problem(check, old, new, fault):
    assert old in BULKY_FIVE
    status, output = check(BULKY_FIVE.replace(old, new))
    assert status == (1 if fault else 0), output
    assert (fault or "Proved") in output


def test_a_missing_right_answer_is_rejected(check):
    wider = (
        BULKY_FIVE.replace("kill A1", "threaten kill A1")
        .replace("@ @ . . @", "@ @ @ @ @")
        .replace("  @ . .", "  . . .")
    )
    task = wider[: wider.index("  right")].replace("A1", "A2")
    assert check(task + "  right B1 C1\n  wrong *\n")[0] == 0
    assert "C1 is rejected, but works" in check(task + "  right B1\n  wrong *\n")[1]


def test_a_mirrored_problem_with_the_colours_swapped_is_the_same(check):
    rows = DIAGRAM.translate(str.maketrans("X@", "O#")).splitlines()[1:]
    mirrored = "\n".join("  " + row.strip()[::-1] for row in rows)
    twin = f"problem 2 grade 1\nboard\n{mirrored}\nask W Kill.\n  goal kill G1\n  right E1\n  wrong * > E1\n"
    status, output = check(BULKY_FIVE + twin)
    assert (status, "the same position as set.txt:11" in output) == (1, True), output


def tool(name, *arguments, given=""):
    return subprocess.run([sys.executable, TOOLS / name, *arguments], input=given, capture_output=True, text=True)


def test_the_tool_writes_a_tree_that_is_proved(check):
    task = tool("answer_tree.py", "-", "kill A1", "--words", "Dead.", given=DIAGRAM).stdout
    assert "right C1 > C2" in task
    assert check(f"title Test\nproblem 1 grade 1\n{DIAGRAM}{task}")[0] == 0


def test_the_tool_says_when_there_is_no_answer():
    result = tool("answer_tree.py", "-", "capture A1 in 1", given=DIAGRAM)
    assert (result.returncode, result.stderr) == (1, "Error: no move reaches the goal\n")


def test_the_sifter_finds_a_stone_driven_to_the_edge(tmp_path):
    (tmp_path / "game.sgf").write_text("(;SZ[9];B[cg];W[eg];B[bh];W[ch])")
    assert "Black: capture C2 (edge)\nD2 " in tool("find_problems.py", tmp_path / "game.sgf").stdout

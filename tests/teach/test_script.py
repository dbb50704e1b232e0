"""The text format of lessons and problems."""

import pytest

from microgo64.content import script

PROBLEM = """\
title Capture
problem 17 grade 2
board
  . X . . .
  X @ a . .
  . . . . .
  . . . . .
  . . . . .
ask B Capture the marked
  right stone.
  goal capture B4
  right C4 > B3: Go
    on.
    right B2 C3: Good.
    wrong * > B2
  wrong B3 pass > C4
  wrong * > C4 D4 C3
"""


def test_a_problem_is_read_whole():
    (problem,) = script.parse(PROBLEM, "p.txt").scripts
    board, ask = problem.steps
    assert (problem.number, problem.grade) == (17, 2)
    assert (board.black, board.white) == ({(0, 1), (1, 0)}, {(1, 1)})
    assert board.marks == {(1, 1): "+", (1, 2): "a"}
    assert (ask.words, ask.goal) == ("Capture the marked right stone.", "capture B4")
    assert ask.where == "p.txt:9"
    assert script.main_line(ask) == ((1, 2), (2, 1), (3, 1))
    assert script.branch_for(ask.branches, (1, 2)).words == "Go on."
    assert script.branch_for(ask.branches, None).line == ((1, 2),)
    assert script.branch_for(ask.branches, (4, 4)).moves is None


def test_a_written_tree_reads_back():
    ask = script.parse(PROBLEM, "p.txt").scripts[0].steps[1]
    text = "title T\nboard 5\nask B Go.\n" + script.format_branches(ask.branches, 5)
    assert script.parse(text, "t").scripts[0].steps[1].branches == ask.branches


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("title Capture", "Capture", ":1: `title WORDS` comes first"),
        ("grade 2", "grade 7", ":2: expected `problem N grade G`"),
        (". X . . .", ". X . .", ":4: 4 points in a row"),
        ("X @ a", "X Q a", ":5: 'Q' means nothing"),
        ("ask B", "ask", ":9: expected `say WORDS`"),
        ("C4 > B3", "C4 > B6", ":12: 'B6' is not a point of a 5x5 board"),
        ("C4 > B3", "C4 > B3 B2", ":12: the learner moves next"),
        ("    wrong * > B2\n", "", ":12: .* exactly one `wrong \\*`"),
        ("B3 pass", "C4", ":16: C4 is answered twice"),
        ("wrong * > C4", "right * > C4", ":17: right moves are named"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(script.ScriptError, match="^p.txt" + message):
        script.parse(PROBLEM.replace(old, new), "p.txt")

"""One's own problems, by keys and by what the screen says."""

import pytest

from microgo64.build.d64 import Disk
from microgo64.machine.game import BinaryGame

CORNER = "SZ[9]AB[aa][ba]AW[ia][ha]"


class Solver:
    """Someone with a disk of problems in the drive, and no other."""

    def __init__(self, machine, files):
        self.machine = machine
        machine.type("CCJ")
        machine.drive.insert(bytes(Disk.blank()))
        for name, text in files.items():
            machine.drive.add(name, text.encode())
        self("{UP*2}{RETURN}{RETURN}")

    def __call__(self, keys=""):
        self.machine.type(keys)
        return " ".join(self.machine.text().split())

    def play(self, points):
        return self("".join("P" if point == "pass" else f"K{point}{{RETURN}}" for point in points.split()))

    @property
    def moves(self):
        return self.machine.peek_word("go_number")

    def outcome(self, points):
        self.play(points)
        panel = self.machine.text().splitlines()[4]
        return next((word for word in ("Solved", "Wrong", "Off the tree") if word in panel), "open")


@pytest.fixture
def solver(machine):
    return lambda tree: Solver(machine, {"A.SGF": f"(;{CORNER}{tree})"})


@pytest.mark.parametrize(
    "mark",
    [
        "C[RIGHT]",
        "C[White can't pushRIGHT]",
        "C[White was incorrect. CHOICERIGHT]",
        "C[Correct]",
        "C[ correct, it is a ko]",
        "C[This is also correct]",
        "C[That is correct!]",
        "C[Right!]",
        "C[+]",
        "C[正解]",
        "C[黑先活\uff0c正确]",
        "C[정답]",
        "N[Solution]",
        "TE[1]",
        "GB[1]",
    ],
)
def test_a_mark_of_success_overrules_the_main_line(solver, mark):
    problem = solver(f"(;B[cc];W[dd])(;B[ee];W[ff];B[gg]{mark})")
    assert problem.outcome("C7") == "Wrong"
    assert problem("R") and problem.outcome("E5 G3") == "Solved"


@pytest.mark.parametrize(
    "mark",
    ["C[Wrong]", "C[That is not correct.]", "C[Incorrect.]", "N[Failure]", "C[不正解]", "BM[2]", "GW[1]", "WV[]"],
)
def test_where_only_failures_are_marked_the_rest_is_right(solver, mark):
    problem = solver(f"(;B[cc]{mark};W[dd])(;B[ee])(;B[gg])")
    assert (problem.outcome("C7"), problem.moves) == ("Wrong", 2)
    for point in "E5", "G3":
        assert problem("R") and problem.outcome(point) == "Solved"


@pytest.mark.parametrize(
    "prose", ["", "C[The right idea, but late.]", "C[The correct move is A.]", "C[Is it correct?]"]
)
def test_without_marks_the_main_line_is_right(solver, prose):
    problem = solver(f"C[Find the RIGHT move](;B[cc];W[dd](;B[ee])(;B[ff]))(;B[gg];W[hh]{prose})")
    assert problem.outcome("G3") == "Wrong"
    assert problem("R") and problem.outcome("C7 F4") == "Wrong"
    assert problem("U") and problem.outcome("E5") == "Solved"


def test_white_can_be_the_solver(solver):
    problem = solver("(;W[cc];B[dd]GB[1])(;W[ee];B[ff]TE[1];W[gg]GW[1])")
    assert "White to play" in problem()
    assert problem.outcome("C7") == "Wrong"
    assert problem("R") and problem.outcome("E5 G3") == "Solved"


def test_a_line_that_is_named_at_its_start_is_played_to_its_end(solver):
    problem = solver("(;N[Wrong];B[gg];W[hh])(;N[Correct];B[cc];W[dd];B[ee];C[Now it lives.])")
    assert problem.outcome("G3") == "Wrong"
    assert problem("U") and problem.outcome("C7") == "open"
    assert problem.outcome("E5") == "Solved"
    assert "Now it lives." in problem()


def test_the_opponent_picks_a_reply_that_is_meant_and_then_the_others(solver):
    replies = "(;W[bb]C[NOTTHIS];B[ee]C[RIGHT])(;W[hh])(;W[dd];B[ee]C[RIGHT])(;W[ff];B[gg]C[RIGHT])"
    problem = solver(f";B[cc]{replies}")
    assert problem.outcome("C7 E5") == "Solved"
    assert problem("R") and problem.outcome("C7 G3") == "Solved"


def test_a_move_off_the_tree_is_wrong_and_an_illegal_one_is_only_refused(solver):
    problem = solver(";B[cc];W[dd];B[]C[Tenuki.RIGHT]")
    assert "stone here already" in problem.play("A9")
    assert (problem.outcome("C7 J1"), problem.moves) == ("Off the tree", 3)
    assert "Black to play" in problem("U")
    assert problem.outcome("pass") == "Solved"
    assert "Tenuki." in problem() and "RIGHT" not in problem() and "0 of 1" in problem()


def test_the_answer_is_shown_from_the_last_right_move(solver):
    problem = solver(";B[cc];W[dd](;B[hh];W[gh];B[fh];W[eh])(;B[ee];W[ff];B[gg]C[Correct])")
    assert problem.outcome("C7 H2") == "open"
    assert "That is the" in problem("SS")
    assert [move.point for move in BinaryGame.attach(problem.machine).to_reference().moves] == [20, 30, 40, 50, 60]


def test_a_problem_without_an_answer_is_played_out_by_hand(solver):
    problem = solver("PL[W]")
    assert "White to play" in problem() and "The file has no" in problem()
    assert "Black to play" in problem.play("C3") and problem.moves == 1
    assert "White to play" in problem("SU") and problem.moves == 0


def test_a_long_comment_can_be_read_whole(solver):
    problem = solver("C[" + "Take your time. " * 70 + "The end.];B[cc]")
    assert "Read on" in problem()
    assert "The end." not in problem("C") and "The end." in problem(" ")
    assert "Black to play" in problem(" ")


def problem_text(number):
    return f"(;{CORNER}C[Task {number}.];B[cc]C[RIGHT])"


def test_a_collection_is_gone_through_without_the_program_s_disk(each_medium):
    problem = Solver(each_medium, {"SET.SGF": "\n".join(map(problem_text, range(1, 5)))})
    assert "Problem 1" in problem()
    assert "Problem 2" in problem("L{DOWN}{RETURN}") and "Task 2." in problem()
    assert problem.outcome("C7") == "Solved"
    assert "Task 3." in problem("{RETURN}")
    assert problem.outcome("D7") == "Off the tree"
    assert "Task 4." in problem("N") and "1 of 2" in problem()
    assert "last problem" in problem("N")
    assert "Task 3." in problem("B")
    assert "Task 1." in problem("L{RETURN}") and "first problem" in problem("B")


def test_files_follow_each_other_past_what_is_no_problem(machine):
    files = {
        "A.SGF": problem_text(1),
        "NOTES": "not a game",
        "MINE.SGF": "(;AP[MicroGo 64:2]SZ[9];B[cc])",
        "BAD.SGF": "(;SZ[9];B[zz])",
        "B.SGF": problem_text(2),
    }
    problem = Solver(machine, files)
    assert "not a point" in problem("N")
    assert "Task 2." in problem(" ") and "last problem" in problem("N")
    machine.drive.connected = False
    assert "No drive answers" in problem("B")
    assert "Task 2." in problem("N") and problem.outcome("C7") == "Solved"


def test_the_branches_of_one_tree_can_each_be_a_problem(machine):
    branches = "".join(f"(;AB[{point}]C[Task {point}.];W[cc])" for point in ("aa", "bb", "dd"))
    problem = Solver(machine, {"A.SGF": f"(;SZ[9]C[A book]{branches})"})
    assert "Problem 1" in problem() and problem.outcome("C7") == "Solved"
    assert "Task aa." in problem("U")
    assert "Task dd." in problem("NN") and "Problem 3" in problem() and "last problem" in problem("N")
    assert "Task bb." in problem("B") and problem.outcome("C7") == "Solved"


def test_afterwards_the_problem_is_the_game_and_the_engine_plays_again(each_medium, program):
    problem = Solver(each_medium, {"A.SGF": problem_text(1)})
    problem.play("C7")
    each_medium.drive.insert(program.disk)
    problem("A")
    assert problem.moves == 0
    assert "Hint" in problem("H")
    each_medium.drive.add("B.SGF", problem_text(2).encode())
    assert "Task 2." in problem("J{UP*4}{RETURN}Y")


def test_the_next_problem_costs_no_more_at_the_end_of_a_collection_and_outlasts_the_drive(machine):
    problem = Solver(machine, {"SET.SGF": "".join(map(problem_text, range(11, 41)))})
    costs = []
    for number in range(12, 39):
        before = machine.cycles
        assert f"Task {number}." in problem("N")
        costs.append(machine.cycles - before)
    assert costs[-1] < 1.2 * costs[0]
    machine.drive.connected = False
    assert "No drive answers" in problem("N")
    machine.drive.connected = True
    assert "Task 39." in problem("Y") and "Task 40." in problem("N")

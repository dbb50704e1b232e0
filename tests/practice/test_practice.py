"""The practice screen, by keys: what counts as solved, what comes back, what it says, and what is kept."""

import re
import zlib
from pathlib import Path

import pytest

from microgo64.content import problem_sets
from microgo64.content.subjects import SUBJECTS
from microgo64.machine.game import BinaryGame
from tools.problems.solver import POINT, Solver, catalogue, each_problem, open_subject, solve

PROBLEMS = "G{DOWN*2}{RETURN}"
RELEASED = 147
VERSION_1 = Path(__file__).parents[1] / "records" / "version_1"


def line_with(machine, words):
    return next(line for line in machine.lines() if words in line)


def states(machine):
    """Of the problems in the list on the screen that have one."""
    found = (re.match(r" *(\d+) .* kyu +(\w+)", line) for line in machine.lines())
    return {int(one[1]): one[2] for one in found if one}


def open_problem(machine, number):
    one = catalogue()[number]
    listed = sorted((p for p in catalogue().values() if p.subject == one.subject), key=lambda p: (-p.kyu, p.number))
    open_subject(machine, one.subject)
    machine.type("{DOWN}" * listed.index(one) + "{RETURN}")
    solver = Solver(machine)
    assert solver.problem is one
    return solver


@pytest.mark.parametrize("subject", range(len(SUBJECTS)), ids=[subject.key for subject in SUBJECTS])
def test_every_problem_is_shown_and_can_be_solved(fast_core, machine, subject):
    open_subject(machine, subject)
    numbers = []
    for solver in each_problem(machine):
        numbers.append(solver.problem.number)
        assert solver.shows(solver.position), machine.text()
        assert solver.status().startswith(f"{solver.colours[0]} to play")
        assert f"{solver.problem.kyu} kyu" in machine.text()
        assert solver.shows(solver.solve()), machine.text()
        assert solver.status() == "Solved!", machine.text()
    assert sorted(numbers) == [one.number for one in catalogue().values() if one.subject == subject]
    machine.type("A")
    assert line_with(machine, SUBJECTS[subject].name).split()[-1] == f"{len(numbers)}/{len(numbers)}"


def test_a_problem_comes_in_all_sixteen_ways(fast_core, machine):
    solver = open_problem(machine, 9)
    boards = set()
    for wait in range(120):
        solver = Solver(machine)
        assert solver.shows(solver.position)
        boards.add((solver.colours, tuple(solver.shown(1 << n) for n in (0, 1))))
        if len(boards) == 16:
            return
        machine.type("A")
        machine.run_frames(wait % 3)
        machine.type("{RETURN}")
    pytest.fail(f"only {len(boards)}")


def test_wrong_moves_are_told_true_things_about_the_position(fast_core, machine):
    machine.type(PROBLEMS + "{UP*2}{RETURN}{DOWN*5}{RETURN}")
    subjects = set()
    for solver in each_problem(machine):
        move = solver.wrong_moves()[0]
        line = solver.line(move, solver.branch(move))
        solver.play(move)
        assert solver.shows(solver.position.after(*line))
        assert re.search(POINT, solver.words()), machine.text()
        assert list(solver.untruths(line)) == [], machine.text()
        machine.type("{RETURN}")
        assert solver.shows(solver.position)
        subjects.add(solver.problem.subject)
    assert len(subjects) >= 6


def test_a_wrong_move_can_be_played_out(fast_core, each_medium):
    solver = open_problem(each_medium, 10)
    position, point = solver.position, solver.grid.parse
    solver.play(point("B7"))
    each_medium.type("O")
    position = position.after(point("B7"), point("B6"))
    assert solver.shows(position)
    solver.play(point("J1"))  # no stored line has this
    assert solver.last_move() == point("A7")
    assert solver.words() == f"You lose 3 stones at {solver.words().split()[5]} That settles it."
    each_medium.type("{RETURN}")
    assert solver.shows(solver.position)


@pytest.mark.parametrize(
    ("keys", "status"),
    [("H", "no hint."), ("P{RETURN}", "no mistake."), ("PU", "no mistake."), ("PA{RETURN}", "come back later.")],
)
def test_only_the_first_try_solves(machine, keys, status):
    open_problem(machine, 9)
    machine.type(keys)
    (solver := Solver(machine)).solve()
    assert solver.status().endswith(status)
    machine.type("A")
    assert states(machine) == {9: "missed"}


def test_skipping_is_neither_solved_nor_missed(machine):
    open_problem(machine, 9)
    machine.type("NNA")
    assert states(machine) == {}


def test_a_missed_problem_comes_back_later_and_is_mended(fast_core, machine):
    machine.type(PROBLEMS + "{RETURN}")
    missed = Solver(machine).problem
    solve(machine, right=False)
    others = []
    while (solver := Solver(machine)).problem is not missed:
        others.append(solver.problem.number)
        assert len(others) < 13
        solve(machine)
    assert len(set(others)) == len(others) >= 8
    solver.solve()
    assert solver.status().startswith("Mended!")
    machine.type("A")
    assert "Missed problems: 0" in machine.text()
    assert "+1/" in line_with(machine, SUBJECTS[missed.subject].name)


def test_progress_survives_switching_off(fast_core, each_medium):
    open_problem(each_medium, 9).solve()
    each_medium.type("{RETURN}")
    missed = Solver(each_medium).problem.number
    each_medium.type("PAAA")
    assert "Learn Go" in each_medium.text()
    each_medium.reset()
    open_subject(each_medium, catalogue()[9].subject)
    assert states(each_medium) == {9: "solved", missed: "missed"}


def test_what_release_1_saved_as_solved_is_solved(machine):
    """That file's 32 bytes of progress are 1, 2, 3 and so on, and problem n is its bit 32 + n."""
    machine.drive.add("MICROGO.CFG", (VERSION_1 / "settings.cfg").read_bytes())
    machine.drive.add("(LAST GAME).SGF", (VERSION_1 / "board.sgf").read_bytes())
    machine.reset()
    machine.type("{RETURN}" + PROBLEMS)
    bits = int.from_bytes(bytes(range(1, 33)), "little") >> 32
    for place, subject in enumerate(SUBJECTS):
        count = sum(bits >> one.number & 1 for one in catalogue().values() if one.subject == place)
        assert line_with(machine, subject.name).split()[-1].startswith(f"{count}/")


def test_the_released_problems_keep_their_numbers():
    """Saved progress names a problem by its number, so the same stones must stand under it."""
    released = problem_sets.problems()[:RELEASED]
    assert zlib.crc32(repr([(one.number, one.position.stones) for one in released]).encode()) == 2729708282


def test_a_game_in_progress_is_kept(machine):
    machine.type("CC4{E5}{RETURN}{C3}{RETURN}{G7}{RETURN}U")
    before = BinaryGame.attach(machine).to_reference()
    open_problem(machine, 9).solve()
    machine.type("AAAA")
    after = BinaryGame.attach(machine).to_reference()
    assert (after.board, after.record, after.turn) == (before.board, before.record, before.turn)


def test_the_joystick_reaches_the_hint_and_the_way_out(machine):
    def menu(keys):
        machine.hold("FIRE")
        machine.run_frames(40)
        machine.release()
        machine.run_frames(3)
        machine.run_until_idle()
        machine.type(keys)

    solver = open_problem(machine, 9)
    menu("{JOYDOWN*4}{FIRE}")
    assert solver.status() == f"Hint: {solver.name(solver.grid.parse('E3'))}"
    machine.type("{FIRE}")
    assert solver.status().startswith("Right.")
    menu("{JOYUP}{FIRE}")
    assert states(machine) == {9: "missed"}

"""The path's first steps, its choices, and what it makes of earlier progress."""

import pytest

from microgo64.content import path, script
from tests.records.test_session import settings_file
from tests.teach.learner import answer_steps

from .walker import ROUTE, Walker, lesson_steps

FIRST_GAME, FIRST_PROBLEMS = (
    next(step for step in ROUTE.steps if isinstance(step.task, kind)) for kind in (path.Match, path.Problems)
)


def steer(walker, column, row):
    machine = walker.machine
    across, down = column - machine.peek("cursor_column"), row - machine.peek("cursor_row")
    keys = "{JOYRIGHT}" * across + "{JOYLEFT}" * -across + "{JOYDOWN}" * down + "{JOYUP}" * -down
    return walker.type(keys + "{FIRE}")


def test_the_first_steps_by_joystick_alone(booted_edition):
    walker = Walker(booted_edition.copy())
    assert "F Start" in walker.text
    walker.type("{JOYUP}")
    for step in ROUTE.steps[:2]:
        assert walker.step == step
        walker.type("{FIRE}")
        for page in lesson_steps(step.task.number, step.task.part):
            if isinstance(page, script.Ask):
                row, column = script.main_line(page)[0]
                steer(walker, column, row)
            if isinstance(page, script.Page):
                walker.type("{FIRE}")
    assert walker.step == FIRST_GAME
    steer(walker.type("{FIRE}"), 2, 2)
    assert walker.machine.peek("go_number") == 2


def test_a_stone_is_played_with_the_third_key(machine):
    assert "That is a move" in Walker(machine).type("F{RETURN}{RETURN}").text


def test_a_skipped_step_is_not_done_and_the_map_leads_back(walker):
    assert walker.choose("Skip this step").step == ROUTE.steps[1]
    assert "0 of" in walker.choose("Map of the path").text
    walker.type("A").go_to(ROUTE.steps[0]).take_step()
    assert "1 of" in walker.choose("Map of the path").text


def test_problems_must_be_right_at_the_first_try(walker):
    task = FIRST_PROBLEMS.task
    walker.go_to(FIRST_PROBLEMS).choose("Begin").solve(task.need - 1, task.count - task.need + 1)
    assert "Not yet" in walker.text and walker.step == FIRST_PROBLEMS
    walker.choose("Begin").solve(task.need, task.count - task.need)
    assert "Done" in walker.text and walker.step != FIRST_PROBLEMS


def test_two_losses_earn_a_stone_and_advice(walker):
    step = next(step for step in ROUTE.steps if step.task == path.Match(9, "step4", 3))
    walker.go_to(step)
    for _ in range(2):
        assert "You lost" in walker.choose("Begin").type("XY").panel
        walker.type("{RETURN}")
    assert "4 stones" in walker.text and "count liberties" in walker.text
    walker.choose("Begin")
    assert walker.machine.peek("go_handicap") == 4


def test_a_game_on_the_board_is_not_lost_to_the_path(machine):
    walker = Walker(machine).type("CC4{E5}{RETURN}{C3}{RETURN}F").go_to(FIRST_GAME)
    assert "There is a game on the board" in walker.choose("Begin").text
    walker.type("{RETURN}")
    assert machine.peek("go_number") == 2


@pytest.mark.parametrize(("parts", "stage"), [(0, 0), (1, 3), (2, 5), (3, 9)])
def test_the_placement_test_places_by_right_answers(walker, parts, stage):
    walker.choose("I have played before")
    for part in range(1, parts + 1):
        answer_steps(walker, lesson_steps(ROUTE.test, part))
    for _ in range(12):
        if "Map of the path" not in walker.text:
            walker.type("N")
    assert walker.step == ROUTE.stages[stage].steps[0]
    assert walker.restart().step == ROUTE.stages[stage].steps[0]


def test_progress_of_the_first_release_is_kept_and_placed(booted_edition):
    """Lessons 1 and 2, and the fourteen problems on capturing."""
    machine = booted_edition.copy()
    progress = (0b110 | (2**14 - 1) << 33).to_bytes(32, "little")
    machine.drive.add("MICROGO.CFG", settings_file((b"P", progress)))
    machine.reset()
    walker = Walker(machine).type("F")
    assert "earlier progress is kept" in walker.text
    assert walker.step.title == "Take the ko"
    walker.choose("Leave").restart()
    assert machine.read("progress", 32) == progress and walker.step.title == "Take the ko"


def test_the_rank_is_called_an_estimate_and_names_the_weakest_subject(walker):
    assert "no rank yet" in walker.choose("Rank and history").text
    walker.type("A").go_to(FIRST_PROBLEMS).choose("Begin").solve(0, FIRST_PROBLEMS.task.count)
    text = walker.choose("Rank and history").text
    assert "an estimate" in text and "Problems: 4" in text and "Weakest subject: Capture" in text


def test_each_player_has_a_path_of_their_own(booted_edition):
    walker = Walker(booted_edition.copy()).type("F").take_step()
    walker.choose("Players").type("{UP}{RETURN}ANN{RETURN}BO{RETURN}")
    assert "BO" in walker.text and walker.step == ROUTE.steps[0]
    walker.machine.reset()
    walker.type("F").choose("Players").type("{DOWN}{RETURN}")
    assert "ANN" in walker.text and walker.step == ROUTE.steps[1]


def test_without_a_drive_the_path_goes_on_and_says_so(new_machine, program):
    walker = Walker(new_machine(program.cartridge, seed=1)).type("F").take_step()
    assert "No drive" in walker.text and walker.step == ROUTE.steps[1]

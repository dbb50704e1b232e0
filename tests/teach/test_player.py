"""Getting about in the course: keys, joystick, progress, and the game that waits meanwhile."""

import re

import pytest

from microgo64.content import script
from microgo64.machine.game import BinaryGame

from .learner import Learner, open_item


def hold_fire(machine):
    machine.hold("FIRE")
    machine.run_frames(40)
    machine.release()
    machine.run_frames(3)
    machine.run_until_idle()


def first_task(machine):
    """Lesson 1: capture the stone at E5 with E4."""
    open_item(machine, "lessons", 0)
    machine.type("{RETURN*2}")
    assert Learner(machine).status() == "Black to play: your move."


def test_abandoning_asks_first(machine):
    machine.type("D{RETURN*3}")
    page = machine.text()
    machine.type("A")
    assert "Stop here?" in machine.text()
    machine.type("N")
    assert machine.text() == page
    machine.type("AY")
    assert "Page 4" not in machine.text()


def game_settings(machine):
    machine.type("L")
    found = [re.search(rf"{name} +(\w+)", machine.text())[1] for name in ("Level", "Strength", "Beginner mode")]
    machine.type("L")
    return found


def test_the_demonstration_leads_a_newcomer_into_the_easiest_game(fast_core, machine):
    machine.type("D{RETURN*39}")
    assert BinaryGame.attach(machine).handicap == 5
    assert game_settings(machine) == ["0", "Gentle", "On"]


@pytest.mark.parametrize(
    ("before", "watching"), [("", "{RETURN*3}AY"), ("CC4", "{RETURN*36}"), ("L{DOWN*3}{RIGHT}L", "{RETURN*36}")]
)
def test_the_demonstration_leaves_others_their_settings(fast_core, machine, before, watching):
    machine.type(before)
    settings = game_settings(machine)
    machine.type("D" + watching)
    assert game_settings(machine) == settings


def test_a_game_in_progress_is_kept(machine):
    machine.type("CC4{E5}{RETURN}{C3}{RETURN}{G7}{RETURN}U{B2}")
    before = BinaryGame.attach(machine).to_reference()
    board = [line[:22].rstrip() for line in machine.lines()[:20]]
    open_item(machine, "lessons", 10)  # on a board of another size
    machine.type("{RETURN*3}AYAA")
    after = BinaryGame.attach(machine).to_reference()
    assert (after.board, after.record, after.turn) == (before.board, before.record, before.turn)
    assert [line[:22].rstrip() for line in machine.lines()[:20]] == board
    machine.type("{RETURN}")
    assert "B2" in machine.text()


@pytest.mark.parametrize("keys", ["D", "G{DOWN}{RETURN}{DOWN*4}{RETURN}", "G{DOWN}{RETURN}{DOWN*10}{RETURN}"])
def test_going_back_shows_each_page_as_it_was(fast_core, machine, keys):
    machine.type(keys)
    total = int(machine.text().split("Page 1 of ")[1].split()[0])
    learner = Learner(machine)
    pages = [machine.text()]
    for _ in range(total - 1):
        machine.type("N")
        pages.append(machine.text())
    for page in reversed(pages[:-1]):
        machine.type("U")
        assert machine.text() == page, learner.words()
    machine.type("U")
    assert machine.text() == pages[0]


def test_a_refused_move_says_why_and_costs_nothing(machine):
    first_task(machine)
    machine.type("{E5}{RETURN}")
    assert Learner(machine).status() == "That point is taken."
    machine.type("{E4}{RETURN}")
    assert Learner(machine).status() == "Right!"


def test_a_letter_that_a_task_offers_picks_its_point(machine):
    open_item(machine, "lessons", 10)
    machine.type("{N*5}")
    learner = Learner(machine)
    assert learner.words().endswith("Play at B, C or D.")
    machine.type("D{RETURN}")
    assert learner.words().startswith("Too low.")
    machine.type("{RETURN}BF{RETURN}")  # no point has an F
    assert learner.words().startswith("The knight's move enclosure.")


def test_a_pass_is_answered_like_any_wrong_move(machine):
    first_task(machine)
    machine.type("P")
    learner = Learner(machine)
    assert learner.status().startswith("Not that")
    assert learner.points()[5][4] == "@"


def test_the_joystick_reaches_the_hint_and_the_way_out(machine):
    first_task(machine)
    hold_fire(machine)
    machine.type("{JOYDOWN*4}{FIRE}")
    assert Learner(machine).status() == "Hint: E4"
    machine.type("{FIRE}")
    assert Learner(machine).status() == "Right!"
    hold_fire(machine)
    machine.type("{JOYUP}{FIRE}{JOYRIGHT}{FIRE}")
    assert "Lessons" in machine.text()
    assert "done" not in machine.text()


def test_coordinates_show_even_when_they_are_switched_off(machine):
    machine.type("L{DOWN*10}{RIGHT}L")
    assert "A B C D" not in machine.text()
    machine.type("D")
    assert "A B C D" in machine.text()
    machine.type("AY")
    assert machine.peek("coordinates_on") == 0


def first_lesson_state(machine):
    return next(line for line in machine.lines() if "Capture, connect" in line).split()[-1]


def skip_to_the_list(machine):
    while "Page " in machine.text():
        machine.type("N")


def test_a_lesson_with_skipped_tasks_says_so_until_it_is_done(fast_core, machine):
    first_task(machine)
    skip_to_the_list(machine)
    assert first_lesson_state(machine) == "skipped"
    machine.type("AA")
    machine.reset()
    open_item(machine, "lessons")
    assert first_lesson_state(machine) == "skipped"
    machine.type("{RETURN}NNNUUU")  # a task that is skipped, and answered after all
    Learner(machine).walk(script.lesson_books()[1].scripts[0])
    assert first_lesson_state(machine) == "done"
    machine.type("{UP}{RETURN}")
    skip_to_the_list(machine)
    assert first_lesson_state(machine) == "done"


def test_a_missing_disk_is_asked_for(machine, program):
    machine.type("G{DOWN}{RETURN}")
    machine.drive.insert(None)
    machine.type("{RETURN}A")
    assert "Lessons" in machine.text()
    machine.type("{RETURN}")
    machine.drive.insert(program.disk)
    machine.type("{RETURN}")
    assert "Page 1 of" in machine.text()

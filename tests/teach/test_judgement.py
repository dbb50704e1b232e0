"""Judgement tasks and the parts of a lesson, on the shipped binary."""

import re

import pytest

from .learner import Learner, open_item


def first_judgement(machine):
    """Lesson 4: the stones at A4 and G6 are dead. Then Black's 12 points are to be counted."""
    open_item(machine, "lessons", 3)
    while "This game is over" not in Learner(machine).words():
        machine.type("N")
    return Learner(machine, size=7)


def faint(learner):
    return sum(sign in "xo" for row in learner.points() for sign in row)


def test_a_misjudged_group_is_named_and_the_marks_are_kept(each_medium):
    learner = first_judgement(each_medium)
    each_medium.type("{G6}{RETURN}{C7}{RETURN}")
    marked = learner.points()
    assert faint(learner) > 10
    each_medium.type("D")
    assert learner.words().startswith("The group at A4 is dead. Even moving first")
    each_medium.type("{RETURN}")
    assert learner.points() == marked
    each_medium.type("{A4}{RETURN}D")
    assert re.match(r"The group at [ABC]\d is alive", learner.words())
    each_medium.type("{RETURN}{C7}{RETURN}D")
    assert learner.status() == "Right!"
    assert "Black 11+1=12" in each_medium.text()


def test_an_empty_point_cannot_be_marked(machine):
    learner = first_judgement(machine)
    machine.type("{A1}{RETURN}")
    assert learner.status().startswith("No stone there.")
    assert faint(learner) == 0


def test_the_joystick_alone_marks_and_chooses(machine):
    learner = first_judgement(machine)
    machine.type("{JOYLEFT*3}{FIRE}{JOYRIGHT*6}{JOYUP*2}{FIRE}{LONGFIRE}{FIRE}")
    assert learner.status() == "Right!"
    machine.type("{FIRE}{LONGFIRE}{JOYUP}{FIRE}")
    assert learner.status().startswith("Hint")
    machine.type("{JOYDOWN}{FIRE}")
    assert learner.status().startswith("Not that")
    assert learner.words().startswith("Black has 12.")
    machine.type("{FIRE}{JOYUP}{FIRE}")
    assert learner.status() == "Right!"


def test_the_mouse_alone_marks_and_chooses(machine):
    learner = first_judgement(machine)
    machine.type("{CLICK A4}{CLICK G6}{CLICK Done}")
    assert learner.status() == "Right!"
    machine.type("{CLICK Go on}{CLICK Skip}{CLICK White by 4}")
    assert learner.status() == "Right!"
    assert learner.words().startswith("White wins by 4.")


def test_hints_lead_to_the_dead_stones(machine):
    learner = first_judgement(machine)
    for point in "A4", "G6":
        machine.type("H")
        assert learner.status() == f"Hint: look again at {point}"
        machine.type("{RETURN}")
    machine.type("H")
    assert learner.status().startswith("Hint: all is right")


def test_a_list_of_answers_survives_the_menu_and_going_back(machine):
    first_judgement(machine)
    marking = machine.text()
    machine.type("N")
    choosing = machine.text()
    assert re.search(r"Page \d+", choosing)[0] not in marking
    for keys in "MA", "AN", "NU":
        machine.type(keys)
        assert machine.text() == choosing
    machine.type("{RETURN}U")
    assert machine.text() == marking


@pytest.mark.parametrize(
    ("lesson", "part", "keys", "outcome"),
    [
        (2, 1, "NNNN", (0, 1, 1)),
        (2, 1, "NNNH\r\r", (0, 1, 0)),
        (2, 1, "NAY", None),
        (4, 2, "UNH\r\rN", (0, 3, 2)),
        (4, 2, "NNH\rAY", (0, 3, 2)),
    ],
)
def test_a_part_tells_its_outcome(machine, lesson, part, keys, outcome):
    machine.type("G")
    for at, key in enumerate(keys):
        machine.poke(0x277 + at, ord(key))
    machine.poke(0xC6, len(keys))
    result = machine.call("lessons_run_part", a=lesson, x=part, interrupts=True)
    assert (None if result.carry else (result.a, result.x, result.y)) == outcome
    assert machine.peek(0xC6) == 0

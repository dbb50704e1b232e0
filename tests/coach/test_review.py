"""The review. The engine's choices come from the reference, so the tests outlast a change of the nets."""

import random
import re

import numpy as np
import pytest

from microgo64.build import DISK, EASYFLASH
from microgo64.build.coach import lesson_title
from microgo64.machine import coach
from microgo64.machine.game import BinaryGame
from microgo64.machine.picture import BORDER
from microgo64.reference.board import BLACK, EMPTY, WHITE, vertex
from microgo64.reference.coach.costs import Analysis
from microgo64.reference.coach.glances import glance
from microgo64.reference.coach.mistakes import LESSONS, Case
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules
from tests.coach.games import CAPTURED, played
from tests.coach.test_agreement import brawl

MISTAKE = re.compile(r"(\d)  Move (\d+), (\w+) +cost about ([\d.]+)")


def listed(machine):
    return [(int(number), move, float(cost)) for _, number, move, cost in MISTAKE.findall(machine.text())]


def panel(machine):
    return " ".join(" ".join(line[23:] for line in machine.lines()[:22]).split())


def message(machine):
    return " ".join(" ".join(machine.lines()[22:]).split())


def holding(booted, game):
    machine = booted.copy()
    machine.type("CC4")
    BinaryGame.attach(machine).load(game)
    machine.type("LL")
    return machine


@pytest.fixture(scope="module")
def lost(booted, fast_core):
    machine = holding(booted, played(CAPTURED))
    machine.type("XY")
    return machine


@pytest.fixture(scope="module")
def reviewed(lost):
    machine = lost.copy()
    machine.type("V", limit=coach.LONGEST_REVIEW)
    return machine


@pytest.fixture
def reviewing(reviewed):
    return reviewed.copy()


@pytest.fixture(scope="module")
def expected():
    return Analysis(played(CAPTURED), BLACK).mistakes()


@pytest.mark.parametrize(("edition", "size", "colour"), [(DISK, 7, WHITE), (DISK, 5, BLACK), (EASYFLASH, 7, BLACK)])
def test_the_binary_finds_and_explains_what_the_reference_does(fast_core, edition, size, colour):
    game = brawl(size, size * size // 2, random.Random(size))
    findings, suspects = coach.review(game, colour, edition).findings, Analysis(game, colour, edition).mistakes()
    assert findings
    for finding, suspect in zip(findings, suspects, strict=True):
        case = Case(game, suspect)
        assert (finding.number, finding.cost) == (suspect.number, suspect.cost)
        assert (finding.played, finding.better) == (suspect.played, suspect.better)
        assert (finding.mistake.kind, finding.mistake.marked) == case.mistake()
        assert (finding.reason.kind, finding.reason.marked) == case.reason()


def test_lost_stones_are_charged_to_the_move_that_allowed_the_capture(reviewed):
    assert {number for number, _, _ in listed(reviewed)[:2]} == {3, 13}
    assert 15 not in [number for number, _, _ in listed(reviewed)]


def test_each_mistake_has_four_pages(reviewing, expected):
    assert listed(reviewing) == [(one.number, vertex(one.played[0], 9), one.cost) for one in expected]
    for one in expected:
        move, answer, better = (vertex(point, 9) for point in (*one.played[:2], one.better[0]))
        reviewing.type("{FIRE}")
        assert f"You, as Black, played {move}, at the cross. That cost about {one.cost:g}" in panel(reviewing)
        assert BinaryGame.attach(reviewing).number == one.number - 1
        board = "".join(line[:22] for line in reviewing.lines()[:20])
        assert (board.count("!"), board.count("*")) == (1, 1)
        reviewing.type("{FIRE}")
        assert f"White could then play {answer}" in panel(reviewing)
        reviewing.type("{FIRE}")
        assert f"The computer prefers {better}, at the ring" in panel(reviewing)
        reviewing.type("{FIRE}")
        assert "after the better move" in message(reviewing)
    reviewing.type("{JOYLEFT}{JOYLEFT}")
    assert f"Move {expected[-2].number} " in panel(reviewing)
    reviewing.type("{JOYRIGHT}{JOYRIGHT}")
    assert len(listed(reviewing)) == len(expected)


def test_the_graph_passes_through_the_estimates(reviewed):
    scale, game = int(re.match(r"\+(\d+)", reviewed.lines()[2])[1]), played(CAPTURED)
    pixels = np.array(reviewed.image())[BORDER + 16 : BORDER + 128, BORDER + 48 : BORDER + 304]
    for number in range(0, 16, 2):
        game.goto(number)
        stones = len(game.board.stones(BLACK)) - len(game.board.stones(WHITE))
        area = glance(game, False, 0, DISK, [])[1].area_lead() / 2
        lead = area - game.white_bonus + game.prisoners[0] - game.prisoners[1] - stones
        column = pixels[:, 16 * number]
        assert np.sum(column[:55] == 0) - np.sum(column[56:] == 1) == pytest.approx(50 * lead / scale, abs=3)


def test_a_try_is_priced_and_answered_and_leaves_the_game_whole(lost, reviewing, expected):
    worst, game = expected[0], BinaryGame.attach(reviewing)
    reviewing.type(f"{{RETURN}}T{{{vertex(worst.played[0], 9)}}}{{RETURN}}")
    assert "That may cost about" in message(reviewing)
    assert f"White answers: {vertex(worst.played[1], 9)}" in message(reviewing)
    assert game.number == worst.number + 1
    reviewing.type("{RETURN}")
    assert game.number == worst.number + 1  # the point is taken
    reviewing.type(f"U{{{vertex(worst.better[0], 9)}}}{{RETURN}}")
    assert "Good!" in message(reviewing)
    reviewing.type("A")
    assert "Costliest move" in panel(reviewing)
    reviewing.type("AA")
    assert reviewing.text() == lost.text()
    assert (game.record, game.resigned) == (played(CAPTURED).record, BLACK)


def test_g_opens_the_lesson_on_that_kind_of_mistake(lost, reviewing, expected):
    reviewing.type("{RETURN}")
    title = re.search("G Lesson: (.*) M Menu", panel(reviewing))[1]
    assert title == lesson_title(LESSONS[Case(played(CAPTURED), expected[0]).mistake()[0]])
    reviewing.type("GY")
    assert panel(reviewing).startswith(title) and "Page 1 of" in panel(reviewing)
    reviewing.type("AY")
    assert reviewing.text() == lost.text()


def test_the_other_colour_can_be_reviewed_in_a_hurry(reviewing):
    reviewing.type("{UP}")
    reviewing.press("{RETURN}")
    reviewing.run_until("reviewer::note_lead")
    reviewing.press("{RETURN}")
    reviewing.run_until_idle(limit=60_000_000)
    assert "your lead as White" in reviewing.text()
    assert all(number % 2 == 0 for number, _, _ in listed(reviewing))


def test_a_counted_game_keeps_its_count(booted, fast_core):
    machine = holding(booted, played("C3 B2 B3", 5))
    machine.type("PPP{B2}{RETURN}T")
    counted = machine.text()
    assert "Game over" in counted
    machine.type("V")
    assert "your lead as Black" in machine.text()
    machine.type("A")
    assert machine.text() == counted


def test_a_long_wild_game_is_reviewed_as_far_as_there_is_room(booted, fast_core):
    game, chance = Game(5, Rules.FREE), random.Random(8)
    while game.number < 270:
        game.play(chance.choice(sorted(game.board.stones(EMPTY))))
    machine = holding(booted, game)
    machine.type("V", limit=coach.LONGEST_REVIEW)
    assert "move 250" in machine.text()
    assert all(number <= 250 for number, _, _ in listed(machine))
    machine.type("{RETURN}" * 12 + "AA")
    assert (BinaryGame.attach(machine).record, BinaryGame.attach(machine).board) == (game.record, game.board)


@pytest.mark.parametrize("stage", ["find_suspects", "look_at_played"])
def test_a_key_breaks_off_the_search(lost, stage):
    machine = lost.copy()
    machine.press("V")
    machine.run_until(f"reviewer::{stage}")
    machine.press("A")
    machine.run_until_idle(limit=3_000_000)
    assert machine.text() == lost.text()


def test_it_says_why_there_is_no_review(machine):
    machine.type("CC4V")
    assert "nothing to review yet" in machine.text() and "A B C D" in machine.text()
    BinaryGame.attach(machine).restart(14, 0)
    machine.type("V")
    assert "only on 5x5 to 13x13" in " ".join(machine.text().split())

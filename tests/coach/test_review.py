"""The review, after games in which the player's moves are poor on purpose. No test depends on the engine's choices."""

import random
import re

import numpy as np
import pytest

from microgo64.machine.game import BinaryGame
from microgo64.machine.picture import BORDER
from microgo64.reference.board import BLACK, EMPTY, WHITE, parse_vertex, vertex
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules

SEED = 1  # the `booted` machine's game number
MISTAKE = re.compile(r"(\d)  Move (\d+), (\w+) +cost about ([\d.]+)")


def play(machine, turns, seed):
    """Play random legal moves against the computer."""
    game, chance = BinaryGame.attach(machine), random.Random(seed)
    for _ in range(turns):
        position = game.to_reference()
        point = chance.choice([point for point in range(81) if not position.refusal(point)])
        machine.type(f"{{{vertex(point, 9)}}}{{RETURN}}")


def estimates(machine, human, strength):
    """The player's lead at the start and at each of the computer's turns, asked of the engine afresh.

    Before a capture by the computer, it is at most the lead after it.
    """
    game = BinaryGame.attach(machine.copy())
    leads = {}
    length, stones = game.number, 0

    def lead():
        game.choose_move("quick" if game.turn == human else strength, SEED)
        return max(-63.5, min(63.5, game.engine_lead)) * (1 if human == BLACK else -1)

    for number in range(length + 1):
        game.goto(number)
        before, stones = stones, len(game.board.stones(human))
        if number == 0 or (game.turn != human and number < length):
            leads[number] = lead()
        elif stones < before:
            leads[number - 1] = min(leads[number - 1], lead())
    return leads


def costliest(machine, human, strength):
    """The number, move, cost and better move of the three costliest."""
    leads = estimates(machine, human, strength)
    costs = {number: leads[max(number - 2, 0)] - leads[number] for number in leads if number}
    game, found = BinaryGame.attach(machine.copy()), []
    for number in sorted(costs, key=lambda number: -costs[number])[:6]:
        game.goto(number - 1)
        played, better = game.record[number - 1].point, game.choose_move("normal", SEED)
        if costs[number] >= 1 and played != better:
            found.append((number, vertex(played, 9), costs[number], vertex(better, 9)))
        if len(found) == 3:
            break
    return found


def hand_over_to_two_people(machine):
    machine.press("C")
    machine.press("C")
    machine.run_until_idle()


def listed(machine):
    return [(int(number), move, float(cost)) for _, number, move, cost in MISTAKE.findall(machine.text())]


def panel(machine):
    return " ".join(" ".join(line[23:] for line in machine.lines()[:22]).split())


@pytest.fixture(scope="module")
def gentle(booted, fast_core):
    machine = booted.copy()
    machine.type("L{DOWN*3}{LEFT*2}")
    assert re.search("Strength +Gentle", machine.text())
    machine.type("L")
    return machine


@pytest.fixture(scope="module")
def lost(gentle):
    """Black has played badly, and resigned."""
    machine = gentle.copy()
    machine.type("4")
    play(machine, 10, seed=1)
    machine.type("XY")
    return machine


@pytest.fixture(scope="module")
def reviewing(lost):
    machine = lost.copy()
    machine.type("V")
    return machine


def test_the_three_costliest_moves_are_shown_with_better_ones(lost, reviewing):
    expected = costliest(lost, BLACK, "gentle")
    assert len(expected) == 3
    machine = reviewing.copy()
    assert listed(machine) == [mistake[:3] for mistake in expected]
    for number, played, cost, better in expected:
        machine.type("{FIRE}")
        assert f"Move {number} You, as Black, played {played}, at the cross. That cost about {cost:g}" in panel(machine)
        assert f"The computer prefers {better}" in panel(machine)
        assert BinaryGame.attach(machine).number == number - 1
        board = "".join(line[:22] for line in machine.lines()[:20])
        assert (board.count("!"), board.count("*")) == (1, better != "pass")
    machine.type("{JOYLEFT}")
    assert "Second costliest" in panel(machine)
    machine.type("{JOYRIGHT}{JOYRIGHT}")
    assert len(listed(machine)) == 3


def test_lost_stones_are_charged_to_the_move_that_allowed_the_capture(gentle):
    """Black's E4 is taken by move 14, and the estimate before that move does not see all that it costs."""
    machine, game = gentle.copy(), Game(9)
    moves = "C6 F4 A1 E6 F3 E3 E7 F7 F6 G6 F5 E5 E4 D4 G5 G4"
    for move in moves.split():
        game.play(parse_vertex(move, 9))
    machine.type("4")
    hand_over_to_two_people(machine)
    BinaryGame.attach(machine).load(game)
    expected = costliest(machine, BLACK, "quick")
    machine.type("V")
    assert listed(machine) == [mistake[:3] for mistake in expected]


def test_the_graph_passes_through_the_estimates(lost, reviewing):
    scale = int(re.match(r"\+(\d+)", reviewing.lines()[2])[1])
    leads, length = estimates(lost, BLACK, "gentle"), BinaryGame.attach(lost).number
    assert scale == 5 or scale / 2 < max(map(abs, leads.values()))
    pixels = np.array(reviewing.image())[BORDER + 16 : BORDER + 128, BORDER + 48 : BORDER + 304]
    for number, lead in leads.items():
        column = pixels[:, round(256 * number / length)]
        height = np.sum(column[:55] == 0) - np.sum(column[56:] == 1)
        assert height == pytest.approx(50 * lead / scale, abs=3)


def test_the_game_is_left_whole(lost, reviewing):
    machine = reviewing.copy()
    machine.type("{RETURN}AA")
    assert machine.text() == lost.text()
    assert machine.image().crop((0, 0, 200, 200)) == lost.image().crop((0, 0, 200, 200))
    assert BinaryGame.attach(machine).record == BinaryGame.attach(lost).record
    for game in machine, (twin := lost.copy()):
        game.type("U")
        play(game, 1, seed=2)
    assert machine.text() == twin.text()


def test_a_counted_game_keeps_its_count(gentle):
    machine = gentle.copy()
    machine.type("4")
    play(machine, 3, seed=3)
    hand_over_to_two_people(machine)
    machine.type("PPP")
    stone = min(BinaryGame.attach(machine).board.stones(WHITE))
    machine.type(f"{{{vertex(stone, 9)}}}{{RETURN}}T")
    counted = machine.text()
    assert "Game over" in counted
    machine.type("V")
    assert "your lead as Black" in machine.text()
    machine.type("A")
    assert machine.text() == counted


def test_undo_redo_and_another_line_leave_the_right_estimates(gentle):
    machine = gentle.copy()
    machine.type("5")
    play(machine, 7, seed=4)
    machine.type("UUUUY")
    play(machine, 2, seed=5)
    machine.type("UY")
    expected = costliest(machine, WHITE, "gentle")
    machine.type("V")
    assert "your lead as White" in machine.text()
    assert listed(machine) == [mistake[:3] for mistake in expected]


def test_moves_that_the_computer_never_saw_are_estimated_now(gentle):
    machine = gentle.copy()
    machine.type("4")
    play(machine, 4, seed=6)
    machine.type("UUUU")
    hand_over_to_two_people(machine)
    play(machine, 8, seed=7)
    expected = costliest(machine, BLACK, "quick")
    machine.type("V")
    assert listed(machine) == [mistake[:3] for mistake in expected]


def test_a_long_wild_game_is_reviewed_as_far_as_there_is_room(gentle):
    machine, game, chance = gentle.copy(), Game(9, Rules.FREE), random.Random(8)
    machine.type("4")
    hand_over_to_two_people(machine)
    while game.number < 270:
        game.play(chance.choice(sorted(game.board.stones(EMPTY))))
    BinaryGame.attach(machine).load(game)
    machine.type("V", limit=600_000_000)
    assert "move 250" in machine.text()
    assert all(number <= 250 for number, _, _ in listed(machine))
    machine.type("A")
    assert (BinaryGame.attach(machine).record, BinaryGame.attach(machine).board) == (game.record, game.board)


def test_a_key_breaks_off_the_search(lost):
    machine = lost.copy()
    machine.press("V")
    machine.run_until("engine_begin_move")
    machine.press("A")
    machine.run_until_idle(limit=1_000_000)
    assert machine.text() == lost.text()


def test_it_says_why_there_is_no_review(machine):
    machine.type("CC4V")
    assert "nothing to review yet" in machine.text() and "A B C D" in machine.text()
    BinaryGame.attach(machine).restart(14, 0)
    machine.type("V")
    assert "only on 5x5 to 13x13" in " ".join(machine.text().split())

"""A hint's reason: each rule on a diagram, and the binary against the reference."""

import random

import pytest

from microgo64.build import DISK, EASYFLASH
from microgo64.machine import coach
from microgo64.machine.game import BinaryGame
from microgo64.reference.board import BLACK, vertex
from microgo64.reference.coach import hints
from microgo64.reference.coach.beginner import View
from microgo64.reference.coach.reasons import Prospects, Reason, reason_for
from microgo64.reference.engine.judgement import SURE
from tests.coach.games import CAPTURED, played
from tests.coach.test_agreement import brawl
from tests.coach.test_beginner import points, position

# Black plays at *. Each has the points that the reason marks, and their owners with the move and without it, from
# 1 (Black's) to -1. The move's own point is Black's, and all others are open.
CASES = {
    Reason.CAPTURES: (". X .\nX O *\n. X .", "B2", 0, 0, "captures the marked stone,"),
    Reason.ESCAPES: (". O O .\nO X X *\n. O O .\n. . . .", "B3 C3", 1, -1, "from atari"),
    Reason.LADDER: (". . . . .\n. . . * .\n. . . O X\n. . X X .\n. . . . .", "D3", 1, 0, "in a ladder"),
    Reason.TRAPS: ("X * X X\nX O . .", "B1", 1, 0, "catches the marked stone,"),
    Reason.DOUBLE_ATARI: (". . X . .\n. X O * .\n. . . O X\n. . . X .\n. . . . .", "C4 D3", 0, 0, "Double atari"),
    Reason.KILLS: ("X X X X X\nO O O O X\n. * . O X", "A2 B2 C2 D2 D1", 1, -1, "kills the marked group"),
    Reason.SECOND_EYE: ("O O O O O\nX X X X O\n. * . X O", "A2 B2 C2 D2 D1", 1, -1, "second eye"),
    Reason.SAVES: (". O O . .\nO X X . *\n. . . . .", "B2 C2", 1, -1, "could otherwise kill"),
    Reason.CONNECTS: (". . O . .\nX X * X X\n. . O . .\n. . . . .", "A3 B3 D3 E3", 0, 0, "connects"),
    Reason.CUTS: (". . X . .\nO O * O O\n. . . . .\n. . . . .", "A3 B3 D3 E3", 0, 0, "It cuts"),
    Reason.CLOSES: ("X X X . O\n. . X . .\n. . * . .", "A1 B1 A2 B2", 1, 1, "closes the border"),
    Reason.ATARI: (". X .\nX O *\n. . .\n. . .", "B3", 0, 0, "Atari: it threatens"),
    Reason.ATTACKS: ("O . *\n. . .\n. . .", "A3", 0.2, -0.7, "attacks the marked stone"),
    Reason.DEFENDS: ("X . *\n. . .\n. . .", "A3", 0.9, 0.3, "defends your marked stone"),
    Reason.LARGEST: (". . *\n. . .\n. . .", "B3 C2 B2 D2", 0.6, -0.6, "largest point"),
    Reason.BUILDS: (". . *\n. . .\n. . .", "B3 C2 B2 D2", 0.9, 0.2, "makes territory"),
    Reason.REDUCES: (". . *\n. . .\n. . .", "B3 C2 B2 D2", 0, -0.9, "reduces"),
    Reason.STAKES_OUT: (". . *\n. . .\n. . .", "B3 C2 B2 D2", 0.5, -0.1, "stakes a claim"),
    Reason.UNKNOWN: (". . *\n. . .\n. . .", "", 0, 0, "cannot tell you why"),
}


@pytest.mark.parametrize("reason", Reason, ids=lambda reason: reason.name)
def test_each_reason_is_found_said_and_marked(coached, reason):
    diagram, marked, *shares, words = CASES[reason]
    (game, move), marked = position(diagram), points(marked)
    with_move, without = ([round(SURE * share) * (point in marked) for point in range(81)] for share in shares)
    with_move[move], wanted = SURE, reason == Reason.LARGEST
    view = View(game, move)
    found, spots = reason_for(view.sketch, view.point, Prospects.of(9, with_move, without), wanted)
    assert (found, set(map(view.to_game, spots))) == (reason, marked)

    machine = coached.machine
    machine.type("B")
    coached.set_up(game)
    machine.call("overlay_load", machine.symbols["OVERLAY_HINT"])
    for place, owners in enumerate((with_move, without)):  # the engine gives them for White, whose turn it then is
        start = machine.address("hint_owners") + place * machine.symbols["engine::MAX_POINTS"]
        machine.write(start, bytes(-owner % 256 for owner in owners))
    machine.poke("hinted", move)
    machine.poke("engine_move", move if wanted else 0)
    machine.call("hint_explain")
    assert coached.message.startswith(f"Hint: {vertex(move, 9)}.") and words in coached.message
    assert machine.peek("explainer::reason") == reason
    assert coached.showing("=%&") == marked


@pytest.mark.parametrize(("edition", "size", "games"), [(DISK, 7, 6), (DISK, 13, 1), (EASYFLASH, 9, 3)])
def test_the_binary_gives_the_references_reasons(fast_core, edition, size, games):
    chance = random.Random(size)
    for _ in range(games):
        game = brawl(size, int(size * size * chance.uniform(0.2, 0.5)), chance)
        move, remark = coach.hint(game, edition)
        assert (remark.kind, remark.marked) == hints.explain(game, move, edition)


def test_the_move_shows_first_and_return_plays_it_without_the_reason(coached, fast_core):
    machine = coached.machine
    coached.set_up(played(CAPTURED))
    machine.press("H")
    machine.run_until("engine_begin_glance")
    (move,) = coached.showing("*")
    assert coached.message.startswith(f"Hint: {vertex(move, 9)}.")
    machine.type("{RETURN}")
    if coached.game.number == 16:
        machine.type("{RETURN}")
    assert coached.game.board[move] == BLACK


def test_without_the_disk_a_hint_comes_with_no_reason(machine, fast_core):
    machine.type("CC4")
    BinaryGame.attach(machine).load(played(CAPTURED))
    machine.drive.connected = False
    machine.type("H")
    assert machine.lines()[22].strip().startswith("Hint:") and not machine.lines()[23].strip()

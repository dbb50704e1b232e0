"""The engine cannot be tricked: repetition, mirror Go, stones thrown in, and seki."""

import re

import pytest

from microgo64.gtp.commands import Engine
from microgo64.gtp.opponent import choose_move, proposed_dead
from microgo64.machine.game import BinaryGame
from microgo64.reference import engine
from microgo64.reference.board import BLACK, WHITE, parse_vertex, vertex
from microgo64.reference.engine.mirror import mirror_breakers
from microgo64.reference.engine.seki import in_seki
from microgo64.reference.game import Game
from microgo64.reference.rules import Rules, Status
from tools.benchmarks.tricks import mirror_until_broken

pytestmark = pytest.mark.usefixtures("fast_core")

SEKI = """
    . . O X . O X . .
    . . O X . O X . .
    . . O X X O X . .
    . . O O O X X . .
    . . . O X X . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . ."""
FINISHED_GAME = """
    E5 E7 E3 F6 D4 C6 G4 G5 C5 H4 B6 C7 G3 H3 B7 B8 H2 J2 A8 C8 G2 B5 H5 H6 B4 J5 A5 A7 J3 J4 A6 B9 H1 A9 J1 J3
    A7 D6 F4 D5 F5 E6 E4 pass"""
INVASION = "G8 H8 E8 D8 G7 J7 E9 H9 J9 D7 F7"


def both(game):
    binary = BinaryGame()
    binary.load(game)
    return game, binary


def agreed_move(game, strength="normal", seed=1):
    reference, binary = (choose_move(either, strength, seed) for either in both(game))
    cartridge = BinaryGame(edition="easyflash")
    cartridge.load(game)
    assert reference == binary
    assert cartridge.choose_move(strength, seed) == choose_move(game, strength, seed, edition="easyflash")
    return reference


@pytest.mark.parametrize(("rules", "rounds"), [(Rules.JAPANESE, 2), (Rules.AGA, 1)])
def test_it_gives_up_a_vital_ko_rather_than_repeat_the_position(rules, rounds):
    diagram = """
        X . X O . O .
        X X X X O O O
        O O O O X X X
        . O . O X . X
        O . O O X X .
        . . . O X . X
        . . . O X X ."""
    game = Game.from_diagram(diagram, rules, BLACK)
    for _ in range(rounds):
        assert vertex(agreed_move(game), 7) == "E7"
        game.play_all("b E7", "w pass", "b pass")
        game.follow(parse_vertex("D7", 7), WHITE)
        game.play_all("b pass", "w pass")
    assert vertex(agreed_move(game), 7) != "E7"


@pytest.mark.parametrize(("size", "computer"), [(9, WHITE), (9, BLACK), (7, WHITE), (8, BLACK)])
def test_it_breaks_a_mirror(size, computer):
    game = BinaryGame(size, Rules.MICROGO)
    assert mirror_until_broken(game, "quick", 20, computer)
    replayed = Game(size, Rules.MICROGO)
    for move in game.moves:
        if move.colour == computer and mirror_breakers(engine.position_of(replayed)):
            assert engine.choose_move(replayed, "quick", 20) == move.point
        replayed.play(move.point)


def test_a_stone_thrown_into_its_territory_is_answered_there():
    game = Game(9, Rules.MICROGO)
    game.play_all(*FINISHED_GAME.split(), "F8")
    for invasion in INVASION.split():
        answer = agreed_move(game)
        if game.number == 45:
            assert vertex(answer, 9)[1] in "789"
        game.play(answer)
        point = parse_vertex(invasion, 9)
        game.play(None if game.refusal(point) else point)
        if game.status is not Status.PLAYING:
            break
    assert parse_vertex("E7", 9) in game.board.stones(WHITE) - engine.dead_stones(game)


@pytest.mark.parametrize("turn", [BLACK, WHITE])
def test_a_seki_is_left_alone_and_counted_as_one(turn):
    game = Game.from_diagram(SEKI, Rules.JAPANESE, turn)
    game.komi = 0
    for either in both(game):
        assert either.count(proposed_dead(either)).result == "B+4"
    for strength in "gentle", "normal":
        assert vertex(agreed_move(game, strength), 9) not in ("E9", "E8")


@pytest.mark.parametrize(
    ("top", "seki"),
    [
        ([". X X X . O X", "O O O O O O X"], True),  # filling makes a straight four
        ([". X X . O X .", "O O O O O X ."], False),  # three stones are a nakade
        (["X X . O X . .", "X O O O X . .", ". O X X X . .", "O O X . . . ."], False),  # bent four in the corner
    ],
)
def test_which_shapes_are_seki(top, seki):
    rows = [*top, "X X X X X X X", *[". . . . . . ."] * (6 - len(top))]
    game = Game.from_diagram("\n".join(rows), Rules.JAPANESE)
    position = engine.position_of(game)
    assert in_seki(position.board(), position.grid.cells[position.stones.index(WHITE)], set()) == seki
    reference, binary = map(proposed_dead, both(game))
    assert reference == binary


def answers(commands, **options):
    """The last command's answer, which the binary and the reference must share."""
    binary, reference = (
        list(Engine(kind, "quick", seed=1, **options).serve(commands))[-1].strip() for kind in (BinaryGame, Game)
    )
    assert binary == reference
    return binary


def test_genmove_resigns_only_if_it_may():
    walls = [f"play b {column}{row}" for column in "ABCDEFGHJ" for row in range(1, 10) if column in "BEH" or row == 5]
    assert answers([*walls, "genmove w"], resign=True) == "= resign"
    assert answers([*walls, "genmove w"]) != "= resign"
    assert answers(["fixed_handicap 9", "genmove w"], resign=True) != "= resign"


def test_a_lesser_hopelessness_takes_three_moves():
    moves = FINISHED_GAME.split()[:-1]
    even = Game(9, Rules.MICROGO)
    even.play_all(*moves, "pass")
    thought = engine.think(even, "quick", 1)
    komi = thought.lead + thought.unsettled + 3 * 9  # between the two rows that are hopeless and the four that end it
    game = [f"komi {komi}", *(f"play {'bw'[number % 2]} {move}" for number, move in enumerate(moves)), "play w pass"]
    rounds = [answers([*game, *["genmove b", "play w pass"] * more, "genmove b"], resign=True) for more in range(3)]
    assert [answer == "= resign" for answer in rounds] == [False, False, True]


def test_estimate_score_is_spelt_as_gnu_go_does():
    game = [f"play {'bw'[number % 2]} {move}" for number, move in enumerate(FINISHED_GAME.split())]
    found = re.fullmatch(r"= W\+(.*) \(upper bound: (.*), lower bound: (.*)\)", answers([*game, "estimate_score"]))
    lead, upper, lower = map(float, found.groups())
    assert lower <= lead <= upper and abs(lead - 6.5) < 4
    assert answers(["boardsize 19", "estimate_score"]) == "= W+6.5 (upper bound: 6.5, lower bound: 6.5)"

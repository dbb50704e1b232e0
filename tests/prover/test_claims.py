"""Goals and claims on shapes whose truth every Go player knows."""

import pytest

from microgo64.reference.prover import Position, ProofError, check_claim, parse_goal


def corner(rows):
    """The bottom left of a 9x9 board, with the rows separated by spaces."""
    rows = [row.ljust(9, ".") for row in rows.split()]
    return Position.from_diagram("\n".join(["." * 9] * (9 - len(rows)) + rows))


LADDER = "....X ...XO .....X . . ."
BROKEN_LADDER = "....X ...XO .....X . .O ."
SEKI = ".OOXXX .OXOOXX .OX.OXX .OX.OXX"
KO = "...XO ..XO.O ...XO . ."
SETTLED = " ".join(["...XO"] * 7) + " .O.XO ...XO"


@pytest.mark.parametrize(
    ("rows", "true", "false"),
    [
        ("XXXX OOOX ..OX", "dead A2", "unsettled A2"),
        ("XXXXX OOOOX ...OX", "unsettled A2", "alive A2"),
        ("XXXXXX OOOOOX ....OX", "alive A2", "can kill A2 ko"),
        ("XXXX OOOX ..OX ..OX", "dead A3", "can live A3 ko"),
        ("XXXX OOOXX .OOOX ...OX", "ko A3", "can kill A3"),  # bent four in the corner
        ("XXXXX OOOOXX OOO.XX .O.OXX", "can kill A2", "alive A2"),
        ("XXXXXX OOOXXX .O.OXX", "dead A2", "ko A2"),  # a false eye in the shape of a ko is no ko for life
        (LADDER, "after b F5: caught E5", "after b F5: can escape E5 ladder"),
        (BROKEN_LADDER, "after b F5: can escape E5 ladder", "after b E4: can escape E5 ladder"),
        (LADDER, "can capture E5 ladder", "can capture E5 ladder in 3"),
        ("XXX OOXOO ..OO", "can capture A2 in 2", "safe A2"),  # snapback
        ("OOOXXX O.XO.X O.XO.X", "can race C1 D1", "seki C1 D1"),
        (SEKI, "seki C1 E1", "can race C1 E1"),
        ("XXXXX OOOOX .X.OX", "dead A2", "seki B1 A2"),
        ("..XX . ..XX . .", "connected C3 C5", "can cut C3 C5"),
        ("...O ..X.X ...O . .", "can cut C4 E4", "connected C4 E4"),
        (KO, "after b E4: retake w D4", "after b E4 w A9 b A8: illegal w D4"),
        (KO, "captures b E4 1", "suicide b E4"),
        (KO, "can capture D4 in 1", "liberties D4 2"),
        ("X .X", "suicide w A1", "suicide b A1"),
        ("XX .X", "eye A1", "false-eye A1"),
        ("XO .X", "false-eye A1", "eye A1"),
        ("XX X.X", "chain A1 B2", "chain A1 C1"),
        ("XX X.X", "stones A1 3", "apart A1 B2"),
        (SETTLED, "territory b 27 dead B2", "territory w 35 dead B2"),
        (SETTLED, "result W+14.5 dead B2 komi 6.5", "result W+8"),
    ],
)
def test_claims(rows, true, false):
    assert check_claim(true, corner(rows))
    assert not check_claim(false, corner(rows))


@pytest.mark.parametrize(
    ("rows", "goal", "moves"),
    [
        ("XXXXX OOOOX ...OX", "kill A2", "B1"),
        ("XXXXX OOOOX ...OX ...OX", "kill A3", "B2"),
        ("XXXXX OOOOX ...OX ...OX", "kill A3 ko", "A2 B1 B2"),
        ("XXXXXX OOOOOX ....OX", "threaten kill A2", "B1 C1"),
        ("...X ..XO . .", "atari D3", "D2 E3"),
        ("..XX .XO..O .X...O ....OO ..OO .", "capture C5", "D4"),
        (".OOXXX OOXOOXX O.X.O.X OOXXOXX", "race C1 E1", "F2"),
        (" ".join(["...XO"] * 8) + " ....O", "best area C1-D1 C2", "D1"),
    ],
)
def test_right_moves(rows, goal, moves):
    task = parse_goal(goal, corner(rows))
    assert sorted(map(task.start.grid.vertex, task.right_moves(task.start))) == sorted(moves.split())


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ("", "not a claim"),
        ("pretty E5", "not a claim"),
        ("can tickle E5", "not a goal"),
        ("can capture", "not a goal"),
        ("dead A1", "no stone at A1"),
        ("atari Z9", "not a point"),
        ("liberties E5 many", "expected a number"),
        ("can capture E5 D5", "one colour"),
        ("can race D5 E6", "a black chain and a white one"),
        ("legal green A1", "expected b or w"),
        ("after b E5: atari E5", "B E5 is illegal"),
        ("can best area A1", "neither in the area"),
        ("result 0 komi lots", "not a komi"),
    ],
)
def test_a_malformed_claim_says_why(claim, cause):
    with pytest.raises(ProofError, match=cause):
        check_claim(claim, corner(LADDER))


def test_a_search_that_is_too_big_is_an_error_and_not_a_verdict():
    goal = parse_goal("capture E5", corner(LADDER))
    goal.search.most_positions = 5
    with pytest.raises(ProofError, match="too big"):
        goal.holds(goal.start)

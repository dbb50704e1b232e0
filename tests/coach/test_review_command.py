"""`review FILE`, whose copy is read back with sgfmill."""

import pytest
from sgfmill import boards, sgf

from microgo64.build import DISK
from microgo64.reference.board import BLACK
from microgo64.reference.coach.costs import Analysis
from tests.coach.games import played

MOVES = ";B[cc];W[cb];B[aa]C[my idea \\] 妙手]TR[bb](;W[bb];B[ee];W[dc]XY[kept])(;W[dd]C[aside])"
GAME = f"(;GM[1]SZ[5]KM[0.5]PB[José]{MOVES})"


@pytest.fixture
def review(cli, tmp_path, fast_core):
    def run(data, *options):
        (tmp_path / "game.sgf").write_bytes(data)
        return cli("review", tmp_path / "game.sgf", "--edition", DISK, *options)

    return run


def read(path):
    return sgf.Sgf_game.from_bytes(path.read_bytes())


def moves(game):
    return [node.get_move() for node in game.get_main_sequence() if node.get_move()[0]]


def play_out(node, board):
    """Every line must be legal."""
    colour, point = node.get_move()
    if point:
        board.play(*point, colour)
    for child in node:
        play_out(child, board.copy())


def test_the_copy_keeps_the_game_and_gains_the_review(review, tmp_path):
    result = review(GAME.encode(), "--colour", "black")
    assert result.exit_code == 0 and (tmp_path / "game.sgf").read_text("utf-8") == GAME
    copy = read(tmp_path / "game-review.sgf")
    line = copy.get_main_sequence()
    assert moves(copy) == moves(sgf.Sgf_game.from_string(GAME))
    assert (copy.root.get("PB"), line[6].get_raw("XY"), line[3][1].get("C")) == ("José", b"kept", "aside")
    assert line[3].get("C").startswith("my idea ] 妙手\n\nMicroGo 64: Move 3, Black A5, cost about")
    assert line[3].get("TR") == {(3, 1)} and line[2].has_property("V")
    play_out(copy.root, boards.Board(5))

    mistakes = Analysis(played("C3 C4 A5 B4 E1 D3", 5), BLACK).mistakes()
    assert len(result.stdout.splitlines()) == len(mistakes) + 1
    for mistake in mistakes:
        node = line[mistake.number]
        assert node.get("BM") == 1 and f"cost about {mistake.cost:g} points" in node.get("C")
        for start, expected in (node.parent, mistake.better), (node, mistake.played[1:]):
            for point in expected:
                place = None if point is None else (4 - point // 5, point % 5)
                (start,) = (child for child in start if child.get_move()[0] and child.get_move()[1] == place)


@pytest.mark.parametrize(
    "data",
    [
        GAME.replace("PB[José]", "CA[GBK]").encode("gbk"),
        GAME.encode("utf-16"),
        b"(;SZ[5]B[cc];W[cb];B[aa])",
        b"(;SZ[5];B[CC];W[CB];B[AA])",
        b"(;SZ[5];B[cc];B[bb];W[aa];B[ee];W[];B[])",
        b"Dear all, (;SZ[5];B[cc];W[cb];B[aa]",
    ],
    ids=["gbk", "utf-16", "a move in the root", "capitals", "two moves in a row", "cut short"],
)
def test_files_as_people_save_them(review, cli, tmp_path, data):
    assert review(data, "--colour", "black", "-o", tmp_path / "out.sgf").exit_code == 0
    copy = read(tmp_path / "out.sgf")
    assert moves(copy)[0] == ("b", (2, 2))
    assert {node.get_move()[0] for node in copy.get_main_sequence() if node.has_property("BM")} == {"b"}
    assert ("妙手" in (tmp_path / "out.sgf").read_text("utf-8")) == (len(data) > 60)
    assert cli("score", tmp_path / "out.sgf").stdout == cli("score", tmp_path / "game.sgf").stdout
    play_out(copy.root, boards.Board(5))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"(;SZ[19];B[cc];W[dd])", "5x5 to 13x13"),
        (b"(;SZ[9];B[cc])", "fewer than two moves"),
        (b"(;SZ[9];B[cc];W[cc])", "move 2 at C7"),
        (b"hello", "game.sgf"),
    ],
)
def test_what_cannot_be_reviewed_is_refused(review, tmp_path, data, words):
    result = review(data)
    assert result.exit_code == 1 and words in result.stderr
    assert [path.name for path in tmp_path.glob("*.sgf")] == ["game.sgf"]


def test_no_file_is_written_over_unasked(review, tmp_path):
    (tmp_path / "game-review.sgf").write_text("mine")
    assert "--replace" in review(GAME.encode()).stderr
    assert "the input itself" in review(GAME.encode(), "-o", tmp_path / "game.sgf", "--replace").stderr
    assert (tmp_path / "game-review.sgf").read_text() == "mine"
    assert "White" in review(GAME.encode(), "--replace").stdout
    assert moves(read(tmp_path / "game-review.sgf"))

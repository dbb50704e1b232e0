import pytest
from PIL import Image


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "game.sgf"
    path.write_text("(;SZ[13]KM[650]PB[碁];B[aa];W[mm]C[碁 \x1b[2J];B[bb];W[aa])", encoding="utf-8")
    return path


def test_any_move_as_text_and_picture(cli, game, tmp_path):
    result = cli("show", game, "--move", 2, "--png", tmp_path / "move.png")
    assert result.exit_code == 0
    assert "KM[650] was taken as komi 6.5" in result.stderr
    assert "Move 2 O N1" in " ".join(result.stdout.split())
    assert result.stdout.endswith("碁 ?[2J\n")
    assert Image.open(tmp_path / "move.png").width >= 320


def test_an_impossible_move_is_named(cli, game):
    result = cli("show", game)
    assert (result.exit_code, "Move 4: occupied" in result.stdout) == (0, True)
    assert cli("show", game, "--move", 4).exit_code == 1


def test_a_move_past_the_end(cli, game):
    result = cli("show", game, "--move", 5)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "the game has 4" in result.stderr


def test_marks_and_variations_are_shown(cli, tmp_path):
    (path := tmp_path / "marked.sgf").write_text("(;SZ[9];B[ee]LB[aa:Q](;W[cc])(;W[gg]))")
    screen = cli("show", path, "--move", 1).stdout
    assert "9Q" in screen and "Next: 1 2" in screen


def test_a_range_of_moves_as_numbered_diagrams(cli, tmp_path, fast_core, long_game):
    (path := tmp_path / "long.sgf").write_bytes(long_game)
    result = cli("show", path, "--from", 11, "--move", 130, "--png", tmp_path / "figure.png")
    assert result.exit_code == 0 and "Moves 11 to 110" in result.stdout and "Moves 111 to 130" in result.stdout
    assert sorted(picture.name for picture in tmp_path.glob("*.png")) == ["figure-2.png", "figure.png"]
    assert "is after move 5" in cli("show", path, "--from", 6, "--move", 5).stderr

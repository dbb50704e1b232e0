import pytest

from microgo64.comparison import Comparison, Difference
from microgo64.machine.game import BinaryGame


@pytest.mark.parametrize(("size", "seed"), [(2, 1), (3, 2), (4, 3), (5, 4), (9, 5), (13, 6)])
def test_random_games_agree_on_py65(size, seed):
    comparison = Comparison(BinaryGame(core="py65"))
    comparison.random_game(size, seed)
    assert comparison.totals["moves"] >= size**2 // 2


def test_random_games_agree_on_every_size(cli, fast_core):
    result = cli("compare", "--games", 36, "--moves", 0, "--seed", 1)
    assert (result.exit_code, "agree: 36 games" in result.stdout) == (0, True), result.output


def test_the_engines_agree(cli, fast_core):
    result = cli("compare", "--games", 0, "--moves", 3, "--seed", 1)
    assert (result.exit_code, "3 engine moves" in result.stdout) == (0, True), result.output


def test_one_changed_byte_of_the_rules_is_reported(cli, monkeypatch):
    game = BinaryGame()
    take = game.machine.address("go_capture_list::take")
    assert game.machine.read(take, 2) == b"\xa9\x00"  # lda #GO_EMPTY
    game.machine.poke(take + 1, 1)
    monkeypatch.setattr("microgo64.commands.compare.BinaryGame", lambda **_: game)
    result = cli("compare", "--games", 4, "--moves", 0, "--seed", 1)
    assert result.exit_code == 1
    assert "differs\nreference:" in result.stdout
    assert "   A B" in result.stdout


def test_one_changed_byte_of_the_counting_is_reported():
    game = BinaryGame()
    game.machine.poke("go_count_point", 0x60)  # rts
    with pytest.raises(Difference, match="the count differs"):
        Comparison(game).random_game(4, 1)


def test_both_stop_at_an_illegal_move(cli, tmp_path):
    path = tmp_path / "game.sgf"
    path.write_text("(;SZ[5];B[aa];W[bb];B[bb];W[cc])")
    result = cli("compare", path)
    assert (result.exit_code, "both refuse move 3: occupied" in result.stdout) == (0, True)


def test_a_bad_file_is_named(cli, tmp_path):
    path = tmp_path / "letter.sgf"
    path.write_text("Dear Sir")
    for file in (path, tmp_path / "missing.sgf"):
        result = cli("compare", file)
        assert (result.exit_code, file.name in result.stderr) == (1, True)

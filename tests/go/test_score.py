import pytest

POSITION = "SZ[7]KM[0.5]AB[ca:cg][fd]AW[da:dg][ad]"


@pytest.fixture
def score(cli, tmp_path):
    def run(text, *options):
        (tmp_path / "game.sgf").write_text(text)
        return cli("score", tmp_path / "game.sgf", *options)

    return run


def test_dead_stones_come_from_the_marks(score):
    lines = score(f"(;{POSITION}TB[aa:bg])").stdout.splitlines()
    assert lines[:3] == [
        "B+14.5",
        "Black: 14 territory + 1 prisoners = 15",
        "White: 0 territory + 0 prisoners + 0.5 komi = 0.5",
    ]
    assert "Dead stones, marked in the file: A4" in lines
    assert " 4 o b X O . X ." in lines


def test_without_marks_they_are_proposed(score):
    assert score(f"(;{POSITION})").stdout.startswith("W+7.5\n")


def test_the_option_overrides_the_rules_of_the_file(score):
    game = f"(;{POSITION}RU[Chinese]HA[2]TB[ad]TW[fd])"
    assert score(game).stdout.startswith("W+9.5\n")
    assert score(game, "--rules", "Japanese").stdout.startswith("W+7.5\n")
    assert "Rules: Microgo" in score(game, "--rules", "microgo").stdout


def test_an_illegal_move_is_named(score):
    result = score("(;SZ[5];B[aa];W[aa])")
    assert (result.exit_code, result.stdout, "move 2 at A5: occupied" in result.stderr) == (1, "", True)

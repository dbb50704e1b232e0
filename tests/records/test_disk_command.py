import pytest

from microgo64.build.d64 import Disk

GAME = b"(;SZ[9]PB[Ann]PW[Bo\x1b[2J]RE[B+R];B[ee];W[cc])"


@pytest.fixture
def image(tmp_path, program):
    path = tmp_path / "go.d64"
    path.write_bytes(program.disk)
    return path


@pytest.fixture
def sgf(tmp_path):
    def write(name, data=GAME):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return write


def test_add_list_extract(cli, image, sgf, tmp_path):
    assert "-> FINALE 2024.SGF" in cli("disk", "add", image, sgf("Finále_2024.sgf")).output
    listing = cli("disk", "list", image).output.splitlines()
    assert listing[0] == "FINALE 2024.SGF    1 blocks  9x9, 2 moves, Ann v Bo?[2J, B+R"
    assert len(listing) == 2
    assert cli("disk", "extract", image, "finale 2024", "-o", tmp_path / "out").exit_code == 0
    assert (tmp_path / "out" / "finale 2024.sgf").read_bytes() == GAME


def test_add_says_what_it_converted(cli, image, sgf):
    output = cli("disk", "add", image, sgf("fox.sgf", "(;KM[650]PB[碁];B[aa])".encode("utf-16"))).output
    assert "komi 650 is now written KM[6.5]" in output
    assert "was utf-16 and is now UTF-8" in output
    assert Disk(image.read_bytes()).read(b"FOX.SGF") == "(;CA[UTF-8]KM[6.5]PB[碁];B[aa])".encode()


def test_add_replaces_only_when_asked(cli, image, sgf):
    cli("disk", "add", image, sgf("a.sgf"))
    assert "already" in cli("disk", "add", image, sgf("a.sgf")).output
    assert "-> A 2.SGF" in cli("disk", "add", image, sgf("a.sgf", b"(;SZ[5])")).output
    assert Disk(image.read_bytes()).read(b"A.SGF") == GAME
    cli("disk", "add", image, "--replace", sgf("a.sgf", b"(;SZ[7])"))
    assert Disk(image.read_bytes()).read(b"A.SGF") == b"(;SZ[7])"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"(;SZ[21])", "21x21"), (b"(;C[" + b"x" * 200_000 + b"])", "disk is full")],
    ids=["size", "full"],
)
def test_a_refused_file_changes_nothing(cli, image, sgf, data, cause):
    before = image.read_bytes()
    result = cli("disk", "add", image, sgf("good.sgf"), sgf("bad.sgf", data))
    assert (result.exit_code, image.read_bytes()) == (1, before)
    assert cause in result.output


def test_extract_keeps_names_inside_the_folder_and_files_that_are_there(cli, image, tmp_path):
    disk = Disk(image.read_bytes())
    for name in b"../UP.SGF", b"..\x93UP.SGF", b"CON":
        disk.add(name, GAME, "PRG")
    image.write_bytes(bytes(disk))
    out = tmp_path / "out"
    assert cli("disk", "extract", image, "-o", out).exit_code == 0
    assert sorted(path.name for path in out.iterdir()) == ["_._up.sgf", "_._up_.sgf", "_con.sgf"]
    (out / "_con.sgf").write_text("mine")
    assert "--replace" in cli("disk", "extract", image, "-o", out).output
    assert (out / "_con.sgf").read_text() == "mine"


def test_bad_images_and_names(cli, image, sgf, tmp_path):
    for arguments, cause in [
        (("list", tmp_path / "none.d64"), "No such file"),
        (("list", sgf("a.sgf")), "not a 35-track"),
        (("extract", image, "nothing"), "no game called nothing"),
        (("extract", image), "holds no games"),
    ]:
        result = cli("disk", *arguments)
        assert result.exit_code == 1
        assert cause in result.output


def test_build_keeps_the_players_games(cli, sgf, tmp_path):
    cli("build", "-o", tmp_path)
    cli("disk", "add", tmp_path / "microgo64.d64", sgf("mine.sgf"))
    assert cli("build", "-o", tmp_path).exit_code == 0
    assert Disk((tmp_path / "microgo64.d64").read_bytes()).read(b"MINE.SGF") == GAME

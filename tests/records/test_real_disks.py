"""Disk images as they come from real drives and from other tools, and names that clash."""

import subprocess

import pytest

from microgo64.build.d64 import IMAGE_SIZE, Disk
from microgo64.sgf import read_sgf

A, B, NEW = b"(;SZ[9]PB[Ann];B[aa])", b"(;SZ[9]PB[Bo];B[bb])", b"(;SZ[9];B[cc])"
DIRECTORY, FIRST_BLOCK = 0x16600, 0x15000  # A.SGF lies in block 17/0, which is number 336


@pytest.fixture
def disk(cli, tmp_path, monkeypatch):
    """Runs a `disk` command on x.d64, which holds A.SGF and B.SGF until a test changes it."""
    monkeypatch.chdir(tmp_path)
    made = Disk.blank()
    made.add(b"A.SGF", A)
    made.add(b"B.SGF", B)
    path = tmp_path / "x.d64"
    path.write_bytes(bytes(made))
    (tmp_path / "new.sgf").write_bytes(NEW)

    def run(command, *arguments):
        return cli("disk", command, path, *arguments)

    def patch(offset, data):
        image = bytearray(path.read_bytes())
        image[offset : offset + len(data)] = data
        path.write_bytes(image)

    def extracted():
        assert run("extract", "-o", "out", "--replace").exit_code == 0
        return {file.name: file.read_bytes() for file in (tmp_path / "out").iterdir()}

    run.path, run.patch, run.extracted = path, patch, extracted
    return run


@pytest.mark.parametrize(
    "names",
    [
        ("tournament-round1.sgf", "tournament-round2.sgf"),
        ("本因坊.sgf", "名人.sgf"),
        ("game.sgf", "名人.sgf"),
        ("rene.sgf", "rené.sgf"),
        ("a b.sgf", "a_b.sgf"),
        ("c.sgf", "c.txt"),
    ],
)
def test_a_name_that_was_cut_or_cleaned_replaces_nothing(disk, tmp_path, names):
    games = [b"(;SZ[5])", b"(;SZ[7])"]
    for name, game in zip(names, games, strict=True):
        (tmp_path / name).write_bytes(game)
        output = disk("add", "--replace", name).output
    assert "may be another game" in output
    assert sorted(disk.extracted().values()) == sorted([A, B, *games])


def test_two_files_of_one_name_both_come_out(disk):
    disk.patch(DIRECTORY + 0x25, b"A")
    assert "Ann" in disk("list").output and "Bo" in disk("list").output
    assert disk("extract", "a").output.count("->") == 2
    assert disk.extracted() == {"a.sgf": A, "a_.sgf": B}


def test_a_block_with_a_read_error_is_reported_and_never_used(disk):
    disk.patch(IMAGE_SIZE, bytes([1] * 336 + [5] * 21 + [1] * 326))
    assert disk("list").output.count("read error") == disk("extract").output.count("read error") == 2
    assert disk("add", "new.sgf").exit_code == 0
    assert [file.unreadable for file in Disk(disk.path.read_bytes()).contents()] == [[(17, 0)], [(17, 1)], []]


def test_a_read_error_in_the_directory_is_reported(disk):
    disk.patch(IMAGE_SIZE, bytes([0] * 358 + [5] + [0] * 324))
    assert "in the directory, block 18/1" in disk("list").output


@pytest.mark.parametrize("link", [(17, 0), (36, 0), (17, 21)])
def test_a_damaged_file_blocks_no_other(disk, link):
    disk.patch(FIRST_BLOCK, bytes(link))
    assert "A.SGF has a bad link" in disk("list").output
    assert "A.SGF has a bad link" in disk("extract", "-o", "out").output
    assert disk("extract", "a").exit_code == 1
    assert disk("add", "new.sgf").exit_code == 0
    assert disk.extracted() == {"b.sgf": B, "new.sgf": NEW}


def test_deleting_a_file_frees_no_block_of_another(disk):
    disk.patch(FIRST_BLOCK, bytes([17, 1]))
    image = Disk(disk.path.read_bytes())
    image.delete(b"A.SGF")
    assert (image.blocks_free, image.read(b"B.SGF")) == (663, B)


def test_a_damaged_directory_is_read_as_far_as_it_goes_and_not_written(disk):
    disk.patch(DIRECTORY, bytes([18, 1]))
    before = disk.path.read_bytes()
    assert "files may be missing" in disk("list").output
    assert disk.extracted() == {"a.sgf": A, "b.sgf": B}
    assert (disk("add", "new.sgf").exit_code, disk.path.read_bytes()) == (1, before)


def test_a_directory_that_runs_into_a_game_is_not_written(disk):
    disk.patch(DIRECTORY, bytes([17, 0]))
    before = disk.path.read_bytes()
    assert "runs into a file" in disk("add", "new.sgf").output
    assert disk.path.read_bytes() == before


@pytest.mark.parametrize("head", [b"\x82\0\0", b"\x81\x12\0", b"\xc3\x12\x01", b"\x80\0\0"])
def test_directory_art_is_passed_over_and_kept(disk, head):
    art = head + b"-" * 16
    disk.patch(DIRECTORY + 0x42, art)
    assert len(disk("list").output.splitlines()) == 3
    assert disk("add", "new.sgf").exit_code == 0
    assert disk.extracted() == {"a.sgf": A, "b.sgf": B, "new.sgf": NEW}
    assert art in disk.path.read_bytes()


@pytest.mark.parametrize(("blocks", "codes"), [(768, False), (768, True), (802, False), (802, True)])
def test_extra_tracks_are_kept(disk, blocks, codes):
    tail = b"\x55" * (blocks * 256 - IMAGE_SIZE) + b"\x01" * blocks * codes
    disk.patch(IMAGE_SIZE, tail)
    assert disk("add", "new.sgf").exit_code == 0
    assert disk.extracted() == {"a.sgf": A, "b.sgf": B, "new.sgf": NEW}
    assert disk.path.read_bytes()[IMAGE_SIZE:] == tail


def test_a_game_on_track_38_is_read_and_replaced(disk, need):
    disk.path.unlink()
    subprocess.check_output([need("cc1541"), "-4", "-r", "38", "-f", "new.sgf", "-w", "new.sgf", disk.path])
    assert disk.extracted() == {"new.sgf": NEW}
    image = Disk(disk.path.read_bytes())
    name = image.name
    image.delete(b"NEW.SGF")
    assert image.name == name  # it lies where the map of track 38 would


@pytest.mark.parametrize(
    "arguments", [("list", "a\033[31mb"), ("list", "x.d64", "\033c"), ("extract", "x.d64", "-o", "\033c")]
)
def test_no_name_steers_the_terminal(disk, cli, arguments):
    output = cli("disk", *arguments).output
    assert "\033" not in output and "?" in output


def test_every_game_of_a_collection_gets_a_file(disk, tmp_path):
    games = "(;CA[gbk]SZ[9]PB[古力]C[a [b] :) (];B[cc](;W[aa])(;W[bb]))\n(;SZ[21])(;SZ[9]PB[常昊];B[gg];W[ee])"
    (tmp_path / "set.sgf").write_bytes(games.encode("gbk"))
    output = disk("add", "set.sgf").output
    assert "holds 3 games" in output and "game 2 was left out: the board is 21x21" in output
    files = disk.extracted()
    assert b"(;W[bb])" in files["set.sgf"] and read_sgf(files["set.sgf"]).black_name == "古力"
    third = read_sgf(files["set 3.sgf"])
    assert (third.black_name, third.moves, third.warnings) == ("常昊", [("b", (6, 6)), ("w", (4, 4))], [])
    assert disk("add", "set.sgf").output.count("already") == 2


def test_games_are_chosen_from_a_collection_too_large_for_a_disk(disk, tmp_path):
    (tmp_path / "set.sgf").write_text("".join(f"(;SZ[9]PB[{number}])" for number in range(1, 901)))
    assert "--games 1-50" in disk("add", "set.sgf").output
    assert "holds only 900" in disk("add", "set.sgf", "--games", 901).output
    assert disk("add", "set.sgf", "--games", "5-2").exit_code == 2
    assert disk("add", "set.sgf", "--games", "899-999").exit_code == 0
    assert [read_sgf(game).black_name for name, game in sorted(disk.extracted().items())[2:]] == ["899", "900"]

"""Trees on their way between the desktop and the C64: `disk add`, `disk extract`, `show --sgf` and `play GAME`."""

import random
import sys

import pytest

from microgo64.build import build
from microgo64.build.d64 import Disk
from microgo64.emulator import launcher
from microgo64.machine import keys, records
from microgo64.machine.personal import add_game, personal_disk
from microgo64.reference import tree
from microgo64.sgf import read_sgf
from microgo64.sgf.trees import read_trees, room_to_read, write_tree
from tests.tree.games import commented, facts
from tools.benchmarks.round_trip import outlines

GAME = b"(;SZ[9]PB[Ann]XY[kept];B[ee]C[Good.](;W[cc]TR[ee];B[dc])(;W[gg]LB[aa:A];AB[aa]AE[ee]))"


@pytest.fixture
def image(tmp_path):
    path = tmp_path / "go.d64"
    path.write_bytes(bytes(Disk.blank()))
    return path


@pytest.fixture
def sgf(tmp_path):
    def write(data=GAME, name="game.sgf"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return write


def files_on(image):
    return {file.entry.name.decode(): file.data for file in Disk(image.read_bytes()).contents()}


def test_a_tree_goes_to_the_disk_through_the_c64_and_back(cli, image, sgf, tmp_path, new_machine, program):
    cli("disk", "add", image, sgf())
    machine = new_machine(program.cartridge, disk=image.read_bytes())
    machine.type(records.keys_to_open(b"GAME.SGF") + "AS{DEL*12}COPY{RETURN}")
    image.write_bytes(machine.drive.image)
    cli("disk", "extract", image, "-o", tmp_path / "out")
    assert (tmp_path / "out" / "game.sgf").read_bytes() == GAME
    assert outlines((tmp_path / "out" / "copy.sgf").read_bytes()) == outlines(GAME)


def test_a_game_that_is_too_large_is_split_into_parts_that_open_whole(fast_core, cli, image, sgf, binary):
    root = commented(45_000)
    output = cli("disk", "add", image, sgf(write_tree(root))).output
    assert "-> GAME-1.SGF, GAME-2.SGF, GAME-3.SGF, GAME-4.SGF" in output and "split in 4" in output
    held = set()
    for data in files_on(image).values():
        assert binary.open(data) == []
        assert read_sgf(data).moves == read_sgf(write_tree(root)).moves
        assert not binary.named("put", "GC", b"There is room for a remark. " * 20).carry
        held |= facts(read_trees(data)[0])
    assert held == facts(root)
    assert "already" in cli("disk", "add", image, sgf(write_tree(root))).output
    assert len(files_on(image)) == 4


def test_one_long_comment_is_shared_out_between_its_characters(cli, image, sgf):
    text = "碁\\]é" * 5000
    cli("disk", "add", image, sgf(f"(;CA[UTF-8]SZ[9];B[E5]C[{text}];W[cc])".encode()))
    parts = [read_sgf(data) for data in files_on(image).values()]
    assert "".join(part.comments[1] for part in parts) == "碁]é" * 5000
    assert {len(part.moves) for part in parts} == {2}


def test_needless_parentheses_are_dropped_only_if_that_makes_it_fit(cli, image, sgf, binary):
    def nested(comment):
        return b"(;SZ[9]C[%b]" % (b"x" * comment) + b"(;N[]" * 500 + b")" * 501

    assert "written again" not in cli("disk", "add", image, sgf(nested(100), "a.sgf")).output
    assert "written again" in cli("disk", "add", image, sgf(nested(9000), "b.sgf")).output
    assert files_on(image)["A.SGF"] == nested(100)
    assert binary.open(files_on(image)["B.SGF"]) == []
    assert outlines(binary.saved()) == outlines(nested(9000))


@pytest.mark.parametrize("seed", range(4))
def test_the_desktop_knows_what_fits(fast_core, binary, seed):
    chance = random.Random(seed)
    pieces = [b";B[]", b"(;W[]", b";AB[aa]W[]", b";TR[aa]TR[bb][cc]", b";Comment[a\\]]", b";", b";XYZ[]"]
    line = b"".join(chance.choices(pieces, k=60))
    start, end = b"(;SZ[9]B[ee]" + line + b"(;N[a])(;N[b]GC[", b"]))" + b")" * line.count(b"(")
    spare = tree.ROOM - room_to_read(start + end)
    assert binary.open(start + b"x" * spare + end) == []
    assert "too large" in binary.open(start + b"x" * (spare + 100) + end)[0]


def test_a_damaged_variation_is_stored_as_it_is_with_a_warning(cli, image, sgf):
    data = b"(;SZ[9];B[ee](;W[cc])(;W[gg]?;B[aa]))"
    assert "a variation is damaged" in cli("disk", "add", image, sgf(data)).output
    assert files_on(image) == {"GAME.SGF": data}


def test_a_collection_can_stay_one_file(cli, image, sgf):
    output = cli("disk", "add", image, "--whole", sgf(GAME * 150 + b"(;SZ[21])")).output
    assert "stay in one file" in output and "game 151 was left out" in output
    assert files_on(image) == {"GAME.SGF": GAME * 150}
    assert "--whole" in cli("disk", "add", image, sgf(GAME * 150)).output


@pytest.mark.parametrize("edition", ["disk", "easyflash"])
def test_show_writes_the_game_as_the_c64_saves_it(cli, sgf, tmp_path, edition):
    result = cli("show", sgf(), "--sgf", tmp_path / "out.sgf", "--edition", edition)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (tmp_path / "out.sgf").read_bytes() == (
        b"(;\nSZ[9]PB[Ann]XY[kept]\n;B[ee]C[Good.]\n(;W[cc]TR[ee];B[dc])\n(;W[gg]LB[aa:A];\nAB[aa]AE[ee]))\n"
    )


def test_show_says_what_the_c64_left_out_and_never_writes_over_the_file(cli, sgf, tmp_path):
    data = b"(;SZ[9];B[ee]C[%b];W[cc])" % (b"x" * 20_000)
    assert "too large" in cli("show", sgf(data), "--sgf", tmp_path / "out.sgf").stderr
    assert len(read_sgf((tmp_path / "out.sgf").read_bytes()).moves) == 2
    assert cli("show", sgf(data), "--sgf", sgf(data)).exit_code == 1
    assert (tmp_path / "game.sgf").read_bytes() == data


def test_run_writes_an_opened_games_tree(cli, image, sgf, tmp_path, program):
    image.write_bytes(program.disk)
    cli("disk", "add", image, sgf())
    cli("run", image, "--keys", "O{RETURN}", "--sgf", tmp_path / "out.sgf")
    assert outlines((tmp_path / "out.sgf").read_bytes()) == outlines(GAME)
    cli("run", image, "--keys", "O{RETURN}AD{RETURN*3}", "--sgf", tmp_path / "lesson.sgf")
    assert b"Ann" not in (tmp_path / "lesson.sgf").read_bytes()


def test_play_without_a_terminal_prints_the_game(cli, sgf):
    result = cli("play", "--terminal", sgf(name="B+R, round 1.sgf"))
    assert "-> B+R ROUND 1.SGF" in result.stderr
    assert "Ann" in result.stdout and "Move 3" in result.stdout


def test_play_refuses_a_bad_file_before_it_starts_anything(cli, sgf, tmp_path):
    result = cli("play", sgf(b"(;SZ[21])"))
    assert (result.exit_code, "21x21" in result.output, (tmp_path / "data").exists()) == (1, True, False)


def test_the_personal_disk_gives_up_the_program_for_a_large_file(cli, sgf):
    add_game(personal_disk(), sgf())
    many = b"(;SZ[9]C[%b])" % (b"x" * 12_000) * 9
    add_game(personal_disk(), sgf(many, "many.sgf"))
    assert files_on(personal_disk()) == {"GAME.SGF": GAME, "MANY.SGF": many}


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for VICE is a shell script")
def test_play_has_vice_type_the_keys_that_open_the_game(cli, sgf, tmp_path, monkeypatch):
    stand_in = tmp_path / "x64sc"
    stand_in.write_text('#!/bin/sh\nprintf "%s\\n" "$@" > "$0.arguments"\n')
    stand_in.chmod(0o755)
    monkeypatch.setenv("MICROGO64_VICE", str(stand_in))
    monkeypatch.setenv("DISPLAY", "unused")
    assert cli("play", sgf()).exit_code == 0
    assert files_on(personal_disk())["GAME.SGF"] == GAME
    typing = launcher.typing_options(b"O\x91\x91\x91\rGAME.SGF\r")
    assert "\n".join(typing) in (tmp_path / "x64sc.arguments").read_text()


@pytest.mark.parametrize("edition", ["disk", "easyflash"])
def test_those_keys_open_it_in_vice(vice, edition):
    disk = Disk.blank()
    disk.add(b"B+R 1.SGF", GAME)
    typing = launcher.typing_options(keys.codes(records.keys_to_open(b"B+R 1.SGF")))
    with vice(build(edition).cartridge, disk=bytes(disk), options=tuple(typing), until="replay_screen") as c64:
        c64.run_until_idle()
        assert "Ann" in c64.text()

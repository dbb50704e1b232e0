"""The command line, `run` and `play`."""

import os
import select
import subprocess
import sys
import time

import pytest

from microgo64.build.d64 import Disk
from microgo64.errors import UserError
from microgo64.machine import launcher
from microgo64.machine.personal import personal_disk
from microgo64.sgf import read_sgf_file
from microgo64.terminal.tty import ENTER, LEAVE, key_names
from microgo64.terminal.view import HIGHLIGHT, View, plain_rows


def refused(result, status=1):
    assert result.exit_code == status and not result.stdout
    assert status == 2 or len(result.stderr.splitlines()) == 1
    return result.stderr


@pytest.fixture
def image(tmp_path, program):
    path = tmp_path / "game.d64"
    path.write_bytes(program.disk)
    return path


def test_help_lists_every_command(cli):
    listed = {line.split()[0] for line in cli("--help").stdout.partition("Commands:\n")[2].splitlines()}
    assert listed == {"build", "compare", "disk", "gtp", "lessons", "match", "play", "review", "run", "score", "show"}


@pytest.mark.parametrize("words", ["nonsense", "run --nonsense", "run --seed -1", "run --core z80", "run --write"])
def test_bad_usage_has_status_2(cli, words):
    assert "Error" in refused(cli(*words.split()), 2)


def test_run_prints_the_screen_and_writes_the_picture_and_the_game(fast_core, cli, tmp_path):
    png, sgf = tmp_path / "screen.png", tmp_path / "game.sgf"
    result = cli("run", "--keys", "CC4{UP}{RETURN}{C3}{RETURN}PPPT", "--png", png, "--sgf", sgf)
    assert len(result.stdout.splitlines()) == 25 and "a draw" in result.stdout
    assert png.read_bytes().startswith(b"\x89PNG")
    record = read_sgf_file(sgf)
    assert (record.moves[:3], record.result) == ([("b", (3, 4)), ("w", (6, 2)), ("b", None)], "0")


def test_run_changes_the_image_only_if_asked(fast_core, cli, image, program):
    assert cli("run", image, "--keys", "CC4{C3}{RETURN}Q").exit_code == 0
    assert image.read_bytes() == program.disk
    cli("run", image, "--keys", "CC4{C3}{RETURN}Q", "--write")
    assert "C3" in cli("run", image, "--keys", "{RETURN}").stdout


def test_run_refuses_bad_images(cli, image, program, tmp_path):
    assert "No such file" in refused(cli("run", tmp_path / "none.d64"))
    assert "input itself" in refused(cli("run", image, "--png", image))
    for content in (b"", program.disk[:-1], bytes(len(program.disk)), bytes(Disk.blank(b"EMPTY", b"01"))):
        image.write_bytes(content)
        assert str(image) in refused(cli("run", image))


def test_run_notices_damage_inside_the_program(fast_core, cli, image, program):
    first, *_, last = (name for name in program.files if name.startswith(b"MG."))
    disk = Disk(program.disk)
    disk.delete(last)
    image.write_bytes(bytes(disk))
    assert "damaged" in cli("run", image).stderr
    disk.delete(first)
    image.write_bytes(bytes(disk))
    assert "damaged" in refused(cli("run", image))


def test_run_explains_what_stopped_it(fast_core, cli):
    assert "no key 'NOPE'" in refused(cli("run", "--keys", "{NOPE}"))
    assert "not on the 9x9 board" in refused(cli("run", "--keys", "4{T19}"))
    assert "cycle limit; it is in" in refused(cli("run", "--keys", "4", "--cycles", 1000))


def test_play_without_a_terminal_prints_a_game(fast_core, cli):
    output = cli("play", "--terminal", "--seed", 5).stdout
    assert "  1  Black " in output and "Game over" in output


def test_an_upgrade_keeps_the_players_files(cli, program):
    old = Disk.blank(b"OLD", b"01")
    old.add(next(iter(program.files)), b"an earlier release", "PRG")
    old.add(b"MY GAME.SGF", b"(;SZ[9])")
    personal_disk().write_bytes(bytes(old))
    new = Disk(personal_disk().read_bytes())
    assert {entry.name: new.read(entry.name) for entry in new.files()} == program.files | {b"MY GAME.SGF": b"(;SZ[9])"}


def test_a_damaged_personal_disk_is_left_alone(cli):
    path = personal_disk()
    path.write_bytes(b"damaged")
    with pytest.raises(UserError, match="unchanged"):
        personal_disk()
    assert path.read_bytes() == b"damaged"


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for VICE is a shell script")
@pytest.mark.parametrize("log", ["ready", "Couldn't load kernal ROM"])
def test_play_gives_vice_the_personal_disk_and_roms_if_it_lacks_them(cli, tmp_path, monkeypatch, log):
    stand_in = tmp_path / "x64sc"
    stand_in.write_text(f'#!/bin/sh\necho "{log}"\necho "$@" > "$0.arguments"\n')
    stand_in.chmod(0o755)
    (tmp_path / "kernal").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", "unused")
    monkeypatch.setattr(launcher, "OPEN_ROMS_FOLDERS", [tmp_path])
    assert cli("play").exit_code == 0
    arguments = (tmp_path / "x64sc.arguments").read_text()
    assert f"-8 {personal_disk()} -cartcrt" in arguments
    assert (f"-kernal {tmp_path}" in arguments) == (log != "ready")


def test_terminal_keys():
    assert key_names("4\x1b[A\x1bOD\r\x7f\x1b[15~é\x1b") == ["4", "UP", "LEFT", "RETURN", "DEL", "STOP"]


def test_the_terminal_shows_the_board_and_the_cursor(machine):
    assert max(map(len, View(machine).rows())) == 80  # the title picture
    machine.type("CC4{A9}{RETURN}{B9}{RETURN}{J1}{WAIT*2}")
    rows = View(machine).rows()
    lines = ["".join(cell.character for cell in row) for row in rows]
    assert "9▄  ▄▄╭╮▄" in lines[machine.peek("board_top")]
    assert "White plays B9" in "".join(lines)
    assert sum(cell.paper == HIGHLIGHT for row in rows for cell in row) == 4
    assert sum(cell.paper == HIGHLIGHT for row in plain_rows(machine) for cell in row) == 1


def test_a_terminal_game_is_saved_and_the_terminal_restored(cli, tmp_path):
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    ours, theirs = pty.openpty()
    before, output, disk = termios.tcgetattr(theirs), bytearray(), personal_disk()

    def wait(condition):
        deadline = time.monotonic() + 200
        while not condition():
            assert time.monotonic() < deadline, output[-2000:]
            if select.select([ours], [], [], 0.1)[0]:
                output.extend(os.read(ours, 65536))

    command = [sys.executable, "-m", "microgo64", "play", "--terminal"]
    game = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"})
    try:
        wait(lambda: ENTER.encode() in output)
        os.write(ours, b"cc4\x1b[A\r")
        wait(lambda: b"Black plays E6" in output)
        (tmp_path / "added.sgf").write_text("(;SZ[9];B[ee])")
        assert cli("disk", "add", disk, tmp_path / "added.sgf").exit_code == 0
        os.write(ours, b"q")
        wait(lambda: Disk(disk.read_bytes()).find(b"MICROGO.CFG"))
        os.write(ours, b"\x03")
        wait(lambda: LEAVE.encode() in output and game.poll() is not None)
    finally:
        game.kill()
    assert game.wait() == 0
    assert termios.tcgetattr(theirs) == before
    assert Disk(disk.read_bytes()).find(b"ADDED.SGF")
    os.close(ours)
    os.close(theirs)

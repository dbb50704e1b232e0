"""Wrong files, closed streams and Ctrl-C get one line at most, and leave what was there."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from microgo64.build.images import write_atomically

GAME = b"(;SZ[9];B[ee])"
READERS = ["run", "score", "show", "compare", "compare --image", "disk list", "disk extract", "lessons --check"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs pipes, links and permissions")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.sgf").write_bytes(GAME)
    Path("folder").mkdir()
    Path("empty").touch()
    with open("huge", "wb") as file:
        file.truncate(6 << 20)


@pytest.mark.parametrize("command", READERS)
@pytest.mark.parametrize("name, cause", [("none", "No such"), ("folder", ""), ("empty", ""), ("huge", "large")])
def test_a_wrong_input_is_named_in_one_line(cli, command, name, cause):
    result = cli(*command.split(), name)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert name in result.stderr and cause in result.stderr


@pytest.mark.parametrize(
    "command, cause",
    [
        ("show game.sgf --png folder/../game.sgf", "input itself"),
        ("show game.sgf --png none/screen.png", "no such folder"),
        ("run --png game.sgf --sgf folder/../game.sgf", "two outputs"),
    ],
)
def test_an_output_that_would_do_harm_is_refused(cli, command, cause):
    result = cli(*command.split())
    assert result.exit_code == 1 and cause in result.stderr
    assert Path("game.sgf").read_bytes() == GAME


@posix
@pytest.mark.parametrize("wrong", ["folder", "loop", "empty/file"])
def test_a_place_that_cannot_be_written_is_named_and_spoils_no_other(wrong):
    Path("loop").symlink_to("loop")
    before = set(os.listdir())
    with pytest.raises(OSError) as failure:
        write_atomically({Path("game.sgf"): b"new", Path(wrong): b"new"})
    assert failure.value.filename == wrong
    assert Path("game.sgf").read_bytes() == GAME and set(os.listdir()) == before


@posix
def test_a_replaced_file_keeps_its_permissions_and_links():
    Path("game.sgf").chmod(0o600)
    Path("link").symlink_to("game.sgf")
    write_atomically({Path("link"): b"new"})
    assert Path("game.sgf").read_bytes() == b"new" and Path("game.sgf").stat().st_mode & 0o777 == 0o600


@posix
def test_a_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically({Path("pipe"): GAME})
        assert reader.read() == GAME
    assert Path("pipe").is_fifo()


def test_the_version_needs_no_installation_and_gtp_skips_a_byte_order_mark(cli):
    version = cli("--version").stdout.split()[-1]
    assert cli("gtp", "--engine", "reference", input="\ufeffversion\n".encode()).stdout == f"= {version}\n\n"


@posix
def test_a_closed_input_is_an_empty_one():
    command = ["sh", "-c", '"$0" -m microgo64 gtp --engine reference <&-', sys.executable]
    result = subprocess.run(command, capture_output=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


@posix
def test_ctrl_c_ends_a_match_without_starting_the_next_games():
    os.mkfifo("started")
    silent = "sh -c 'echo > started; read first; read second'"
    command = [sys.executable, "-m", "microgo64", "match", "--opponent", silent, "--games", "4", "--jobs", "2"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background jobs ignore it
    ) as match:
        with open("started", "r+b", buffering=0) as started:
            assert started.readline() and started.readline()
        os.killpg(match.pid, signal.SIGINT)
        assert match.communicate()[1].split() == [b"Aborted!"]
    assert match.returncode == 1

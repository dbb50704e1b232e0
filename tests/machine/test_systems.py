"""Windows, macOS and other versions of VICE, as far as any system can stand in for them; and starting up."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from microgo64.errors import UserError
from microgo64.machine import launcher
from microgo64.match.outsider import split_command

ROOT = Path(__file__).resolve().parents[2]
posix = pytest.mark.skipif(os.name != "posix", reason="needs a shell")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"C:\go\gnugo.exe --level 1", [r"C:\go\gnugo.exe", "--level", "1"]),
        (r'"C:\Program Files\go\pachi.exe" -f "D:\a b\"', [r"C:\Program Files\go\pachi.exe", "-f", "D:\\a b\\"]),
        (r"C:\Users\O'Neill\go.exe #1", [r"C:\Users\O'Neill\go.exe", "#1"]),
        (r"'C:\my go\go.exe' \\host\nets", [r"C:\my go\go.exe", r"\\host\nets"]),
    ],
)
def test_backslashes_are_kept_on_windows(monkeypatch, command, words):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        found = split_command(command)
    assert found == words


@posix
def test_a_programs_path_needs_no_quotes(tmp_path):
    program = tmp_path / "my go\\engine"
    program.touch(0o755)
    assert split_command(str(program)) == [str(program)]


@pytest.mark.parametrize(
    ("system", "older", "newer"),
    [
        ("win32", "Programs/GTK3VICE-3.9-win64/bin/x64sc.exe", "Desktop/VICE/SDL2VICE-3.10-win64/x64sc.exe"),
        ("darwin", "Applications/vice-arm64-gtk3-3.9/bin/x64sc", "Applications/vice-arm64-gtk3-99.10/bin/x64sc"),
    ],
)
def test_the_newest_vice_is_found_off_the_path(tmp_path, monkeypatch, system, older, newer):
    for name in older, newer:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    monkeypatch.delenv("MICROGO64_VICE", raising=False)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(sys, "platform", system)
        found = launcher.find_vice()
    assert found == str(tmp_path / newer)


def test_vice_can_be_named(monkeypatch):
    monkeypatch.setenv("MICROGO64_VICE", sys.executable)
    assert launcher.find_vice() == sys.executable
    monkeypatch.setenv("MICROGO64_VICE", "nowhere")
    with pytest.raises(UserError, match="MICROGO64_VICE is nowhere"):
        launcher.find_vice()


@posix
@pytest.mark.parametrize(
    ("known", "missing", "options"),
    [
        ("-virtualdev8 -iecdevice8", "1541 ROM", ["+virtualdev8", "-iecdevice8"]),  # 3.7
        ("-virtualdev8 -iecdevice8", "dos1541.bin ROM", ["+virtualdev8", "-iecdevice8"]),  # 3.8 and 3.9
        ("-trapdevice8 -busdevice8", "dos1541.bin ROM", ["+trapdevice8", "-busdevice8"]),  # 3.10
    ],
)
def test_each_version_of_vice_gets_the_options_that_it_knows(tmp_path, known, missing, options):
    stand_in = tmp_path / "my vice"
    message = f"{missing} image not found. Hardware-level 1541 emulation is not available."
    stand_in.write_text(
        f'#!/bin/sh\nfor last; do :; done\ncase $last in -help) echo "{known}";; *) echo "{message}" > "$last";; esac\n'
    )
    stand_in.chmod(0o755)
    assert launcher.playable_options(str(stand_in)) == ["+drive8truedrive", *options]


def test_a_checkout_has_the_right_line_ends_whatever_git_is_told(need, tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("not a checkout")
    files = ["tools/run", "tools/environment.sh", "asm/main.s", "tools/run.cmd"]
    command = [need("git"), "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path.as_posix()}/", *files]
    subprocess.run(command, cwd=ROOT, check=True)
    assert [b"\r\n" in (tmp_path / name).read_bytes() for name in files] == [False, False, False, True]


def test_names_that_a_pipes_code_page_lacks_are_no_error(cli, program, tmp_path):
    (tmp_path / "a.d64").write_bytes(program.disk)
    (tmp_path / "a.sgf").write_bytes("(;PB[碁])".encode())
    cli("disk", "add", tmp_path / "a.d64", tmp_path / "a.sgf")
    command = [sys.executable, "-m", "microgo64", "disk", "list", tmp_path / "a.d64"]
    assert b"? v White" in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})


def test_ctrl_c_during_the_imports_leaves_no_traceback(tmp_path):
    (tmp_path / "click.py").write_text("raise KeyboardInterrupt")
    run = subprocess.run([sys.executable, "-m", "microgo64", "run"], cwd=tmp_path, capture_output=True)
    assert (run.returncode, run.stderr.split()) == (1, [b"Aborted!"])

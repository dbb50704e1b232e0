"""Saving, switching off and restoring in VICE. MICROGO64_ROMS, a folder of Commodore's ROMs, adds a true drive."""

import os
from pathlib import Path

import pytest

from microgo64.build.d64 import Disk
from microgo64.build.images import is_program_file
from microgo64.sgf import read_sgf


@pytest.mark.parametrize("roms", ["open", "commodore"])
def test_a_game_is_saved_restored_and_opened(vice, program, roms):
    options = {}
    if roms == "commodore":
        if "MICROGO64_ROMS" not in os.environ:
            pytest.skip("MICROGO64_ROMS does not name a folder of Commodore's ROMs")
        options = {"roms": Path(os.environ["MICROGO64_ROMS"]), "true_drive": True}
    disk = Disk(program.disk)
    disk.add(b"A.SGF", b"(;SZ[5])")
    with vice(bytes(disk), **options) as c64:
        c64.type("CC3{RETURN}{RIGHT}{RETURN}SA{RETURN}Y")
        assert "Saved" in c64.text()
        c64.type("{SPACE}{DOWN}{RETURN}")
        board = c64.lines()[:22]
        c64.type("Q")
        assert "switch off" in c64.text()
        c64.reset()
        c64.type("{RETURN}")
        assert c64.lines()[:22] == board
        c64.type("O{UP*3}{RETURN}A{RETURN}Y")
        assert "Move 2 of 2" in c64.text()
    disk = Disk(c64.disk)
    names = {entry.name for entry in disk.files() if not is_program_file(entry.name)}
    assert names == {b"A.SGF", b"(LAST GAME).SGF", b"MICROGO.CFG"}
    assert read_sgf(disk.read(b"A.SGF")).moves == [("w", (4, 4)), ("b", (4, 5))]

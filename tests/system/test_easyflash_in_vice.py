"""The EasyFlash cartridge in VICE. MICROGO64_ROMS, a folder of Commodore's ROMs, adds those and a true drive."""

import os
from pathlib import Path

import pytest

from microgo64.build import EASYFLASH, build
from microgo64.build.d64 import Disk
from microgo64.sgf import read_sgf

pytestmark = pytest.mark.usefixtures("fast_core")


@pytest.mark.parametrize("roms", ["open", "commodore"])
@pytest.mark.parametrize("video", ["pal", "ntsc"])
def test_it_plays_a_game_as_the_harness_does_and_saves_it(vice, new_machine, video, roms):
    options = {}
    if roms == "commodore":
        if "MICROGO64_ROMS" not in os.environ:
            pytest.skip("MICROGO64_ROMS does not name a folder of Commodore's ROMs")
        options = {"roms": Path(os.environ["MICROGO64_ROMS"]), "true_drive": True}
    cartridge, blank = build(EASYFLASH).cartridge, bytes(Disk.blank())
    model = new_machine(cartridge, seed=7, video=video, disk=blank)
    with vice(cartridge, video, seed=7, disk=blank, patience=120, **options) as real:

        def both(keys):
            real.type(keys)
            model.type(keys)
            assert real.text() == model.text()

        both("0{E3}{RETURN}")  # by the large net, and the rest by the small one
        both("L{DOWN*3}{LEFT*2}L{C5}{RETURN}{G5}{RETURN}")
        while "Territory" not in real.text():
            both("P")
        both("T")
        assert "Game over" in real.text()
        both("SA{RETURN}")
        assert "Saved" in real.text()
    assert Disk(real.disk).read(b"A.SGF") == model.drive.files()["A.SGF"]
    assert len(read_sgf(model.drive.files()["A.SGF"]).moves) == model.peek_word("go_number") > 6

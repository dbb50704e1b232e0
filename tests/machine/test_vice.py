"""The harness against VICE: the same keys give the same screen.

Set MICROGO64_ROMS to a folder of Commodore's ROMs, the 1541's included, to try those and a true drive too.
"""

import os
from pathlib import Path

import pytest

from microgo64.machine.picture import BORDER, HEIGHT, WIDTH

pytestmark = pytest.mark.usefixtures("fast_core")

GENTLE = "L{DOWN*3}{LEFT*2}L"
OPENING = "4{E5}{RETURN}{C3}{RETURN}{G7}{RETURN}"


def display(console):
    console.run_frames(2)
    picture = console.image()
    top = (picture.height - HEIGHT) // 2
    return picture.crop((BORDER, top, BORDER + WIDTH, top + HEIGHT)).tobytes()


def play_to_the_result(real, model):
    assert display(real) == display(model)
    for console in (real, model):
        console.type(GENTLE + OPENING)
    assert real.text() == model.text()
    assert display(real) == display(model)
    for console in (real, model):
        console.type("L{DOWN}{LEFT}L")  # two players, who both pass
        console.type("PPPT")
    assert "Game over" in real.text()
    assert real.text() == model.text()
    assert display(real) == display(model)


@pytest.mark.parametrize("video", ["pal", "ntsc"])
def test_a_game_looks_the_same_in_vice(vice, new_machine, video):
    with vice(video=video, seed=7) as real:
        play_to_the_result(real, new_machine(video=video, seed=7))


@pytest.mark.skipif("MICROGO64_ROMS" not in os.environ, reason="MICROGO64_ROMS names no folder of Commodore's ROMs")
def test_a_game_with_commodores_roms_and_a_true_drive(vice, new_machine):
    with vice(roms=Path(os.environ["MICROGO64_ROMS"]), true_drive=True, seed=7) as real:
        play_to_the_result(real, new_machine(seed=7))

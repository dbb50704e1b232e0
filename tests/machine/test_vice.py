"""The harness against VICE: the same keys give the same screen, character for character and pixel for pixel.

Set MICROGO64_ROMS to a folder of Commodore's ROMs, the 1541's included, to try those and a true drive too.
"""

import os
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("fast_core")

GENTLE = "L{DOWN*3}{LEFT*2}L"


def pixels(console):
    """The picture within its black border, which VICE places a line higher on PAL."""
    console.run_frames(2)
    picture = console.image()
    return picture.crop(picture.getbbox()).tobytes()


class Pair:
    def __init__(self, real, model):
        self.real, self.model = real, model
        self.type("")

    def type(self, keys):
        self.real.type(keys)
        self.model.type(keys)
        assert self.real.text() == self.model.text()
        assert pixels(self.real) == pixels(self.model)

    def finish(self, pass_turn, accept):
        while "Territory" not in self.real.text():
            self.type(pass_turn)
        self.type(accept)
        assert "Game over" in self.real.text()


def play_by_keys(real, model):
    pair = Pair(real, model)
    pair.type(GENTLE + "0")
    for point in "E3", "C5", "G5", "E7", "D4", "F6", "D6", "F4":
        pair.type(f"{{{point}}}{{RETURN}}")
    pair.finish("P", "T")


@pytest.mark.parametrize("video", ["pal", "ntsc"])
def test_a_game_by_keys(vice, new_machine, video):
    with vice(video=video, seed=7) as real:
        play_by_keys(real, new_machine(video=video, seed=7))


@pytest.mark.skipif("MICROGO64_ROMS" not in os.environ, reason="MICROGO64_ROMS names no folder of Commodore's ROMs")
def test_a_game_with_commodores_roms_and_a_true_drive(vice, new_machine):
    with vice(roms=Path(os.environ["MICROGO64_ROMS"]), true_drive=True, seed=7) as real:
        play_by_keys(real, new_machine(seed=7))


def test_a_game_by_joystick_alone(vice, new_machine, program):
    with vice(program.cartridge, seed=7) as real:
        pair = Pair(real, new_machine(program.cartridge, seed=7))
        pair.type("{FIRE}{JOYDOWN*4}{FIRE}")
        assert "Contestants" in real.text()
        pair.type("{JOYDOWN*3}{JOYLEFT*2}{LONGFIRE}")
        pair.type("{FIRE}{FIRE}{JOYUP*4}{FIRE}")
        assert "Your move" in real.text()
        for way in "{JOYUP*2}", "{JOYDOWN*2}{JOYLEFT*2}", "{JOYRIGHT*4}", "{JOYDOWN*2}{JOYLEFT*2}":
            pair.type(way + "{FIRE}")
        assert real.peek_word("go_number") > 2
        pair.finish("{LONGFIRE}{FIRE}", "{LONGFIRE}{FIRE}")


def test_real_key_presses(vice, machine, program, display):
    """Through VICE's window and its keyboard matrix, RESTORE and RUN/STOP among them."""
    strokes = {"c": "C", "4": "4", "Up": "{UP}", "Left": "{LEFT}", "Return": "{RETURN}", "p": "P"}
    strokes |= {"Prior": "{RESTORE}", "Escape": "{STOP}", "Down": "{DOWN}"}
    with vice(program.cartridge, seed=1, display=display, options=("+warp",)) as real:

        def xdotool(*words):
            subprocess.run(["xdotool", *words], env=os.environ | {"DISPLAY": display}, check=True, timeout=60)

        real.monitor.run_for(1)
        xdotool("search", "--sync", "--onlyvisible", "--name", "VICE", "windowfocus", "mousemove", "200", "200")
        for stroke in "c c 4 Up Left Return Prior Escape p Down Return".split():  # noqa: SIM905
            for action in "keydown", "keyup":
                scanned = real.read("key_rows", 8)
                xdotool(action, stroke)
                for _ in range(10 if stroke == "Prior" else 500):  # RESTORE is not in the matrix
                    real.monitor.run_for(0.02)
                    if real.read("key_rows", 8) != scanned:
                        break
            machine.type(strokes[stroke])
            real.run_until_idle()
            assert real.text() == machine.text(), stroke
        assert "Black plays D5" in real.text()

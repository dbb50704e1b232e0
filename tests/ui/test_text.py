"""Packed text and the glyphs: the build's idea of them against the 6502's."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from microgo64.build.art import read_sheet
from microgo64.build.text import TextError, pack, read_strings, wrap

SPARE = 0x2400
PIECES = ["the", "stone", " ", " ", "  ", "|", "liberty.", "W" * 17, "{alert}", "{tab}", "{black}", "ing", "(ko)"]


def printed(machine, words, width, height=25):
    machine.call("clear_screen")
    machine.write(SPARE, bytes([0, 0, width, height]) + pack(words))
    machine.call("set_window", a=SPARE & 255, x=SPARE >> 8)
    machine.call("print_text", a=(SPARE + 4) & 255, x=SPARE >> 8)
    return [line.rstrip() for line in machine.lines()]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=24).map("".join), st.integers(8, 40), st.integers(1, 25))
def test_the_6502_wraps_as_the_build_does_and_stays_in_its_window(booted, words, width, height):
    expected = wrap(words, width)[:height]
    assert printed(booted.copy(), words, width, height) == expected + [""] * (25 - len(expected))


def test_every_character_reads_back(machine):
    characters = "".join(read_sheet("font"))
    assert "".join(printed(machine, characters, 40)) == characters


@pytest.mark.parametrize(
    ("number", "text"), [(0, "0 0"), (13, "13 6.5"), (256, "256 128"), (2560, "2560 1280"), (65535, "65535 -0.5")]
)
def test_numbers(machine, number, text):
    machine.poke_word("text_number", number)
    assert printed(machine, "{number} {half}", 40)[0] == text


def test_packing_saves_a_third():
    words = "The stones that have no liberty are captured, and the player keeps them as prisoners."
    assert len(pack(words)) < len(words) * 2 / 3


@pytest.mark.parametrize(
    ("line", "cause"), [("a [10x1]: Far too many words", "takes 2 lines of 10"), ("no label", "expected 'label: ")]
)
def test_a_bad_text_file_names_its_line(tmp_path, line, cause):
    (tmp_path / "words.txt").write_text(f"# comment\n{line}\n")
    with pytest.raises(TextError, match=f"words.txt:2: .*{cause}"):
        list(read_strings(tmp_path / "words.txt"))


@pytest.mark.parametrize(("words", "cause"), [("5 $", "no '\\$'"), ("{blink}", "unknown control")])
def test_what_cannot_be_shown_is_refused(words, cause):
    with pytest.raises(TextError, match=cause):
        pack(words)

"""A sample of the desktop readers' fuzz run, and of the shapes that could make reading slow."""

import pytest

from microgo64.sgf import read_sgf
from tools.benchmarks.sgf_speed import hostile_file
from tools.fuzz_desktop import READERS, fuzz


@pytest.mark.parametrize("reader", READERS)
def test_damaged_input_is_read_or_refused(reader):
    outcomes = fuzz(reader, 500, seed=1)
    assert outcomes["read"] > 100 and outcomes["refused"] > 5


@pytest.mark.parametrize(
    ("shape", "moves", "warnings"),
    [
        ("a move repeated in a long node", 1, 0),
        ("stray brackets in a comment", 0, 2),
        ("a long name, contradicted", 0, 2),
    ],
)
def test_a_hostile_shape_is_still_read(shape, moves, warnings):
    record = read_sgf(hostile_file(shape, 72_000))
    assert (len(record.moves), len(record.warnings)) == (moves, warnings)

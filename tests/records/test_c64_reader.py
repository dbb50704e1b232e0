"""Short samples of the fuzz run and of the hostile shapes, on the C64's reader."""

import pytest

from tools.benchmarks.c64_sgf_speed import SHAPES, cycles_a_byte
from tools.c64_reader import FedReader
from tools.fuzz_c64 import fuzz


@pytest.fixture(scope="module")
def reader(booted):
    return FedReader(booted.copy())


def test_damaged_files_are_read_or_refused(fast_core, reader):
    outcomes = fuzz(reader, 400, 1)
    assert min(outcomes["read"], outcomes["refused"]) > 80


@pytest.mark.parametrize("shape", SHAPES)
def test_time_goes_with_the_size_of_the_file(fast_core, reader, shape):
    assert cycles_a_byte(reader, shape, 10_000) <= 1.05 * cycles_a_byte(reader, shape, 2_000)

"""Compiles the C files of this folder on first use, and calls them with numpy arrays."""

import ctypes
import functools
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import click
from numpy.typing import NDArray

Array = NDArray[Any]

TUNING = (
    ["-march=native", "-mtune=icelake-server", "-mprefer-vector-width=512"] if platform.machine() == "x86_64" else []
)


@functools.cache
def library(source: str, **constants: int) -> ctypes.CDLL:
    compiler = shutil.which("cc")
    if compiler is None:
        raise click.ClickException("training needs a C compiler: install one, so that `cc` is on the PATH")
    flags = ["-O3", "-ffast-math", "-fPIC", *TUNING, *(f"-D{name}={value}" for name, value in constants.items())]
    with tempfile.TemporaryDirectory() as folder:
        # Linking apart keeps -ffast-math from changing the rounding mode of the whole process.
        subprocess.run(
            [compiler, *flags, "-c", Path(__file__).with_name(source), "-o", "code.o"], check=True, cwd=folder
        )
        subprocess.run([compiler, "-shared", "code.o", "-o", "code.so", "-lm"], check=True, cwd=folder)
        return ctypes.CDLL(str(Path(folder) / "code.so"))


def call(code: ctypes.CDLL, name: str, first: Array, *rest: Array | None) -> None:
    """Call a function that takes the length of its first array, then the arrays."""
    assert all(array is None or array.flags.c_contiguous for array in (first, *rest))
    pointers = (None if array is None else ctypes.c_void_p(array.ctypes.data) for array in (first, *rest))
    getattr(code, name)(len(first), *pointers)

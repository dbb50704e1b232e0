"""Compiles the C files in c/ on first use, and calls them with numpy arrays."""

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

SOURCES = Path(__file__).with_name("c")
TUNING = ["-march=native", "-mprefer-vector-width=512"] if platform.machine() == "x86_64" else []


@functools.cache
def library(source: str, **constants: int) -> ctypes.CDLL:
    """The compiled file, which sees each of the `constants` as a macro."""
    compiler = shutil.which("cc")
    if compiler is None:
        raise click.ClickException("training needs a C compiler: install one, so that `cc` is on the PATH")
    macros = [f"-D{name}={int(value)}" for name, value in constants.items()]
    flags = ["-O3", "-ffast-math", "-fPIC", "-Wno-psabi", *TUNING, *macros]
    with tempfile.TemporaryDirectory() as folder:
        # Linking apart keeps -ffast-math from changing the rounding mode of the whole process.
        subprocess.run([compiler, *flags, "-c", SOURCES / source, "-o", "code.o"], check=True, cwd=folder)
        subprocess.run([compiler, "-shared", "code.o", "-o", "code.so", "-lm"], check=True, cwd=folder)
        return ctypes.CDLL(str(Path(folder) / "code.so"))


def call(code: ctypes.CDLL, name: str, first: Array, *rest: Array | int) -> None:
    """Call a function that takes the length of its first array, then the arrays and numbers."""
    assert all(isinstance(value, int) or value.flags.c_contiguous for value in (first, *rest))
    values = (value if isinstance(value, int) else ctypes.c_void_p(value.ctypes.data) for value in (first, *rest))
    getattr(code, name)(len(first), *values)

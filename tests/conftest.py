"""Fixtures that every area's tests share."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from microgo64.build import EASYFLASH, build
from microgo64.cli import main
from microgo64.emulator.hardware import fastest_core
from microgo64.emulator.launcher import OPEN_ROMS
from microgo64.machine.c64 import Machine
from microgo64.machine.vice import Vice

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def program():
    """The build of this source tree."""
    return build()


@pytest.fixture(scope="session")
def booted():
    """A machine at the title, with game number 1. Tests copy it and leave it alone."""
    return Machine.boot(seed=1)


@pytest.fixture
def machine(booted):
    """A machine of the test's own, at the title."""
    return booted.copy()


@pytest.fixture(scope="session", params=["disk", "magic desk", "easyflash"])
def booted_on_each_medium(request, program, booted):
    """As `booted`, from each of the three images. A cartridge has the program's disk in its drive, to save on."""
    if request.param == "disk":
        return booted
    cartridge = (build(EASYFLASH) if request.param == "easyflash" else program).cartridge
    return Machine.boot(cartridge, seed=1, disk=program.disk)


@pytest.fixture
def each_medium(booted_on_each_medium):
    """As `machine`, and the test runs once for each of the three images."""
    return booted_on_each_medium.copy()


@pytest.fixture(scope="session")
def new_machine():
    return Machine.boot


@pytest.fixture(scope="session")
def fast_core():
    """For tests that would take py65 minutes."""
    if fastest_core() != "fast":
        pytest.skip("needs the fast core (numba)")


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command, with a data folder of its own."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))

    def run(*arguments, input=None):
        return CliRunner().invoke(main, [str(argument) for argument in arguments], input, catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("no shared/data folder beside the checkout")
    return SHARED_DATA


@pytest.fixture(scope="session")
def need():
    """Finds an installed program, or file by its full path. A user may lack one; CI may not."""

    def find(name):
        # Debian puts GNU Go in a folder that is not on every PATH.
        path = name if Path(name).is_absolute() and Path(name).exists() else None
        path = path or shutil.which(name) or shutil.which(name, path="/usr/games")
        if not path:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return path

    return find


@pytest.fixture(scope="session")
def vice(need):
    """The class that starts VICE."""
    need("x64sc")
    need(str(OPEN_ROMS / "kernal"))
    return Vice


@pytest.fixture
def display():
    """An X display of the test's own."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("real keys and a real mouse need Xvfb and xdotool")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()

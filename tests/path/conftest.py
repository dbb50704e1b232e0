import pytest

from microgo64.build import EDITIONS, build

from .walker import Walker


@pytest.fixture(scope="session", params=EDITIONS)
def booted_edition(request, new_machine, booted):
    """At the title, with a disk to save on."""
    return (
        booted
        if request.param == booted.build.edition
        else new_machine(edition=request.param, seed=1, disk=build().disk)
    )


@pytest.fixture(scope="session")
def at_first_step(booted):
    return Walker(booted.copy()).type("F").machine


@pytest.fixture
def walker(at_first_step):
    """A newcomer on the first step's page."""
    return Walker(at_first_step.copy())

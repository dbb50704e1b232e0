"""MicroGo 64: Go for the Commodore 64, and the toolchain that builds, runs and checks it."""

from microgo64 import released

released.forward_old_names()


def version() -> str:
    from importlib import metadata  # slow to import, and seldom needed

    try:
        return metadata.version("microgo64")
    except metadata.PackageNotFoundError:  # run from a checkout that was never installed
        return "unreleased"

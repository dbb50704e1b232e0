"""MicroGo 64: Go for the Commodore 64, and the toolchain that builds, runs and checks it."""

from importlib import metadata


def version() -> str:
    try:
        return metadata.version("microgo64")
    except metadata.PackageNotFoundError:  # run from a checkout that was never installed
        return "unreleased"

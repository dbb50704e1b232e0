"""`microgo64` and `python -m microgo64`: the command line."""

import sys


def start() -> None:
    """Ctrl-C during the imports ends the program as it does later on."""
    try:
        from microgo64.cli import main

        main(prog_name="microgo64")
    except KeyboardInterrupt:
        sys.exit("\nAborted!")


if __name__ == "__main__":
    start()

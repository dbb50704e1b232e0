"""`python -m microgo64` runs the command line."""

from microgo64.cli import main

main(prog_name="microgo64")

"""A GTP command's words as values. A word that is none is answered with a syntax error."""

import re

from microgo64.gtp.protocol import Failure
from microgo64.reference import board


def read_colour(text: str) -> int:
    try:
        return board.parse_colour(text)
    except ValueError:
        raise Failure("syntax error: invalid colour") from None


def read_integer(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,10}", text):
        raise Failure("syntax error: not a whole number")
    return int(text)


def read_real(text: str) -> float:
    if not re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", text):
        raise Failure("syntax error: not a number")
    return float(text)

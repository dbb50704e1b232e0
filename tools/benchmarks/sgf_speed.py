"""Processor seconds for reading hostile SGF files of 50 KB, 500 KB and 5 MB, and converting them for the C64."""

import time
from contextlib import suppress

from microgo64.sgf import SgfError
from microgo64.sgf.convert import Collection, for_c64

# Text stands once, and the pieces in lists are repeated until they share the file's length.
SHAPES = {
    "a move repeated in a long node": ["(;SZ[9]", ["C[]"], ["B[]"], ")"],
    "comments on one move": ["(;B[aa]", ["C[" + "x" * 60 + "]"], ")"],
    "stray brackets in a comment": ["(;C[", ["x" * 60 + "] "], "1])"],
    "a long name, contradicted": ["(;PB[", ["x"], "]", ["PB[" + "y" * 30 + "]"], ")"],
    "komi to be rewritten": ["(;", ["KM[650]" + " " * 50], ")"],
    "resumptions in a long node": ["(;", ["RS[1]" + " " * 50], ")"],
    "the whole board set up, over and over": ["(;AB", ["[aa:ss]"], ")"],
    "nesting": [["(;"], "B[aa]", [")"]],
    "variations": ["(;B[aa]", ["(;W[bb])"], ")"],
    "a collection": [["(;B[aa])"]],
    "false starts": [["(; x"]],
    "escapes": ["(;C[", ["\\]"], "])"],
    "a comment left open": ["(;C[", ["; B ["]],
    "an encoding to be guessed": ["(;C[", ["Zoé "], "])"],
}
SIZES = 50_000, 500_000, 5_000_000


def hostile_file(shape: str, size: int) -> bytes:
    share = size // sum(isinstance(part, list) for part in SHAPES[shape])
    parts = (part if isinstance(part, str) else part[0] * (share // len(part[0])) for part in SHAPES[shape])
    return "".join(parts).encode("latin-1")


def seconds(data: bytes) -> float:
    start = time.process_time()
    with suppress(SgfError):
        Collection(data)
        for_c64(data)
    return time.process_time() - start


if __name__ == "__main__":
    for name in SHAPES:
        print(f"{name:40}", *(f"{seconds(hostile_file(name, size)):7.3f}" for size in SIZES), flush=True)

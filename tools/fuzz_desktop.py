"""Damaged input for the desktop's readers, which must give a result or a clear refusal.

python -m tools.fuzz_desktop sgf|disk [--inputs 100000] [--seed 1]
"""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache

import click

from microgo64.build.d64 import IMAGE_SIZE, Disk, DiskError
from microgo64.errors import UserError
from microgo64.sgf import SgfError, read_sgf, write_sgf
from microgo64.sgf.convert import Collection, for_c64

GAMES = [
    "(;GM[1]FF[4]SZ[9]KM[6.5]RU[Chinese]PB[Zoé]PW[Bo]RE[B+R]AB[aa:bb]AW[ii];W[ee]C[a \\] b];B[cg];W[]RS[1];B[]TB[aa])",
    "Mail\r\n(;CA[gbk]SZ[13]HA[2]KM[375]AP[foxwq]PB[古力];W[K3](;B[tt]C[one [2k] :)])(;B[dd]))(;SZ[5];B[cc])",
    "(SZ[19]KO[黒6目半]RU[日本]PL[W]PB[表ソ];White[pd]Black[Q4];AE[pd])",
]
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "cp1252", "cp932", "gbk", "big5", "utf-16", "utf-16-be", "utf-32"]
WORDS = [
    *"()[];\\: \n\0\x1b\ufeff\u3000é碁",
    *["(;", "B[", ";W[aa]", "C[", "SZ[", "KM[650]", "KM[]", "HA[9]", "AB[aa:ss]", "TW[ab]", "RS[1]", "RU[", "RU[中国]"],
    *["CA[utf-7]+2AA-", "CA[big5]", "CA[punycode]", "CA[iso2022_jp]", "9" * 30, "-", "."],
]
DIRECTORY = 0x16500


def damaged_sgf(chance: random.Random) -> bytes:
    text = chance.choice(GAMES)
    for _ in range(chance.randrange(5)):
        at, other = chance.randrange(len(text) + 1), chance.randrange(len(text) + 1)
        piece = chance.choice(["", chance.choice(WORDS), chance.choice(WORDS), text[other : other + 12]])
        text = text[:at] + piece + text[at + chance.choice([0, 0, 1, 4]) :]
    data = bytearray(text.encode(chance.choice(ENCODINGS), "replace"))
    if chance.random() < 0.3:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data[: chance.randrange(len(data))] if chance.random() < 0.05 else data)


def check_sgf(data: bytes) -> None:
    """What is read can be written, and is the same game after it has been converted for the C64."""
    games = Collection(data)
    for number in range(2, len(games) + 1):
        with suppress(SgfError):
            for_c64(games.game(number))
    record = read_sgf(data)
    assert all(warning.isprintable() for warning in record.warnings)
    try:
        copies = [write_sgf(record), for_c64(data)[0]]
        again = [read_sgf(copy) for copy in copies]
    except SgfError as error:
        raise AssertionError(f"a copy is refused: {error}") from error
    wordless = {"black_name": "", "white_name": "", "result": "", "comments": {}}
    assert all(replace(copy, **wordless) == replace(record, **wordless) for copy in again)


@cache
def _sound_disk() -> bytes:
    disk = Disk.blank()
    for number in range(10):
        disk.add(b"%d.SGF" % number, bytes([number]) * (1 + 60 * number))
    return bytes(disk)


def damaged_disk(chance: random.Random) -> bytes:
    blocks = chance.choice([683, 683, 768, 802])
    image = bytearray(_sound_disk()) + bytes(blocks * 256 - IMAGE_SIZE)
    if chance.random() < 0.3:
        image += bytes(300) + bytes(chance.choices([0, 1, 1, 1, 1, 5], k=70)) + bytes(blocks - 370)
    for _ in range(chance.randint(1, 8)):
        link = DIRECTORY + 256 * chance.randrange(-21, 6) + chance.randrange(2)
        entry = DIRECTORY + 256 + 32 * chance.randrange(8) + chance.choice([2, 3, 4, 5, 30])
        at = chance.choice([link, entry, DIRECTORY + chance.randrange(144)])
        image[at] = chance.choice([0, 1, 17, 18, 36, 41, 0x81, 0xA0, 255, chance.randrange(256)])
    return bytes(image[: chance.randrange(len(image))] if chance.random() < 0.02 else image)


def check_disk(image: bytes) -> None:
    """Whatever could be read before a file was added reads the same afterwards."""
    disk = Disk(image, salvage=True)
    before = list(disk.contents())
    try:
        disk.add(b"NEW", b"new" * 200)
    except DiskError:
        assert bytes(disk) == image
        return
    after = list(disk.contents())
    assert len(bytes(disk)) == len(image) and disk.read(b"NEW") == b"new" * 200
    # A chain that strays onto the directory's track reads the directory, which has changed.
    assert all(file in after or b"\xa0" * 4 in file.data for file in before)


READERS = {"sgf": (damaged_sgf, check_sgf), "disk": (damaged_disk, check_disk)}


def fuzz(reader: str, inputs: int, seed: int) -> Counter[str]:
    """Input n has the seed `seed` + n, so that a fault can be repeated alone."""
    make, check = READERS[reader]
    outcomes: Counter[str] = Counter()
    for number in range(seed, seed + inputs):
        try:
            check(make(random.Random(number)))
            outcomes["read"] += 1
        except UserError as refusal:
            assert str(refusal) and str(refusal).isprintable(), f"--seed {number}"
            outcomes["refused"] += 1
        except Exception as fault:
            fault.add_note(f"Repeat it with: {reader} --inputs 1 --seed {number}")
            raise
    return outcomes


@click.command(help=__doc__)
@click.argument("reader", type=click.Choice(list(READERS)))
@click.option("--inputs", default=100_000)
@click.option("--seed", default=1)
def main(reader: str, inputs: int, seed: int) -> None:
    outcomes = fuzz(reader, inputs, seed)
    click.echo(f"{outcomes['read']:,} read, {outcomes['refused']:,} refused, no fault")


if __name__ == "__main__":
    main()

"""Damaged SGF files for the C64's reader, which must give a sound game or a refusal that it has words for.

python -m tools.fuzz_c64 [--inputs 100000] [--seed 1]
"""

import random
from collections import Counter

import click

from microgo64.machine.game import BinaryGame
from microgo64.reference import tree
from microgo64.reference.rules import katago
from tools.c64_reader import LONGEST_TEXT, FedReader
from tools.fuzz_desktop import damaged_sgf

GAME = (
    "(;CA[UTF-8]SZ[5]RU[koSITUATIONALscoreAREAsui1]PB[Émile of the long, long name]BR[3k]DT[2020-01-02]LB[aa:A][bb:B]"
    "RE[W+3]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]C[Ko.];W[];B[];W[bb];B[]RS[1];W[]TB[aa]TW[da:ee])"
).encode()
PIECES = [b"RU[", b"]DT[", b"]XY[\xe9", b"]PW[", b"]AB[aa:cc]AW[ad:dd][da:dd]", *map(str.encode, katago.WORDS)]


def damaged(chance: random.Random) -> bytes:
    """The desktop's inputs and a game with details, some with long runs that fill the C64's buffers."""
    data = chance.choice([damaged_sgf(chance), GAME])
    for _ in range(chance.choice([0, 1, 3]) + (data is GAME)):
        at = chance.randrange(len(data) + 1)
        piece = chance.choice([chance.choice(PIECES), data[at : at + 8], chance.randbytes(1)])
        data = data[:at] + piece * chance.choice([1, 1, 1, 2, 40]) + data[at:]
    return data[: LONGEST_TEXT - 1]


def check(reader: FedReader, data: bytes) -> str:
    machine = reader.machine
    outcome = reader.read(data)
    if outcome.carry:
        assert outcome.a <= machine.symbols["SGF_NO_HANDICAP"]
        return "refused"
    machine.call("sgf_plant")
    tree.decode(machine.read("ARENA_START", machine.peek_word("tree_size")))
    machine.call("sgf_to_board")
    game = BinaryGame.attach(machine)
    assert 2 <= game.size <= 19 and game.rules.row and game.number <= game.length <= 600
    assert not machine.peek("sgf_reader::set_up") or not game.board.smothered()
    return "read"


def fuzz(reader: FedReader, inputs: int, seed: int) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    for number in range(seed, seed + inputs):
        try:
            outcomes[check(reader, damaged(random.Random(number)))] += 1
        except Exception as fault:
            fault.add_note(f"Repeat it with: --inputs 1 --seed {number}")
            raise
    return outcomes


@click.command(help=__doc__)
@click.option("--inputs", default=100_000)
@click.option("--seed", default=1)
def main(inputs: int, seed: int) -> None:
    outcomes = fuzz(FedReader(), inputs, seed)
    click.echo(f"{outcomes['read']:,} read, {outcomes['refused']:,} refused, no fault")


if __name__ == "__main__":
    main()

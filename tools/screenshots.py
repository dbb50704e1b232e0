"""Retake the pictures under docs/images in VICE, or with --every take one of each screen to look at.

Usage: python -m tools.screenshots [--edition E] [--every] [FOLDER]
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from microgo64.build import build
from microgo64.build.d64 import Disk
from microgo64.commands import edition_option
from microgo64.machine.c64 import Machine
from microgo64.machine.game import BinaryGame
from microgo64.machine.vice import Vice
from microgo64.reference.board import vertex

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SEED = 7
OPENING_19 = """Q16 D4 Q3 D16 R5 O17 R14 K16 C6 F3 C10 C12 D8 R17 R16 Q17 F17 F16 G16 F15 E17 D17 H17 G15 J16 J15 K17
    L17 J17 L16 M3 K3 M5 R10 P10 R12 P12 Q8"""
COMMENTED_GAME = b"""(;SZ[13]PB[Old Turtle]BR[2k]PW[Grey Heron]WR[1d];B[jd];W[dd];B[jj];W[dj];B[fc];W[cf];B[hc];W[kh]
    ;B[kf];W[ki];B[kj];W[ih];B[hj];W[gh];B[ck];W[cj];B[dk];W[ek];B[el];W[fk];B[fl];W[gk]
    TR[ck][dk]LB[gl:A]C[The marked stones took the corner, and White has a wall. A is next, for either side.]
    (;B[gl];W[hk])(;B[gj]))"""
PROBLEM = b"""(;SZ[19]AB[ap][bp][cp][dp][eq][er][es][dq]AW[aq][bq][cq][cr][dr][ds]C[Black to kill.]
    (;B[br];W[bs]TR[ar][as]C[White lives.])(;B[bs];W[br];B[as]C[RIGHT]))"""
QUICK = "{DOWN*3}{LEFT}"
TWO_PEOPLE, THE_COMPUTER, NEXT_SCHEME = "L{DOWN}{LEFT}L", "L{DOWN}{RIGHT}L", "L{DOWN*11}{RIGHT}L"


def typed(moves: Iterable[str]) -> str:
    return "".join("P" if move == "pass" else f"K{move}{{RETURN}}" for move in moves)


def a_game() -> list[str]:
    """The moves of a game that the program plays against itself. The harness finds them sooner than VICE would."""
    machine = Machine.boot(seed=SEED)
    machine.type(f"L{QUICK}LC4", limit=2_000_000_000)
    return [vertex(move.point, 9) for move in BinaryGame.attach(machine).moves]


def tour(moves: list[str]) -> Iterator[tuple[str, str]]:
    """Yield each picture's name and the keys that lead to it. A name in brackets is not one for the manual."""
    yield "title", ""
    yield "options", f"L{QUICK}"
    yield "(levels)", "L{RETURN*2}"
    yield "beginner", "{LEFT}CC4" + typed(moves[:6]) + THE_COMPUTER + "HLLB"
    yield "(typing)", "B" + TWO_PEOPLE + typed(moves[6:30]) + "KD"
    yield "game", "{STOP}" + typed(moves[30:32]) + THE_COMPUTER + "HLL"
    yield "menu", "M{DOWN*3}"
    yield "(question)", "X"
    yield "(estimate)", "NT"
    yield "count", "T" + TWO_PEOPLE + typed(moves[32:])
    yield "(game over)", "T"
    yield "review", "V"
    yield "(mistake)", "{RETURN}"
    yield "(save)", "AAS"
    yield "(instructions)", "{STOP}I"
    yield "(page)", "{DOWN}{RETURN}"
    yield "(course)", "AAG"
    yield "(lessons)", "{DOWN}{RETURN}"
    yield "lesson", "{DOWN*8}{RETURN}{N*6}{E5}{RETURN}"
    yield "(letters)", "AY{DOWN*2}{RETURN}{N*5}"
    yield "(glossary)", "AYA{DOWN*4}{RETURN}"
    yield "(open)", "AAO"
    yield "replay", "{RETURN}Y-"
    yield "analysis", "Z"
    yield "diagram", "AF{RETURN}{RETURN}"
    yield "(comment)", " W"
    yield "(details)", "{STOP}L"
    yield "own-problem", " AJ{DOWN}{RETURN}YKB2{RETURN}"
    yield "(set-up)", "AE"
    yield "(paper)", "A" + NEXT_SCHEME
    yield "(slate)", NEXT_SCHEME
    yield "(ocean)", NEXT_SCHEME
    yield "(clocks)", NEXT_SCHEME + "L{UP*3}{RETURN}{RIGHT*2}"
    yield "large-board", "L{UP*8}{RIGHT*10}4Y" + typed(OPENING_19.split()) + "{P8}"
    yield "path", "F"
    yield "(map)", "{DOWN*2}{RETURN}"


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=IMAGES)
@edition_option
@click.option("--every", is_flag=True, help="Also the screens that the manual does not show.")
def main(folder: Path, edition: str, every: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    disk = Disk(build().disk)
    disk.add(b"INVASION.SGF", COMMENTED_GAME)
    disk.add(b"KILL.SGF", PROBLEM)
    with Vice(bytes(disk) if edition == "disk" else build(edition).image, disk=bytes(disk), seed=SEED) as c64:
        for name, keys in tour(a_game()):
            c64.type(keys)
            if every or not name.startswith("("):
                c64.run_frames(3)
                c64.save_png(folder / f"{name.strip('()')}.png")
                click.echo(name)


if __name__ == "__main__":
    main()

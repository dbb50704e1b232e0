"""Retake the pictures under docs/images in VICE. The player's moves are the program's own hints.

Usage: python -m tools.screenshots [FOLDER]
"""

from pathlib import Path

import click

from microgo64.build import build
from microgo64.build.d64 import Disk
from microgo64.machine.vice import Vice

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SEED = 7
OPENING_19 = """Q16 D4 Q3 D16 R5 O17 R14 K16 C6 F3 C10 C12 D8 R17 R16 Q17 F17 F16 G16 F15 E17 D17 H17 G15 J16 J15 K17
    L17 J17 L16 M3 K3 M5 R10 P10 R12 P12 Q8"""
COMMENTED_GAME = b"""(;SZ[13];B[jd];W[dd];B[jj];W[dj];B[ck];W[cj];B[dk];W[ek];B[el];W[fk];B[fl];W[gk]
    C[Black took the corner by invading at the 3-3 point. White has a wall.])"""


def follow_hint(c64: Vice) -> None:
    c64.type("H")
    c64.type("P" if "Hint: pass" in c64.text() else "{RETURN}")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=IMAGES)
def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    disk = Disk(build().disk)
    disk.add(b"INVASION.SGF", COMMENTED_GAME)
    with Vice(bytes(disk), seed=SEED) as c64:

        def take(name: str, keys: str = "") -> None:
            c64.type(keys)
            c64.run_frames(3)
            c64.save_png(folder / f"{name}.png")
            click.echo(name)

        take("title")
        take("options", "L{DOWN*3}{LEFT}")
        c64.type("4")
        for move in range(100):
            follow_hint(c64)
            if move == 2:
                take("beginner", "HLLB")
                c64.type("B")
            if move == 15:
                take("game", "HLL")
                take("menu", "M{DOWN*3}")
                c64.type("{LEFT}")
            if "Accept result" in c64.text():
                break
        take("count")
        take("review", "TV")
        take("demonstration", "{STOP}D{RETURN*7}")
        c64.type("AYL{DOWN*8}{RIGHT*10}4")
        take("large-board", "".join(f"{{{point}}}{{RETURN}}" for point in OPENING_19.split()) + "{P8}")
        c64.reset()
        take("lesson", "G{DOWN}{RETURN}{DOWN*8}{RETURN}{N*6}{E5}{RETURN}")
        c64.reset()
        take("replay", "O{RETURN}")


if __name__ == "__main__":
    main()

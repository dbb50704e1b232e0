"""Ask KataGo about what the lessons say and no search can prove.

python -m tools.judge_lessons [--katago PREFIX] [--visits N] [FILE...]

It reads the lessons that have an `estimate` step. In each task with no goal, every right move must be within SLACK
points of KataGo's own choice, and every wrong move that is named must be at least MARGIN worse than the first right.

    estimate lead 3 9           Black leads on the board by 3 to 9 points; negative is White's lead
    estimate black C3 D4        these points will be Black's; or `white`
    estimate prefers B C3 D4    Black's move at C3 is at least MARGIN better than at D4
    estimate komi 30            is no statement: until the next `board` it evens the game, where estimates are best
"""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from microgo64.content import script
from microgo64.content.check import COLOURS, bit, positions
from microgo64.reference.prover import BLACK, PASS, Position
from microgo64.reference.prover.position import bits
from tools.katago import MIDDLE_NET, Analyst, KataGo, katago_option

SLACK = 1.5
MARGIN = 0.5
OWNED = 0.5
USUAL_KOMI = 6.5

Finding = tuple[bool, str]


@dataclass
class Adviser:
    katago: KataGo
    visits: int  # on 19x19; smaller boards get as many more as the same time allows
    processes: ExitStack
    komi: float = USUAL_KOMI
    analysts: dict[int, Analyst] = field(default_factory=dict)

    def analyse(self, position: Position, *moves: int) -> dict[str, Any]:
        grid = position.grid
        if grid.size not in self.analysts:
            self.analysts[grid.size] = self.processes.enter_context(self.katago.analyst(MIDDLE_NET, grid.size))
        stones = [[side, grid.vertex(stone)] for side, own in COLOURS.items() for stone in bits(position.stones[own])]
        points = [None if move == PASS else grid.point(move) for move in moves]
        return self.analysts[grid.size](
            [point and point[0] * grid.size + point[1] for point in points],
            initialStones=stones,
            initialPlayer="BW"[position.turn],
            komi=self.komi - position.prisoners[BLACK] + position.prisoners[1 - BLACK],
            maxVisits=self.visits * 19**2 // grid.size**2,
            includeOwnership=True,
        )

    def value(self, position: Position, move: int) -> float:
        """The mover's lead after a move."""
        return -float(self.analyse(position, move)["rootInfo"]["scoreLead"])

    def task(self, position: Position, branches: tuple[script.Branch, ...]) -> Iterator[Finding]:
        grid = position.grid
        choice = min(self.analyse(position)["moveInfos"], key=lambda info: info["order"])["move"]
        best = self.value(position, PASS if choice == "pass" else grid.parse(choice))
        moves = [(branch.right, bit(move, grid)) for branch in branches for move in branch.moves or ()]
        main = next(self.value(position, move) for right, move in moves if right)
        for right, move in moves:
            loss = (best if right else main) - self.value(position, move)
            words = f"right, loses {loss:.1f} to {choice}" if right else f"wrong, loses {loss:.1f}"
            yield loss <= SLACK if right else loss >= MARGIN, f"{grid.vertex(move)}, {words}"

    def estimate(self, position: Position, text: str) -> Iterator[Finding]:
        grid, sign = position.grid, 1 if position.turn == BLACK else -1
        match text.split():
            case ["komi", komi]:
                self.komi = float(komi)
            case ["lead", low, high]:
                lead = sign * self.analyse(position)["rootInfo"]["scoreLead"] + self.komi
                yield float(low) <= lead <= float(high), f"{text}: {lead:.1f}"
            case ["black" | "white" as owner, *points]:
                owners = self.analyse(position)["ownership"]
                for name in points:
                    row, column = grid.point(grid.parse(name))
                    hold = owners[row * grid.size + column] * (sign if owner == "black" else -sign)
                    yield hold >= OWNED, f"{name} is {owner}: {hold:.2f}"
            case ["prefers", "B" | "W" as side, better, worse]:
                one, other = (self.value(position.with_turn(COLOURS[side]), grid.parse(x)) for x in (better, worse))
                yield one - other >= MARGIN, f"{text}: by {one - other:.1f}"
            case _:
                raise click.ClickException(f"{text!r} is not an estimate: see --help")

    def lesson(self, book: script.Book) -> Iterator[tuple[str, Finding]]:
        for step, position in positions(book.scripts[0].steps):
            if isinstance(step, script.Board):
                self.komi = USUAL_KOMI
            elif isinstance(step, script.Estimate):
                yield from ((step.where, finding) for finding in self.estimate(position, step.text))
            elif isinstance(step, script.Ask) and step.goal is None:
                yield from ((step.where, finding) for finding in self.task(position, step.branches))


@click.command(help="\b\n" + (__doc__ or "").replace("\n\n", "\n\n\b\n"))
@katago_option
@click.option("--visits", type=click.IntRange(2), default=4, show_default=True, help="For a position on 19x19.")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(katago: Path, visits: int, files: tuple[Path, ...]) -> None:
    books = [script.read(path) for path in files] or [
        book for book in script.lesson_books() if any(isinstance(one, script.Estimate) for one in book.scripts[0].steps)
    ]
    verdicts = []
    with ExitStack() as processes:
        adviser = Adviser(KataGo.installed(katago), visits, processes)
        for where, (agrees, words) in (found for book in books for found in adviser.lesson(book)):
            verdicts.append(agrees)
            click.echo(f"{where}: {'agrees' if agrees else 'DISAGREES'}: {words}")
    click.echo(f"KataGo agrees with {sum(verdicts)} of {len(verdicts)} statements")
    raise SystemExit(not all(verdicts))


if __name__ == "__main__":
    main()

"""Sift games for fights that would make problems: one right move, a short proof, and a tactic with a name.

python -m tools.find_problems games/*.sgf

It prints candidates only. Look at each as a teacher would, then give the good ones to tools/answer_tree.py.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import click
from sgfmill import sgf

from microgo64.content.answers import Answers
from microgo64.reference.prover import BLACK, PASS, Position, ProofError
from microgo64.reference.prover.goals import Fight, Terms
from microgo64.reference.prover.position import grid_of

GLANCE = 150  # positions searched before a fight is given up as unclear
READING = 1500


@dataclass
class Candidate:
    goal: Fight
    line: tuple[int, ...]
    themes: list[str]


def fight(position: Position, verb: str, chain: int, effort: int, liberties: int | None = None) -> Fight:
    goal = Fight(position, verb, Terms([chain & -chain], liberties=liberties))
    goal.search.most_positions = effort
    return goal


def only_move(goal: Fight) -> int:
    """The one right move, or a pass if there is none or there are several."""
    if not goal.holds(goal.start) or goal.holds(goal.start.after(PASS)):
        return PASS
    goal.search.most_positions = READING
    right = goal.right_moves(goal.start)
    first = next(right, PASS)
    return PASS if next(right, PASS) else first


def themes(goal: Fight, line: tuple[int, ...]) -> list[str]:
    start, grid = goal.start, goal.start.grid
    chain, first = start.chain(goal.targets), start.after(line[0])
    end, missed = start.after(*line), start.after(PASS)
    missed = missed.after(*Answers(goal).play_out(missed, 9))
    ladder = fight(start, "capture", chain, READING, liberties=3)
    inner = grid.mask((r, c) for r in range(2, grid.size - 2) for c in range(2, grid.size - 2))
    lost = end.prisoners[1 - goal.learner] > start.prisoners[1 - goal.learner]
    found = {
        "edge": not chain & inner,
        "takes": first.prisoners != start.prisoners,
        "ladder": goal.attacking and len(line) > 6 and ladder.holds(ladder.start),
        "quiet": goal.attacking and first.liberties(goal.targets).bit_count() > 1 if goal.targets & ~first.empty else 0,
        "jump": not line[0] & grid.grow(chain) and first.prisoners == start.prisoners,
        "sacrifice": lost,
        "snapback": lost and len(line) > 2 and line[-1] == line[-3],
        "race": goal.attacking and (start.stones[goal.learner] & missed.empty).bit_count() > 2,
    }
    return [theme for theme, present in found.items() if present]


def trimmed(goal: Fight, line: tuple[int, ...]) -> Fight:
    """The same fight without the chains that stand far from it, if that leaves the answer as it is."""
    start, grid = goal.start, goal.start.grid
    action = start.chain(goal.targets) | sum(set(line))
    near = grid.grow(action, 2) | goal.focus(start) | goal.focus(start.after(PASS))
    black, white = (grid.flood(near, stones) for stones in start.stones)
    simpler = fight(Position(grid, (black, white)), goal.verb, goal.targets, READING)
    return simpler if only_move(simpler) == line[0] else goal


def candidates(position: Position, last: int) -> Iterator[Candidate]:
    """Fights over the chains beside the last move, with either side to play."""
    position, grid = Position(position.grid, position.stones), position.grid
    for stones in position.stones:
        for chain in grid.parts(grid.grow(last), stones):
            liberties = position.liberties(chain).bit_count()
            for verb in {1: ["escape"], 2: ["capture", "escape"], 3: ["capture"]}.get(liberties, []):
                try:
                    goal = fight(position, verb, chain, GLANCE)
                    if move := only_move(goal):
                        line = (move, *Answers(goal).play_out(goal.start.after(move), 30))
                        yield Candidate(goal, line, themes(goal, line))
                except ProofError:
                    continue


def positions(paths: Iterable[Path]) -> Iterator[tuple[Position, int]]:
    for path in paths:
        try:
            game = sgf.Sgf_game.from_bytes(path.read_bytes())
            grid = grid_of(game.get_size())
            position = Position(grid, (0, 0))
            for colour, point in (node.get_move() for node in game.get_main_sequence()):
                if point:
                    move = grid.mask([(grid.size - 1 - point[0], point[1])])
                    position = position.with_turn("bw".index(colour)).after(move)
                    yield position, move
        except ValueError as error:
            click.echo(f"{path}: {error}", err=True)


@click.command()
@click.argument("games", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--theme", help="Only fights with this theme, such as ladder, jump, snapback or race.")
def main(games: tuple[Path, ...], theme: str | None) -> None:
    """Print the candidates in GAMES, which are even games in SGF."""
    for position, last in positions(games):
        for found in candidates(position, last):
            if theme in (None, *found.themes):
                try:
                    goal = trimmed(found.goal, found.line)
                except ProofError:
                    goal = found.goal
                vertex = position.grid.vertex
                side = "Black" if goal.learner == BLACK else "White"
                click.echo(f"{goal.start}\n{side}: {goal.verb} {vertex(goal.targets)} ({', '.join(found.themes)})")
                click.echo(" ".join(map(vertex, found.line)) + "\n")


if __name__ == "__main__":
    main()

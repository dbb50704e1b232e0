"""Turn a diagram and a goal into a task with its whole answer tree, ready to paste into a lesson or a problem.

python -m tools.answer_tree diagram.txt "kill C2" --words "The middle point leaves one eye."
"""

from typing import TextIO

import click

from microgo64.content.answers import Answers
from microgo64.content.check import COLOURS
from microgo64.content.script import format_branches
from microgo64.reference.prover import PASS, Position, ProofError, parse_goal


@click.command()
@click.argument("diagram", type=click.File(errors="replace"))
@click.argument("goal")
@click.option("--turn", type=click.Choice(list(COLOURS)), default="B", help="Who starts --play, or plays for `best`.")
@click.option("--play", default="", help="Moves to make first, as in 'C3 D4': the way to set a ko.")
@click.option("--line", default="", help="The main line to follow, the learner's move first.")
@click.option("--words", default="", help="What to say when the task is solved.")
@click.option("--turns", type=click.IntRange(1), default=4, show_default=True, help="The most moves to ask for.")
def main(diagram: TextIO, goal: str, turn: str, play: str, line: str, words: str, turns: int) -> None:
    """Print the answer tree for GOAL in DIAGRAM: a file, or - for standard input, with the rows of a board."""
    try:
        position = Position.from_diagram(diagram.read().strip().removeprefix("board"), COLOURS[turn])
        grid = position.grid
        first, wish = ([PASS if word == "pass" else grid.parse(word) for word in text.split()] for text in (play, line))
        task = parse_goal(goal, position.after(*first))
        tree = Answers(task, words, turns).tree(wish)
    except ProofError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"ask {'BW'[task.learner]} {('Black', 'White')[task.learner]} to play.\n  goal {goal}")
    click.echo(format_branches(tree, grid.size), nl=False)


if __name__ == "__main__":
    main()

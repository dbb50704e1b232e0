"""`lessons`: list the lessons and problems, or prove them."""

from pathlib import Path

import click

from microgo64.commands import INPUT_FILE
from microgo64.content import script
from microgo64.content.check import Checker
from microgo64.errors import UserError


@click.command()
@click.option("--check", is_flag=True, help="Prove every problem, and every goal and claim in the lessons.")
@click.argument("files", nargs=-1, type=INPUT_FILE)
def command(check: bool, files: tuple[Path, ...]) -> None:
    """List the lessons and problems, or prove them.

    FILES are lesson or problem files to take in place of those on the disk.
    """
    try:
        books = [script.read(path) for path in files] or script.lesson_books() + script.problem_books()
    except script.ScriptError as error:
        raise UserError(str(error)) from error
    checker = Checker()
    width = max((len(book.name) for book in books), default=0)
    for book in books:
        count = sum(one.number is not None for one in book.scripts)
        click.echo(f"{book.name:{width}}  {book.title}{f' ({count})' if count else ''}", nl=not check)
        if check:
            before = len(checker.faults)
            checker.book(book)
            click.echo(": FAILED" if checker.faults[before:] else ": proved")
            for fault in checker.faults[before:]:
                click.echo(f"  {fault}")
    if not check:
        click.echo(f"{sum(one.number is not None for book in books for one in book.scripts)} problems")
        return
    summary = f"{checker.problems} problems, {checker.tasks} lesson tasks and {checker.claims} claims"
    if checker.faults:
        click.echo(f"Faults in {summary}: {len(checker.faults)}")
        raise SystemExit(1)
    if checker.judgements:
        click.echo(f"Proved {checker.judgements} judgement tasks")
    click.echo(f"Proved {summary}; {checker.moves} moves judged")

"""Another program in a match, as the opponent or the referee: starting it, and telling it the game."""

import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from microgo64.errors import UserError
from microgo64.gtp.client import GtpClient
from microgo64.match.terms import BUILT_IN, Terms
from microgo64.reference.board import COLOUR_NAMES, vertex
from microgo64.reference.engine import SIZE
from microgo64.reference.rules import Rules
from microgo64.reference.rules.flags import Rule
from microgo64.sgf.record import printable


class Outsider(GtpClient):
    size = SIZE

    def prepare(self, terms: Terms) -> None:
        self.name = printable(f"{self.ask('name')} {self.ask('version')}").strip() or self.program
        self.size = terms.size
        self.ask("boardsize", self.size)
        self.ask("clear_board")
        self.ask("komi", terms.komi)
        if terms.handicap:
            self.ask("fixed_handicap", terms.handicap)

    def play(self, colour: int, point: int | None) -> None:
        self.ask("play", COLOUR_NAMES[colour], vertex(point, self.size))


def split_command(command: str) -> list[str]:
    """A program's path alone needs no quotes. On Windows a backslash is a letter, as is the apostrophe in O'Neill."""
    if shutil.which(command):
        return [command]
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape, words.quotes = "", "\"'" if re.search(r"(^|\s)'", command) else '"'
    return list(words)


def command_line(command: str, seed: int, rules: Rules) -> list[str]:
    """Fill in {seed}. GNU Go, which repeats itself otherwise, also gets a seed, GTP mode and the rules unasked."""
    try:
        words = split_command(command.replace("{seed}", str(seed)))
    except ValueError as error:
        raise UserError(f"cannot read the command {command!r}: {error}") from None
    program = words and (shutil.which(words[0]) or shutil.which(words[0], path="/usr/games"))
    if not program:
        raise UserError(f"no such program: {command!r} (the built-in opponents are {', '.join(BUILT_IN)})")
    if Path(program).stem.lower() == "gnugo":
        given = {word.partition("=")[0] for word in words}
        words += [] if "--mode" in given else ["--mode", "gtp"]
        words += [] if given & {"--seed", "-r"} else ["--seed", str(seed)]
        words += ["--chinese-rules"] if rules.area and "--chinese-rules" not in given else []
    return [program, *words[1:]]


@contextmanager
def start_outsider(command: str, terms: Terms, seed: int) -> Iterator[Outsider]:
    rules = Rules.parse(terms.rules)
    words = command_line(command, seed, rules)
    if Path(words[0]).stem.lower() == "gnugo" and rules.superko:
        words.append("--positional-superko" if rules.ko == Rule.POSITIONAL else "--situational-superko")
    with Outsider(words) as engine:
        engine.prepare(terms)
        yield engine

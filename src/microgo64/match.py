"""One game of a match: the binary against a GTP engine, a random player or another of its own strengths."""

import hashlib
import random
import shlex
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from microgo64 import exchange, opponent
from microgo64.errors import UserError
from microgo64.gtp_client import GtpClient, GtpError
from microgo64.machine.game import ENGINE_SIZE, PAL_CYCLES_A_SECOND, BinaryGame
from microgo64.reference.board import BLACK, COLOUR_NAMES, WHITE, other, parse_vertex, vertex
from microgo64.reference.engine import STRENGTHS
from microgo64.reference.game import Move
from microgo64.reference.rules import Rules, Status
from microgo64.sgf import write_sgf
from microgo64.sgf.record import printable

OURSELVES = "microgo64"
BUILT_IN = ("random", *STRENGTHS)


@dataclass(frozen=True)
class Terms:
    """All that decides a match's games. A match is resumed only on the same terms."""

    opponent: str
    referee: str | None
    strength: str
    rules: str
    komi: float
    handicap: int
    colour: str
    seed: int
    disk: str  # the image's digest


@dataclass(frozen=True)
class Result:
    number: int
    colour: int  # ours
    result: str
    opponent: str
    referee: str
    seconds: list[float]  # of each of our moves, on a PAL C64
    fingerprint: str

    @property
    def winner(self) -> int:
        return {"B+": BLACK, "W+": WHITE}.get(self.result[:2], 0)


class Outsider(GtpClient):
    def prepare(self, terms: Terms) -> None:
        self.name = printable(f"{self.ask('name')} {self.ask('version')}")
        self.ask("boardsize", ENGINE_SIZE)
        self.ask("clear_board")
        self.ask("komi", terms.komi)
        if terms.handicap:
            self.ask("fixed_handicap", terms.handicap)

    def play(self, colour: int, point: int | None) -> None:
        self.ask("play", COLOUR_NAMES[colour], vertex(point, ENGINE_SIZE))


def command_line(command: str, seed: int, rules: Rules) -> list[str]:
    """Fill in {seed}. GNU Go, which repeats itself otherwise, also gets a seed, GTP mode and the rules unasked."""
    try:
        words = shlex.split(command.replace("{seed}", str(seed)))
    except ValueError as error:
        raise UserError(f"cannot read the command {command!r}: {error}") from None
    program = words and (shutil.which(words[0]) or shutil.which(words[0], path="/usr/games"))
    if not program:
        raise UserError(f"no such program: {command!r} (the built-in opponents are {', '.join(BUILT_IN)})")
    if Path(program).stem == "gnugo":
        given = {word.partition("=")[0] for word in words}
        words += [] if "--mode" in given else ["--mode", "gtp"]
        words += [] if given & {"--seed", "-r"} else ["--seed", str(seed)]
        words += ["--chinese-rules"] if rules.area and "--chinese-rules" not in given else []
    return [program, *words[1:]]


@contextmanager
def _outsider(command: str, terms: Terms, seed: int) -> Iterator[Outsider]:
    with Outsider(command_line(command, seed, Rules.parse(terms.rules))) as engine:
        engine.prepare(terms)
        yield engine


def play_game(terms: Terms, number: int, core: str | None) -> tuple[Result, bytes]:
    """Game `number`, counted from 1, and its SGF."""
    try:
        return _play(terms, number, core)
    except GtpError as error:
        raise UserError(f"game {number}: {error}") from None


def _play(terms: Terms, number: int, core: str | None) -> tuple[Result, bytes]:
    seed = (terms.seed + number - 1) & 0xFFFF
    their_seed = terms.seed + number  # never 0, which GNU Go takes as "use the clock"
    ours = {"black": BLACK, "white": WHITE}.get(terms.colour, BLACK if number % 2 else WHITE)
    game = BinaryGame(ENGINE_SIZE, Rules.parse(terms.rules), core)
    if terms.handicap:
        game.fixed_handicap(terms.handicap)
    game.komi = terms.komi
    chance, seconds, count = random.Random(their_seed), [], None

    with ExitStack() as stack:
        rival = (
            None if terms.opponent in BUILT_IN else stack.enter_context(_outsider(terms.opponent, terms, their_seed))
        )
        verdict = None
        while not verdict and game.status is Status.PLAYING and game.passes < 3:
            colour = game.turn
            if colour == ours:
                point = game.choose_move(terms.strength, seed)
                seconds.append(game.cycles / PAL_CYCLES_A_SECOND)
                if rival:
                    rival.play(colour, point)
            elif rival:
                verdict = _take_move(rival, game)
                continue
            elif terms.opponent == "random":
                point = opponent.random_move(game, chance)
            else:
                point = game.choose_move(terms.opponent, seed ^ 0x8000)
            game.play(point)

        referee = None
        if terms.referee is None:
            referee = rival if rival and rival.ask("known_command", "final_score") == "true" else None
        elif terms.referee != OURSELVES:
            referee = stack.enter_context(_outsider(terms.referee, terms, their_seed))
            for move in game.moves:
                referee.play(move.colour, move.point)
        if game.status is Status.REPEATED:
            verdict = "Void"
        elif not verdict and referee:
            verdict = _read_score(referee.ask("final_score"), referee.name)
        elif not verdict:
            count = game.count(game.dead_stones())
            verdict = count.result

    their_name = rival.name if rival else "random" if terms.opponent == "random" else f"MicroGo 64 {terms.opponent}"
    record = exchange.record_from_game(game, count)
    names = {ours: f"MicroGo 64 {terms.strength}", other(ours): their_name}
    record.black_name, record.white_name, record.result = names[BLACK], names[WHITE], verdict
    referee_name = referee.name if referee else "MicroGo 64"
    return Result(number, ours, verdict, their_name, referee_name, seconds, fingerprint(game.moves)), write_sgf(record)


def _take_move(rival: Outsider, game: BinaryGame) -> str | None:
    """Play the rival's move. If it resigns or breaks the rules instead, return the result."""
    winner = "W" if game.turn == BLACK else "B"
    answer = rival.ask("genmove", COLOUR_NAMES[game.turn]).strip()
    if answer.lower() == "resign":
        return f"{winner}+R"
    try:
        game.play(parse_vertex(answer, ENGINE_SIZE))
    except ValueError:
        return f"{winner}+F"
    return None


def _read_score(answer: str, referee: str) -> str:
    score = answer.strip().upper()
    try:
        margin = float(score[2:] if score[:2] in ("B+", "W+") else score)
    except ValueError:
        raise UserError(f"{referee} gave the score {printable(answer)!r}") from None
    return f"{score[:2]}{margin:g}" if margin else "0"


def fingerprint(moves: list[Move]) -> str:
    """The same for games that differ only by a turn or a mirror of the board."""
    last = ENGINE_SIZE - 1
    places = [(-1, -1) if move.point is None else divmod(move.point, ENGINE_SIZE) for move in moves]
    forms = []
    for _ in range(4):
        places = [(column, last - row) if row >= 0 else (row, column) for row, column in places]
        forms += [places, [(column, row) for row, column in places]]
    return hashlib.sha256(repr(min(forms)).encode()).hexdigest()[:16]

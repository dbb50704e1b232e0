"""One game of a match: the binary against a GTP engine, a random player or another of its own strengths."""

import hashlib
import random
import re
from contextlib import ExitStack

from microgo64.errors import UserError
from microgo64.gtp import exchange, opponent
from microgo64.gtp.client import GtpError
from microgo64.machine.game import ENGINE_SIZE, PAL_CYCLES_A_SECOND, BinaryGame
from microgo64.match.outsider import Outsider, start_outsider
from microgo64.match.terms import BUILT_IN, OURSELVES, Result, Terms
from microgo64.reference.board import BLACK, COLOUR_NAMES, WHITE, IllegalMove, other, parse_vertex
from microgo64.reference.game import Move
from microgo64.reference.rules import Rules, Status
from microgo64.sgf import write_sgf
from microgo64.sgf.record import printable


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
    game = BinaryGame(terms.size, Rules.parse(terms.rules), core, edition=terms.edition)
    if terms.handicap:
        game.fixed_handicap(terms.handicap)
    game.komi = terms.komi
    chance, seconds, count = random.Random(their_seed), [], None

    with ExitStack() as stack:
        rival = (
            None
            if terms.opponent in BUILT_IN
            else stack.enter_context(start_outsider(terms.opponent, terms, their_seed))
        )
        for move in _open(game, terms.opening, random.Random(terms.seed + (number - 1) // 2)):
            if rival:
                rival.play(move.colour, move.point)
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
            referee = rival if rival and _can_count(rival) else None
        elif terms.referee != OURSELVES:
            referee = stack.enter_context(start_outsider(terms.referee, terms, their_seed))
            for move in game.moves:
                referee.play(move.colour, move.point)
        if game.status is Status.REPEATED:
            verdict = "Void"
        elif not verdict and referee:
            verdict = _ask_score(referee)
        elif not verdict:
            count = game.count(game.dead_stones())
            verdict = count.result

    their_name = rival.name if rival else "random" if terms.opponent == "random" else f"MicroGo 64 {terms.opponent}"
    record = exchange.record_from_game(game, count)
    names = {ours: f"MicroGo 64 {terms.strength}", other(ours): their_name}
    record.black_name, record.white_name, record.result = names[BLACK], names[WHITE], verdict
    referee_name = referee.name if referee else "MicroGo 64"
    return Result(
        number, ours, verdict, their_name, referee_name, seconds, fingerprint(game.moves, game.size)
    ), write_sgf(record)


def _open(game: BinaryGame, moves: int, chance: random.Random) -> list[Move]:
    lines = range(1, game.size - 1)
    points = [row * game.size + column for row in lines for column in lines]
    for _ in range(moves):
        game.play(chance.choice([point for point in points if game.refusal(point) is None]))
    return game.moves


def _take_move(rival: Outsider, game: BinaryGame) -> str | None:
    """Play the rival's move. If it resigns or breaks the rules instead, return the result."""
    winner = "W" if game.turn == BLACK else "B"
    answer = rival.ask("genmove", COLOUR_NAMES[game.turn]).strip()
    if answer.lower() == "resign":
        return f"{winner}+R"
    try:
        game.play(parse_vertex(answer, game.size))
    except IllegalMove:
        return f"{winner}+F"
    except ValueError:
        raise rival.malformed(f"genmove {COLOUR_NAMES[game.turn]}", answer, "a move") from None
    return None


def _can_count(rival: Outsider) -> bool:
    answer = rival.ask("known_command", "final_score")
    if answer.lower() not in ("true", "false", ""):
        raise rival.malformed("known_command final_score", answer, "true or false")
    return answer.lower() == "true"


def _ask_score(referee: Outsider) -> str:
    answer = referee.ask("final_score")
    score = re.fullmatch(r"([BW]\+) *([0-9]{1,4}(?:\.[0-9]*)?|\.[0-9]+)|0(?:\.0*)?", answer.upper())
    if score is None:
        raise GtpError(f"{referee.name} gave the score {printable(answer)!r}")
    margin = float(score[2] or 0)
    return f"{score[1]}{margin:g}" if margin else "0"


def fingerprint(moves: list[Move], size: int = ENGINE_SIZE) -> str:
    """The same for games that differ only by a turn or a mirror of the board."""
    last = size - 1
    places = [(-1, -1) if move.point is None else divmod(move.point, size) for move in moves]
    forms = []
    for _ in range(4):
        places = [(column, last - row) if row >= 0 else (row, column) for row, column in places]
        forms += [places, [(column, row) for row, column in places]]
    return hashlib.sha256(repr(min(forms)).encode()).hexdigest()[:16]

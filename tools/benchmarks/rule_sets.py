"""The binary's rule sets against KataGo's: which moves are legal in every position of random games, and the score.

KataGo runs without a net. Its policy is then noise, but it is still NAN exactly at the illegal moves.

Usage: python -m tools.benchmarks.rule_sets [--games N]
"""

import random
import subprocess
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import click

from microgo64.machine.game import BinaryGame
from microgo64.reference.board import COLOUR_NAMES, EMPTY, Board, Refusal, neighbours, parse_vertex, vertex
from microgo64.reference.rules import Rules, Status
from tools.katago import KataGo, katago_option

# Our name, and KataGo's where that differs. Its plain `chinese` has no superko.
RULE_SETS = {"chinese": "chinese-kgs"} | {
    name: name for name in ("aga", "new-zealand", "ing", "tromp-taylor", "koSITUATIONALscoreAREAtaxNONEsui1whbN")
}
SIZES = (2, 3, 3, 3, 4, 4, 4, 5, 5, 7, 9)  # positions come back most often on small boards
SETTINGS = (
    "rules=tromp-taylor,numSearchThreads=1,maxVisits=1,debugSkipNeuralNet=true,nnCacheSizePowerOfTwo=-1,"
    "logAllGTPCommunication=false,logSearchInfo=false,logToStderr=false,startupPrintMessageToStderr=false,"
    "assumeMultipleStartingBlackMovesAreHandicap=false"
)


@dataclass
class Played:
    """A game as commands for KataGo, with what the binary made of it."""

    commands: list[str]
    positions: list[tuple[Board, dict[int, Refusal]]] = field(default_factory=list)
    final: BinaryGame | None = None


def play(game: BinaryGame, rules: Rules, chance: random.Random, totals: Counter[str]) -> Played:
    """Any legal move but filling one's own eye, with a pass now and then, until the passes end the game."""
    size = chance.choice(SIZES)
    game.restart(size, rules)
    played = Played([f"boardsize {size}", "clear_board"])
    if size > 2 and chance.random() < 0.3:
        stones = chance.sample(range(size**2), chance.randint(2, size))
        game.free_handicap(stones)
        played.commands.append("set_free_handicap " + " ".join(vertex(stone, size) for stone in stones))
    played.commands.append(f"komi {game.komi}")
    around, used = neighbours(size), set[int]()
    while game.status is Status.PLAYING:
        board, colour, passes = game.board, game.turn, game.passes
        empty = sorted(board.stones(EMPTY))
        used |= set(range(size**2)).difference(empty)
        # A stone beside an empty point, where none has ever stood, is legal under any rules.
        doubtful = (point for point in empty if point in used or all(board[n] for n in around[point]))
        refused = {point: reason for point in doubtful if (reason := game.refusal(point))}
        moves = [point for point in empty if point not in refused and any(board[n] != colour for n in around[point])]
        if passes < 2:
            played.commands.append("kata-raw-nn 0")
            played.positions.append((board, refused))
        rests = passes >= 2 or game.number > 4 * size**2 + 20 or (not passes and chance.random() < 0.08)
        point = chance.choice(moves) if moves and not rests else None
        game.play(point)
        totals["suicides played"] += point is not None and not game.board[point]
        used |= {point} - {None}
        played.commands.append(f"play {COLOUR_NAMES[colour]} {vertex(point, size)}")
    played.commands += ["final_score", "final_status_list dead"]
    played.final = game.copy()
    return played


def compare(played: Played, answers: list[str], totals: Counter[str]) -> None:
    policies = [answer for command, answer in zip(played.commands, answers, strict=True) if "raw-nn" in command]
    for (board, refused), answer in zip(played.positions, policies, strict=True):
        policy = answer.partition("policy\n")[2].split()
        illegal = {point for point in board.stones(EMPTY) if policy[point] == "NAN"}
        totals["positions"] += 1
        totals["positions that differ"] += illegal != refused.keys()
        totals.update(f"points refused as {reason}" for reason in refused.values())
    assert played.final
    score, dead = answers[-2].removesuffix(".0"), answers[-1].split()
    if played.final.count().result == score:
        totals["scores that agree"] += 1
    elif played.final.count(parse_vertex(stone, played.final.size) or 0 for stone in dead).result == score:
        totals["scores that agree once the stones that KataGo takes off are marked"] += 1
    else:
        totals["scores that differ"] += 1
        click.echo(f"{played.final.board}\nKataGo {score}, ours {played.final.count().result}", err=True)


def ask(katago: KataGo, commands: list[str]) -> list[str]:
    program = [katago.prefix / "bin" / "katago", "gtp", "-model", "/dev/null", "-config", "/dev/null"]
    done = subprocess.run(
        [*program, "-override-config", SETTINGS], input="\n".join(commands), capture_output=True, text=True
    )
    answers = ("\n" + done.stdout).split("\n=")[1:]
    if len(answers) != len(commands):
        raise click.ClickException(f"KataGo did not take every command: {done.stderr[-500:]}{done.stdout[-500:]}")
    return [answer.strip() for answer in answers]


@click.command(help=__doc__)
@click.option("--games", default=1000, show_default=True, help="For each rule set.")
@katago_option
def main(games: int, katago: Path) -> None:
    engine, game = KataGo.installed(katago), BinaryGame()
    for ours, theirs in RULE_SETS.items():
        totals = Counter({"positions that differ": 0, "scores that differ": 0})
        for first in range(0, games, 200):
            seeds = range(first, min(first + 200, games))
            batch = [play(game, Rules.parse(ours), random.Random(f"{ours} {seed}"), totals) for seed in seeds]
            # Unless passing is taken at its word, KataGo estimates the score with its net.
            start = [f"kata-set-rules {theirs}", "kata-set-rule friendlyPassOk false"]
            answers = iter(ask(engine, start + [command for one in batch for command in one.commands])[len(start) :])
            for one in batch:
                compare(one, [next(answers) for _ in one.commands], totals)
        click.echo(f"{ours}\n" + "".join(f"{count:10,} {what}\n" for what, count in sorted(totals.items())))


if __name__ == "__main__":
    main()

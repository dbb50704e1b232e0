"""A match's folder, from which it can be resumed, and the figures that it yields."""

import json
from dataclasses import asdict
from math import sqrt
from pathlib import Path
from statistics import fmean

from microgo64.build.images import write_atomically
from microgo64.errors import UserError
from microgo64.match import Result, Terms
from microgo64.reference.board import BLACK, WHITE

VERSION = 1
Z_95 = 1.959964


class MatchLog:
    def __init__(self, folder: Path) -> None:
        self.folder, self.file = folder, folder / "match.json"
        self.terms: Terms | None = None
        self.results: list[Result] = []
        if self.file.exists():
            try:
                stored = json.loads(self.file.read_bytes())
                self.terms = Terms(**stored["terms"])
                self.results = [Result(**result) for result in stored["results"]]
            except (ValueError, KeyError, TypeError):
                raise UserError(f"{self.file} is not a match record that this version can read") from None
        elif any(folder.glob("game-*.sgf")):
            raise UserError(f"{folder} holds games but no match.json; name another folder")

    def begin(self, terms: Terms) -> None:
        if self.terms and self.terms != terms:
            old = asdict(self.terms)
            changed = ", ".join(f"{name} {old[name]}" for name, value in asdict(terms).items() if old[name] != value)
            raise UserError(f"{self.folder} holds a match on other terms ({changed}); name another folder")
        self.terms = terms

    def add(self, result: Result, sgf: bytes) -> None:
        assert self.terms
        self.results.append(result)
        stored = {"version": VERSION, "terms": asdict(self.terms), "results": list(map(asdict, self.results))}
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically({self.file: json.dumps(stored).encode(), self.folder / f"game-{result.number:04}.sgf": sgf})


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of the share of wins."""
    middle = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return max(0.0, (middle - spread) / (games + Z_95**2)), (middle + spread) / (games + Z_95**2)


def summary(terms: Terms, results: list[Result]) -> str:
    def wins(among: list[Result]) -> int:
        return sum(result.winner == result.colour for result in among)

    games, won = len(results), wins(results)
    undecided = sum(not result.winner for result in results)
    forfeits = sum(result.result.endswith("+F") for result in results)
    low, high = wilson_interval(won, games)
    black, white = ([result for result in results if result.colour == colour] for colour in (BLACK, WHITE))
    seconds = [time for result in results for time in result.seconds] or [0.0]
    handicap = f", handicap {terms.handicap}" if terms.handicap else ""
    return "\n".join(
        [
            f"MicroGo 64 {terms.strength} v {results[0].opponent}: "
            f"9x9, {terms.rules.title()} rules, komi {terms.komi:g}{handicap}, seed {terms.seed}",
            f"Wins: {won} of {games} ({won / games:.1%}; 95% interval {low:.1%} to {high:.1%})"
            + (f", {forfeits} by an illegal move" if forfeits else ""),
            f"As Black {wins(black)} of {len(black)}, as White {wins(white)} of {len(white)}; "
            f"{games - won - undecided} lost, {undecided} drawn or void",
            f"Distinct games: {len({result.fingerprint for result in results})} of {games}",
            f"C64 seconds a move: mean {fmean(seconds):.2f}, longest {max(seconds):.2f}",
            f"Referee: {results[0].referee}",
        ]
    )

"""The figures that a match yields."""

from math import sqrt
from statistics import fmean

from microgo64.match.terms import Result, Terms
from microgo64.reference.board import BLACK, WHITE
from microgo64.reference.rules import Rules

Z_95 = 1.959964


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
    opening = f", {terms.opening} random moves first" if terms.opening else ""
    return "\n".join(
        [
            f"MicroGo 64 {terms.strength} v {results[0].opponent}: "
            f"{terms.size}x{terms.size}, "
            f"{Rules.parse(terms.rules).title} rules, komi {terms.komi:g}{handicap}{opening}, seed {terms.seed}",
            f"Wins: {won} of {games} ({won / games:.1%}; 95% interval {low:.1%} to {high:.1%})"
            + (f", {forfeits} by an illegal move" if forfeits else ""),
            f"As Black {wins(black)} of {len(black)}, as White {wins(white)} of {len(white)}; "
            f"{games - won - undecided} lost, {undecided} drawn or void",
            f"Distinct games: {len({result.fingerprint for result in results})} of {games}",
            f"C64 seconds a move: mean {fmean(seconds):.2f}, longest {max(seconds):.2f}",
            f"Referee: {results[0].referee}",
            f"Edition: {terms.edition}",
        ]
    )

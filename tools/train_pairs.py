"""Choose the 128 pairs that pack the program's words best, and write them to content/pairs.txt.

Run it after adding much text. The words that stay in memory during a game weigh most, since their room is tightest.
"""

import re
from collections import Counter
from itertools import pairwise

from microgo64.build.paths import CONTENT
from microgo64.build.text import plain_runs, read_strings

RESIDENT = {"game", "commands", "options", "count", "toolkit", "coach"}
RESIDENT_WEIGHT = 8
LONGEST = 12
HEADER = "# The pairs that packed text is made of, from code 128 on. Written by tools/train_pairs.py.\n"


def corpus() -> Counter[tuple[str, ...]]:
    """Return each stretch of text with its weight."""
    runs: Counter[tuple[str, ...]] = Counter()
    for path in sorted((CONTENT / "text").glob("*.txt")):
        for _, _, words in read_strings(path):
            for run in plain_runs(words):
                runs[tuple(run)] += RESIDENT_WEIGHT if path.stem in RESIDENT else 1
    for path in sorted((CONTENT / "lessons").glob("*.txt")):
        for run in re.findall(r"[A-Za-z][a-z][a-zA-Z ,.]{20,}", path.read_text()):
            runs[tuple(run)] += 1
    return runs


def joined(run: tuple[str, ...], pair: tuple[str, str]) -> tuple[str, ...]:
    pieces: list[str] = []
    for piece in run:
        if pieces and (pieces[-1], piece) == pair:
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return tuple(pieces)


def main() -> None:
    runs = list(corpus().items())
    pairs: dict[str, tuple[str, str]] = {}
    for _ in range(128):
        counts: Counter[tuple[str, str]] = Counter()
        for run, weight in runs:
            for pair in pairwise(run):
                counts[pair] += weight
        best = next(p for p, _ in counts.most_common() if "".join(p) not in pairs and len("".join(p)) <= LONGEST)
        pairs["".join(best)] = best
        runs = [(joined(run, best), weight) for run, weight in runs]
    (CONTENT / "pairs.txt").write_text(HEADER + "".join(f"|{left}|{right}|\n" for left, right in pairs.values()))


if __name__ == "__main__":
    main()

"""Finds the partial sums that several of an expert's channels have in common, so that each is added up only once.

A *term* is an operand's number, from 1, negated if it is subtracted. Operands up to `inputs` are activations. Each
later one is a *shared* sum, which is kept in zero page, where it is also a cycle quicker to read.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations

READ_INPUT, READ_SHARED, STORE, CONSTANT = 4, 3, 3, 2  # cycles

Pattern = tuple[int, ...]


def share(channels: list[set[int]], inputs: int, most: int) -> tuple[list[set[int]], dict[int, set[int]]]:
    """The channels' terms, rewritten to use at most `most` shared sums, and the terms of each of those by number."""
    sums = _Sums(channels, inputs)
    while sums.share_greedily(most):
        pass
    rows = [sums.terms[row] for row in range(1, len(sums.terms) // 2 + 1)]
    return rows[: len(channels)], dict(enumerate(rows[len(channels) :], inputs + 1))


class _Sums:
    """Every sum is held twice, as row n and negated as row -n, so that a pattern is found with either sign."""

    def __init__(self, channels: list[set[int]], inputs: int) -> None:
        self.inputs, self.shared = inputs, 0
        self.terms: dict[int, set[int]] = {}  # by row
        self.rows: dict[int, set[int]] = defaultdict(set)  # by term
        for terms in channels:
            self._new_row(terms)

    def share_greedily(self, most: int) -> bool:
        """Take the patterns that there are now, the most rewarding first. Says whether there was any."""
        before = self.shared
        queue = sorted((-saving, pattern) for pattern in self._patterns() if (saving := self._appraise(pattern)[0]) > 0)
        while queue and self.shared < most:
            hoped, pattern = heapq.heappop(queue)
            saving, rows, terms = self._appraise(pattern)
            if saving >= -hoped:
                self._extract(rows, terms)
            elif saving > 0:
                heapq.heappush(queue, (-saving, pattern))
        return self.shared > before

    def _patterns(self) -> set[Pattern]:
        """What two rows have in common, pairs of terms that three rows have, and single terms."""
        common = [
            sorted(both, key=abs)
            for first, second in combinations(range(1, len(self.terms) // 2 + 1), 2)
            for other in (second, -second)
            if len(both := self.terms[first] & self.terms[other]) > 1
        ]
        common = [terms if terms[0] > 0 else [-term for term in terms] for terms in common]
        pairs = Counter((abs(a), b if a > 0 else -b) for terms in common for a, b in combinations(terms, 2))
        return {
            *(tuple(terms) for terms in common if len(terms) > 2),
            *(pair for pair, count in pairs.items() if count > 1),
            *((term,) for term, rows in self.rows.items() if term > 0 and len(rows) > READ_INPUT + STORE),
        }

    def _appraise(self, pattern: Pattern) -> tuple[int, set[int], set[int]]:
        """The cycles that sharing would save, the rows that have the pattern, and all the terms that those have."""
        rows = set.intersection(*(self.rows[term] for term in pattern))
        if len(rows) < 2:
            return 0, rows, set()
        terms = set.intersection(*(self.terms[row] for row in rows))
        reading = sum(READ_INPUT if abs(term) <= self.inputs else READ_SHARED for term in terms)
        making = reading + STORE + CONSTANT * (min(terms) < 0 < max(terms))
        return len(rows) * (reading - READ_SHARED) - making, rows, terms

    def _extract(self, rows: set[int], terms: set[int]) -> None:
        self.shared += 1
        for row in rows:
            for sign in 1, -1:
                for term in terms:
                    self.terms[sign * row].remove(sign * term)
                    self.rows[sign * term].remove(sign * row)
            self._add(row, [self.inputs + self.shared])
        self._new_row(terms)

    def _new_row(self, terms: Iterable[int]) -> None:
        row = len(self.terms) // 2 + 1
        self.terms[row], self.terms[-row] = set(), set()
        self._add(row, terms)

    def _add(self, row: int, terms: Iterable[int]) -> None:
        for term in terms:
            for sign in 1, -1:
                self.terms[sign * row].add(sign * term)
                self.rows[sign * term].add(sign * row)

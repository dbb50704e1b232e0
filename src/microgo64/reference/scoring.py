"""Counting a board whose dead stones are known. docs/rules.md explains the terms."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from .board import BLACK, EMPTY, WHITE, Board, diagonals, flood, neighbours, other

ROOM_FOR_TWO_EYES = 7
MOST_LIBERTIES_IN_SEKI = 16


@dataclass(frozen=True)
class Count:
    owner: tuple[int, ...]  # whose territory each empty point or dead stone is, or EMPTY
    dead: frozenset[int]
    seki: frozenset[int]  # stones and eyes
    fill: frozenset[int]  # points that an open ko takes out of the territory
    gaps: frozenset[int]  # where a border is open
    territory: tuple[int, int]
    extra: tuple[int, int]  # prisoners and dead stones; under area counting, living stones
    lead: float  # Black's

    @property
    def result(self) -> str:
        return spell_result(self.lead)


def spell_result(lead: float) -> str:
    """Black's lead as SGF's RE spells it."""
    return f"{'B' if lead > 0 else 'W'}+{abs(lead):g}" if lead else "0"


def count(
    board: Board,
    dead: Iterable[int] = (),
    neutral: Iterable[int] = (),
    prisoners: tuple[int, int] = (0, 0),
    white_bonus: float = 0.0,
    area: bool = False,
    seki_tax: bool | None = None,
) -> Count:
    """With `seki_tax`, which is the default under territory counting, eyes in seki count for nobody."""
    dead = frozenset(stone for point in dead if board[point] for stone in board.chain(point))
    survey = Survey(board, dead)
    living = survey.living
    seki = survey.sekis()
    fill = set() if area else survey.open_kos()
    uncounted = {point for mark in neutral if not board[mark] for point in living.chain(mark)}
    uncounted |= fill
    if (not area) if seki_tax is None else seki_tax:
        uncounted |= seki
    owner = tuple(EMPTY if point in uncounted else colour for point, colour in enumerate(survey.owner))
    territory = owner.count(BLACK), owner.count(WHITE)
    if area:
        extra = living.cells.count(BLACK), living.cells.count(WHITE)
    else:
        extra = prisoners[0] + len(dead & board.stones(WHITE)), prisoners[1] + len(dead & board.stones(BLACK))
    lead = territory[0] + extra[0] - territory[1] - extra[1] - white_bonus
    return Count(owner, dead, frozenset(seki), frozenset(fill), frozenset(survey.gaps()), territory, extra, lead)


def components(size: int, starts: Iterable[int], joins: Callable[[int, int], bool]) -> Iterator[set[int]]:
    """The separate floods that begin at `starts`."""
    seen: set[int] = set()
    for start in sorted(starts):
        if start not in seen:
            found = flood(size, start, joins)
            seen |= found
            yield found


class Survey:
    """Who surrounds each region once the dead stones are off, and how many eyes it is worth."""

    def __init__(self, board: Board, dead: frozenset[int]) -> None:
        self.size = board.size
        self.dead = dead
        self.living = living = board.without(dead)
        self.around = neighbours(board.size)
        self.owner = [EMPTY] * len(board.cells)
        self.eyes = [0] * len(board.cells)  # a region's worth is kept on its first point
        for region in components(self.size, living.stones(EMPTY), lambda _, to: not living[to]):
            colours = {living[point] for point in living.border(region)}
            if len(colours) == 1:
                colour = colours.pop()
                for point in region:
                    self.owner[point] = colour
                self.eyes[min(region)] = self._eye_value(region, colour)

    def _eye_value(self, region: set[int], colour: int) -> int:
        if len(region) >= ROOM_FOR_TWO_EYES:
            return 2
        real = sum(not self._is_false(point, colour) for point in region)
        if real < 3:
            return min(real, 1)
        if real == 6 and not region & self.dead:
            return 2
        return 2 if any(self._divides(point, region) for point in region - self.dead) else 1

    def _is_false(self, point: int, colour: int) -> bool:
        corners = diagonals(self.size)[point]
        on_edge = len(corners) < 4
        return on_edge + sum(self.living[corner] == other(colour) for corner in corners) >= 2

    def _divides(self, point: int, region: set[int]) -> bool:
        rest = region - {point}
        return flood(self.size, min(rest), lambda _, to: to in rest) != rest

    def groups(self, colour: int) -> Iterator[set[int]]:
        """Chains that are joined by their own regions or by a shared liberty, with those points."""
        living, owner = self.living, self.owner

        def joins(source: int, to: int) -> bool:
            if living[to]:
                return living[to] == colour
            return living[source] == colour or owner[to] == colour

        return components(self.size, living.stones(colour), joins)

    def has_two_eyes(self, points: set[int]) -> bool:
        return sum(self.eyes[point] for point in points) >= 2

    def weak_stones(self, colour: int) -> set[int]:
        """The stones of the groups that lack two eyes."""
        weak = (group for group in self.groups(colour) if not self.has_two_eyes(group))
        return {point for group in weak for point in group if self.living[point]}

    def sekis(self) -> set[int]:
        """Weak groups, hemmed in, that touch or share a liberty with a weak group of the other colour."""
        living = self.living
        seki: set[int] = set()
        for colour in (BLACK, WHITE):
            enemies = self.weak_stones(other(colour))
            for group in self.groups(colour):
                neutral = {point for point in group if not living[point] and not self.owner[point]}
                hemmed_in = len(neutral) <= MOST_LIBERTIES_IN_SEKI
                if hemmed_in and not self.has_two_eyes(group) and living.border(group) & enemies:
                    seki |= group - neutral
        return seki

    def open_kos(self) -> set[int]:
        """One-point regions that are the last liberty of a lone stone."""
        living = self.living
        return {
            point
            for point, colour in enumerate(self.owner)
            if colour
            and all(living[stone] for stone in self.around[point])
            and any(
                all(living[n] == other(colour) for n in self.around[stone] if n != point)
                for stone in self.around[point]
            )
            and point not in self.dead
        }

    def gaps(self) -> set[int]:
        return self._gaps(BLACK) | self._gaps(WHITE)

    def _gaps(self, colour: int) -> set[int]:
        """Points by which the enemy's stones reach into a larger space that `colour` has walled in."""
        living = self.living
        neutral = {point for point in living.stones(EMPTY) if not self.owner[point]}
        sheltered = {p for p in neutral if all(living[n] != other(colour) for n in self.around[p])}
        gaps: set[int] = set()
        for space in components(self.size, sheltered, lambda _, to: to in sheltered):
            border = living.border(space)
            openings = border & neutral
            if len(openings) < min(len(space), len(border - openings)):
                gaps |= openings
        return gaps

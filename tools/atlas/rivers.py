"""Rivers that join and reach the sea.

GSHHG's lines have no names, break at every lake, and leave many rivers out. So each of the gazetteer's rivers is led
through its towns by the easiest way, on which such a line is easiest and a valley next. The lines that are left over
are then drained into those rivers and the sea.
"""
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import netCDF4
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage, sparse
from scipy.sparse import csgraph
from shapely.geometry import LineString

from gazetteer import Row
from geography import KM_A_DEGREE, Sheet, Spot, kilometres
from rasters import HEIGHT_CELLS, LAND, SEA, WATER_CELLS, Grid, pixels

Cell = tuple[int, int]
Mask = NDArray[np.bool_]
Costs = NDArray[np.float64]

CELLS = 60
# GSHHG's ranks of permanent rivers. The others are banks, wadis and canals.
PERMANENT = range(1, 5)
DRY_COST = 4
SHORTEST_KM = 25
# In cells: how far a line may lie from its town, a gap in a line, and a river's mouth from its last town.
ASIDE, GAP, MOUTH = 3, 5, 50
UNCLAIMED = np.iinfo(np.int16).max


@dataclass
class River:
    name: str
    cells: list[Cell]


def lines_on(sheet: Sheet, path: Path) -> Iterator[NDArray[np.float64]]:
    """The file keeps them in squares of two degrees, each point in 65,535ths of its square."""
    with netCDF4.Dataset(path) as file:
        file.set_auto_mask(False)
        table = {name: column[:] for name, column in file.variables.items()}
    points = np.column_stack([table[f"Relative_{axis}_from_SW_corner_of_bin"].view(np.uint16)
                              for axis in ("latitude", "longitude")]) * (2 / 65535)
    for square, (first, count) in enumerate(zip(table["Id_of_first_segment_in_a_bin"], table["N_segments_in_a_bin"])):
        corner = (88 - square // 180 * 2, (square % 180 * 2 + 180) % 360 - 180)
        for line in range(first, first + count):
            start = table["Id_of_first_point_in_a_segment"][line]
            spots = points[start:start + table["N_points_for_a_segment"][line]] + corner
            if table["Hierarchial_level_of_a_segment"][line] in PERMANENT and sheet.holds(spots[0]) and sheet.holds(spots[-1]):
                yield spots


def about(cell: Cell, reach: int) -> tuple[slice, slice]:
    return slice(max(0, cell[0] - reach), cell[0] + reach + 1), slice(max(0, cell[1] - reach), cell[1] + reach + 1)


class Drainage:
    """The cheapest way from each allowed cell to any goal."""

    def __init__(self, costs: Costs, allowed: Mask, goals: Mask, narrowing: float) -> None:
        self._cells = np.argwhere(allowed)
        self._nodes = np.full((allowed.shape[0] + 2, allowed.shape[1] + 2), -1, np.int32)
        rows, columns = self._cells.T + 1
        self._nodes[rows, columns] = nodes = np.arange(len(rows))
        cost = costs[allowed]
        weights, starts, ends = [], [], []
        for down, right in ((0, 1), (1, -1), (1, 0), (1, 1)):
            beside = self._nodes[rows + down, columns + right]
            starts.append(nodes[beside >= 0])
            ends.append(beside[beside >= 0])
            weights.append((cost[starts[-1]] + cost[ends[-1]]) * math.hypot(down, right * narrowing))
        graph = sparse.csr_matrix((np.concatenate(weights), (np.concatenate(starts), np.concatenate(ends))), (len(rows),) * 2)
        self._distances, self._onward, _ = csgraph.dijkstra(graph, False, np.flatnonzero(goals[allowed]), True, min_only=True)

    def distance(self, cell: Cell) -> float:
        node = self._nodes[cell[0] + 1, cell[1] + 1]
        return math.inf if node < 0 else float(self._distances[node])

    def way_from(self, cell: Cell) -> Iterator[Cell]:
        node = self._nodes[cell[0] + 1, cell[1] + 1]
        while node >= 0:
            yield int(self._cells[node, 0]), int(self._cells[node, 1])
            node = self._onward[node]


class Survey:
    def __init__(self, sheet: Sheet, lines: Path, water: Grid, heights: Grid) -> None:
        self.sheet = sheet
        self.rivers: list[River] = []
        self.faults: list[str] = []
        rows, columns = sheet.shape(CELLS)
        picture = Image.new("1", (columns, rows))
        self._ends: set[Cell] = set()
        for line in lines_on(sheet, lines):
            ImageDraw.Draw(picture).line(pixels(line, sheet, CELLS), 1)
            self._ends.update(sheet.cell(end, CELLS) for end in line[[0, -1]])
        self._traced: Mask = np.array(picture)
        fine = WATER_CELLS // CELLS
        parts = [water[row::fine, column::fine] for row in range(fine) for column in range(fine)]
        self._wet: Mask = np.any([part != LAND for part in parts], axis=0)
        # A narrow estuary vanishes from a map of small scale, so its river runs on to open water.
        self._sea: Mask = ndimage.binary_erosion(np.all([part == SEA for part in parts], axis=0))
        ground = ndimage.uniform_filter(heights.astype(float).repeat(CELLS // HEIGHT_CELLS, 0).repeat(CELLS // HEIGHT_CELLS, 1), 2)
        # Without some unevenness, a river would cross a plain in straight lines.
        uneven = ndimage.gaussian_filter(np.random.RandomState(0).normal(0, 1, ground.shape), 1.3)
        self._dry: Costs = DRY_COST * np.exp(np.clip(0.5 + 2.6 * uneven, -0.3, 2)) + (ground - ndimage.minimum_filter(ground, 7)) / 4
        self._costs: Costs = np.where(self._traced, 1, np.where(self._wet, 1.5, self._dry))
        self._owners = np.full((rows, columns), UNCLAIMED, np.int16)

    def lead(self, rows: list[Row]) -> None:
        """A river ends where it meets one that is listed before it."""
        sources = {self.sheet.cell(row.spot, CELLS) for row in rows}
        for row in rows:
            stops = [self.sheet.cell(spot, CELLS) for spot in row.course]
            stops[1:-1] = map(self._on_a_line, stops[1:-1])
            cells = [stops[0]]
            for stop in stops[1:]:
                last_leg = len(cells)
                cells += self._leg(cells[-1], stop)[1:]
            # One that goes on under another name ends where that begins.
            if stops[-1] not in sources or self._owners[stops[-1]] != UNCLAIMED:
                cells = self._to_its_mouth(row, cells, last_leg)
            self._claim(River(row.name, without_loops(cells)))

    def drain_the_rest(self) -> None:
        named = self._owners != UNCLAIMED
        gaps = np.zeros_like(named)
        for end in self._ends:
            gaps[about(end, GAP)] = True
        shore = self._sea & ndimage.binary_dilation(~self._sea, np.ones((3, 3)))
        drainage = Drainage(np.where(self._traced | self._wet, self._costs, 5 * self._dry),
                            (self._traced | self._wet | gaps | named) & ~self._sea | shore, named | shore,
                            math.cos(math.radians(self.sheet.north + self.sheet.south) / 2))
        fresh = self._traced & ~ndimage.binary_dilation(named, iterations=2)
        for end in sorted(self._ends, key=lambda end: (-drainage.distance(end), end)):
            if drainage.distance(end) < math.inf and fresh[end]:
                self._take_up(drainage.way_from(end), fresh)

    def course_of(self, river: River) -> list[Spot]:
        spots = np.array([self.sheet.spot(*cell, CELLS) for cell in river.cells])
        spots[1:-1] = (spots[:-2] + 2 * spots[1:-1] + spots[2:]) / 4
        return list(LineString(spots).simplify(0.8 / KM_A_DEGREE).coords)

    def greatness(self) -> list[int]:
        """Of each river, its length in kilometres, or more than that of any that flows into it."""
        lengths = [round(length_of(self.course_of(river))) for river in self.rivers]
        flowing_on = {cell: i for i, river in reversed(list(enumerate(self.rivers))) for cell in river.cells[:-1]}
        for first in range(len(self.rivers)):
            passed = [first]
            while (below := flowing_on.get(self.rivers[passed[-1]].cells[-1], first)) not in passed:
                lengths[below] = max(lengths[below], lengths[passed[-1]] + 1)
                passed.append(below)
        return lengths

    def _take_up(self, way: Iterator[Cell], fresh: Mask) -> None:
        cells = []
        for cell in way:
            cells.append(cell)
            if self._owners[cell] != UNCLAIMED:
                break
        owner = self._owners[cells[-1]]
        if owner != UNCLAIMED and cells[-1] in self.rivers[owner].cells[:ASIDE]:
            joined = self.rivers[owner]
            joined.cells[:joined.cells.index(cells[-1]) + 1] = cells
            self._owners[tuple(np.array(cells).T)] = owner
        elif sum(fresh[cell] for cell in cells) * KM_A_DEGREE / CELLS >= SHORTEST_KM:
            self._claim(River("", cells))
        else:
            return
        for cell in cells:
            fresh[about(cell, 1)] = False

    def _claim(self, river: River) -> None:
        for cell in river.cells:
            self._owners[cell] = min(self._owners[cell], len(self.rivers))
        self.rivers.append(river)

    def _on_a_line(self, town: Cell) -> Cell:
        window = about(town, ASIDE)
        cells = np.argwhere(self._traced[window] & (self._owners[window] == UNCLAIMED)) + (window[0].start, window[1].start)
        return min(((int(row), int(column)) for row, column in cells), key=lambda cell: math.dist(cell, town), default=town)

    def _way(self, start: Cell, window: tuple[slice, slice], goals: Mask) -> list[Cell]:
        top, left = window[0].start, window[1].start
        # Another river's bed is no short cut.
        costs = np.where(self._owners[window] == UNCLAIMED, self._costs[window], 2 * self._dry[window])
        drainage = Drainage(costs, np.ones_like(goals), goals, math.cos(math.radians(self.sheet.spot(*start, CELLS)[0])))
        return [(row + top, column + left) for row, column in drainage.way_from((start[0] - top, start[1] - left))]

    def _leg(self, start: Cell, stop: Cell) -> list[Cell]:
        window = about(((start[0] + stop[0]) // 2, (start[1] + stop[1]) // 2), int(0.7 * math.dist(start, stop)) + 6)
        goals = np.zeros_like(self._sea[window])
        goals[stop[0] - window[0].start, stop[1] - window[1].start] = True
        return self._way(start, window, goals)

    def _to_its_mouth(self, row: Row, cells: list[Cell], last_leg: int) -> list[Cell]:
        for i in range(last_leg, len(cells)):
            if self._sea[cells[i]] or np.any(self._owners[about(cells[i], 1)] != UNCLAIMED):
                del cells[i + 1:]
                break
        window = about(cells[-1], MOUTH)
        goals = self._sea[window] | (self._owners[window] != UNCLAIMED)
        if not goals.any():
            self.faults.append(f"line {row.line}: the {row.name} reaches neither the sea nor a river that is listed before it")
            return cells
        return cells + self._way(cells[-1], window, goals)[1:]


def without_loops(cells: list[Cell]) -> list[Cell]:
    last_visits = {cell: i for i, cell in enumerate(cells)}
    kept, i = [], 0
    while i < len(cells):
        kept.append(cells[i])
        i = last_visits[cells[i]] + 1
    return kept


def length_of(course: list[Spot]) -> float:
    return sum(map(kilometres, course, course[1:]))

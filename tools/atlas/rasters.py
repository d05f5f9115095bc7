"""The water and the heights, as grids of cells."""
import struct
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import shapefile
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from gazetteer import Row
from geography import Sheet, Spot, kilometres

Grid = NDArray[np.uint8]

WATER_CELLS = 180
HEIGHT_CELLS = 30
LAND, SEA, LAKE, RESERVOIR = range(4)
# A lake of more square kilometres than this is where rivers end.
INLAND_SEA = 15_000
# The grey of Marble's picture at sea level. Metres are about a sixth of the square of the rest.
SEA_LEVEL_GREY = 96


def outlines(path: Path, sheet: Sheet) -> Iterator[tuple[NDArray[np.float64], shapefile.ShapeRecord]]:
    """Those on the sheet, as latitudes and longitudes."""
    with shapefile.Reader(str(path)) as reader:
        for found in reader.iterShapeRecords(bbox=(sheet.west, sheet.south, sheet.east, sheet.north)):
            for part in np.split(np.array(found.shape.points)[:, ::-1], found.shape.parts[1:]):
                yield part, found


def pixels(spots: NDArray[np.float64] | Sequence[Spot], sheet: Sheet, cells_a_degree: int) -> list[float]:
    """As ImageDraw takes them."""
    flat: list[float] = ((np.array(spots)[:, ::-1] - (sheet.west, sheet.north))
                         * (cells_a_degree, -cells_a_degree)).ravel().tolist()
    return flat


def encloses(outline: Sequence[Spot], spot: Spot) -> bool:
    crossings = sum((a[0] > spot[0]) != (b[0] > spot[0])
                    and spot[1] < a[1] + (spot[0] - a[0]) * (b[1] - a[1]) / (b[0] - a[0])
                    for a, b in zip(outline, [*outline[1:], outline[0]]))
    return crossings % 2 == 1


def is_natural(shore: NDArray[np.float64], rows: list[Row], dammed: list[NDArray[np.float64]]) -> bool:
    """GSHHG does not tell a lake from a reservoir. Outside the lake districts, few are natural."""
    low, high = shore.min(axis=0), shore.max(axis=0)
    middle = (float(low[0] + high[0]) / 2, float(low[1] + high[1]) / 2)

    def holds(spot: Spot) -> bool:
        return low[0] < spot[0] < high[0] and low[1] < spot[1] < high[1] and encloses(shore.tolist(), spot)

    def is_named_as(kind: str) -> bool:
        return any(kilometres(row.spot, middle) < min(row.across / 2, 15) or holds(row.spot) for row in rows if row.kind == kind)

    def is_like(other: NDArray[np.float64]) -> bool:
        shared = np.clip(np.minimum(high, other.max(axis=0)) - np.maximum(low, other.min(axis=0)), 0, None)
        return bool(shared.prod() > 0.4 * (high - low).prod() and 9 * shared.prod() > np.ptp(other, axis=0).prod())

    return is_named_as("lake") or (any(row.kind == "lakeland" and encloses(row.course, middle) for row in rows)
                                   and not is_named_as("reservoir") and not any(map(is_like, dammed)))


def water_of(sheet: Sheet, shapes: Path, gazetteer: list[Row]) -> Grid:
    """The reservoirs are still marked, since the rivers that they drowned must be led through them."""
    rows = [row for row in gazetteer if row.kind in ("lake", "lakeland", "reservoir", "polder")]
    dammed = [shore for shore, found in outlines(shapes / "natural_earth/physical/ne_10m_lakes.shp", sheet)
              if found.record["featurecla"] == "Reservoir"]
    picture = Image.new("L", sheet.shape(WATER_CELLS)[::-1], SEA)
    pen = ImageDraw.Draw(picture)
    # Land, its lakes, and their islands.
    for level in (1, 2, 3):
        for shore, found in outlines(shapes / f"gshhs/h/GSHHS_h_L{level}.shp", sheet):
            fill = (LAND if level != 2 else RESERVOIR if not is_natural(shore, rows, dammed)
                    else SEA if found.record["area"] > INLAND_SEA else LAKE)
            pen.polygon(pixels(shore, sheet, WATER_CELLS), fill)
    for row in rows:
        if row.kind == "polder":
            pen.polygon(pixels(row.course, sheet, WATER_CELLS), SEA)
    return np.array(picture)


def heights_of(sheet: Sheet, tiles: Path) -> Grid:
    """In greys above the sea, to an even number, which packs better and is as fine as the JPEG allows."""
    side = 675
    world = Image.new("L", (16 * side, 4 * side))
    for row in range(4):
        for column in range(16):
            world.paste(Image.open(tiles / f"{row:06}/{row:06}_{column:06}.jpg"), (column * side, row * side))
    edges = (180 + sheet.west, 90 - sheet.north, 180 + sheet.east, 90 - sheet.south)
    greys = np.array(world.crop(tuple(edge * HEIGHT_CELLS for edge in edges)))
    return np.array((np.maximum(greys, SEA_LEVEL_GREY) - SEA_LEVEL_GREY) // 2 * 2, np.uint8)


def packed_row(cells: Grid) -> bytes:
    starts = np.flatnonzero(np.concatenate(([True], cells[1:] != cells[:-1])))
    packed = bytearray()
    for value, length in zip(cells[starts].tolist(), np.diff(starts, append=len(cells)).tolist()):
        packed += bytes((value, 255)) * (length // 255) + (bytes((value, length % 255)) if length % 255 else b"")
    return bytes(packed)


def write_raster(path: Path, cells_a_degree: int, grids: dict[Sheet, Grid]) -> None:
    """core/atlas/raster.h describes the file."""
    head = struct.pack("<2i", cells_a_degree, len(grids))
    for sheet in grids:
        head += struct.pack("<4i", sheet.west, sheet.south, sheet.east, sheet.north)
    rows = [packed_row(cells) for grid in grids.values() for cells in grid]
    starts = len(head) + 4 * len(rows) + np.cumsum([0, *map(len, rows[:-1])])
    path.write_bytes(head + starts.astype("<i4").tobytes() + b"".join(rows))

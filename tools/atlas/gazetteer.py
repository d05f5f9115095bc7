"""Reads and writes the atlas's lists. The program judges the other columns; here only the positions matter."""
import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from geography import SHEETS, Spot, kilometres
from geonames import GeoNames, plain

# How far a town may lie from GeoNames' place, from the one that it is only near, and a river's town from the last.
SAME_KM = 5
NEAR_KM = 100
REACH_KM = 400
KINDS = "town village region land party forest woodland fen hills range sea lake river lakeland reservoir polder".split()


class Fault(Exception):
    """A row that will not do."""


@dataclass(frozen=True)
class Row:
    line: int
    kind: str
    name: str
    today: str
    spot: Spot
    across: float
    course: tuple[Spot, ...]  # It begins with the spot.


def number(text: str) -> float:
    try:
        return float(text.replace(",", ".").replace("\u2212", "-"))
    except ValueError:
        raise Fault(f'"{text}" is not a number') from None


def next_spot(text: str, last: Spot, geonames: GeoNames) -> Spot:
    """A point of a course is a latitude and a longitude, or the nearest place of a name."""
    if not any(map(str.isalpha, text)) and len(text.split()) == 2:
        return number(text.split()[0]), number(text.split()[1])
    place = geonames.nearest(text, last)
    if not place or kilometres(place.spot, last) > REACH_KM:
        raise Fault(f"GeoNames has no {text.strip()} within {REACH_KM} km of the point before")
    return place.spot


def check_town(row: Row, geonames: GeoNames) -> None:
    name = row.today.removeprefix("near ") or row.name
    place = geonames.nearest(name, row.spot)
    if not place:
        raise Fault(f"GeoNames has no {name}. Under today, give its name there, or \"near\" and a neighbour's")
    if kilometres(place.spot, row.spot) > (NEAR_KM if row.today.startswith("near ") else SAME_KM):
        raise Fault(f"GeoNames has {name} {kilometres(place.spot, row.spot):.0f} km away, "
                    f"at {place.spot[0]:.2f}, {place.spot[1]:.2f}")


def checked_row(line: int, cells: dict[str, str], geonames: GeoNames) -> Row:
    if plain(cells.get("kind", "")) not in KINDS or not cells.get("name"):
        raise Fault(f"a row needs a name, and one of these kinds: {', '.join(KINDS)}")
    course = [(number(cells.get("latitude", "")), number(cells.get("longitude", "")))]
    for text in filter(None, cells.get("course", "").split("|")):
        course.append(next_spot(text, course[-1], geonames))
    row = Row(line, plain(cells.get("kind", "")), cells.get("name", ""), cells.get("today", ""), course[0],
              number(cells.get("across") or "0"), tuple(course))
    if row.kind in ("town", "river", "region") and not any(all(map(sheet.holds, course)) for sheet in SHEETS):
        raise Fault("it lies outside the atlas")
    if row.kind == "town":
        check_town(row, geonames)
    return row


def read_gazetteer(path: Path, geonames: GeoNames) -> tuple[list[Row], list[str]]:
    """The sound rows, and what is wrong with the others."""
    try:
        lines = path.read_text("utf-8-sig").splitlines(keepends=True)
    except UnicodeDecodeError:
        return [], [f"{path}: save it as UTF-8"]
    top = next((i for i, line in enumerate(lines) if "latitude" in line.lower()), None)
    if top is None:
        return [], [f"{path}: no line has the headings"]
    reader = csv.reader(lines[top:], delimiter=max(",;\t", key=lines[top].count), skipinitialspace=True)
    headings = [plain(heading) for heading in next(reader)]
    rows, faults = [], []
    for texts in reader:
        cells = dict(zip(headings, (text.strip() for text in texts)))
        if any(cells.values()) and not texts[0].startswith("#"):
            try:
                rows.append(checked_row(top + reader.line_num, cells, geonames))
            except Fault as fault:
                faults.append(f"{path}:{top + reader.line_num}: {cells.get('name', '')}: {fault}")
    return rows, faults


def spot_cells(spot: Spot) -> list[str]:
    return [f"{round(degrees, 2) + 0:g}" for degrees in spot]


def write_list(path: Path, credit: str, headings: str, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(f"# Made by tools/atlas/make from {credit}. Do not edit.\n{headings}\n")
        csv.writer(file, lineterminator="\n").writerows(rows)

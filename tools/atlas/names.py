"""Names for what the gazetteer leaves out: villages from GeoNames, and seas, ranges and rivers from Natural Earth."""
import math
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.spatial import KDTree

from gazetteer import Row, spot_cells
from geography import KM_A_DEGREE, Sheet, Spot
from geonames import Place
from rasters import SEA, WATER_CELLS, Grid, outlines, pixels

VILLAGES_APART_KM = 5
# Larger places that the gazetteer does not have grew up later.
LARGEST_VILLAGE = 25_000
SHORT_LATIN_NAME = re.compile(r"[A-Za-zÀ-ž]{3,13}")
SOVIET_NAME = re.compile(r"Krasn|Chervon|Sovet|Okty|Zhovt|Pervom|Lenin|Komsom|Kirov|Prolet|Zavod|Nov[oay]|.*(gorsk|grad|yy|iy|oye)$")
# GeoNames' names for their villages are mostly of the last two centuries.
RENAMED_COUNTRIES = frozenset("IL KZ US CA".split())
KALININGRAD = ("RU", "23")
NOT_OF_THE_PERIOD = re.compile(r"Canal|Csatorna|Branch|Kaliningrad|Inner Seas|River|Szczecin", re.IGNORECASE)
USUAL_NAMES = {"Cruach nam Miseag": "The Grampians", "Appennino Ligure": "The Apennines", "Taurus mountains": "The Taurus",
               "Alps": "The Alps", "Pyrenees": "The Pyrenees", "Harz": "The Harz", "Calabria": ""}


def flat(spot: Spot) -> tuple[float, float]:
    """In kilometres, true enough between neighbours."""
    return spot[0] * KM_A_DEGREE, spot[1] * KM_A_DEGREE * math.cos(math.radians(spot[0]))


def may_be_old(place: Place) -> bool:
    steppe = place.spot[0] < 49 and place.spot[1] > 29.5
    soviet = place.country in ("RU", "UA", "BY") and (steppe or SOVIET_NAME.match(place.name))
    return bool(re.fullmatch(r"PPL(A\d)?", place.feature) and place.people <= LARGEST_VILLAGE
                and SHORT_LATIN_NAME.fullmatch(place.name) and not soviet and place.country not in RENAMED_COUNTRIES
                and (place.country, place.province) != KALININGRAD)


def villages(sheet: Sheet, places: list[Place], gazetteer: list[Row], water: Grid) -> Iterator[list[str]]:
    """Spread evenly, and clear of the towns. Those of the size of a market town come first."""
    found = sorted((place for place in places if sheet.holds(place.spot) and may_be_old(place)
                    and water[sheet.cell(place.spot, WATER_CELLS)] != SEA),
                   key=lambda place: (abs(math.log((place.people + 1) / 6000)), place.spot))
    if not found:
        return
    tree = KDTree([flat(place.spot) for place in found])
    towns = [flat(row.spot) for row in gazetteer if row.kind == "town"]
    crowded = {i for near in tree.query_ball_point(towns, VILLAGES_APART_KM) for i in near}
    for i, place in enumerate(found):
        if i not in crowded:
            crowded.update(tree.query_ball_point(flat(place.spot), VILLAGES_APART_KM))
            yield ["village", place.name, *spot_cells(place.spot)]


def discs(sheet: Sheet, outline: list[list[float]], cells_a_degree: int) -> Iterator[tuple[Spot, int]]:
    """The widest that lie within an outline and cover most of it, each with its width in kilometres."""
    picture = Image.new("1", sheet.shape(cells_a_degree)[::-1])
    for part in outline:
        ImageDraw.Draw(picture).polygon(part, 1)
    if not picture.getbbox():
        return
    left, top, _, bottom = box = picture.getbbox()
    inside = np.pad(np.array(picture.crop(box)), 1)
    down = KM_A_DEGREE / cells_a_degree
    across = down * math.cos(math.radians(sheet.spot((top + bottom) / 2, 0, cells_a_degree)[0]))
    room = ndimage.distance_transform_edt(inside, (down, across))
    rows, columns = np.indices(room.shape)
    narrowest = room.max() / 4
    while room.max() > narrowest:
        row, column = np.unravel_index(room.argmax(), room.shape)
        radius = room[row, column]
        yield sheet.spot(int(row) + top - 1, int(column) + left - 1, cells_a_degree), round(2 * radius)
        room[np.hypot((rows - row) * down, (columns - column) * across) <= radius] = 0


def seas_and_ranges(sheet: Sheet, physical: Path) -> Iterator[list[object]]:
    cells_a_degree = 20
    parts: dict[tuple[str, str], list[list[float]]] = {}
    for kind, file in (("sea", "marine"), ("range", "regions")):
        for outline, found in outlines(physical / f"ne_10m_geography_{file}_polys.shp", sheet):
            facts = {key.lower(): value for key, value in found.record.as_dict().items()}
            name = USUAL_NAMES.get(facts["name_en"], facts["name_en"])
            wanted = facts["featurecla"] not in ("ocean", "generic") if kind == "sea" else facts["featurecla"] == "Range/mtn"
            if wanted and name and not NOT_OF_THE_PERIOD.search(name):
                parts.setdefault((kind, name), []).append(pixels(outline, sheet, cells_a_degree))
    for (kind, name), whole in sorted(parts.items()):
        for spot, width in discs(sheet, whole, cells_a_degree):
            yield [kind, name, *spot_cells(spot), width]


class GreatRivers:
    def __init__(self, sheet: Sheet, physical: Path) -> None:
        points = [(flat(spot), found.record["name_en"] or found.record["name"])
                  for line, found in outlines(physical / "ne_10m_rivers_lake_centerlines.shp", sheet) for spot in line
                  if found.record["name"] and not NOT_OF_THE_PERIOD.search(f'{found.record["name"]} {found.record["name_en"]}')]
        self._names: list[str] = [name for _, name in points]
        self._tree = KDTree([point for point, _ in points])

    def name_of(self, course: list[Spot]) -> str:
        """Empty unless one of them runs beside a good part of it."""
        distances, nearest = self._tree.query([flat(spot) for spot in course])
        votes = Counter(self._names[i] for i in nearest[distances < 5])
        return next((name for name, count in votes.most_common(1) if count > 0.4 * len(course)), "")

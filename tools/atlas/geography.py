"""Positions, and the sheets into which the atlas is cut."""
import math
from dataclasses import dataclass

# Latitude and longitude.
Spot = tuple[float, float]
KM_A_DEGREE = 111.2


def kilometres(one: Spot, other: Spot) -> float:
    narrowing = math.cos(math.radians((one[0] + other[0]) / 2))
    return KM_A_DEGREE * math.hypot(one[0] - other[0], (one[1] - other[1]) * narrowing)


@dataclass(frozen=True)
class Sheet:
    west: int
    south: int
    east: int
    north: int

    def holds(self, spot: Spot) -> bool:
        return self.south < spot[0] < self.north and self.west < spot[1] < self.east

    def shape(self, cells_a_degree: int) -> tuple[int, int]:
        """Rows and columns."""
        return (self.north - self.south) * cells_a_degree, (self.east - self.west) * cells_a_degree

    def cell(self, spot: Spot, cells_a_degree: int) -> tuple[int, int]:
        return int((self.north - spot[0]) * cells_a_degree), int((spot[1] - self.west) * cells_a_degree)

    def spot(self, row: float, column: float, cells_a_degree: int) -> Spot:
        """The middle of a cell."""
        return self.north - (row + 0.5) / cells_a_degree, self.west + (column + 0.5) / cells_a_degree


SHEETS = (Sheet(-13, 29, 52, 67), Sheet(-92, 25, -51, 53))

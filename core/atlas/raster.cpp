#include "core/atlas/raster.h"

#include <algorithm>

namespace scoutmaster {

Raster::Raster(std::string_view bytes) : m_bytes(bytes), m_cellsADegree(numberAt(0))
{
    for (int at = 2; countOf(m_sheets) < numberAt(1); at += 4)
        m_sheets.push_back({numberAt(at), numberAt(at + 1), numberAt(at + 2), numberAt(at + 3)});
}

int Raster::numberAt(int position) const
{
    std::uint32_t number = 0;
    for (int byte = 3; byte >= 0; --byte)
        number = number << 8U | static_cast<std::uint8_t>(m_bytes.at(4 * position + byte));
    return static_cast<int>(number);
}

std::vector<std::uint8_t> Raster::sample(Spot northWest, Spot southEast, int columns, int rows) const
{
    const Spot middle = MapFrame::between(northWest, southEast).middle;
    int firstRow = 2 + 4 * countOf(m_sheets);
    auto sheet = m_sheets.begin();
    for (; sheet + 1 != m_sheets.end() && !sheet->holds(middle); ++sheet)
        firstRow += (sheet->north - sheet->south) * m_cellsADegree;
    const auto cellOf = [&](double from, double to, int part, int parts, int degrees) {
        const double cell = (from + (to - from) * (part + 0.5) / parts) * m_cellsADegree;
        return static_cast<int>(std::clamp(cell, 0.0, degrees * m_cellsADegree - 1.0));
    };
    std::vector<int> wanted(columns);
    for (int column = 0; column < columns; ++column)
        wanted[column] = cellOf(northWest.longitude - sheet->west, southEast.longitude - sheet->west, column, columns,
                                sheet->east - sheet->west);

    std::vector<std::uint8_t> values;
    values.reserve(wanted.size() * rows);
    for (int row = 0; row < rows; ++row) {
        int next = numberAt(firstRow
                            + cellOf(sheet->north - northWest.latitude, sheet->north - southEast.latitude, row, rows,
                                     sheet->north - sheet->south));
        int passed = 0;
        for (const int cell : wanted) {
            for (; passed <= cell; next += 2)
                passed += static_cast<std::uint8_t>(m_bytes[next + 1]);
            values.push_back(static_cast<std::uint8_t>(m_bytes[next - 2]));
        }
    }
    return values;
}

} // namespace scoutmaster

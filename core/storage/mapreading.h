// The [map] of a scenario file. Only storage's own sources include this.
#pragma once

#include "core/map/map.h"
#include "core/storage/tomlreading.h"

#include <map>

namespace scoutmaster {

Map readMap(const TomlValue &value);

/// Finds a place from "column,row", counted from 0, or from a name that the map had when this was made.
class Gazetteer
{
public:
    explicit Gazetteer(const Map &map);

    LocationId find(std::string_view text, int line) const;
    LocationId find(const TomlValue &value) const { return find(value.text(), value.line()); }

private:
    struct Spelling {
        std::string accents;
        LocationId place;
    };

    std::optional<HexGrid> m_grid;
    std::multimap<std::string, Spelling> m_names;
};

} // namespace scoutmaster

#pragma once

// The hexagonal maps of the editor Tiled.

#include "core/map/map.h"

#include <map>

namespace scoutmaster {

struct TiledTileset {
    int firstTile = 1;
    std::string file; ///< Of a tileset that is not in the map's own file.
    std::string picture;
    int tileWidth = 0;
    int tileHeight = 0;
    int columns = 0;
    int margin = 0;
    int spacing = 0;
    // Counted from its first tile.
    std::map<int, std::string> pictures; ///< Where each has its own.
    std::map<int, std::string> names;

    /// As the file says, or else as many as fit. 0 if its tiles cannot be cut from the picture.
    int columnsIn(int pictureWidth) const;
};

struct TiledMap {
    HexGrid grid;
    std::vector<int> tiles; ///< For each hex, that of the uppermost layer that has one, or 0.
    std::vector<TiledTileset> tilesets;
};

/// Both throw InputError.
TiledMap readTiledMap(std::string_view tmx);
TiledTileset readTiledTileset(std::string_view tsx, int firstTile);

} // namespace scoutmaster

// The player's own map, drawn under the grid or the boxes. It has no effect on play.
#pragma once

#include "core/map/hexgrid.h"

#include <memory>
#include <span>

namespace scoutmaster {

/// The file of a picture, which the core carries and never looks into.
struct PictureFile {
    std::string digest; ///< Of the bytes. A save that leaves them out names them by this.
    std::string bytes;  ///< Empty if they have been lost.
};

/// It is placed by its corners, so that a copy with fewer pixels lies in the same place.
struct MapPicture {
    bool isAtHand() const { return file && !file->bytes.empty(); }
    /// Whether it has some area, is not mirrored, and lies within the coordinates that a file may hold.
    bool liesWell() const;

    std::string name; ///< Of the file beside the scenario's.
    Point topLeft;
    Point topRight;
    Point bottomLeft;
    std::shared_ptr<const PictureFile> file;
};

/// A pixel of the picture, and the point of the map that it shows.
struct Pin {
    Point pixel;
    Point onMap;
};

/// Two pins settle the scale and the turn of a picture of this size, and a third the skew. None if they cannot.
std::optional<MapPicture> pinned(MapPicture picture, Point size, std::span<const Pin> pins);

} // namespace scoutmaster

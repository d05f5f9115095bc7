// What a file may hold. Each is far above real use, and stated in docs/files.md.
#pragma once

#include <cstddef>

namespace scoutmaster::limits {

constexpr std::size_t textBytes = 4UL << 20;
constexpr std::size_t rosterBytes = 1UL << 20;
constexpr int rosterColumns = 1100;
/// A workbook or a Tiled map, once it is unpacked.
constexpr std::size_t unpackedBytes = 16UL << 20;
constexpr int workbookRows = 5000;
constexpr std::size_t saveBytes = 128UL << 20;
constexpr std::size_t pictureBytes = 512UL << 20;
constexpr int pictureMegapixels = 150;
/// A picture with a longer side, or in a larger file, is reduced.
constexpr int keptPictureSide = 5000;
constexpr std::size_t keptPictureBytes = 24UL << 20;
constexpr std::size_t lineCharacters = 4000;
constexpr std::size_t nameCharacters = 400;
/// The most that such a name takes in UTF-8.
constexpr std::size_t nameBytes = 4 * nameCharacters;
constexpr int nesting = 32;
constexpr int tomlNesting = 256;
constexpr int mapSide = 500;
/// Either way from 0, in hex widths.
constexpr int coordinate = 1000;
constexpr int boxes = 2000;
constexpr int lineCost = 20;
/// Seas, and streams, under a box map.
constexpr int courses = 100;
constexpr int coursePoints = 1000;
constexpr int centres = 1000;
constexpr int forces = 100;
constexpr int regiments = 500;
constexpr int men = 1'000'000;
constexpr int months = 600;
/// Any other number in a save.
constexpr int number = 100'000'000;

} // namespace scoutmaster::limits

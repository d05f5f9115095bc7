#include "core/storage/imports/tiled.h"

#include "core/base/inputerror.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <pugixml.hpp>
#include <ranges>
#include <zlib.h>
#include <zstd.h>

extern "C" {
#include <b64/cdecode.h>
}

namespace scoutmaster {

namespace {

constexpr int mostLayers = 20;
/// The upper bits say how a tile is turned.
constexpr std::uint32_t tileBits = 0x00ff'ffff;

InputError damagedMap()
{
    return InputError(Phrase("This is not a Tiled map, or it is damaged."));
}

InputError hugeMap()
{
    return InputError(Phrase("A map may have from 1 to {limit} hexes each way, in {most} layers at most."),
                      {{"limit", limits::mapSide}, {"most", mostLayers}});
}

std::string fromBase64(std::string_view text)
{
    std::string bytes(text.size() + 1, ' ');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state));
    return bytes;
}

std::string unpacked(std::string packed, std::string_view compression, std::size_t size)
{
    if (compression.empty())
        return packed;
    std::string bytes(size, ' ');
    if (compression == "zstd") {
        if (ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) != size)
            throw damagedMap();
        return bytes;
    }
    constexpr int zlibOrGzip = 32 + MAX_WBITS;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef *>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef *>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool whole = inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END
                       && stream.avail_out == 0;
    inflateEnd(&stream);
    if (!whole)
        throw damagedMap();
    return bytes;
}

/// A whole layer, or a chunk of an infinite one.
std::vector<int> tilesIn(const pugi::xml_node &data, const pugi::xml_node &holder, std::size_t count)
{
    const std::string_view encoding = data.attribute("encoding").value();
    std::vector<int> tiles;
    const auto add = [&](std::uint64_t tile) { tiles.push_back(static_cast<int>(tile & tileBits)); };
    if (encoding == "base64") {
        const std::string bytes =
            unpacked(fromBase64(holder.child_value()), data.attribute("compression").value(), 4 * count);
        const auto byte = [&](std::size_t at) -> std::uint64_t { return static_cast<unsigned char>(bytes[at]); };
        for (std::size_t i = 0; i + 3 < bytes.size(); i += 4)
            add(byte(i) | byte(i + 1) << 8U | byte(i + 2) << 16U);
    } else if (encoding == "csv") {
        for (const std::string_view cell : split(holder.child_value(), ','))
            add(std::strtoull(std::string(cell).c_str(), nullptr, 10));
    } else {
        for (const pugi::xml_node &tile : holder.children("tile"))
            add(tile.attribute("gid").as_uint());
    }
    if (tiles.size() != count)
        throw damagedMap();
    return tiles;
}

using TilesByPlace = std::map<std::pair<int, int>, int>;

void addLayer(TilesByPlace &all, const pugi::xml_node &layer)
{
    const pugi::xml_node data = layer.child("data");
    std::vector<pugi::xml_node> parts(data.children("chunk").begin(), data.children("chunk").end());
    if (parts.empty() && !data.first_child().empty())
        parts.push_back(data);
    std::size_t cells = 0;
    for (const pugi::xml_node &part : parts) {
        const pugi::xml_node frame = part == data ? layer : part;
        const auto within = [&](const char *key, int least, int most) {
            const int value = frame.attribute(key).as_int();
            if (value < least || value > most)
                throw hugeMap();
            return value;
        };
        const int width = within("width", 1, limits::mapSide);
        const std::size_t count = static_cast<std::size_t>(width) * within("height", 1, limits::mapSide);
        cells += count;
        if (cells > 2UL * limits::mapSide * limits::mapSide)
            throw hugeMap();
        const std::vector<int> tiles = tilesIn(data, part, count);
        const int left = within("x", -limits::number, limits::number);
        const int top = within("y", -limits::number, limits::number);
        for (int i = 0; i < countOf(tiles); ++i)
            if (tiles[i] != 0)
                all[{left + i % width, top + i / width}] = tiles[i];
    }
}

/// From the lowest up. Groups nest to any depth, so it keeps its own stack.
std::vector<pugi::xml_node> visibleLayers(const pugi::xml_node &map)
{
    std::vector<pugi::xml_node> layers;
    for (std::vector next{map.first_child()}; !next.empty();) {
        const pugi::xml_node node = next.back();
        next.pop_back();
        if (node.empty())
            continue;
        next.push_back(node.next_sibling());
        const std::string_view name = node.attribute("visible").as_bool(true) ? node.name() : "";
        if (name == "layer")
            layers.push_back(node);
        else if (name == "group")
            next.push_back(node.first_child());
    }
    return layers;
}

TiledTileset tilesetOf(const pugi::xml_node &node, int firstTile)
{
    const auto number = [&](const char *key) { return std::clamp(node.attribute(key).as_int(), 0, 10'000); };
    TiledTileset set{firstTile,
                     node.attribute("source").value(),
                     node.child("image").attribute("source").value(),
                     number("tilewidth"),
                     number("tileheight"),
                     number("columns"),
                     number("margin"),
                     number("spacing"),
                     {},
                     {}};
    for (const pugi::xml_node &tile : node.children("tile")) {
        const int id = tile.attribute("id").as_int();
        set.pictures[id] = tile.child("image").attribute("source").value();
        set.names[id] = tile.attribute("type").as_string(tile.attribute("class").value());
    }
    return set;
}

pugi::xml_node rootOf(pugi::xml_document &document, std::string_view xml, const char *name)
{
    if (xml.size() > limits::unpackedBytes || !document.load_buffer(xml.data(), xml.size())
        || document.child(name).empty())
        throw damagedMap();
    return document.child(name);
}

} // namespace

int TiledTileset::columnsIn(int pictureWidth) const
{
    if (columns > 0 || tileWidth == 0)
        return columns;
    return std::max(0, (pictureWidth - margin + spacing) / (tileWidth + spacing));
}

TiledMap readTiledMap(std::string_view tmx)
{
    pugi::xml_document document;
    const pugi::xml_node root = rootOf(document, tmx, "map");
    const auto says = [&](const char *key, std::string_view word) { return root.attribute(key).value() == word; };
    if (!says("orientation", "hexagonal"))
        throw InputError(Phrase("This Tiled map is not hexagonal."));

    const std::vector<pugi::xml_node> layers = visibleLayers(root);
    if (layers.size() > mostLayers)
        throw hugeMap();
    TilesByPlace tiles;
    for (const pugi::xml_node &layer : layers)
        addLayer(tiles, layer);

    Hex first{0, 0};
    Hex last{root.attribute("width").as_int(), root.attribute("height").as_int()};
    if (says("infinite", "1") && !tiles.empty()) {
        const auto [top, bottom] = std::ranges::minmax(tiles | std::views::keys | std::views::values);
        first = {tiles.begin()->first.first, top};
        last = {tiles.rbegin()->first.first + 1, bottom + 1};
    }
    TiledMap map;
    map.grid = {last.column - first.column, last.row - first.row, HexLayout::OddRows, Numbering::FromOne};
    if (std::min(map.grid.columns, map.grid.rows) < 1 || std::max(map.grid.columns, map.grid.rows) > limits::mapSide)
        throw hugeMap();
    const bool byColumns = says("staggeraxis", "x");
    const bool even = says("staggerindex", "even") != ((byColumns ? first.column : first.row) % 2 != 0);
    map.grid.layout = static_cast<HexLayout>((byColumns ? 2 : 0) + (even ? 1 : 0));

    map.tiles.resize(static_cast<std::size_t>(map.grid.columns) * map.grid.rows);
    for (const auto &[place, tile] : tiles)
        if (const LocationId id = map.grid.idOf({place.first - first.column, place.second - first.row}))
            map.tiles[id.index()] = tile;
    for (const pugi::xml_node &set : root.children("tileset"))
        map.tilesets.push_back(tilesetOf(set, std::clamp(set.attribute("firstgid").as_int(), 1, limits::number)));
    return map;
}

TiledTileset readTiledTileset(std::string_view tsx, int firstTile)
{
    pugi::xml_document document;
    return tilesetOf(rootOf(document, tsx, "tileset"), firstTile);
}

} // namespace scoutmaster

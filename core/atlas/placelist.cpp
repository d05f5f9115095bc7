#include "core/atlas/placelist.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/csvrows.h"

#include <algorithm>
#include <charconv>

namespace scoutmaster {
namespace {

enum class Heading {
    Kind,
    Name,
    Also,
    Today,
    Latitude,
    Longitude,
    Size,
    Features,
    From,
    Until,
    Across,
    Down,
    Course,
    Notes
};
constexpr auto wordsOf(Heading)
{
    return words("heading", "kind", "name", "also", "today", "latitude", "longitude", "size", "features", "from",
                 "until", "across", "down", "course", "notes");
}

/// Where each stands in a row. One that is missing is beyond them all.
using Positions = std::array<std::size_t, allOf<Heading>().size()>;

template <Named Enum>
Enum wordIn(std::string_view text, std::string_view key, int line)
{
    if (const std::optional<Enum> word = named<Enum>(keyword(text)))
        return *word;
    throw InputError(Phrase("\"{text}\" will not do for {key}. The choices are: {choices}."),
                     {{"text", text}, {"key", key}, {"choices", listed(wordsFor<Enum>.names)}}, line);
}

class PlaceRow
{
public:
    PlaceRow(const SheetRow &row, const Positions &positions) : m_row(row), m_positions(positions) {}

    AtlasPlace read() const
    {
        AtlasPlace place;
        place.kind = word<PlaceKind>(Heading::Kind, cell(Heading::Kind));
        if (place.kind >= PlaceKind::River)
            return place;
        place.name = name(cell(Heading::Name));
        if (place.name.empty() && place.kind != PlaceKind::Stream)
            throw InputError(Phrase("{key} is missing."), {{"key", "name"}}, m_row.line);
        for (const std::string_view other : split(cell(Heading::Also), '|'))
            if (!other.empty())
                place.also.push_back(name(other));
        if (!keyword(cell(Heading::Today)).starts_with("near-"))
            place.today = name(cell(Heading::Today));
        place.course = {spot(cell(Heading::Latitude), cell(Heading::Longitude))};
        for (const std::string_view point : split(cell(Heading::Course), '|')) {
            const std::size_t gap = std::min(point.find(' '), point.size());
            place.course.push_back(spot(point.substr(0, gap), point.substr(gap)));
        }
        if (place.kind == PlaceKind::Town)
            place.size = word<TownSize>(Heading::Size, cell(Heading::Size));
        std::string features = keyword(cell(Heading::Features));
        std::ranges::replace_if(
            features, [](char letter) { return letter == ',' || letter == ';' || letter == '|'; }, '-');
        for (const std::string_view feature : split(features, '-'))
            if (!feature.empty())
                place.features[static_cast<std::size_t>(word<TownFeature>(Heading::Features, feature))] = true;
        place.from = number(Heading::From, place.kind == PlaceKind::Land);
        place.until = number(Heading::Until, false);
        place.acrossKm = number(Heading::Across, place.kind == PlaceKind::Region || place.kind >= PlaceKind::Party);
        place.downKm = number(Heading::Down, place.kind == PlaceKind::Region);
        return place;
    }

private:
    std::string_view cell(Heading heading) const
    {
        return m_row.at(m_positions[static_cast<std::size_t>(heading)]).text;
    }

    template <Named Enum>
    Enum word(Heading heading, std::string_view text) const
    {
        return wordIn<Enum>(text, nameOf(heading), m_row.line);
    }

    std::string name(std::string_view text) const
    {
        // A map may add words of its own to it.
        constexpr int longest = limits::nameCharacters / 4;
        if (charactersIn(text) > longest)
            throw InputError(Phrase("A name in the gazetteer may have {limit} characters at most."),
                             {{"limit", longest}}, m_row.line);
        return textInCell(text);
    }

    Spot spot(std::string_view latitude, std::string_view longitude) const
    {
        const std::optional<double> north = degreesIn(latitude);
        const std::optional<double> east = degreesIn(longitude);
        if (!north || !east || std::abs(*north) > 90)
            throw InputError(Phrase("\"{latitude}\" and \"{longitude}\" are not a latitude and a longitude, such as "
                                    "53.96 and -1.08."),
                             {{"latitude", trimmed(latitude)}, {"longitude", trimmed(longitude)}}, m_row.line);
        return {*north, *east};
    }

    int number(Heading heading, bool needed) const
    {
        constexpr int most = 9000;
        if (cell(heading).empty() && !needed)
            return 0;
        const std::optional<int> value = wholeNumber(cell(heading));
        if (!value || *value < 1 || *value > most)
            throw InputError(Phrase("{key} must be a whole number from {least} to {most}."),
                             {{"key", nameOf(heading)}, {"least", 1}, {"most", most}}, m_row.line);
        return *value;
    }

    const SheetRow &m_row;
    const Positions &m_positions;
};

Positions positionsIn(const SheetRow &headings)
{
    Positions positions;
    positions.fill(std::string::npos);
    for (std::size_t i = 0; i < headings.cells.size(); ++i)
        if (const std::string &text = headings.cells[i].text; !text.empty())
            positions[static_cast<std::size_t>(wordIn<Heading>(text, "heading", headings.line))] = i;
    return positions;
}

} // namespace

std::vector<AtlasPlace> readPlaceList(std::string_view csv)
{
    const auto hasHeadings = [](std::string_view line) { return keyword(line).find("latitude") != std::string::npos; };
    std::string_view top;
    for (std::size_t start = 0, end = 0; start < csv.size() && !hasHeadings(top); start = end + 1) {
        end = std::min(csv.find_first_of("\r\n", start), csv.size());
        top = csv.substr(start, end - start);
    }
    if (!hasHeadings(top))
        throw InputError(Phrase("{key} is missing."), {{"key", "latitude"}});
    const char separator =
        std::ranges::max({',', ';', '\t'}, {}, [&](char mark) { return std::ranges::count(top, mark); });
    const CsvTable table = csvRows(csv, separator, Quoting::Csv);
    if (table.misquotedLine > 0)
        throw InputError(Phrase("A quotation mark in this row is out of place."), {}, table.misquotedLine);

    std::vector<AtlasPlace> places;
    places.reserve(table.rows.size());
    std::optional<Positions> positions;
    for (const SheetRow &row : table.rows) {
        if (!positions && std::ranges::any_of(row.cells, hasHeadings, &SheetCell::text))
            positions = positionsIn(row);
        else if (positions && !row.at(0).text.starts_with('#'))
            if (AtlasPlace place = PlaceRow(row, *positions).read(); place.kind < PlaceKind::River)
                places.push_back(std::move(place));
    }
    return places;
}

std::optional<double> degreesIn(std::string_view text)
{
    text = trimmed(text);
    constexpr std::string_view minus = "\u2212";
    std::string digits = text.starts_with(minus) ? '-' + std::string(text.substr(minus.size()))
                                                 : std::string(text.substr(text.starts_with('+') ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    double degrees = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), degrees);
    return fault == std::errc() && *end == '\0' && std::abs(degrees) <= 180 ? std::optional(degrees) : std::nullopt;
}

} // namespace scoutmaster

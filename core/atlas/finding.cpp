#include "core/atlas/finding.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <regex>
#include <utf8proc.h>

namespace scoutmaster {
namespace {

constexpr int usualWidthKm = 160;
constexpr double usualShape = 0.72;
/// Namesakes as near as this are one place.
constexpr double sameKm = 15;
constexpr std::size_t mostChoices = 6;
constexpr std::size_t longestTyped = 200;

std::string withoutAccents(std::string_view text)
{
    utf8proc_uint8_t *letters = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t *>(text.data()), std::ssize(text), &letters,
                     static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK | UTF8PROC_LUMP));
    const std::unique_ptr<void, void (*)(void *)> owner(letters, std::free);
    std::string bare = size < 0 ? std::string(text) : std::string(letters, letters + size);
    // Unicode does not take these apart.
    for (const auto &[letter, plain] :
         {std::pair<std::string_view, std::string_view>{"ł", "l"}, {"ø", "o"}, {"đ", "d"}, {"ı", "i"}, {"æ", "ae"}})
        for (std::size_t at = bare.find(letter); at != std::string::npos; at = bare.find(letter))
            bare.replace(at, letter.size(), plain);
    return bare;
}

/// Its words, each followed by a hyphen, so that "St. Omer" and "Saint-Omer" are both "st-omer-".
std::string nameKey(std::string_view name)
{
    std::string letters = keyword(name);
    if (std::ranges::any_of(letters, [](unsigned char byte) { return byte >= 0x80; }))
        letters = withoutAccents(letters);
    std::erase_if(letters, [](char letter) { return letter == '.' || letter == '\''; });
    std::string key;
    for (const std::string_view word : split(letters, '-'))
        if (!word.empty() && word != "the")
            key.append(word == "saint" || word == "sankt" ? "st" : word) += '-';
    return key;
}

/// "Cork" for "County Cork", and "Lanark" for "Lanarkshire".
std::string withoutRank(const std::string &key)
{
    static const std::regex rank(
        "^(county|co|province|duchy|(land)?kreis|grafschaft|comte|provincie|provincia)-((of|de|di)-)?(?=.)|"
        "-?(shire|county)-$");
    const std::string bare = std::regex_replace(key, rank, "");
    return bare.ends_with('-') ? bare : bare + '-';
}

/// Letters added, dropped, changed or exchanged.
int slipsBetween(std::string_view one, std::string_view other)
{
    std::vector<int> older(other.size() + 1);
    std::vector<int> last = older;
    std::vector<int> slips = older;
    std::iota(slips.begin(), slips.end(), 0);
    for (std::size_t i = 1; i <= one.size(); ++i) {
        older.swap(last);
        last.swap(slips);
        slips[0] = static_cast<int>(i);
        for (std::size_t j = 1; j <= other.size(); ++j) {
            slips[j] = std::min({last[j] + 1, slips[j - 1] + 1, last[j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                slips[j] = std::min(slips[j], older[j - 2] + 1);
        }
    }
    return slips.back();
}

struct Naming {
    const AtlasPlace *place;
    std::string_view name;
    std::string key;
    int fame; ///< A place that has two more than any namesake is taken to be the one that is meant.
};

/// The most famous first.
std::vector<Naming> namingsIn(const Atlas &atlas)
{
    std::vector<Naming> namings;
    for (const AtlasPlace &place : atlas.places) {
        if (place.kind == PlaceKind::Land || place.kind == PlaceKind::Party || place.kind == PlaceKind::Woodland
            || place.kind == PlaceKind::Stream)
            continue;
        const int fame = place.kind == PlaceKind::Region ? 10 : 3 + static_cast<int>(place.size);
        namings.push_back({&place, place.name, nameKey(place.name), fame});
        for (const std::string &other : place.also)
            namings.push_back({&place, other, nameKey(other), fame});
        if (!place.today.empty())
            namings.push_back({&place, place.today, nameKey(place.today), fame});
    }
    std::ranges::stable_sort(namings, std::greater(), &Naming::fame);
    return namings;
}

/// Those that pass the test, with each place once. A town that changed its name is one place, and so is a sea.
std::vector<Naming> namingsThat(const std::vector<Naming> &namings, const auto &test)
{
    std::vector<Naming> found;
    for (const Naming &naming : namings) {
        const auto isTheSame = [&](const Naming &other) {
            return kmBetween(other.place->spot(), naming.place->spot()) < sameKm
                   || (naming.place->kind >= PlaceKind::Forest && other.key == naming.key);
        };
        if (found.size() < mostChoices && test(naming) && std::ranges::none_of(found, isTheSame))
            found.push_back(naming);
    }
    return found;
}

bool liesIn(const AtlasPlace &place, const std::vector<Naming> &regions)
{
    return std::ranges::any_of(regions,
                               [&](const Naming &region) { return region.place->frame().holds(place.spot()); });
}

/// The largest that the place is well within and no rival is. Regions are only frames, so a small one may be wrong.
const AtlasPlace *regionToTell(const Atlas &atlas, const AtlasPlace &place, const std::vector<Spot> &rivals)
{
    const AtlasPlace *best = nullptr;
    double most = 0;
    for (const AtlasPlace &region : atlas.places) {
        const MapFrame frame = region.frame();
        if (region.kind != PlaceKind::Region || &region == &place || !frame.holds(place.spot())
            || std::ranges::any_of(rivals, [&](Spot rival) { return frame.holds(rival); }))
            continue;
        const double outward = frame.outwardness(place.spot());
        if (const double worth = outward < 0.5 ? frame.acrossKm * frame.downKm : 3 - outward; worth > most) {
            most = worth;
            best = &region;
        }
    }
    return best;
}

std::string hundredths(double degrees)
{
    const int whole = static_cast<int>(std::lround(std::abs(degrees) * 100));
    return (degrees < 0 ? "-" : "") + std::to_string(whole / 100) + '.' + std::to_string(100 + whole % 100).substr(1);
}

/// Each as it could be typed: with its region if that tells it from the others, and else by its position.
std::vector<std::string> toldApart(const Atlas &atlas, const std::vector<Naming> &namesakes)
{
    std::vector<std::string> choices;
    for (const Naming &naming : namesakes) {
        std::vector<Spot> rivals;
        for (const Naming &other : namesakes)
            if (&other != &naming && other.key == naming.key)
                rivals.push_back(other.place->spot());
        const Spot spot = naming.place->spot();
        const AtlasPlace *region = regionToTell(atlas, *naming.place, rivals);
        choices.push_back(
            rivals.empty()
                ? std::string(naming.name)
                : std::string(naming.name) + ", "
                      + (region ? region->name : hundredths(spot.latitude) + ',' + hundredths(spot.longitude)));
    }
    return choices;
}

std::vector<std::string> spellingsLike(const std::vector<Naming> &namings, const std::string &key)
{
    std::vector<std::string> names;
    const std::string_view stem(key.data(), key.size() - 1);
    for (int slips = 1; slips <= std::min(3, countOf(key) / 3) && names.empty(); ++slips) {
        const auto isLike = [&](const Naming &naming) {
            return naming.place->kind != PlaceKind::Village
                   && (naming.key.starts_with(stem)
                       || (std::abs(countOf(key) - countOf(naming.key)) <= slips
                           && slipsBetween(key, naming.key) <= slips));
        };
        for (const Naming &naming : namingsThat(namings, isLike))
            if (std::ranges::count(names, naming.name) == 0)
                names.emplace_back(naming.name);
    }
    return names;
}

std::optional<Spot> spotTyped(std::string_view typed)
{
    static const std::regex pair("((?:[-+]|\u2212)?[0-9]+(?:[.,][0-9]+)?) *(?:°)? *([NS]?)(?: *[,;] *| +)"
                                 "((?:[-+]|\u2212)?[0-9]+(?:[.,][0-9]+)?) *(?:°)? *([EW]?)",
                                 std::regex::icase);
    std::match_results<std::string_view::const_iterator> parts;
    if (!std::regex_match(typed.begin(), typed.end(), parts, pair))
        return std::nullopt;
    const auto degrees = [&](int part, std::string_view negative) {
        return degreesIn(parts.str(part)).value_or(180) * (keyword(parts.str(part + 1)) == negative ? -1 : 1);
    };
    return Spot{degrees(1, "s"), degrees(3, "w")};
}

std::string partedChoices(const std::vector<std::string> &choices)
{
    std::string text;
    for (const std::string &choice : choices)
        text.append(text.empty() ? "" : "; ").append(choice);
    return text;
}

} // namespace

UnclearPlace::UnclearPlace(Phrase phrase, std::string_view typed, std::vector<std::string> choices)
    : InputError(phrase, {{"text", typed}, {"choices", partedChoices(choices)}}),
      m_choices(std::move(choices))
{
}

Whereabouts findPlace(const Atlas &atlas, std::string_view typed)
{
    typed = trimmed(typed);
    const std::size_t comma = std::min(typed.find(','), typed.size());
    const std::string key = nameKey(typed.substr(0, comma));
    if (key.empty() || typed.size() > longestTyped)
        throw InputError(Phrase("Give a region or a town, such as Yorkshire or Leipzig, or a latitude and a longitude, "
                                "such as 53.9,-1.1."));
    if (const std::optional<Spot> spot = spotTyped(typed))
        return aboutSpot(*spot);

    const std::vector<Naming> namings = namingsIn(atlas);
    const auto called = [&](const std::string &wanted, const auto &test) {
        return namingsThat(namings, [&](const Naming &naming) { return naming.key == wanted && test(naming); });
    };

    const std::string_view qualifier = trimmed(typed.substr(std::min(comma + 1, typed.size())));
    const std::optional<Spot> near = spotTyped(qualifier);
    const std::vector<Naming> regions =
        called(nameKey(qualifier), [](const Naming &naming) { return naming.place->kind == PlaceKind::Region; });
    std::vector<Naming> found = called(key, [&](const Naming &naming) {
        return near ? kmBetween(*near, naming.place->spot()) < sameKm : liesIn(*naming.place, regions);
    });
    if (found.empty())
        found = called(key, [](const Naming &) { return true; });
    if (const std::string bare = withoutRank(key); found.empty() && bare != key)
        found = called(bare, [](const Naming &) { return true; });
    // Frankfurt is the first word of two towns.
    if (found.empty())
        found = namingsThat(namings, [&](const Naming &naming) { return naming.key.starts_with(key); });

    if (found.empty()) {
        std::vector<std::string> spellings = spellingsLike(namings, key);
        const Phrase phrase = spellings.empty()
                                  ? Phrase("The atlas has no \"{text}\". Try a larger town nearby, a region, "
                                           "or a latitude and a longitude, such as 53.9,-1.1.")
                                  : Phrase("The atlas has no \"{text}\". Did you mean: {choices}?");
        throw UnclearPlace(phrase, typed, std::move(spellings));
    }
    const AtlasPlace &place = *found.front().place;
    if (found.size() > 1 && found[0].fame < found[1].fame + 2)
        throw UnclearPlace(Phrase("\"{text}\" fits several places. Choose one: {choices}."), typed,
                           toldApart(atlas, found));
    if (!regions.empty() && !liesIn(place, regions)) {
        const AtlasPlace *region = regionToTell(atlas, place, {});
        throw UnclearPlace(Phrase("The atlas has no \"{text}\". Did you mean: {choices}?"), typed,
                           {place.name + (region ? ", " + region->name : "")});
    }
    return {place.kind == PlaceKind::Region ? place.frame() : aboutSpot(place.spot()).frame, &place, true,
            found.front().name};
}

Whereabouts withWidth(Whereabouts where, int acrossKm)
{
    where.frame.downKm *= acrossKm / where.frame.acrossKm;
    where.frame.acrossKm = acrossKm;
    where.mayWiden = false;
    return where;
}

Whereabouts aboutSpot(Spot spot)
{
    return {{spot, usualWidthKm, usualWidthKm * usualShape}};
}

} // namespace scoutmaster

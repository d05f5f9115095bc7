#include "core/storage/profilefile.h"

#include "core/storage/bundled.h"
#include "core/storage/rulesfile.h"
#include "core/storage/tomlreading.h"
#include "core/storage/tomlwriting.h"

#include <algorithm>

namespace scoutmaster {

namespace {

std::vector<Gradation> readGradations(const std::vector<TomlValue> &rows, std::string_view key, Bounds bounds)
{
    std::vector<Gradation> read;
    for (const TomlValue &row : rows) {
        TomlSection section(row);
        read.push_back({section["name"].name(), section[key].number(bounds)});
        section.refuseOtherKeys();
    }
    return read;
}

template <Named Enum>
std::map<Enum, std::string> readHisNames(const std::optional<TomlValue> &value)
{
    std::map<Enum, std::string> names;
    if (!value)
        return names;
    TomlSection section(*value);
    for (const Enum each : allOf<Enum>())
        if (const auto name = section.find(nameOf(each)))
            names[each] = name->name();
    section.refuseOtherKeys();
    return names;
}

template <Named Enum>
std::string hisNamesToml(std::string_view heading, const std::map<Enum, std::string> &names)
{
    TomlKeys keys;
    for (const auto &[each, name] : names)
        keys.emplace_back(nameOf(each), tomlString(name));
    return keys.empty() ? "" : "\n[" + std::string(heading) + "]\n" + tomlLines(keys);
}

} // namespace

TableProfile readProfile(std::string_view toml)
{
    const toml::table document = parseToml(toml);
    TomlSection file(TomlValue(document, {}));
    TableProfile profile;
    profile.name = file["profile"].name();
    profile.width = file["width"].number(tableSides);
    profile.depth = file["depth"].number(tableSides);
    profile.measure = file["measure"].word<Measure>();
    profile.counted = file["counted"].word<Counted>();
    profile.men = file["men"].number(menToAPiece);
    profile.sizes = readGradations(file["sizes"].list(mostSizesAndStates), "pieces", piecesInAUnit);
    if (profile.sizes.empty())
        throw InputError(Phrase("Units must come in at least one size."), {}, file["sizes"].line());
    profile.states = readGradations(file.list("states", mostSizesAndStates), "lost", {0, 100});
    profile.mostUnits = file.number("most_units", unitCounts, 0);
    for (const TroopClass arm : allOf<TroopClass>())
        profile.owned[static_cast<std::size_t>(arm)] = file.number("owned_" + std::string(nameOf(arm)), unitCounts, 0);
    profile.kinds = readHisNames<TroopType>(file.find("kinds"));
    profile.qualities = readHisNames<Quality>(file.find("qualities"));
    file.refuseOtherKeys();
    return profile;
}

std::string profileText(const TableProfile &profile)
{
    const auto gradations = [](const std::vector<Gradation> &all, std::string_view key) {
        return eachWritten(all, [key](const Gradation &each) {
            return tomlInline({{"name", tomlString(each.name)}, {key, std::to_string(each.number)}});
        });
    };
    const auto limit = [](int count) { return count > 0 ? std::to_string(count) : ""; };
    return tomlLines({{"profile", tomlString(profile.name)},
                      {"width", std::to_string(profile.width)},
                      {"depth", std::to_string(profile.depth)},
                      {"measure", tomlString(nameOf(profile.measure))},
                      {"counted", tomlString(nameOf(profile.counted))},
                      {"men", std::to_string(profile.men)},
                      {"sizes", tomlColumn(gradations(profile.sizes, "pieces"), true)},
                      {"states", tomlColumn(gradations(profile.states, "lost"))},
                      {"most_units", limit(profile.mostUnits)},
                      {"owned_mounted", limit(profile.owned[0])},
                      {"owned_foot", limit(profile.owned[1])},
                      {"owned_train", limit(profile.owned[2])}})
           + hisNamesToml("kinds", profile.kinds) + hisNamesToml("qualities", profile.qualities);
}

std::vector<std::pair<std::string_view, TableProfile>> bundledProfiles()
{
    std::vector<std::pair<std::string_view, TableProfile>> all;
    for (const BundledFile &file : bundledFiles())
        if (file.folder == "profiles")
            all.emplace_back(file.name, readProfile(file.text));
    return all;
}

TomlKind kindOfToml(std::string_view toml)
{
    const toml::table document = parseToml(toml);
    TomlSection file(TomlValue(document, {}));
    if (!holdsTables(toml))
        return TomlKind::Scenario;
    // A table of the rules has the same name.
    if (const auto events = file.find("events"); events && events->node().is_array())
        return TomlKind::Events;
    // By more than its name, so that a file which lacks that is told so by its own reader.
    const auto hasAny = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::any_of(keys, [&](std::string_view key) { return bool(file.find(key)); });
    };
    return hasAny({"profile", "counted", "sizes"})                              ? TomlKind::Profile
           : hasAny({"period", "kinds", "first_year", "first_host", "tongues"}) ? TomlKind::Period
                                                                                : TomlKind::Tables;
}

} // namespace scoutmaster

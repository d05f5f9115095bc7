#include "core/storage/periodfile.h"

#include "core/base/text.h"
#include "core/storage/bundled.h"
#include "core/storage/rulesfile.h"
#include "core/storage/tomlreading.h"

namespace scoutmaster {

namespace {

constexpr int mostWords = 1000;

/// At least so many, none twice.
std::vector<std::string> readNames(const TomlValue &list, int least)
{
    std::vector<std::string> names;
    for (const TomlValue &value : list.list(mostWords))
        if (std::ranges::count(names, value.name()) == 0)
            names.push_back(value.name());
    if (countOf(names) < least)
        throw InputError(Phrase("{key} needs at least {least} different entries."),
                         {{"key", list.key()}, {"least", least}}, list.line());
    return names;
}

template <Named Enum>
void readWords(Period &period, TomlSection &file, std::string_view key)
{
    for (const TomlValue &row : file.list(key, mostWords)) {
        const std::vector<std::string> names = readNames(row, 1);
        const Enum meaning = row.list(mostWords).front().word<Enum>();
        for (const std::string &name : names)
            period.addWord(name, meaning);
    }
}

void readMuster(const Period &period, TomlSection &file, std::string_view key, std::vector<Contingent> &muster)
{
    const std::vector<TomlValue> rows = file.list(key, 40);
    if (!rows.empty())
        muster.clear();
    for (const TomlValue &row : rows) {
        TomlSection section(row);
        muster.push_back({section["name"].name(), period.readTroops(section["troops"].text(), row.line()),
                          section["share"].number({1, 1000})});
        section.refuseOtherKeys();
    }
}

Tongue readTongue(const TomlValue &value)
{
    // What a large country draws.
    TomlSection section(value);
    Tongue tongue{readNames(section["stems"], 20), readNames(section["endings"], 2), readNames(section["generals"], 8),
                  readNames(section["rivers"], 3), readNames(section["officers"], 1)};
    section.refuseOtherKeys();
    return tongue;
}

void readWording(Period &period, const TomlValue &value)
{
    TomlSection section(value);
    for (const char *language : {"en", "de", "fr"}) {
        for (const TomlValue &row : section.list(language, mostWords)) {
            const std::vector<std::string> pair = readNames(row, 2);
            if (pair.back().find_first_of("%{}") == std::string::npos)
                period.wording[language][pair.front()] = pair.back();
        }
    }
    section.refuseOtherKeys();
}

Period readPeriodOver(Period period, std::string_view toml)
{
    const toml::table document = parseToml(toml);
    TomlSection file(TomlValue(document, {}));
    period.name = file["period"].name();
    readWords<Grade>(period, file, "grades");
    readWords<Quality>(period, file, "qualities");
    readWords<OfficerTrait>(period, file, "traits");
    readWords<RosterColumn>(period, file, "headings");
    for (const TomlValue &kind : file.list("kinds", mostWords)) {
        const std::vector<std::string> names = readNames(kind, 2);
        // By the rules' own class, whatever this period has made of that word.
        const Troops troops = Period().readTroops(names.front(), kind.line());
        for (const std::string &name : std::span(names).subspan(1))
            period.addKind(name, troops);
    }
    for (const TomlValue &row : file.list("false_friends", mostWords)) {
        TomlSection section(row);
        period.falseFriends.push_back({section["word"].name(),
                                       troopsText(period.readTroops(section["means"].text(), row.line())),
                                       readNames(section["under"], 1)});
        section.refuseOtherKeys();
    }
    if (const auto tables = file.find("tables")) {
        period.tables = tables->text();
        layOver(standardRules(), period.tables);
    }
    if (const auto gunpowder = file.find("gunpowder"))
        period.gunpowder = gunpowder->flag();
    if (const auto wording = file.find("wording"))
        readWording(period, *wording);

    period.years.least = file.number("first_year", calendarYears, period.years.least);
    period.years.most = file.number("last_year", {period.years.least, calendarYears.most},
                                    std::max(period.years.least, period.years.most));
    readMuster(period, file, "army", period.army);
    readMuster(period, file, "first_host", period.firstHost);
    readMuster(period, file, "later_hosts", period.laterHosts);
    period.hostPercent = file.number("host_percent", {25, 400}, period.hostPercent);
    if (const std::vector<TomlValue> tongues = file.list("tongues", 20); !tongues.empty()) {
        period.tongues.clear();
        std::ranges::transform(tongues, std::back_inserter(period.tongues), readTongue);
    }
    for (const auto &[key, list] : {std::pair{"realms", &period.realms}, {"invaders", &period.invaders}})
        if (const auto names = file.find(key))
            *list = readNames(*names, 1);
    file.refuseOtherKeys();
    return period;
}

} // namespace

std::shared_ptr<const Period> readPeriod(std::string_view toml)
{
    return std::make_shared<const Period>(readPeriodOver(periodNamed(), toml));
}

std::vector<std::string_view> periodNames()
{
    std::vector<std::string_view> names;
    for (const BundledFile &file : bundledFiles())
        if (file.folder == "periods")
            names.insert(names.begin(), file.name);
    std::ranges::stable_partition(names, [](std::string_view name) { return name == standardPeriod; });
    return names;
}

std::string_view periodText(std::string_view name)
{
    for (const BundledFile &file : bundledFiles())
        if (file.folder == "periods" && file.name == name)
            return file.text;
    return {};
}

const Period &periodNamed(std::string_view name)
{
    static const Period standard = readPeriodOver({}, periodText(standardPeriod));
    if (name.empty() || name == standardPeriod)
        return standard;
    static const auto others = [] {
        std::map<std::string_view, Period> read;
        for (const std::string_view each : periodNames())
            read.emplace(each, readPeriodOver(standard, periodText(each)));
        return read;
    }();
    return others.at(name);
}

const Period &periodOf(const Scenario &scenario)
{
    return scenario.period ? *scenario.period : periodNamed();
}

void setPeriod(Scenario &scenario, std::string_view nameOrText)
{
    const auto tablesOf = [](const Period &period) { return layOver(standardRules(), period.tables); };
    const std::string own =
        scenario.texts.tables.empty() || periodOf(scenario).tables.empty()
            ? scenario.texts.tables
            : changesText(*layOver(standardRules(), scenario.texts.tables), *tablesOf(periodOf(scenario)));
    const bool bundled = nameOrText.empty() || !periodText(nameOrText).empty();
    // The bundled ones last as long as the program.
    scenario.period = bundled ? std::shared_ptr<const Period>(std::shared_ptr<void>(), &periodNamed(nameOrText))
                              : readPeriod(nameOrText);
    scenario.periodName = bundled && nameOrText != standardPeriod ? nameOrText : "";
    scenario.texts.ownPeriod = bundled ? "" : nameOrText;
    scenario.texts.tables = scenario.period->tables.empty()
                                ? own
                                : changesText(*layOver(tablesOf(*scenario.period), own), *standardRules());
}

} // namespace scoutmaster

#include "core/storage/periodfile.h"

#include "core/base/limits.h"
#include "core/storage/bundled.h"
#include "core/storage/tomlreading.h"

namespace scoutmaster {
namespace {

Period readPeriod(std::string_view toml)
{
    const toml::table document = parseToml(toml);
    TomlSection file(TomlValue(document, {}));
    Period period;
    for (const TomlValue &kind : file.list("kinds", limits::regiments)) {
        const std::vector<TomlValue> names = kind.list(limits::regiments);
        for (const TomlValue &name : std::span(names).subspan(1))
            period.addKind(name.name(), period.readTroops(names.front().text(), kind.line()));
    }
    if (const auto tables = file.find("tables"))
        period.tables = tables->text();
    file.refuseOtherKeys();
    return period;
}

} // namespace

const std::map<std::string_view, Period> &periods()
{
    static const auto all = [] {
        std::map<std::string_view, Period> read;
        for (const BundledFile &file : bundledFiles())
            if (file.folder == "periods")
                read.emplace(file.name, readPeriod(file.text));
        return read;
    }();
    return all;
}

const Period &periodNamed(std::string_view name)
{
    return periods().at(name.empty() ? "pike-and-shot" : name);
}

} // namespace scoutmaster

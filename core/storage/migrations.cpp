#include "core/storage/migrations.h"

#include "core/base/inputerror.h"

#include <nlohmann/json.hpp>

namespace scoutmaster {

std::span<const Migration> migrations()
{
    static const std::vector<Migration> steps{};
    return steps;
}

void migrate(nlohmann::json &save, int format, std::span<const Migration> steps)
{
    try {
        for (const Migration step : steps.subspan(format - 1))
            step(save);
    } catch (const nlohmann::json::exception &) {
        throw InputError(Phrase("The save is damaged: {key} is missing or impossible."), {{"key", "format"}});
    }
}

} // namespace scoutmaster

#include "ui/atlas/bundledatlas.h"

#include "core/atlas/realcampaign.h"
#include "ui/common/text/wording.h"

#include <QResource>

namespace scoutmaster {
namespace {

std::string_view atlasFile(const std::string &name)
{
    const QResource file(":/atlas/" + qs(name));
    return {reinterpret_cast<const char *>(file.data()), static_cast<std::size_t>(file.size())};
}

} // namespace

const Atlas &bundledAtlas()
{
    static const Atlas atlas(atlasFile);
    return atlas;
}

Atlas atlasWith(std::string_view gazetteer)
{
    return Atlas([&](const std::string &name) { return name == "gazetteer.csv" ? gazetteer : atlasFile(name); });
}

std::shared_ptr<const Scenario> sampleOfTheAtlas()
{
    static const auto sample = [] {
        const Theatre theatre = theatreOf(bundledAtlas(), {aboutSpot({51.05, 3.2})});
        return draftedCampaign(bundledAtlas(), theatre, {holdersProposed(theatre)});
    }();
    return sample;
}

} // namespace scoutmaster

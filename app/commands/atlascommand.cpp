#include "app/commands/request.h"
#include "core/atlas/realcampaign.h"
#include "core/storage/periodfile.h"
#include "ui/atlas/bundledatlas.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/generatednames.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QThread>

namespace scoutmaster {
namespace {

/// A bundled one's name, or a file's text.
std::string periodAskedFor(const Request &request)
{
    if (!request.has("period"))
        return {};
    const QString asked = request.text("period");
    findPeriod(asked);
    const std::string name = keyword(asked.toStdString());
    return periodText(name).empty() ? readText(asked, limits::textBytes) : name;
}

/// Under a line by which it can be known again, until somebody changes it.
QByteArray stamped(const QByteArray &scenario)
{
    return "# From the atlas: " + QCryptographicHash::hash(scenario, QCryptographicHash::Sha256).toHex().left(12) + '\n'
           + scenario;
}

/// Whether it holds anything that the atlas could not make again.
bool holdsOwnWork(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isFile() || file.size() == 0)
        return false;
    const QByteArray bytes =
        file.size() > qint64{limits::textBytes} ? QByteArray() : readBytes(path, limits::textBytes);
    return bytes != stamped(bytes.mid(bytes.indexOf('\n') + 1));
}

Theatre theatreAskedFor(const Request &request, const Atlas &atlas, const std::string &period)
{
    TheatreChoice choice{findPlace(atlas, request.arguments().front().toStdString())};
    if (request.has("across"))
        choice.where = withWidth(choice.where, request.number("across", frameWidths));
    Scenario inPeriod;
    setPeriod(inPeriod, period);
    choice.year =
        request.has("year") ? request.number("year", calendarYears) : yearProposed(atlas, choice.where, inPeriod);
    choice.boxes = request.has("boxes");
    choice.seed = request.has("seed") ? request.seed() : 0;
    return theatreOf(atlas, choice, inHisLanguage);
}

} // namespace

Reply atlasCommand(const Request &request)
{
    const QString path = request.text("output");
    std::optional<Atlas> corrected;
    if (const QString gazetteer = request.has("gazetteer") ? request.text("gazetteer") : QString();
        !gazetteer.isEmpty())
        corrected = naming(gazetteer, [&] { return atlasWith(readText(gazetteer, limits::textBytes)); });
    const Atlas &atlas = corrected ? *corrected : bundledAtlas();
    const std::string period = periodAskedFor(request);
    const Theatre theatre = theatreAskedFor(request, atlas, period);
    if (!request.has("force") && holdsOwnWork(path))
        throw UsageError(Text::tr("%1 exists already. Give another name, or --force to replace it.").arg(path));
    const auto scenario =
        balancedCampaign(*draftedCampaign(atlas, theatre, {holdersProposed(theatre), period}, inHisLanguage),
                         {QThread::idealThreadCount()});
    writeFile(path, stamped(QByteArray::fromStdString(scenario->texts.source)));

    QJsonArray centres;
    QStringList towns;
    for (int i = 0; i < countOf(theatre.centres); ++i) {
        const AtlasPlace &town = *theatre.centres[i].town;
        towns << qs(town.name);
        centres << QJsonObject{{"name", qs(town.name)},
                               {"kind", qs(nameOf(scenario->centres[i].kind))},
                               {"port", scenario->centres[i].port},
                               {"latitude", town.spot().latitude},
                               {"longitude", town.spot().longitude}};
    }
    QStringList rivers;
    for (const std::string &river : theatre.rivers)
        rivers << qs(river);
    const double step = kmAStep(scenario->map);
    QStringList lines{Text::tr("%1 is saved as %2.").arg(qs(scenario->name), path) + ' ' + scaleText(*scenario),
                      Text::tr("Centres: %1.").arg(towns.join(", "))};
    if (!rivers.isEmpty())
        lines << Text::tr("Rivers: %1.").arg(rivers.join(", "));
    return {lines,
            {{"file", path},
             {"name", qs(scenario->name)},
             {"km_a_step", step},
             {"marches_a_month", scenario->calendar.marches},
             {"rivers", QJsonArray::fromStringList(rivers)},
             {"centres", centres}}};
}

} // namespace scoutmaster

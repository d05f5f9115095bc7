#include "app/commands/request.h"

#include "core/storage/rulesfile.h"

#include "app/files/files.h"
#include <QJsonArray>
#include <QRandomGenerator>

namespace scoutmaster {

QJsonObject regimentJson(const Regiment &regiment)
{
    QJsonObject json{{"name", qs(regiment.name)},
                     {"type", qs(nameOf(regiment.troops.type))},
                     {"grade", qs(nameOf(regiment.troops.grade))},
                     {"quality", qs(nameOf(regiment.troops.quality))},
                     {"men", regiment.men}};
    for (const auto &[key, text] : {std::pair{"corps", &regiment.corps}, {"colonel", &regiment.colonel}})
        if (!text->empty())
            json[key] = qs(*text);
    if (regiment.formation)
        json["formation"] = qs(nameOf(*regiment.formation));
    if (regiment.pikes)
        json["pikes"] = *regiment.pikes;
    QJsonArray traits;
    for (const OfficerTrait trait : regiment.repute.list())
        traits << qs(nameOf(trait));
    if (!traits.isEmpty())
        json["traits"] = traits;
    return json;
}

Reply withSeed(Reply reply, std::uint64_t seed)
{
    reply.lines << Text::tr("The seed was %1.").arg(seed);
    reply.json["seed"] = QString::number(seed);
    return reply;
}

QString Request::text(const QString &option) const
{
    if (!has(option))
        throw UsageError(Text::tr("--%1 is needed.").arg(option));
    return m_parser.value(option);
}

int Request::number(const QString &option, Bounds bounds) const
{
    const std::optional<int> value = wholeNumber(text(option).toStdString());
    if (!value || *value < bounds.least || *value > bounds.most)
        throw UsageError(
            Text::tr("--%1 must be a whole number from %2 to %3.").arg(option).arg(bounds.least).arg(bounds.most));
    return *value;
}

std::uint64_t Request::seed() const
{
    if (!has("seed"))
        return QRandomGenerator::global()->bounded(1'000'000);
    bool read = false;
    const std::uint64_t value = text("seed").toULongLong(&read);
    if (!read)
        throw UsageError(Text::tr("--seed must be a whole number, 0 or more."));
    return value;
}

std::shared_ptr<const Rules> Request::rules(const Scenario &scenario) const
{
    const auto scenarios = layOver(standardRules(), scenario.texts.tables);
    return has("tables") ? readRulesFile(text("tables"), scenarios) : scenarios;
}

std::shared_ptr<const Scenario> Request::scenario() const
{
    auto found = findScenario(arguments().front());
    if (!has("chapters"))
        return found;
    std::vector<Chapter> chapters;
    for (const QString &typed : text("chapters").split(',', Qt::SkipEmptyParts)) {
        const std::string name = keyword(typed.toStdString());
        if (const std::optional<Chapter> chapter = named<Chapter>(name))
            chapters.push_back(*chapter);
        else if (name != "none")
            throw UsageError(
                Text::tr("--%1 must be one of: %2.").arg("chapters", qs(listed(wordsFor<Chapter>.names)) + ", none"));
    }
    return withChapters(found, chapters);
}

Seats Request::seats(const Scenario &scenario, Seat ownOtherwise) const
{
    Seats seats{word("own", ownOtherwise), word("enemy", Seat::Dice)};
    if (has("rank") && !seats.anyCunning())
        throw UsageError(Text::tr("--rank is for a cunning general."));
    seats.cunning = word("rank", seats.cunning);
    if (seats.own == Seat::Dice)
        throw UsageError(Text::tr("The dice can play only the scenario's enemy."));
    if (!scenario.isCampaign() && seats != Seats(ownOtherwise))
        throw UsageError(Text::tr("--own and --enemy are for campaigns."));
    return seats;
}

} // namespace scoutmaster

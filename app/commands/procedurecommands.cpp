// The commands that settle one rule outside any game.
#include "app/commands/request.h"
#include "core/base/umpire/givendice.h"
#include "core/procedures/procedure.h"

#include <QJsonArray>

namespace scoutmaster {
namespace {

Inputs inputsOf(const Procedure &procedure, const Request &request)
{
    std::vector<std::string> assignments;
    for (const QString &argument : request.arguments().mid(1))
        assignments.push_back(argument.toStdString());
    return {procedure.parameters, assignments};
}

GivenDice diceGiven(const Procedure &procedure, const Request &request)
{
    GivenDice dice;
    for (const QString &given : request.texts("dice")) {
        const auto name = std::ranges::find(procedure.dice, keyword(given.section('=', 0, 0).toStdString()), keyword);
        if (name == procedure.dice.end())
            throw UsageError(Text::tr("--dice %1: the rolls of %2 are: %3.")
                                 .arg(given, qs(procedure.name),
                                      procedure.dice.empty() ? Text::tr("none") : qs(listed(procedure.dice))));
        const std::string faces = given.section('=', 1).toStdString();
        for (const std::string_view face : split(faces, ',')) {
            if (!wholeNumber(face))
                throw UsageError(Text::tr("--dice %1: give the faces as numbers with commas between them.").arg(given));
            dice[std::string(*name)].push_back(*wholeNumber(face));
        }
    }
    return dice;
}

struct ToJson {
    QJsonValue operator()(std::monostate) const { return {}; }
    QJsonValue operator()(bool value) const { return value; }
    QJsonValue operator()(int value) const { return value; }
    QJsonValue operator()(const std::string &value) const { return qs(value); }
    QJsonValue operator()(const std::vector<int> &values) const
    {
        QJsonArray array;
        std::ranges::copy(values, std::back_inserter(array));
        return array;
    }
};

QString readable(const QJsonValue &value)
{
    const QString text = value.isArray() ? value.toVariant().toStringList().join(", ") : value.toVariant().toString();
    return text.isEmpty() ? Text::tr("none") : text;
}

} // namespace

Reply resolveCommand(const Request &request)
{
    const Procedure &procedure = procedureNamed(request.arguments().front().toStdString());
    const Inputs inputs = inputsOf(procedure, request);
    const std::uint64_t seed = request.seed();
    GivenDiceUmpire umpire(diceGiven(procedure, request), seed);
    const Result result = procedure.resolve(*request.rules(), umpire, inputs);

    Reply reply;
    QJsonArray rolls;
    const auto tellRolls = [&](const std::vector<RecordedRoll> &made) {
        for (const RecordedRoll &roll : made) {
            // Faces left over from a roll that was made were miscounted. A roll that was never needed is no fault.
            if (umpire.unused().contains(roll.name))
                throw UsageError(Text::tr("The roll \"%1\" is %2D%3 here, and too many faces were given.")
                                     .arg(qs(roll.name))
                                     .arg(roll.faces.size())
                                     .arg(roll.sides));
            reply.lines << "  " + rollLine(roll, nullptr) + (roll.table.empty() ? "" : " (" + rollSource(roll) + ')');
            rolls << QJsonObject{{"name", qs(roll.name)}, {"faces", ToJson()(roll.faces)}, {"given", roll.typed}};
        }
    };
    for (const Entry &entry : umpire.entries()) {
        tellRolls(entry.rolls);
        reply.lines << sentence(entry.message, nullptr);
    }
    tellRolls(umpire.rollsNotYetTold());
    for (const auto &unused : umpire.unused())
        reply.lines << Text::tr("The roll \"%1\" was not needed.").arg(qs(unused.first));

    QJsonObject fields;
    for (const auto &[key, value] : result) {
        fields[qs(key)] = std::visit(ToJson(), value);
        reply.lines << qs(key) + " = " + readable(fields[qs(key)]);
    }
    reply.json = {{"procedure", qs(procedure.name)}, {"result", fields}, {"rolls", rolls}};
    const bool allGiven =
        std::all_of(rolls.cbegin(), rolls.cend(), [](const QJsonValue &roll) { return roll["given"].toBool(); });
    return allGiven ? reply : withSeed(reply, seed);
}

Reply oddsCommand(const Request &request)
{
    const Procedure &procedure = procedureNamed(request.arguments().front().toStdString());
    const Inputs inputs = inputsOf(procedure, request);
    Reply reply{{Text::tr("The exact odds of %1:").arg(qs(procedure.headline))}, {}};
    QJsonObject odds;
    for (const auto &[value, chance] : headlineOdds(procedure, *request.rules(), inputs)) {
        odds[qs(value)] = chance;
        reply.lines << qs(value).rightJustified(8) + QLocale().toString(100 * chance, 'f', 2).rightJustified(9) + "%  "
                           + QString(qRound(50 * chance), '#');
    }
    reply.json = {{"procedure", qs(procedure.name)}, {"of", qs(procedure.headline)}, {"odds", odds}};
    return reply;
}

QString proceduresHelp(bool withOddsOnly)
{
    QStringList lines{Text::tr("Procedures and their keys (those in brackets may be left out):")};
    for (const Procedure &procedure : procedures()) {
        if (withOddsOnly && procedure.headline.empty())
            continue;
        QString line = "  " + qs(procedure.name);
        for (const Parameter &parameter : procedure.parameters)
            line += parameter.otherwise.empty()
                        ? ' ' + qs(parameter.key) + '='
                        : " [" + qs(parameter.key) + '=' + (parameter.otherwise == "-" ? "" : qs(parameter.otherwise))
                              + ']';
        lines << line;
        if (!withOddsOnly && !procedure.dice.empty())
            lines << "      " + Text::tr("dice: %1").arg(qs(listed(procedure.dice)));
    }
    return lines.join('\n');
}

} // namespace scoutmaster

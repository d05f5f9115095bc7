#include "ui/common/text/wording.h"

#include "core/base/text.h"
#include "core/battle/encounter/encounter.h"
#include "ui/common/text/catalogue.h"

#include "ui/common/text/landnames.h"
#include "ui/common/text/language.h"
#include "ui/common/text/rulenumbers.h"
#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

namespace scoutmaster {
namespace {

QString translated(const char *english)
{
    return QCoreApplication::translate("scoutmaster", english);
}

QString missing(std::string_view id)
{
    return missingMark + qs(id) + QChar(0x27e7);
}

/// Only a bundled scenario's tale is in the catalogue, whereas a player's title might be any of its words.
QString ofScenariosEvent(const std::string &text, const std::string &tale)
{
    return translatedVerbatim(tale) == qs(tale) ? qs(text) : translatedVerbatim(text);
}

QString wordingOf(const Catalogue &catalogue, std::string_view id)
{
    const auto found = catalogue.find(id);
    return found == catalogue.end() ? missing(id) : translated(found->second.text);
}

QString numberText(std::string_view name, int value)
{
    if (name == "card")
        return cardName(std::clamp(value, 0, cardsInPack - 1));
    if (name == "rung")
        return QStringList{"1:3", "1:2", "2:3", "1:1", "3:2", "2:1", "3:1"}[std::clamp(value, -3, 3) + 3];
    if (name == "balance" || name == "change" || name == "edge" || name == "sum" || name == "margin")
        return signedNumber(value);
    return counted(name, value);
}

QString valueText(const Value &value, const Scenario *scenario)
{
    switch (value.kind) {
    case ValueKind::Number: return numberText(value.name, value.number);
    case ValueKind::Text: return qs(value.text);
    case ValueKind::Term: return wordingOf(terms(), value.text);
    case ValueKind::Place: return scenario ? placeMark(*scenario, LocationId(value.number)) : number(value.number);
    case ValueKind::Month: break;
    }
    return scenario ? monthName(*scenario, std::max(0, value.number)) : number(value.number);
}

QString filled(const QString &pattern, const Message &message, const Scenario *scenario)
{
    const QString text = qs(fillGaps(pattern.toStdString(), [&](std::string_view name) {
        const Value *value = message.find(name);
        if (const std::optional<int> fixed = value ? std::nullopt : ruleNumber(name))
            return numberText(name, *fixed).toStdString();
        if (value && (name == "title" || name == "tale") && message.find("bundled"))
            return eventText(value->text, message).toStdString();
        return (value ? valueText(*value, scenario) : missing(name)).toStdString();
    }));
    return scenario ? byLand(text, *scenario) : text;
}

QString rowOutcome(const Message &outcome)
{
    QStringList cells;
    for (const Value &value : outcome.values) {
        const bool isWord = value.kind == ValueKind::Term;
        const QString cell = isWord ? valueText(value, nullptr) : number(value.number);
        cells << (isWord && outcome.values.size() == 1
                      ? cell
                      : (isWord ? headingText(value.name) + ' ' + cell : cell + " (" + headingText(value.name) + ')'));
    }
    return cells.join(", ");
}

/// "1–40 Zell, 41–100 the army at Weidach"
QString bandsOutcome(const Message &outcome, const Scenario *scenario)
{
    QStringList bands;
    int bottom = 1;
    for (std::size_t i = 0; i + 1 < outcome.values.size(); i += 2) {
        const QString place = valueText(outcome.values[i], scenario);
        const int top = outcome.values[i + 1].number;
        bands << (top == bottom ? number(top) : number(bottom) + QChar(0x2013) + number(top)) + ' '
                     + (outcome.values[i].name == "army" ? Text::tr("the army at %1").arg(place) : place);
        bottom = top + 1;
    }
    return scenario ? byLand(bands.join(", "), *scenario) : bands.join(", ");
}

} // namespace

QString number(int value)
{
    // Rich text would turn French's narrow space into one that breaks.
    return QLocale().toString(value).replace('-', QChar(0x2212)).replace(QChar(0x202f), QChar::Nbsp);
}

QString signedNumber(int value)
{
    return value > 0 ? '+' + number(value) : number(value);
}

QString percent(double chance)
{
    constexpr double certain = 1e-9;
    if (chance > certain && chance < 0.005)
        return Text::tr("<1%");
    if (chance < 1 - certain && chance >= 0.995)
        return Text::tr(">99%");
    return Text::tr("%1%").arg(qRound(100 * chance));
}

QString capitalised(QString text)
{
    if (!text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

QString counted(std::string_view noun, int count)
{
    if (noun == "markers")
        return Text::tr("%Ln marker(s)", nullptr, count);
    if (noun == "reports")
        return Text::tr("%Ln report(s)", nullptr, count);
    if (noun == "squadrons")
        return Text::tr("%Ln squadron(s)", nullptr, count);
    if (noun == "points")
        return Text::tr("%Ln point(s)", nullptr, count);
    if (noun == "months")
        return Text::tr("%Ln month(s)", nullptr, count);
    if (noun == "weeks")
        return Text::tr("%Ln week(s)", nullptr, count);
    if (noun == "marches")
        return Text::tr("%Ln march(es)", nullptr, count);
    if (noun == "figures")
        return Text::tr("%Ln figure(s)", nullptr, count);
    if (noun == "items")
        return Text::tr("%Ln item(s)", nullptr, count);
    if (noun == "bases")
        return Text::tr("%Ln base(s)", nullptr, count);
    if (noun == "melees")
        return Text::tr("%Ln melee(s)", nullptr, count);
    if (noun == "pips")
        return Text::tr("%Ln pip(s)", nullptr, count);
    return number(count);
}

QString term(std::string_view family, std::string_view name)
{
    const QString text = wordingOf(terms(), std::string(family).append(".").append(name));
    return text.contains('{') && !text.startsWith(missingMark) ? filled(text, {}, nullptr) : text;
}

QString cardName(int card)
{
    const int rank = rankOf(card);
    //: The initials of ace, jack, queen and king.
    const QString initials = Text::tr("AJQK");
    return (rank == 1   ? initials.left(1)
            : rank > 10 ? initials.mid(rank - 10, 1)
                        : number(rank))
           + QString("♠♣♦♥").at(static_cast<int>(suitOf(card)));
}

QString bandText(const StrengthBand &band)
{
    return band.low == band.high ? Text::tr("exactly %1").arg(number(band.low))
                                 : Text::tr("from %1 to %2").arg(number(band.low), number(band.high));
}

QString beliefText(const Rules &rules, const Intelligence &known)
{
    const StrengthBand band = likelyStrength(rules, known);
    const QString reports = counted("reports", known.reports);
    return (known.tally == 0 ? Text::tr("Estimate %1, on %2.").arg(number(known.estimate), reports)
                             : Text::tr("Estimate %1, on %2, less %3 lost in skirmishes.")
                                   .arg(number(known.estimate), reports, number(known.tally)))
           + ' '
           + (band.low == band.high
                  ? Text::tr("With so many reports, the chance is %1 that you have him right.")
                        .arg(percent(band.chance))
                  : Text::tr("The chance is %1 that he has %2.").arg(percent(band.chance), bandText(band)));
}

QString troopsName(const Troops &troops)
{
    QStringList words{term(troops.type)};
    if (troops.grade != Grade::Ordinary)
        words << term(troops.grade);
    if (troops.quality != Quality::Normal)
        words << term(troops.quality);
    return words.join(", ");
}

QString traitsText(OfficerTraits traits)
{
    QStringList words;
    for (const OfficerTrait trait : traits.list())
        words << term(trait);
    return words.join(", ");
}

QString scenarioName(const Scenario &scenario)
{
    // Only a bundled description is in the catalogue, whereas a player's name might be any of its words.
    return scenarioDescription(scenario) == qs(scenario.description) ? qs(scenario.name)
                                                                     : translatedVerbatim(scenario.name);
}

QString scenarioDescription(const Scenario &scenario)
{
    return translatedVerbatim(scenario.description);
}

QString placeName(const Scenario &scenario, LocationId place)
{
    return scenario.map.contains(place) ? qs(scenario.map.label(place)) : missing("place");
}

QString monthName(const Scenario &scenario, int month)
{
    return term(scenario.calendar.monthAt(month)) + ' ' + QString::number(scenario.calendar.yearAt(month));
}

QString sentence(const Message &message, const Scenario *scenario)
{
    const JournalLine *line = lineOf(message);
    if (!line)
        return missing(message.id);
    // A general's own "von" keeps its small letter.
    const QString pattern = translated(line->phrase.text);
    const Value *first =
        pattern.startsWith('{') ? message.find(pattern.mid(1, pattern.indexOf('}') - 1).toStdString()) : nullptr;
    const QString text = filled(pattern, message, scenario);
    return first && first->kind == ValueKind::Term ? capitalised(text) : text;
}

QString eventText(const std::string &text, const Message &event)
{
    const Value *tale = event.find("tale");
    const std::string pattern = event.number("bundled") != 0 ? translated(text.c_str()).toStdString()
                                : tale                       ? ofScenariosEvent(text, tale->text).toStdString()
                                                             : text;
    return inProse(fillGaps(pattern, [&](std::string_view gap) {
        const Value *name = event.find(gap);
        return name ? (gap == "officer" ? colonelInProse : asNameInProse)(qs(name->text)).toStdString() : std::string();
    }));
}

QString eventTitle(const EventCard &event)
{
    return ofScenariosEvent(event.title, event.upshot.text);
}

QString asNameInProse(const QString &name)
{
    return name.startsWith("The ") && QLocale().language() == QLocale::English ? 't' + name.mid(1) : name;
}

QString colonelInProse(const QString &name)
{
    return Text::tr("Colonel %1").arg(name);
}

QString inProse(std::string_view sentences)
{
    return elided(capitalised(qs(sentences)));
}

QString elided(QString text)
{
    static const QRegularExpression hiatus(R"(\b([Dd]|[Qq]u)e (?=[AEIOUÉÈ]))");
    return QLocale().language() == QLocale::French ? text.replace(hiatus, "\\1’")
                                                         .replace(" de le ", " du ")
                                                         .replace(" de les ", " des ")
                                                         .replace(" à le ", " au ")
                                                   : text;
}

QString question(const Message &message, const Scenario *scenario)
{
    return filled(wordingOf(questions(), message.id), message, scenario);
}

QString reason(const Message &message, const Scenario *scenario)
{
    return filled(wordingOf(staffReasons(), message.id), message, scenario);
}

QString errorText(const InputError &error)
{
    return qs(fillGaps(translated(error.message().id.c_str()).toStdString(), [&](std::string_view name) {
        const Value *value = error.message().find(name);
        return !value                             ? std::string()
               : value->kind == ValueKind::Number ? number(value->number).toStdString()
                                                  : value->text;
    }));
}

QString rollName(const RecordedRoll &roll)
{
    return term("roll", roll.name);
}

QString rollWorking(const RecordedRoll &roll, const Scenario *scenario)
{
    const std::string &verdict = roll.outcome.id;
    // The die is made to measure, so its face and its sides say no more than the outcome does.
    if (verdict == "picked" && roll.faces.size() == 1 && roll.outcome.number("count") == roll.sides)
        return filled(wordingOf(rollOutcomes(), verdict), roll.outcome, scenario);
    const bool summed = !std::ranges::count(unsummedOutcomes, verdict);
    QStringList faces;
    for (const int face : roll.faces)
        faces << number(face);
    QString working = faces.join(summed ? " + " : ", ");
    if (roll.sides != 6)
        working = Text::tr("%1 on D%2").arg(working, QString::number(roll.sides));
    for (const RecordedModifier &modifier : roll.modifiers)
        working += ", " + signedNumber(modifier.value) + ' ' + headingText(modifier.name);
    if (summed && roll.faces.size() + roll.modifiers.size() > 1)
        working += " = " + number(roll.total());
    return Text::tr("%1: %2").arg(working, verdict == "row" ? rowOutcome(roll.outcome)
                                           : verdict == "bands"
                                               ? bandsOutcome(roll.outcome, scenario)
                                               : filled(wordingOf(rollOutcomes(), verdict), roll.outcome, scenario));
}

QString rollLine(const RecordedRoll &roll, const Scenario *scenario)
{
    return Text::tr("%1: %2").arg(rollName(roll), rollWorking(roll, scenario));
}

QString rollSource(const RecordedRoll &roll)
{
    if (roll.table.empty())
        return {};
    const QString table = term("table", roll.table);
    return roll.row.empty() ? table : Text::tr("%1, row “%2”").arg(table, headingText(roll.row));
}

QString headingText(std::string_view name)
{
    for (const char *family : {"row", "terrain", "searcher_heading", "centre", "skirmish", "type", "grade", "weather",
                               "fare", "formation", "living", "bent", "quality"})
        if (terms().contains(std::string(family).append(".").append(name)))
            return term(family, name);
    // What is left are spans of numbers, and odds.
    if (name.empty() || (name.front() >= 'a' && name.front() <= 'z'))
        return missing(name);
    QString span = qs(name);
    if (span.endsWith(" or less") || span.endsWith(" or more"))
        return (span.endsWith("less") ? Text::tr("%1 or less") : Text::tr("%1 or more")).arg(span.section(' ', 0, 0));
    if (span.contains(" to "))
        return Text::tr("%1 to %2").arg(span.section(' ', 0, 0), span.section(' ', -1));
    return span;
}

} // namespace scoutmaster

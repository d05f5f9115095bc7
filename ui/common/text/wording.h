// Turns the core's ids and values into the player's language. Everything here returns plain text.
#pragma once

#include "core/army/troops.h"
#include "core/base/inputerror.h"
#include "core/base/umpire/entry.h"
#include "core/campaign/board/scenario.h"

#include <QCoreApplication>
#include <QString>

namespace scoutmaster {

/// The translation context of code that is not a widget.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

inline QString qs(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString number(int value);
/// With its sign, unless 0.
QString signedNumber(int value);
/// Never rounds a possible thing to 0% or an uncertain one to 100%.
QString percent(double chance);
QString capitalised(QString text);
/// "3 reports", for the nouns that messages count; otherwise the bare number.
QString counted(std::string_view noun, int count);

QString term(std::string_view family, std::string_view name);
template <Named Enum>
QString term(Enum value)
{
    return term(wordsFor<Enum>.family, nameOf(value));
}

/// Every one in order, for a drop-down.
template <Named Enum>
QStringList termsOf(QString (*format)(QString) = nullptr)
{
    QStringList all;
    for (const Enum value : allOf<Enum>())
        all << (format ? format(term(value)) : term(value));
    return all;
}

/// "Q♠"
QString cardName(int card);
/// "from 2,900 to 5,300", or "exactly 4,100"
QString bandText(const StrengthBand &band);
/// The estimate, what has been lost since, and the band that follows from both.
QString beliefText(const Rules &rules, const Intelligence &known);
QString troopsName(const Troops &troops);
/// "rash, lucky"
QString traitsText(OfficerTraits traits);
/// A bundled scenario's name or description is translated. A player's own is left as he wrote it.
QString scenarioName(const Scenario &scenario);
QString scenarioDescription(const Scenario &scenario);
/// A hex without a name has its number. Sentences use landnames.h.
QString placeName(const Scenario &scenario, LocationId place);
QString monthName(const Scenario &scenario, int month);

/// Without a scenario, places and months are shown as numbers.
QString sentence(const Message &message, const Scenario *scenario);
QString question(const Message &message, const Scenario *scenario);
QString reason(const Message &message, const Scenario *scenario);
/// One of an event's texts, with the names that this message of it holds.
QString eventText(const std::string &text, const Message &event);
/// Of one of a scenario's own.
QString eventTitle(const EventCard &event);
/// "the Blue Regiment"
QString asNameInProse(const QString &name);
QString colonelInProse(const QString &name);
/// Runs together the words that French does, where a name has been put into a gap.
QString elided(QString text);
/// With its capital, and the elisions that French makes before names.
QString inProse(std::string_view sentences);
QString errorText(const InputError &error);

QString rollName(const RecordedRoll &roll);
/// "3 + 4, +1 winter = 8: at or under 11"
QString rollWorking(const RecordedRoll &roll, const Scenario *scenario);
/// "Screen test, row 2 squadrons". Empty for a roll without a table.
QString rollSource(const RecordedRoll &roll);
/// Its name and its working.
QString rollLine(const RecordedRoll &roll, const Scenario *scenario);
/// The name of a table's row or column.
QString headingText(std::string_view name);

/// Stands round an id that has no wording, which only a damaged save can hold.
constexpr QChar missingMark(0x27e6);

} // namespace scoutmaster

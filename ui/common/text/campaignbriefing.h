// What a campaign is about, composed from its scenario and its tables so that it cannot be false.
#pragma once

#include "core/base/types.h"

#include <QStringList>
#include <array>

namespace scoutmaster {

struct Board;
struct EventCard;
struct Scenario;

/// The step, the marches and what they come to.
QString scaleText(const Scenario &scenario);
/// Who may command it, in the order of Owner.
QStringList seaChoices();
QString seaRule();
/// "March 1643", with the die and the further months if it has them.
QString eventDateText(const Scenario &scenario, const EventCard &event);

/// A side goes by the name of its first general.
QString sideName(const Scenario &scenario, Side side);
/// The description. It was written for the first side, and the second is told so.
QString scenarioStory(const Scenario &scenario);
/// Whether two generals each have a mark of their own to reach, so that both may succeed or fail.
bool hasRivalTerms(const Scenario &scenario);

struct BriefingPart {
    /// With its heading.
    QString line() const;

    QString heading;
    QString text;
};

/// The situation, the aim and the terms. The situation is the scenario's at the start or, between two generals, whose
/// armies are diced, the board's.
std::array<BriefingPart, 3> campaignBriefing(const Board &board);
/// The last two, which the score is judged by.
QString aimAndTerms(const Board &board);

} // namespace scoutmaster

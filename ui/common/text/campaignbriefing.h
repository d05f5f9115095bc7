// What a campaign is about, composed from its scenario and its tables so that it cannot be false.
#pragma once

#include <QString>
#include <array>

namespace scoutmaster {

struct Board;

struct BriefingPart {
    /// With its heading.
    QString line() const;

    QString heading;
    QString text;
};

/// The situation at the start, the aim and the terms.
std::array<BriefingPart, 3> campaignBriefing(const Board &board);
/// The last two, which the score is judged by.
QString aimAndTerms(const Board &board);

} // namespace scoutmaster

// What the rulebook's terms mean, for showing where they are pointed at.
#pragma once

#include <QString>

#include <vector>

namespace scoutmaster {

struct Gloss {
    qsizetype start = 0;
    qsizetype length = 0;
    QString meaning;
};

/// The first use of each term in this text.
std::vector<Gloss> glossesIn(const QString &text);
/// `tip`, and beneath it the meaning of each term in `text`.
QString withGlosses(const QString &tip, const QString &text);

} // namespace scoutmaster

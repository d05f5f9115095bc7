#pragma once

// The campaign as a story, composed from the journal by rule.

#include "core/session/game.h"
#include "ui/pages/prose/facts.h"

#include <QString>

namespace scoutmaster {

struct Sentence {
    QString text;
    std::string pattern; ///< In English, before its gaps were filled.
    Fact fact;
};

struct Paragraph {
    /// As composed.
    QString text() const;

    std::string key; ///< Under which the player's version is kept.
    std::vector<Sentence> sentences;
};

struct MonthTale {
    Paragraph headline;
    std::vector<Paragraph> paragraphs;
};

/// A key for what the player adds to a month, and one for his account of a battle.
constexpr std::string_view ownWordsKey = "own";
std::string accountKey(int battle);

/// Every month so far. A month that is over is told the same ever after.
std::vector<MonthTale> narrate(const Game &game);
/// The player's version, if he has one.
QString asKept(const Diary &diary, int month, const Paragraph &paragraph);

} // namespace scoutmaster

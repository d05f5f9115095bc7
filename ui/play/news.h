// What a general would be told of the journal's entries.
#pragma once

#include "core/base/umpire/entry.h"
#include "core/campaign/board/board.h"

#include <QString>
#include <span>

namespace scoutmaster {

enum class Gravity { Fateful, Grave, Notable, Routine, None };

struct NewsItem {
    QString text;
    Gravity gravity = Gravity::Routine;
    std::vector<LocationId> places; ///< Only those that its entries name, so that it points to nothing sealed.
    QString sequel{};               ///< What came of it, such as the losses of a skirmish.
};

/// Only grave and fateful news goes beyond this.
constexpr int mostNews = 8;

Gravity gravityOf(const Message &message);
/// The gravest first, and otherwise in the order in which it happened.
std::vector<NewsItem> newsOf(const Board &board, std::span<const std::shared_ptr<const Entry>> entries);

} // namespace scoutmaster

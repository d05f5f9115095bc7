// The keeper's dialogs. Each deletes itself when it is closed.
#pragma once

#include "core/post/keeper.h"

#include <QWidget>

namespace scoutmaster {

/// Names the people of each side, and deals its generals among them. `take` is given the keeper with that done.
void askForPlayers(QWidget *parent, const Keeper &keeper, const std::function<void(const Keeper &)> &take);
/// Likewise, for the person who is to have this seat.
void askForNewHolder(QWidget *parent, const Keeper &keeper, Addressee seat,
                     const std::function<void(const Keeper &)> &take);
/// A player's own map and form, into which the keeper copies what came on paper.
void askForPaperOrders(QWidget *parent, Game dispatch, const std::function<void(const WrittenOrders &)> &take);

} // namespace scoutmaster

// A skirmish between a force and a host, and what comes of it on the board.
#pragma once

#include "core/campaign/board/board.h"
#include "core/contact/skirmish.h"

namespace scoutmaster {

/// Whom a general sends, and how hard they are to press.
struct Skirmishers {
    std::vector<Detachment> sent;
    std::vector<Detachment> blown{};
    Shift shift = Shift::None;
};

/// Whether this one of the army's detachments skirmished in the round before. A regiment's fresh squadrons come first.
bool isBlown(const Contact &contact, const std::vector<Detachment> &detachments, int position);
/// The men that a blown squadron loses by being sent out again.
int rollFoundering(const Rules &rules, Umpire &umpire, Shift shift, std::string_view regiment = {});

/// The skirmish that these detachments would fight with this host.
Skirmish skirmishWith(const Board &board, const Force &force, const Host &host, const std::vector<Detachment> &sent,
                      PerSide<Shift> shifts);
/// None, if the army has no horse or its general sends nobody.
Skirmishers askForSkirmishers(const Board &board, Umpire &umpire, const Force &army, const Host &host);
/// Asks the other side what it sends, fights it, and enters its reports, losses and control points. Returns the edge.
/// Losses come off those who were sent too. References to forces do not survive it.
int settleSkirmish(Board &board, Umpire &umpire, Force &force, Host &host, Skirmishers own);

} // namespace scoutmaster

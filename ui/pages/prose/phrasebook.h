#pragma once

// The sentences from which the diary is composed.

#include "core/base/inputerror.h"

#include <map>
#include <vector>

namespace scoutmaster {

/// What is optional goes untold once it has been said in every way.
enum class Telling { Needed, Optional };

struct Phrasing {
    Telling telling;
    std::vector<Phrase> ways;
    bool inOrder = false; ///< The later ways take for granted that it has happened before.
};

/// By the kind of thing told. Gaps: {general} acts and {other} is his opponent; {where}, {whither} and {near} are whole
/// phrases of place; {men}, {own}, {enemy} and {estimate} come with their noun.
const std::map<std::string_view, Phrasing> &phrasebook();

} // namespace scoutmaster

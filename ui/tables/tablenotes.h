#pragma once

#include "core/tables/rules.h"

#include <QString>

namespace scoutmaster {

/// How a table is used. Empty where its rows speak for themselves.
QString tableNote(TableId id);

} // namespace scoutmaster

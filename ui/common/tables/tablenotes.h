#pragma once

#include "core/base/tables/rules.h"

#include <QString>

namespace scoutmaster {

/// How a table is used. Empty where its rows speak for themselves.
QString tableNote(TableId id);

} // namespace scoutmaster

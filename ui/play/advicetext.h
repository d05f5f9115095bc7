#pragma once

#include "core/opponent/staff.h"

#include <QString>

namespace scoutmaster {

/// What the staff would do, and then why.
QString adviceText(const View &view, const Prompt &prompt, const Advice &advice);

} // namespace scoutmaster

// Excel's format, Office Open XML.
#pragma once

#include "core/imports/package.h"
#include "core/imports/workbookbuilder.h"

namespace scoutmaster {

/// Throws InputError.
void readXlsx(Package &package, WorkbookBuilder &book);

} // namespace scoutmaster

// Excel's format, Office Open XML.
#pragma once

#include "core/storage/imports/package.h"
#include "core/storage/imports/workbookbuilder.h"

namespace scoutmaster {

/// Throws InputError.
void readXlsx(Package &package, WorkbookBuilder &book);

} // namespace scoutmaster

// LibreOffice's format, OpenDocument.
#pragma once

#include "core/imports/package.h"
#include "core/imports/workbookbuilder.h"

namespace scoutmaster {

/// Throws InputError.
void readOds(Package &package, WorkbookBuilder &book);

} // namespace scoutmaster

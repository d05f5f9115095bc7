// LibreOffice's format, OpenDocument.
#pragma once

#include "core/storage/imports/package.h"
#include "core/storage/imports/workbookbuilder.h"

namespace scoutmaster {

/// Throws InputError.
void readOds(Package &package, WorkbookBuilder &book);

} // namespace scoutmaster

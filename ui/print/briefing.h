#pragma once

#include "core/view/view.h"
#include "ui/print/page.h"

namespace scoutmaster {

/// All that the player needs to fight the view's battle on his own table.
Page briefingPage(const View &view, const PrintOptions &options);

} // namespace scoutmaster

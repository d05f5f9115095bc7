// What the buttons and tick boxes of a prompt say.
#pragma once

#include "core/view/view.h"
#include "ui/common/text/catalogue.h"

namespace scoutmaster {

OptionText optionText(const View &view, const Prompt &prompt, const Option &option);

} // namespace scoutmaster

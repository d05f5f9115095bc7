// What the buttons and tick boxes of a prompt say.
#pragma once

#include "core/view/view.h"

#include <QString>

namespace scoutmaster {

struct OptionText {
    QString label;
    QString hint{};
};

OptionText optionText(const View &view, const Prompt &prompt, const Option &option);

} // namespace scoutmaster

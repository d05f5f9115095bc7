#pragma once

#include "ui/common/document/gamestore.h"

#include <QComboBox>

namespace scoutmaster {

/// The bundled periods, any that has been read from a file, and a way to read one. `chosen` gets a bundled name or a
/// file's text.
QComboBox *periodChoice(const GameStore &store, const std::function<void(const std::string &nameOrText)> &chosen);
/// Shows a scenario's in such a list.
void showPeriod(QComboBox &choice, const Scenario &scenario);

} // namespace scoutmaster

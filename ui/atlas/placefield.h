#pragma once

#include <QLineEdit>

namespace scoutmaster {

/// For the name of a region or a town, which it offers to complete. A click on an offer is as good as Enter. The atlas
/// is not read until a key is typed.
QLineEdit *placeField();

} // namespace scoutmaster

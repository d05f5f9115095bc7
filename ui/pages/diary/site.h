#pragma once

#include "core/session/game.h"
#include "ui/pages/diary/sitefolder.h"

namespace scoutmaster {

/// The diary as web pages in this folder, which it makes: index.html, a page for each month, and the people. They fetch
/// nothing from elsewhere. A site that is there already is renewed. The caller asks holdsOtherFiles() first.
void writeSite(const Game &game, const QString &folder, const FileWriter &write, const Progress &progress);

} // namespace scoutmaster

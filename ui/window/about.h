#pragma once

class QWidget;

namespace scoutmaster {

/// The version and the credits.
void showAbout(QWidget *parent);

} // namespace scoutmaster

#pragma once

#include "core/base/types.h"

#include <QColor>
#include <QFont>
#include <QPalette>

namespace scoutmaster {

/// The colours of everything drawn on paper, which are the same in every theme.
namespace ink {
inline const QColor paper(0xef, 0xe3, 0xc4);
inline const QColor cream(0xfb, 0xf5, 0xe2);
inline const QColor dark(0x3d, 0x2f, 0x22);
inline const QColor faint(0x7d, 0x6a, 0x50);
inline const QColor own(0x27, 0x50, 0x8a);
inline const QColor enemy(0xa3, 0x29, 0x1f);
inline const QColor unseen(0x5b, 0x2a, 0x72);
inline const QColor gold(0xc9, 0xa1, 0x3b);
inline const QColor good(0x3c, 0x6e, 0x35);
inline const QColor water(0xbc, 0xd3, 0xd2);
inline const QColor bank(0x4f, 0x74, 0x84);
} // namespace ink

/// Blue for the player and red for the enemy in every game, as on the counters and the dice.
QColor colourOf(Side side);
QColor faded(QColor colour, int alpha);
/// The face of maps, headings and pages.
QFont periodFont(double pixels, bool bold = false, bool italic = false);
/// The face of small figures in drawings.
QFont plainFont(double pixels, bool bold = false);

enum class Theme { Light, Dark };

/// The theme that suits the desktop's own colours. Ask before applying one.
Theme desktopTheme();
void applyTheme(Theme theme);
bool isDark(const QPalette &palette);
/// For what the player has changed, in either theme.
QColor changeColour();
QColor faultColour();

} // namespace scoutmaster

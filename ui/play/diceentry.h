#pragma once

#include "ui/common/document/gamedocument.h"

#include <QWidget>

namespace scoutmaster {

/// The faces in typed text: "3 5", "3,5" or, for dice of up to nine sides, "35". On a D10 or D100, 0 is the top face.
/// Blank gives no faces. What cannot be read gives a face of 0, which no prompt accepts.
std::vector<int> typedFaces(const QString &text, Dice dice);

/// Takes the player's own roll for the open dice prompt: digits, then Enter.
class DiceEntry : public QWidget
{
    Q_OBJECT
public:
    explicit DiceEntry(GameDocument &document);
};

} // namespace scoutmaster

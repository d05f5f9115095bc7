// The cards of the start page. They share out whatever width there is.
#pragma once

#include "core/campaign/board.h"

#include <QImage>

class QPushButton;
class QWidget;

namespace scoutmaster {

/// A campaign's country, or a battle's field with the armies drawn up.
QImage cardPicture(const Board &board);

struct StartCard {
    QImage picture;
    QString title;
    QString text;
    QPushButton *action = nullptr;
    QString warning{}; ///< In bold, above the text.
};

/// With its picture above its words.
QWidget *tallCard(const StartCard &card);
/// With its picture beside them.
QWidget *wideCard(const StartCard &card);

} // namespace scoutmaster

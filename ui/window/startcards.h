// The cards of the start page. They share out whatever width there is.
#pragma once

#include "core/campaign/board/board.h"

#include <QImage>

class QPushButton;
class QWidget;

namespace scoutmaster {

/// A campaign's country, or a battle's field with the armies drawn up.
QImage cardPicture(const Board &board);
QImage openingPicture(const std::shared_ptr<const Scenario> &scenario);

struct StartCard {
    QImage picture;
    QString title;
    QString text;
    QPushButton *action = nullptr;
    QString warning{};             ///< In bold, above the text.
    QPushButton *second = nullptr; ///< Beside the action.
    QPushButton *above = nullptr;
};

/// With its picture above its words.
QWidget *tallCard(const StartCard &card);
/// With its picture beside them.
QWidget *wideCard(const StartCard &card);

} // namespace scoutmaster

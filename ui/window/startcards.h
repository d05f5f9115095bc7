// The cards of the start page. They share out whatever width there is.
#pragma once

#include "core/campaign/board/board.h"

#include <QImage>

class QPushButton;
class QWidget;

namespace scoutmaster {

constexpr int cardPictureWidth = 900;

/// A campaign's country, or a battle's field with the armies drawn up.
QImage cardPicture(const Board &board, int width = cardPictureWidth);
QImage openingPicture(const std::shared_ptr<const Scenario> &scenario, int width = cardPictureWidth);

/// Shows the whole of a picture, as large as there is room for.
QWidget *pictureBox(const QImage &picture, int leastHeight);

struct StartCard {
    QImage picture;
    QString title;
    QString text;
    QList<QPushButton *> buttons;
    QString warning{};        ///< In bold, above the text.
    QWidget *field = nullptr; ///< Above the buttons.
};

/// With its picture above its words.
QWidget *tallCard(const StartCard &card);
/// With its picture beside them: the middle of it, or the whole of it, large.
QWidget *wideCard(const StartCard &card, bool whole = false);

} // namespace scoutmaster

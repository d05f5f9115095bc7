#include "ui/art/dicepicture.h"

#include "ui/art/theme.h"

#include <QPainter>

namespace scoutmaster {
namespace {

void drawPips(QPainter &painter, const QRectF &die, int face)
{
    const auto pip = [&](int across, int down) {
        painter.drawEllipse(die.center() + QPointF(across, down) * die.width() * 0.26, die.width() * 0.095,
                            die.width() * 0.095);
    };
    if (face % 2 == 1)
        pip(0, 0);
    for (const int sign : {-1, 1}) {
        if (face >= 2)
            pip(sign, -sign);
        if (face >= 4)
            pip(sign, sign);
        if (face == 6)
            pip(sign, 0);
    }
}

} // namespace

QImage dicePicture(const std::vector<int> &faces, int sides, Roller roller, int side)
{
    constexpr int density = 2;
    const int count = std::clamp(countOf(faces), 1, mostDice);
    QImage picture(QSize(count * side, side) * density, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool ivory = roller != Roller::Own && roller != Roller::Enemy;
    const QColor body = ivory ? ink::cream : roller == Roller::Own ? ink::own : ink::enemy;
    const QColor spots = ivory ? ink::dark : ink::cream;
    for (int i = 0; i < std::min(count, countOf(faces)); ++i) {
        const QRectF die(i * side + 1, 1, side - 2, side - 2);
        const double corner = die.width() * (sides == 6 ? 0.2 : 0.42);
        painter.setPen(QPen(ivory ? ink::faint : body.lighter(140), 0.8));
        painter.setBrush(body);
        painter.drawRoundedRect(die, corner, corner);
        if (sides == 6) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(spots);
            drawPips(painter, die, faces[i]);
        } else {
            QFont font = painter.font();
            font.setBold(true);
            font.setPixelSize(qRound(side * (faces[i] < 10 ? 0.62 : faces[i] < 100 ? 0.52 : 0.36)));
            painter.setFont(font);
            painter.setPen(spots);
            painter.drawText(die, Qt::AlignCenter | Qt::TextDontClip, QString::number(faces[i]));
        }
    }
    return picture;
}

} // namespace scoutmaster

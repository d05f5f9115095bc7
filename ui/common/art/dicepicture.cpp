#include "ui/common/art/dicepicture.h"

#include "ui/common/art/theme.h"

#include <QPainter>
#include <QPixmapCache>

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

constexpr int density = 2;

QPixmap diePicture(int face, int sides, Roller roller, int side)
{
    const QString key = QString::asprintf("die %d/%d/%d/%d", face, sides, static_cast<int>(roller), side);
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(QSize(side, side) * density);
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool ivory = roller != Roller::Own && roller != Roller::Enemy;
    const QColor body = ivory ? ink::cream : roller == Roller::Own ? ink::own : ink::enemy;
    const QColor spots = ivory ? ink::dark : ink::cream;
    const QRectF die(1, 1, side - 2, side - 2);
    const double corner = die.width() * (sides == 6 ? 0.2 : 0.42);
    painter.setPen(QPen(ivory ? ink::faint : body.lighter(140), 0.8));
    painter.setBrush(body);
    painter.drawRoundedRect(die, corner, corner);
    if (sides == 6) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(spots);
        drawPips(painter, die, face);
    } else {
        painter.setFont(plainFont(side * (face < 10 ? 0.62 : face < 100 ? 0.52 : 0.36), true));
        painter.setPen(spots);
        painter.drawText(die, Qt::AlignCenter | Qt::TextDontClip, QString::number(face));
    }
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

QImage dicePicture(const std::vector<int> &faces, int sides, Roller roller, int side)
{
    const int count = std::clamp(countOf(faces), 1, mostDice);
    QImage picture(QSize(count * side, side) * density, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (int i = 0; i < std::min(count, countOf(faces)); ++i)
        painter.drawPixmap(i * side, 0, diePicture(faces[i], sides, roller, side));
    return picture;
}

} // namespace scoutmaster

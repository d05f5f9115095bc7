#include "ui/views/field/labels.h"

#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/views/field/fieldpainter.h"

#include <QCache>
#include <QPainterPath>
#include <QTextLayout>
#include <QtMath>

namespace scoutmaster {
namespace {

/// One way to break a name into lines.
struct Wrapping {
    QStringList lines;
    double width = 0;
};

Wrapping wrappedTo(const QString &name, const QFont &font, double width)
{
    QTextLayout layout(name, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    Wrapping wrapping;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        wrapping.lines << name.mid(line.textStart(), line.textLength()).trimmed();
        wrapping.width = std::max(wrapping.width, line.naturalTextWidth());
    }
    layout.endLayout();
    return wrapping;
}

/// From the widest to the narrowest that breaks no word.
QList<Wrapping> wrappingsOf(const QString &name, const QFont &font)
{
    thread_local QCache<QString, QList<Wrapping>> known(1000);
    const QString key = font.key() + name;
    if (const QList<Wrapping> *found = known.object(key))
        return *found;
    constexpr double widestInEms = 15;
    QList<Wrapping> wrappings{wrappedTo(name, font, widestInEms * font.pixelSize())};
    double longestWord = 0;
    for (const QString &word : name.split(' '))
        longestWord = std::max(longestWord, QFontMetricsF(font).horizontalAdvance(word));
    for (const double share : {0.7, 0.0}) {
        const Wrapping narrower = wrappedTo(name, font, std::max(longestWord + 1, share * wrappings.front().width));
        if (narrower.width < wrappings.back().width && narrower.lines.size() <= 3)
            wrappings << narrower;
    }
    known.insert(key, new QList(wrappings));
    return wrappings;
}

double lineHeightOf(const FieldLabel &label)
{
    return std::round(1.02 * label.font.pixelSize());
}

QFont captionFontOf(const FieldLabel &label)
{
    return periodFont(std::max(11.0, 0.92 * label.font.pixelSize()), true);
}

QSizeF captionSizeOf(const FieldLabel &label)
{
    return label.caption.isEmpty()
               ? QSizeF(0, 0)
               : QSizeF(wrappingsOf(label.caption, captionFontOf(label)).front().width + 1.0 * label.font.pixelSize(),
                        1.3 * label.font.pixelSize());
}

double gapBetween(const QRectF &one, const QRectF &other)
{
    return std::hypot(std::max({0.0, one.left() - other.right(), other.left() - one.right()}),
                      std::max({0.0, one.top() - other.bottom(), other.top() - one.bottom()}));
}

/// Whether other troops are about as near to it as its own.
bool mightBeAnothers(const FieldLabel &label, const QRectF &box, const QList<QRectF> &troops)
{
    const double reach = gapBetween(box, label.owner) + 0.2 * lineHeightOf(label);
    const QRectF about = box.adjusted(-reach, -reach, reach, reach);
    return std::ranges::any_of(troops, [&](const QRectF &other) {
        return other.intersects(about) && other != label.owner && gapBetween(box, other) < reach;
    });
}

/// False if there is no room.
bool findRoom(FieldLabel &label, const QList<QRectF> &troops, const QList<QRectF> &names, const QRectF &frame)
{
    const double line = lineHeightOf(label);
    const QRectF &owner = label.owner;
    const QSizeF caption = captionSizeOf(label);
    const QList<Wrapping> wrappings = wrappingsOf(label.name, label.font);
    constexpr int furthest = 24;
    double least = std::numeric_limits<double>::max();
    // Drawbacks are in lines of distance.
    for (int away = 0; away < furthest && 0.9 * away < least; ++away) {
        for (const Wrapping &wrapping : wrappings) {
            // With a space on either side, so that two names never read as one.
            const QSizeF size(std::max(wrapping.width, caption.width()) + 0.6 * line,
                              static_cast<double>(wrapping.lines.size()) * line + caption.height() + 1);
            const QPointF reach((owner.width() + size.width()) / 2 + 0.7 * away * line,
                                ((owner.height() + size.height()) / 2 + 0.7 * away * line) * (label.below ? 1 : -1));
            for (const auto &[x, y, drawback] : std::initializer_list<std::array<double, 3>>{{0, 1, 0},
                                                                                             {0.3, 1, 0.6},
                                                                                             {-0.3, 1, 0.6},
                                                                                             {0, -1, 0.9},
                                                                                             {0.3, -1, 1.4},
                                                                                             {-0.3, -1, 1.4},
                                                                                             {1, 0, 1.2},
                                                                                             {-1, 0, 1.2},
                                                                                             {0.7, 1, 1.8},
                                                                                             {-0.7, 1, 1.8},
                                                                                             {0.7, -1, 2.2},
                                                                                             {-0.7, -1, 2.2}}) {
                QRectF box({}, size);
                box.moveCenter(keptWithin(frame, owner.center() + QPointF(x * reach.x(), y * reach.y()), size));
                double cost = drawback + 0.9 * away + 0.55 * static_cast<double>(wrapping.lines.size() - 1)
                              + 0.3 * std::max(0.0, size.width() - owner.width()) / line;
                if (cost >= least || size.width() > frame.width() || size.height() > frame.height()
                    || areaCovered(box, names) > 0)
                    continue;
                cost += 2.5 * areaCovered(box.adjusted(0.3 * line, 1, -0.3 * line, -1), troops) / (line * line);
                const bool inDoubt = cost < least && mightBeAnothers(label, box, troops);
                cost += inDoubt ? 0.8 : 0;
                if (cost < least) {
                    least = cost;
                    label.tied = inDoubt || gapBetween(box, owner) >= 0.5 * line;
                    label.box = box;
                    label.lines = wrapping.lines;
                }
            }
        }
    }
    return !label.box.isEmpty();
}

void letter(QPainter &painter, const FieldLabel &label, const QRectF &box)
{
    const double line = lineHeightOf(label);
    QPointF centre(box.center().x(), box.top() + line / 2);
    // The ground is scraped behind a name, as an engraver would, so that it reads over hachures and trees.
    QPainterPath scraped;
    scraped.setFillRule(Qt::WindingFill);
    for (int row = 0; row < label.lines.size(); ++row) {
        const double half = QFontMetricsF(label.font).horizontalAdvance(label.lines[row]) / 2 + 0.2 * line;
        scraped.addRoundedRect(QRectF(centre.x() - half, box.top() + row * line, 2 * half, 1.1 * line), line / 2,
                               line / 2);
    }
    painter.fillPath(scraped, faded(ink::paper, 125));
    for (const QString &text : label.lines) {
        drawLettering(painter, centre, text, label.font, label.colour);
        centre.ry() += line;
    }
    if (label.caption.isEmpty())
        return;
    QRectF ribbon({}, captionSizeOf(label) - QSizeF(0, 0.15 * line));
    ribbon.moveCenter({centre.x(), box.bottom() - ribbon.height() / 2});
    const QPointF notch(0.3 * line, ribbon.height() / 2);
    painter.setPen(QPen(label.colour, line / 18));
    painter.setBrush(label.grave ? label.colour : ink::cream);
    painter.drawPolygon(QPolygonF({ribbon.topLeft(), ribbon.topRight(), ribbon.bottomRight() - notch,
                                   ribbon.bottomRight(), ribbon.bottomLeft(), ribbon.topLeft() + notch}));
    painter.setFont(captionFontOf(label));
    painter.setPen(label.grave ? ink::cream : ink::dark);
    painter.drawText(ribbon, Qt::AlignCenter | Qt::TextDontClip, label.caption);
}

/// Lettering with a halo is slow, and the same names are wanted in every frame.
void stampLabel(QPainter &painter, const FieldLabel &label)
{
    constexpr int mostPixelsKept = 2'000'000;
    thread_local QCache<QString, QImage> stamps(mostPixelsKept);
    const double density = std::abs(painter.deviceTransform().m11());
    const QPointF margin(0, std::ceil(0.3 * label.font.pixelSize()));
    const QString key = QStringList{label.lines.join('\n'),   label.caption,
                                    label.font.key(),         label.colour.name(),
                                    QString::number(density), QString::number(label.grave)}
                            .join('\t');
    const QImage *kept = stamps.object(key);
    QImage image = kept ? *kept
                        : QImage(((label.box.size() + QSizeF(1, 2 * margin.y())) * density).toSize(),
                                 QImage::Format_ARGB32_Premultiplied);
    if (!kept) {
        image.fill(Qt::transparent);
        QPainter engraver(&image);
        engraver.setRenderHint(QPainter::Antialiasing);
        engraver.scale(density, density);
        letter(engraver, label, QRectF(margin, label.box.size()));
        engraver.end();
        stamps.insert(key, new QImage(image), static_cast<qsizetype>(image.width()) * image.height());
    }
    painter.drawImage(
        QRectF(QPointF(((label.box.topLeft() - margin) * density).toPoint()) / density, QSizeF(image.size()) / density),
        image);
}

} // namespace

std::vector<FieldLabel> placeLabels(std::vector<FieldLabel> labels, const QList<QRectF> &troops, QList<QRectF> names,
                                    const QRectF &frame)
{
    std::ranges::stable_partition(labels, [](const FieldLabel &label) { return !label.caption.isEmpty(); });
    std::vector<FieldLabel> placed;
    for (FieldLabel &label : labels) {
        if (label.owner.intersects(frame) && findRoom(label, troops, names, frame)) {
            names << label.box;
            placed.push_back(std::move(label));
        }
    }
    return placed;
}

void paintLabels(QPainter &painter, const std::vector<FieldLabel> &placed)
{
    for (const FieldLabel &label : placed) {
        if (!label.tied)
            continue;
        const QPointF end = keptWithin(label.owner.adjusted(0, label.headroom, 0, 0), label.box.center(),
                                       QSizeF(0.6, 0.6) * lineHeightOf(label));
        painter.setPen(QPen(faded(label.colour, 190), lineHeightOf(label) / 14));
        painter.setBrush(label.colour);
        painter.drawLine(keptWithin(label.box, end, {0.8 * lineHeightOf(label), 0}), end);
        painter.drawEllipse(end, lineHeightOf(label) / 9, lineHeightOf(label) / 9);
    }
    for (const FieldLabel &label : placed) {
        if (drawsVectors(painter))
            letter(painter, label, label.box);
        else
            stampLabel(painter, label);
    }
}

} // namespace scoutmaster

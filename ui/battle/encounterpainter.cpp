#include "ui/battle/encounterpainter.h"

#include "core/encounter/tub.h"
#include "ui/field/troopspainter.h"
#include "ui/parts/art.h"
#include "ui/parts/theme.h"
#include "ui/text/wording.h"

#include <QPainterPath>

namespace scoutmaster {
namespace {

void writeWrapped(QPainter &painter, const QRectF &box, const QString &text, double pixels)
{
    painter.setFont(periodFont(pixels));
    painter.setPen(ink::dark);
    painter.drawText(box, Qt::TextWordWrap | Qt::AlignVCenter, text);
}

void paintToken(QPainter &painter, const Battle &battle, const Token &token, QPointF centre, double size)
{
    painter.setPen(QPen(token.kind == TokenKind::General ? ink::gold : ink::dark, size / 11));
    painter.setBrush(colourOf(battle, token.side));
    // The enemy's are square, so that they differ in more than colour.
    painter.drawRoundedRect(squareAbout(centre, size), size * (token.side == Side::Own ? 0.5 : 0.12),
                            size * (token.side == Side::Own ? 0.5 : 0.12));
    painter.setPen(Qt::white);
    painter.setFont(periodFont(0.68 * size, true));
    //: The initials of general, brigadier, artillery, detached, command and reinforcement tokens.
    painter.drawText(squareAbout(centre, size), Qt::AlignCenter | Qt::TextDontClip,
                     Text::tr("GBADCR").mid(static_cast<int>(token.kind), 1));
}

} // namespace

void paintVeil(QPainter &painter, const Battle &battle, const Encounter &encounter, const Camera &camera)
{
    QPainterPath mist;
    mist.setFillRule(Qt::WindingFill);
    for (const int area : encounter.unexplored) {
        const QPointF middle = middleOf(middleOfArea(battle, area));
        mist.addRect(camera.toScreen(squareAbout(middle, areaSide - 0.6)));
        // Billows along each side.
        for (int along = -2; along <= 2; ++along)
            for (const QPointF offset : {QPointF(along, -2), QPointF(along, 2), QPointF(-2, along), QPointF(2, along)})
                mist.addEllipse(camera.toScreen(squareAbout(middle + offset, 1.35 + 0.1 * (scatter(area, along) % 4))));
    }
    painter.save();
    painter.setClipRect(camera.toScreen(QRectF(0, 0, battle.size.x, battle.size.y)));
    painter.fillPath(mist, QColor(0x8c, 0x8a, 0x88, 135));
    painter.restore();
}

void paintEncounterMarks(QPainter &painter, const Battle &battle, const Encounter &encounter, const Camera &camera)
{
    const double size = camera.scale;
    painter.setPen(QPen(faded(ink::faint, 130), 0.8));
    painter.setBrush(faded(Qt::white, 215));
    for (const Base &base : battle.bases) {
        const Square step = stepOf(base.facing);
        if (!base.routed && base.unit < countOf(encounter.drills) && !encounter.drills[base.unit].loaded
            && battle.profile(base).range > 0 && !battle.baseAt(base.at + step))
            painter.drawEllipse(camera.toScreen(middleOf(base.at) + QPointF(step.x, step.y) * 0.75), 0.28 * size,
                                0.22 * size);
    }
    for (const Side side : bothSides) {
        if (!encounter.general[side])
            continue;
        const Base &base = battle[encounter.general[side]];
        paintToken(painter, battle, {TokenKind::General, side},
                   camera.toScreen(middleOf(base.at) - QPointF(stepOf(base.facing).x, stepOf(base.facing).y) * 0.6),
                   0.95 * size);
    }
}

void paintTemper(QPainter &painter, const Character &character, const QRectF &line, double unit)
{
    writeWrapped(painter, line, character.temper ? term(*character.temper) : Text::tr("Temper?"), 0.9 * unit);
    for (int i = 0; i < decisionsForTemper && (!character.temper || !character.decisions.empty()); ++i) {
        const QRectF box =
            squareAbout({line.right() - (decisionsForTemper - i - 0.5) * 1.5 * unit, line.center().y()}, 1.25 * unit);
        painter.setPen(QPen(ink::dark, 1));
        painter.setBrush(ink::cream);
        painter.drawRect(box);
        painter.setFont(QFont(QString(), std::max(6, qRound(0.5 * unit)), QFont::Bold));
        if (i < countOf(character.decisions))
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, signedNumber(character.decisions[i]));
    }
}

void paintCard(QPainter &painter, const Encounter &encounter, const QRectF &box, double unit)
{
    const QRectF card(box.topLeft(), QSizeF(box.height() * 0.72, box.height()));
    painter.setPen(QPen(ink::dark, 1));
    painter.setBrush(encounter.card ? QBrush(Qt::white) : QBrush(ink::faint, Qt::DiagCrossPattern));
    painter.drawRoundedRect(card, 0.3 * unit, 0.3 * unit);
    if (encounter.card) {
        QFont face;
        face.setPixelSize(qRound(1.15 * unit));
        painter.setFont(face);
        painter.setPen(suitOf(*encounter.card) >= Suit::Diamonds ? ink::enemy : Qt::black);
        painter.drawText(card, Qt::AlignCenter, cardName(*encounter.card));
    }
    writeWrapped(painter, box.adjusted(card.width() + 0.5 * unit, 0, 0, 0),
                 encounter.card ? capitalised(term(encounter.event)) : Text::tr("No card yet"), 0.85 * unit);
}

void paintTub(QPainter &painter, const Battle &battle, const Encounter &encounter, const QRectF &box, double unit)
{
    if (!encounter.byTokens) {
        writeWrapped(painter, box, Text::tr("No shot has been fired."), 0.9 * unit);
        return;
    }
    if (encounter.drawn) {
        paintToken(painter, battle, *encounter.drawn, box.topLeft() + QPointF(1, 1.2) * unit, 1.9 * unit);
        writeWrapped(painter,
                     QRectF(box.topLeft() + QPointF(2.4 * unit, 0), QSizeF(box.width() - 2.4 * unit, 2.5 * unit)),
                     tokenText(battle, *encounter.drawn), 0.85 * unit);
    }
    const QRectF tub = box.adjusted(0, 2.7 * unit, 0, 0);
    painter.setPen(QPen(ink::dark, 1.2));
    painter.setBrush(QColor(0xd9, 0xbf, 0x8f));
    painter.drawRoundedRect(tub, 0.6 * unit, 0.6 * unit);
    int rows = 2;
    while (rows * static_cast<int>(tub.width() / (tub.height() / rows)) < countOf(encounter.tub))
        ++rows;
    const double cell = tub.height() / rows;
    const int across = static_cast<int>(tub.width() / cell);
    for (int i = 0; i < countOf(encounter.tub); ++i) {
        const int row = i / across;
        paintToken(painter, battle, encounter.tub[i], tub.topLeft() + QPointF(i % across + 0.55, row + 0.5) * cell,
                   0.8 * cell);
    }
}

QString tokenText(const Battle &battle, const Token &token)
{
    return Text::tr("%1 (%2)").arg(capitalised(term(token.kind)), qs(tokenName(battle, token)));
}

} // namespace scoutmaster

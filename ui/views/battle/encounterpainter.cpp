#include "ui/views/battle/encounterpainter.h"

#include "core/battle/encounter/tub.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/wording.h"
#include "ui/views/field/relief.h"
#include "ui/views/field/tableau.h"

namespace scoutmaster {
namespace {

void writeWrapped(QPainter &painter, const QRectF &box, const QString &text, double pixels)
{
    painter.setFont(periodFont(pixels));
    painter.setPen(ink::dark);
    painter.drawText(box, Qt::TextWordWrap | Qt::AlignVCenter, text);
}

QString initialOf(TokenKind kind)
{
    //: The initials of general, brigadier, artillery, detached, command and reinforcement tokens.
    return Text::tr("GBADCR").mid(static_cast<int>(kind), 1);
}

void paintToken(QPainter &painter, const Token &token, QPointF centre, double size)
{
    painter.setPen(QPen(token.kind == TokenKind::General ? ink::gold : ink::dark, size / 11));
    painter.setBrush(colourOf(token.side));
    // The enemy's are square, so that they differ in more than colour.
    painter.drawRoundedRect(squareAbout(centre, size), size * (token.side == Side::Own ? 0.5 : 0.12),
                            size * (token.side == Side::Own ? 0.5 : 0.12));
    painter.setPen(Qt::white);
    painter.setFont(periodFont(0.68 * size, true));
    painter.drawText(squareAbout(centre, size), Qt::AlignCenter | Qt::TextDontClip, initialOf(token.kind));
}

} // namespace

Engraving mistOver(const Battle &battle, const std::vector<int> &unexplored)
{
    const QRectF field(0, 0, battle.size.x, battle.size.y);
    QList<QRectF> areas;
    for (const int area : unexplored)
        areas << squareAbout(middleOf(middleOfArea(battle, area)), areaSide);
    Engraving mist;
    if (!areas.empty()) {
        const Relief bank(areas, field, 2);
        QImage tints(bank.box().size().toSize() * 3, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < tints.height(); ++y) {
            for (int x = 0; x < tints.width(); ++x) {
                const QPointF at = bank.box().topLeft() + QPointF(x + 0.5, y + 0.5) / 3;
                // It lies in long wisps.
                const double wisp = swell({at.x() / 3, at.y()}, 1.6);
                const int grey = qRound(212 + 26 * wisp);
                tints.setPixel(x, y,
                               qPremultiply(qRgba(grey - 4, grey + 3, grey + 14,
                                                  qRound(180 * std::clamp(0.6 + 1.4 * bank.at(at), 0.0, 1.0)))));
            }
        }
        mist.wash(bank.box(), tints);
    }
    return mist;
}

QRectF paintObjectiveStrip(QPainter &painter, const Battle &battle, const Encounter &encounter, const Camera &camera)
{
    if (!encounter.forTheRoad)
        return {};
    // The strip that must be cleared, and the end of it that must be reached.
    const int width = battle.rules().value(TableId::Valley, "road_width");
    const QRectF strip(roadFile(battle.size, 1) - width, 0, 2 * width + 1, battle.size.y);
    const QRectF goal = camera.toScreen(QRectF(strip.topLeft(), QSizeF(strip.width(), sectorSize.y)));
    painter.fillRect(goal, faded(ink::gold, 55));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink::gold.darker(130), std::max(1.0, 0.07 * camera.scale), Qt::DashLine));
    painter.drawRect(camera.toScreen(strip));
    const QString words = Text::tr("Your objective");
    const QFont font = periodFont(0.75 * camera.scale, true);
    QRectF box({}, letteringSize(words, font));
    box.moveCenter({goal.center().x(), goal.top() + 0.8 * camera.scale});
    drawLettering(painter, box.center(), words, font, ink::dark);
    return box;
}

void paintEncounterMarks(QPainter &painter, const Battle &battle, const Encounter &encounter, const Camera &camera)
{
    const double size = camera.scale;
    // A ring, for the empty muzzles of those who must reload.
    painter.setPen(QPen(ink::dark, 1));
    painter.setBrush(Qt::white);
    for (const Base &base : battle.bases) {
        const Square step = stepOf(base.facing);
        if (!base.routed && base.unit < countOf(encounter.readiness) && !encounter.readiness[base.unit].loaded
            && battle.factors(base).range > 0 && !battle.baseAt(base.at + step))
            painter.drawEllipse(camera.toScreen(middleOf(base.at) + QPointF(step.x, step.y) * 0.5), 0.14 * size,
                                0.14 * size);
    }
    for (const Side side : bothSides) {
        if (!encounter.general[side])
            continue;
        const Base &base = battle[encounter.general[side]];
        paintToken(painter, {TokenKind::General, side}, camera.toScreen(middleOf(base.at)), std::min(0.8 * size, 26.0));
    }
}

void paintTemper(QPainter &painter, const Character &character, const QRectF &whole, double unit)
{
    const QRectF line(whole.topLeft(), QSizeF(whole.width(), 1.5 * unit));
    if (!character.temper)
        writeWrapped(painter, whole.adjusted(0, line.height(), 0, 0),
                     Text::tr("His first orders show it: +1 to advance, −1 to fall back, else 0."), 0.8 * unit);
    writeWrapped(painter, line, character.temper ? term(*character.temper) : Text::tr("Temper?"), 0.9 * unit);
    for (int i = 0; i < decisionsForTemper && (!character.temper || !character.decisions.empty()); ++i) {
        const QRectF box =
            squareAbout({line.right() - (decisionsForTemper - i - 0.5) * 1.5 * unit, line.center().y()}, 1.25 * unit);
        painter.setPen(QPen(ink::dark, 1));
        painter.setBrush(ink::cream);
        painter.drawRect(box);
        painter.setFont(plainFont(std::max(8.0, 0.67 * unit), true));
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
        painter.setFont(plainFont(1.15 * unit));
        painter.setPen(suitOf(*encounter.card) >= Suit::Diamonds ? ink::enemy : Qt::black);
        painter.drawText(card, Qt::AlignCenter, cardName(*encounter.card));
    }
    writeWrapped(painter, box.adjusted(card.width() + 0.5 * unit, 0, 0, 0),
                 encounter.card ? capitalised(term(encounter.event)) : Text::tr("No card yet"), 0.85 * unit);
}

void paintTub(QPainter &painter, const Battle &battle, const Encounter &encounter, const QRectF &box, double unit)
{
    if (!encounter.byTokens) {
        writeWrapped(painter, box,
                     encounter.shotFired ? Text::tr("The first blow is struck. Tokens are drawn from the next move.")
                                         : Text::tr("No shot has been fired."),
                     0.9 * unit);
        return;
    }
    if (encounter.drawn) {
        paintToken(painter, *encounter.drawn, box.topLeft() + QPointF(1, 1.2) * unit, 1.9 * unit);
        const QRectF beside(box.topLeft() + QPointF(2.4 * unit, 0), QSizeF(box.width() - 2.4 * unit, 2.5 * unit));
        writeWrapped(painter, beside,
                     cutToFit(tokenText(battle, *encounter.drawn), periodFont(0.85 * unit), beside.size()),
                     0.85 * unit);
    }
    const QRectF tub = box.adjusted(0, 2.7 * unit, 0, -4.4 * unit);
    QStringList key;
    for (const TokenKind kind : allOf<TokenKind>())
        key << initialOf(kind) + QChar::Nbsp + term(kind).replace(' ', QChar::Nbsp);
    writeWrapped(painter, QRectF(tub.bottomLeft(), box.bottomRight()), key.join(", "), 0.78 * unit);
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
        paintToken(painter, encounter.tub[i], tub.topLeft() + QPointF(i % across + 0.55, row + 0.5) * cell, 0.8 * cell);
    }
}

void paintObjective(QPainter &painter, const Battle &battle, const Encounter &encounter, const QRectF &box, double unit)
{
    writeWrapped(
        painter, box,
        (encounter.forTheRoad
             ? Text::tr(
                   "To win by move %1: break him, or clear the dashed strip and get formed troops into its gold end.")
             : Text::tr("To win by move %1: find his army, and break it."))
            .arg(number(battle.nightfall)),
        0.85 * unit);
}

QString tokenText(const Battle &battle, const Token &token)
{
    return Text::tr("%1 (%2)").arg(capitalised(term(token.kind)), qs(tokenName(battle, token)));
}

} // namespace scoutmaster

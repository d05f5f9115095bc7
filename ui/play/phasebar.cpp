#include "ui/play/phasebar.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/pages/print/battlereport.h"

#include "ui/common/art/art.h"
#include "ui/post/posting.h"
#include "ui/views/map/wartips.h"
#include <QPainter>

namespace scoutmaster {
namespace {

QString headingOf(const GameDocument &document)
{
    // By post the first orders are written before there is any weather.
    return document.asks(PromptKind::Post) && document.board().monthsPlayed == 0 ? monthName(document.scenario(), 0)
                                                                                 : monthHeading(document.board());
}

struct MonthsStage {
    QString name;
    std::optional<QColor> colour; ///< Only the present one has any.
};

QList<MonthsStage> stagesOf(const GameDocument &document, const QPalette &palette)
{
    const Board &board = document.board();
    const QColor own = palette.color(QPalette::Highlight);
    if (document.asks(PromptKind::Post))
        return {{ordersTitle(board), own}};
    QList<MonthsStage> stages;
    const bool ownFirst = board.first == Side::Own || board.phase == Phase::Sightings;
    for (const Phase phase : {Phase::Sightings, ownFirst ? Phase::OwnTurn : Phase::EnemyTurn,
                              ownFirst ? Phase::EnemyTurn : Phase::OwnTurn, Phase::MonthEnd}) {
        const bool isATurn = phase == Phase::OwnTurn || phase == Phase::EnemyTurn;
        stages << MonthsStage{
            isATurn && document.game().preferences().seats.shareAComputer()
                ? shortName(sideName(*board.scenario, phase == Phase::OwnTurn ? Side::Own : Side::Enemy))
                : term(phase),
            {}};
        if (phase == board.phase)
            stages.back().colour = phase == Phase::EnemyTurn ? ink::enemy : own;
    }
    return stages;
}

} // namespace

PhaseBar::PhaseBar(GameDocument &document) : m_document(document)
{
    setFixedHeight(32);
    const auto refresh = [this] {
        const Board &board = m_document.board();
        const QString march = m_document.asks(PromptKind::Post) ? QString() : marchHeading(board);
        setAccessibleName(headingOf(m_document) + ", " + (march.isEmpty() ? march : march + ", ")
                          + (m_document.asks(PromptKind::Post) ? ordersTitle(board) : term(board.phase)));
        if (board.scenario->isCampaign())
            setToolTip(plainTip((weatherEffects(board) << aimAndTerms(board)).join('\n')));
        update();
    };
    connect(&document, &GameDocument::changed, this, refresh);
    refresh();
}

void PhaseBar::paintEvent(QPaintEvent *)
{
    const Board &board = m_document.board();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(periodFont(23, true));
    if (!board.scenario->isCampaign()) {
        painter.drawText(
            rect().adjusted(10, 2, 0, 0), Qt::AlignVCenter,
            painter.fontMetrics().elidedText(battleName(board, 0, LocationId(0)), Qt::ElideRight, width() - 20));
        return;
    }
    const QString month = headingOf(m_document);
    painter.drawText(rect().adjusted(10, 2, 0, 0), Qt::AlignVCenter, month);
    double left = std::max(190, painter.fontMetrics().horizontalAdvance(month) + 30);

    if (m_document.view().battle) {
        const Host &host = m_document.board().hosts[m_document.hostInView().index()];
        painter.setFont(periodFont(19, false, true));
        painter.drawText(QRectF(left, 2, width() - left, height()), Qt::AlignVCenter,
                         battleName(board, countOf(board.battles), host.location));
        return;
    }
    painter.setFont(font());
    if (const QString march = marchHeading(board); !march.isEmpty() && !m_document.asks(PromptKind::Post)) {
        painter.setFont(periodFont(19, false, true));
        left -= 12;
        painter.drawText(QRectF(left, 3, width() - left, height()), Qt::AlignVCenter, march);
        left += painter.fontMetrics().horizontalAdvance(march) + 16;
        painter.setFont(font());
    }
    for (const auto &[name, colour] : stagesOf(m_document, palette())) {
        const QRectF box(left, 5, fontMetrics().horizontalAdvance(name) + 30, 22);
        const QPointF point(8, box.height() / 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour.value_or(faded(palette().color(QPalette::WindowText), 24)));
        painter.drawPolygon(QPolygonF({box.topLeft(), box.topRight(), box.topRight() + point, box.bottomRight(),
                                       box.bottomLeft(), box.topLeft() + point}));
        painter.setPen(colour ? Qt::white : palette().color(QPalette::WindowText));
        painter.drawText(box.translated(4, 0), Qt::AlignCenter, name);
        left = box.right() + 3;
    }
    const auto filled = [&](const QString &form) {
        return form.arg(number(board.month + 1), number(board.scenario->calendar.months), number(board.victoryPoints()),
                        number(board.scenario->victory.pointsToWin));
    };
    const QRectF rest(left + 16, 0, width() - left - 26, height());
    QString score =
        filled(board.scenario->objectives() == 0   ? tr("Month %1 of %2  ·  victory points %3; end with %4 to win")
               : board.scenario->seeksObjectives() ? tr("Month %1 of %2  ·  objectives %3 of %4")
                                                   : tr("Month %1 of %2  ·  objectives kept %3; end with %4 to win"));
    if (board.scenario->objectives() == 0 && fontMetrics().horizontalAdvance(score) > rest.width())
        score = filled(tr("Month %1 of %2  ·  points %3, need %4"));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight,
                     fontMetrics().elidedText(score, Qt::ElideLeft, qRound(rest.width())));
}

} // namespace scoutmaster

#include "ui/window/curtain.h"

#include "core/campaign/officernames.h"
#include "ui/common/art/arms.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/pages/print/battlereport.h"
#include "ui/pages/print/briefing.h"
#include "ui/pages/print/printdialog.h"
#include "ui/play/blanksdialog.h"
#include "ui/views/battle/plans.h"
#include "ui/views/tabletop/profiledialog.h"
#include "ui/window/startcards.h"

#include <QPainter>

namespace scoutmaster {
namespace {

QLabel *centred(QLabel *label)
{
    label->setAlignment(Qt::AlignCenter);
    return label;
}

QLabel *curtainLine(const QString &text, bool italic = false)
{
    QLabel *label = centred(plainLabel(capitalised(text)));
    label->setFont(periodFont(19, false, italic));
    return label;
}

/// The battle that is being fought on screen, or has just ended there. Otherwise nullptr.
const Battle *fieldOnShow(const GameDocument &document)
{
    return document.view().battle || document.asks(PromptKind::BattleOver) ? document.battleInView() : nullptr;
}

QString verdictOfField(const PastBattle &battle)
{
    const std::optional<Side> winner = winnerOf(battle.outcome);
    return winner ? Curtain::tr("%1 has won the battle.").arg(qs(battle.generals[*winner]))
                  : Curtain::tr("The battle is drawn.");
}

/// As anybody who stood there would see it.
QImage openField(Battle battle)
{
    for (Unit &unit : battle.units)
        unit.goal.reset();
    return battleFigure(battle, 1400, PlanStyle::Named).image();
}

} // namespace

Curtain::Curtain(Game game, const GameStore &store) : m_store(store), m_document(std::move(game))
{
    setAccessibleName(tr("The curtain"));
    // No button has the focus, so a second press of Enter by the last general does not open it.
    setFocusPolicy(Qt::ClickFocus);
    auto *frame = new QFrame;
    frame->setObjectName("curtain-card");
    frame->setStyleSheet(QString("#curtain-card { background: %1; border: 3px solid %2; border-radius: 6px }"
                                 "#curtain-card > QLabel { color: %3 }")
                             .arg(ink::cream.name(), ink::gold.name(), ink::dark.name()));
    auto *card = new QVBoxLayout(frame);
    card->setContentsMargins(28, 18, 28, 22);
    card->setSpacing(8);
    const Board &board = m_document.board();
    card->addWidget(
        curtainLine(scenarioName(*board.scenario) + "  ·  " + monthName(*board.scenario, board.month), true));
    if (m_document.asks(PromptKind::TableResult))
        addTable(*card);
    else
        addTurn(*card);

    const bool showsAField = fieldOnShow(m_document) != nullptr;
    frame->setMinimumWidth(520);
    frame->setMaximumWidth(showsAField ? 1100 : m_document.view().briefing ? 860 : 560);
    auto *layout = new QGridLayout(this);
    layout->addWidget(frame, 1, 1);
    for (const int edge : {0, 2}) {
        layout->setColumnStretch(edge, 1);
        layout->setRowStretch(edge, 1);
    }
    layout->setColumnStretch(1, 4);
    layout->setRowStretch(1, showsAField ? 40 : 0);
    connect(&m_document, &GameDocument::changed, this, [this] {
        if (!m_document.asks(PromptKind::TableResult))
            m_document.drawCurtain();
    });
}

Curtain::~Curtain()
{
    // The form refers to the document, so it must go before it.
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
}

void Curtain::addTurn(QVBoxLayout &card)
{
    const QString name = sideName(m_document.scenario(), Side::Own);
    const Battle *battle = fieldOnShow(m_document);
    if (battle)
        card.addWidget(pictureBox(openField(*battle), 160), 1);
    else
        card.addWidget(pictureBox(armsFigure(seedOfName(name.toStdString())).image(4), 150));
    if (battle && !m_document.view().battle)
        card.addWidget(curtainLine(verdictOfField(m_document.board().battles.back())));
    const QString heading =
        !m_document.view().battle ? tr("%1's turn").arg(name)
        : battle->bound == 0
            ? tr("%1 draws up his army").arg(name)
            : tr("Move %1 of %2: %3's bound").arg(number(battle->move()), number(battle->nightfall), name);
    card.addWidget(centred(headingLabel(capitalised(elided(heading)), battle ? 28 : 38)));
    card.addWidget(curtainLine(tr("%1 should look away now.").arg(sideName(m_document.scenario(), Side::Enemy))));
    card.addSpacing(6);
    card.addWidget(mainButton("lift", tr("I am %1: open the curtain").arg(name), [this] { emit lifted(); }), 0,
                   Qt::AlignHCenter);
}

void Curtain::addTable(QVBoxLayout &card)
{
    const Board &board = m_document.board();
    const Host &host = *board.host(m_document.view().briefing->host);
    const Side viewer = m_document.game().viewer();
    card.addWidget(centred(headingLabel(battleName(board, countOf(board.battles), host.location), 34)));
    card.addWidget(
        curtainLine(tr("It waits on your table. Each of you prints his own briefing, while the other looks away.")));
    auto *generals = new QGridLayout;
    for (const Side general : bothSides) {
        const QString name = sideName(*board.scenario, general == viewer ? Side::Own : Side::Enemy);
        const int column = generals->columnCount();
        generals->addWidget(pictureBox(armsFigure(seedOfName(name.toStdString())).image(4), 120), 0, column);
        generals->addWidget(button("briefing-" + qs(nameOf(general)), elided(tr("%1's briefing…").arg(name)),
                                   [this, general] { previewBriefing(general); }),
                            1, column);
    }
    card.addSpacing(8);
    card.addLayout(generals);
    card.addSpacing(14);
    auto *row = new QHBoxLayout;
    row->addWidget(button("profile", tr("My table…"), [this] { (new ProfileDialog(m_store, this))->open(); }));
    row->addWidget(button("lift", tr("I am %1: open the curtain").arg(sideName(*board.scenario, Side::Own)),
                          [this] { emit lifted(); }));
    row->addStretch();
    row->addWidget(mainButton("result", tr("Enter the result…"), [this] { askForResult(m_document, this); }));
    card.addLayout(row);
}

void Curtain::previewBriefing(Side general)
{
    const auto maker = [game = m_document.game().snapshot(), general](const PrintOptions &options) {
        return briefingPage(game, general, options);
    };
    (new PrintDialog(m_store, maker, PrintDialog::Extras::Scale, this))->open();
}

void Curtain::paintEvent(QPaintEvent *)
{
    constexpr double fold = 96;
    QLinearGradient cloth(0, 0, fold, 0);
    cloth.setSpread(QGradient::RepeatSpread);
    cloth.setStops({{0, 0x3a120e}, {0.45, 0x6e1c15}, {0.62, 0x78231a}, {1, 0x3a120e}});
    QLinearGradient shade(0, 0, 0, height());
    shade.setStops({{0, QColor(0, 0, 0, 120)}, {0.3, QColor(0, 0, 0, 20)}, {1, QColor(0, 0, 0, 70)}});
    QPainter painter(this);
    painter.fillRect(rect(), cloth);
    painter.fillRect(rect(), shade);
}

} // namespace scoutmaster

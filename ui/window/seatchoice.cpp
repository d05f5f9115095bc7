#include "ui/window/seatchoice.h"

#include "ui/common/art/art.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"

#include <QSettings>

namespace scoutmaster {
namespace {

constexpr auto opponentSetting = "play/opponent";

struct OpponentOffered {
    QString name; ///< In the settings.
    Seats seats;  ///< For a player who takes the first side.
    QString label;
    QString hint;
};

/// The first is the default.
QList<OpponentOffered> opponentsOffered()
{
    const auto against = [](Cunning cunning) {
        Seats seats(Seat::Here, Seat::Cunning);
        seats.cunning = cunning;
        return seats;
    };
    // clang-format off
    return {
        {"dice", {Seat::Here, Seat::Dice}, SeatChoice::tr("The dice"), SeatChoice::tr("The published solo game. Dice decide where he is, and how strong.")},
        {"plain", {Seat::Here, Seat::Plain}, SeatChoice::tr("The program's staff"), SeatChoice::tr("A real, hidden army that must find you too.")},
        {"captain", against(Cunning::Captain), SeatChoice::tr("A cunning captain"), SeatChoice::tr("A real, hidden army whose general thinks ahead, but hastily.")},
        {"colonel", against(Cunning::Colonel), SeatChoice::tr("A cunning colonel"), SeatChoice::tr("A real, hidden army whose general thinks ahead, and soundly.")},
        {"marshal", against(Cunning::Marshal), SeatChoice::tr("A cunning marshal"), SeatChoice::tr("A real, hidden army whose general weighs everything.")},
        {"here", {Seat::Here, Seat::Here}, SeatChoice::tr("A friend at this computer"), SeatChoice::tr("You take turns, and a curtain hides each side from the other.")},
        {"post", {Seat::Here, Seat::Post}, SeatChoice::tr("A friend by post"), SeatChoice::tr("You keep the game, and exchange one file a month.")},
        {"umpire", {Seat::Post, Seat::Post}, SeatChoice::tr("Others by post, with you as umpire"), SeatChoice::tr("You keep the game for two to six players, and see both sides.")},
    };
    // clang-format on
}

/// The dice cannot take the first side, and between equals there is nothing to choose.
bool leavesAChoiceOfSide(const Seats &seats)
{
    return seats.areGenerals() && seats.own != seats.enemy;
}

} // namespace

OpponentBox::OpponentBox()
{
    setObjectName("opponent");
    for (const OpponentOffered &opponent : opponentsOffered())
        addItem(opponent.label, opponent.name);
    setCurrentIndex(std::max(0, findData(QSettings().value(opponentSetting))));
    connect(this, &QComboBox::currentIndexChanged, this,
            [this] { QSettings().setValue(opponentSetting, currentData()); });
}

Seats OpponentBox::seats() const
{
    return opponentsOffered().at(currentIndex()).seats;
}

SeatChoice::SeatChoice()
    : m_opponents(new OpponentBox),
      m_sideLabel(new QLabel(tr("&You are"))),
      m_sides(new QComboBox),
      m_hint(plainLabel())
{

    m_sides->setObjectName("side");
    m_sides->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_sides->addItems({QString(), QString()});
    m_sideLabel->setBuddy(m_sides);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *label = new QLabel(tr("&Opponent"));
    label->setBuddy(m_opponents);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (QWidget *each : std::initializer_list<QWidget *>{label, m_opponents, m_sideLabel, m_sides})
        row->addWidget(each);
    row->addSpacing(6);
    row->addWidget(m_hint, 1);
    connect(m_opponents, &QComboBox::currentIndexChanged, this, [this] {
        showOpponent();
        emit changed();
    });
    connect(m_sides, &QComboBox::currentIndexChanged, this, &SeatChoice::changed);
    showOpponent();
}

Seats SeatChoice::seats() const
{
    Seats seats = m_opponents->seats();
    if (leavesAChoiceOfSide(seats) && m_sides->currentIndex() == 1)
        std::swap(seats.own, seats.enemy);
    return seats;
}

void SeatChoice::nameSides(const Scenario *scenario)
{
    m_sides->setItemText(0, scenario ? shortName(sideName(*scenario, Side::Own)) : tr("The first side"));
    m_sides->setItemText(1, scenario ? shortName(sideName(*scenario, Side::Enemy)) : tr("The second side"));
}

void SeatChoice::showOpponent()
{
    const OpponentOffered opponent = opponentsOffered().at(m_opponents->currentIndex());
    m_sideLabel->setVisible(leavesAChoiceOfSide(opponent.seats));
    m_sides->setVisible(leavesAChoiceOfSide(opponent.seats));
    m_hint->setText(opponent.hint);
}

} // namespace scoutmaster

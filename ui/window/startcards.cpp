#include "ui/window/startcards.h"

#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/storage/rulesfile.h"
#include "ui/common/art/theme.h"
#include "ui/common/widgets/controls.h"
#include "ui/views/battle/plans.h"
#include "ui/views/map/camera.h"
#include "ui/views/map/mapfigure.h"
#include "ui/views/map/mapsheet.h"

#include "core/campaign/rulebook/rulebook.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace scoutmaster {
namespace {

/// The land alone, without its key.
QImage countryPicture(const Board &board, int width)
{
    const MapSheet sheet(board.scenario);
    const QImage whole = mapFigure(board, width).image();
    return whole.copy(Camera::fitting(sheet.paper, whole.rect()).toScreen(sheet.land).toRect());
}

/// Fills whatever room it is given with the middle of a picture, or else shows the whole of it.
class CardPicture : public QWidget
{
public:
    CardPicture(QImage image, Qt::AspectRatioMode fit, int height) : m_image(std::move(image)), m_fit(fit)
    {
        setMinimumSize(120, height);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QImage filled = m_image.scaled(size() * devicePixelRatioF(), m_fit, Qt::SmoothTransformation);
        filled.setDevicePixelRatio(devicePixelRatioF());
        const QSizeF spare = size() - filled.deviceIndependentSize();
        QPainter painter(this);
        painter.drawImage(QPoint(qRound(spare.width() / 2), qRound(spare.height() / 2)), filled);
    }

private:
    QImage m_image;
    Qt::AspectRatioMode m_fit;
};

QFrame *cardFrame(QBoxLayout *layout)
{
    auto *frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(QPalette::Base);
    frame->setAutoFillBackground(true);
    // However long its words, a card is as wide as its neighbours.
    frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    frame->setMinimumWidth(185);
    frame->setLayout(layout);
    layout->setContentsMargins(10, 10, 10, 10);
    return frame;
}

void addCardWords(QVBoxLayout &layout, const StartCard &card, int titlePixels)
{
    layout.setSpacing(5);
    layout.addWidget(headingLabel(card.title, titlePixels));
    if (!card.warning.isEmpty()) {
        QLabel *warning = plainLabel(card.warning);
        warning->setObjectName("warning");
        QFont bold;
        bold.setBold(true);
        warning->setFont(bold);
        layout.addWidget(warning);
    }
    QLabel *text = plainLabel(card.text);
    text->setAlignment(Qt::AlignTop);
    layout.addWidget(text, 1);
    if (card.field)
        layout.addWidget(card.field);
    for (QPushButton *action : card.buttons) {
        action->setMinimumHeight(32);
        action->setAccessibleDescription(card.title);
        layout.addWidget(action);
    }
}

} // namespace

QImage cardPicture(const Board &board, int width)
{
    const Scenario &scenario = *board.scenario;
    if (scenario.isCampaign())
        return countryPicture(board, width);
    const Host &host = board.hosts.front();
    const Ground someGround{{{ItemKind::Wood, {2, 12}}, {ItemKind::Hill, {36, 11}}, {ItemKind::Village, {23, 14}}}};
    const bool valley = scenario.dicesForces();
    const PerSide<Regiments> armies{scenario.armies.front().regiments, valley ? Regiments() : host.regiments};
    Battle battle =
        drawUp(board.rules, host.contact ? host.contact->ground : scenario.field.ground.value_or(someGround), {},
               armies, Side::Own, std::max(scenario.field.setup.scale, scaleFor(*board.rules, armies)));
    battle.roads = valley;
    return battleFigure(battle, width, PlanStyle::Bare).image();
}

QImage openingPicture(const std::shared_ptr<const Scenario> &scenario, int width)
{
    return cardPicture(openingState(scenario, standardRules(), 0).board, width);
}

QWidget *pictureBox(const QImage &picture, int leastHeight)
{
    return new CardPicture(picture, Qt::KeepAspectRatio, leastHeight);
}

QWidget *tallCard(const StartCard &card)
{
    auto *layout = new QVBoxLayout;
    // An ornament has no edges to lose.
    const bool isOrnament = card.picture.width() == card.picture.height();
    layout->addWidget(
        new CardPicture(card.picture, isOrnament ? Qt::KeepAspectRatio : Qt::KeepAspectRatioByExpanding, 250));
    addCardWords(*layout, card, 25);
    return cardFrame(layout);
}

QWidget *wideCard(const StartCard &card, bool whole)
{
    auto *words = new QVBoxLayout;
    addCardWords(*words, card, 25);
    auto *layout = new QHBoxLayout;
    layout->setSpacing(14);
    if (whole)
        layout->addWidget(new CardPicture(card.picture, Qt::KeepAspectRatio, 480), 4);
    else
        layout->addWidget(new CardPicture(card.picture, Qt::KeepAspectRatioByExpanding, 96), 2);
    layout->addLayout(words, 3);
    QFrame *frame = cardFrame(layout);
    frame->setMinimumWidth(380);
    return frame;
}

} // namespace scoutmaster

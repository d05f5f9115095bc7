#include "ui/window/startpage.h"

#include "core/battle/blocks.h"
#include "core/battle/deployment.h"
#include "core/campaign/steps.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "ui/field/troopspainter.h"
#include "ui/map/piecepainter.h"
#include "ui/parts/art.h"
#include "ui/parts/controls.h"
#include "ui/parts/theme.h"
#include "ui/text/catalogue.h"
#include "ui/text/wording.h"
#include "ui/window/battlesetupdialog.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>

namespace scoutmaster {
namespace {

constexpr int cardPictureWidth = 288;

QImage pictureOf(const Board &board)
{
    const Scenario &scenario = *board.scenario;
    if (scenario.isCampaign())
        return mapPicture(board, 2 * cardPictureWidth);
    const Host &host = board.hosts.front();
    const Ground someGround{{{ItemKind::Wood, {2, 12}}, {ItemKind::Hill, {36, 11}}, {ItemKind::Village, {23, 14}}}};
    const bool valley = scenario.kind == ScenarioKind::Valley;
    const PerSide<Regiments> armies{scenario.armies.front().regiments, valley ? Regiments() : host.regiments};
    Battle battle = drawUp(board.rules, host.contact ? host.contact->ground : scenario.ground.value_or(someGround), {},
                           armies, Side::Own, scaleFor(*board.rules, armies));
    battle.roads = valley;
    battle.linearTactics = valley;
    return battlePicture(battle, 2 * cardPictureWidth);
}

QWidget *startCard(const Board &board, const QString &title, const QString &text, QPushButton *action)
{
    auto *card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    card->setFixedWidth(cardPictureWidth + 26);
    QImage image =
        pictureOf(board).scaled(QSize(cardPictureWidth, 215) * 2, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(2);
    auto *picture = new QLabel;
    picture->setPixmap(QPixmap::fromImage(image));
    picture->setAlignment(Qt::AlignCenter);
    picture->setFixedHeight(215);
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->addWidget(picture);
    layout->addWidget(headingLabel(title, 22));
    layout->addWidget(plainLabel(text));
    layout->addStretch();
    layout->addWidget(action);
    return card;
}

QString recapOf(const Game &game)
{
    const Journal journal = game.journal();
    QStringList lines;
    for (auto entry = journal.rbegin(); entry != journal.rend() && lines.size() < 3; ++entry)
        if (weightOf((*entry)->message) != Weight::Detail)
            lines.prepend(sentence((*entry)->message, game.view().board.scenario.get()));
    return lines.join('\n');
}

} // namespace

StartPage::StartPage(const GameStore &store, const QString &lastGame) : m_seed(new QLineEdit)
{
    auto *icon = new QLabel;
    QPixmap emblem = artPixmap("icon", {144, 144});
    emblem.setDevicePixelRatio(2);
    icon->setPixmap(emblem);
    QLabel *title = headingLabel("Scoutmaster", 54);
    title->setWordWrap(false);
    auto *masthead = new QHBoxLayout;
    masthead->addStretch();
    masthead->addWidget(icon);
    masthead->addWidget(title);
    masthead->addStretch();
    QLabel *motto = plainLabel(tr("Umpire and opponent for a solo campaign in the age of pike and shot"));
    motto->setFont(periodFont(19, false, true));
    motto->setAlignment(Qt::AlignCenter);

    auto *cards = new QHBoxLayout;
    cards->setSpacing(18);
    cards->addStretch();
    const bool continues = QFileInfo::exists(lastGame);
    if (continues)
        cards->addWidget(continueCard(store, lastGame));
    for (const std::string_view name : bundledScenarioNames())
        cards->addWidget(scenarioCard(store, qs(name), !continues && !focusProxy()));
    cards->addWidget(startCard(
        openingState(sampleBattle(), standardRules(), 0).board, tr("A Battle"),
        tr("Pike and shot without a campaign. Fight with the armies of Zell, or load two rosters of your own."),
        button("battle", tr("Set up a battle…"), [this] { emit battleWanted(); })));
    cards->addStretch();

    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(tr("Seed for a new game"));
    m_seed->setPlaceholderText(tr("Seed for the dice (optional)"));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), m_seed));
    m_seed->setFixedWidth(220);
    auto *others = new QHBoxLayout;
    others->addStretch();
    others->addWidget(button("open", tr("Open a saved game…"), [this] { emit openWanted(); }));
    others->addWidget(button("scenario-file", tr("Play a scenario file…"), [this] { emit scenarioFileWanted(); }));
    others->addWidget(m_seed);
    others->addStretch();

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    layout->addStretch();
    layout->addLayout(masthead);
    layout->addWidget(motto);
    layout->addLayout(cards);
    layout->addLayout(others);
    layout->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

std::uint64_t StartPage::seed() const
{
    return m_seed->text().isEmpty() ? QRandomGenerator::global()->bounded(1'000'000) : m_seed->text().toULongLong();
}

QWidget *StartPage::continueCard(const GameStore &store, const QString &path)
{
    try {
        const Game game = store.peek(path);
        const Board &board = game.view().board;
        QPushButton *action = mainButton("continue", game.prompt() ? tr("Continue") : tr("Look back over it"),
                                         [this, path] { emit gameWanted(path); });
        setFocusProxy(action);
        return startCard(
            board,
            tr("Your game: %1")
                .arg(board.scenario->isCampaign() ? monthName(*board.scenario, board.month) : qs(board.scenario->name)),
            recapOf(game), action);
    } catch (const FileError &error) {
        QLabel *complaint = plainLabel(tr("Your last game cannot be opened.\n%1").arg(error.what()));
        complaint->setFixedWidth(cardPictureWidth);
        return complaint;
    }
}

QWidget *StartPage::scenarioCard(const GameStore &store, const QString &name, bool isMain)
{
    const auto scenario = store.scenario(name);
    QPushButton *action = (isMain ? mainButton : button)(
        name, scenario->isCampaign() ? tr("Begin a new campaign") : tr("Begin the encounter"),
        [this, name] { emit scenarioWanted(name); });
    if (!focusProxy())
        setFocusProxy(action);
    return startCard(openingState(scenario, standardRules(), 0).board, qs(scenario->name), qs(scenario->description),
                     action);
}

} // namespace scoutmaster

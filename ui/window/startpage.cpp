#include "ui/window/startpage.h"

#include "core/storage/scenariofile.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/catalogue.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/play/guide/lessons.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QVBoxLayout>

namespace scoutmaster {
namespace {

QString recapOf(const Game &game, int mostLines)
{
    const Journal journal = game.journal();
    QStringList lines;
    for (auto entry = journal.rbegin(); entry != journal.rend() && lines.size() < mostLines; ++entry)
        if (weightOf((*entry)->message) != Weight::Detail)
            lines.prepend(sentence((*entry)->message, game.view().board.scenario.get()));
    return lines.join('\n');
}

/// The country and its flags, which both generals know.
Board withoutPieces(const Board &board)
{
    Board bare;
    bare.scenario = board.scenario;
    bare.rules = board.rules;
    for (const Centre &centre : board.centres) {
        bare.centres.emplace_back().owner = centre.owner;
        bare.centres.back().balance = centre.balance;
    }
    return bare;
}

QLayout *masthead()
{
    auto *icon = new QLabel;
    QPixmap emblem = artPixmap("icon", {120, 120});
    emblem.setDevicePixelRatio(2);
    icon->setPixmap(emblem);
    QLabel *title = headingLabel("Scoutmaster", 48);
    title->setWordWrap(false);
    QLabel *motto = plainLabel(StartPage::tr("Umpire and opponent for a campaign in the age of pike and shot"));
    motto->setFont(periodFont(19, false, true));
    motto->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *row = new QHBoxLayout;
    row->addWidget(icon);
    row->addWidget(title);
    row->addWidget(motto, 1);
    return row;
}

} // namespace

StartPage::StartPage(const GameStore &store, const QString &lastGame)
    : m_store(store),
      m_leaves(new QVBoxLayout),
      m_ways(new QWidget)
{
    auto *ways = new QHBoxLayout(m_ways);
    ways->setContentsMargins({});
    ways->setSpacing(14);
    ways->addWidget(tallCard(continueCard(lastGame)), 1);
    ways->addWidget(tallCard(exampleCard()), 1);
    ways->addWidget(
        tallCard(
            {openingPicture(bundledScenario("west-1643")),
             tr("A New Game"),
             tr("Defend a country or invade one, month by month, against an enemy whom you must first find. Or fight a single battle."),
             {button("choose", tr("Choose a campaign"), [this] { choose(); })},
             {},
             wayToARealPlace()}),
        1);
    m_leaves->addWidget(m_ways);
    setFocusProxy(m_ways);

    auto *column = new QWidget;
    column->setMaximumWidth(1400);
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(24, 8, 24, 10);
    layout->setSpacing(14);
    layout->addStretch();
    layout->addLayout(masthead());
    layout->addLayout(m_leaves);
    layout->addStretch();

    auto *page = new QWidget;
    auto *centred = new QHBoxLayout(page);
    centred->setContentsMargins({});
    centred->addWidget(column);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

std::uint64_t freshSeed()
{
    return QRandomGenerator::global()->bounded(1'000'000);
}

void StartPage::choose()
{
    if (!m_choice) {
        m_leaves->addWidget(m_choice = makeChoice());
        describeChoice();
    }
    turnTo(m_choice);
}

void StartPage::turnTo(QWidget *leaf)
{
    (leaf == m_ways ? m_choice : m_ways)->hide();
    leaf->show();
    leaf->setFocus();
}

StartCard StartPage::continueCard(const QString &path)
{
    StartCard card{artPixmap("ornaments/compass", {360, 360}).toImage(),
                   tr("A Saved Game"),
                   tr("Every move is saved as you make it. Your last game will wait for you here."),
                   {button("open", tr("Open a saved game…"), [this] { emit openWanted(); })}};
    if (!QFileInfo::exists(path))
        return card;
    try {
        const LastGame last = m_store.lastGame(path);
        const Board &board = last.game.view().board;
        const Scenario &scenario = *board.scenario;
        const QString name = scenario.isCampaign() ? monthName(scenario, board.month) : scenarioName(scenario);
        QStringList lines;
        if (last.interrupted)
            lines << tr("The last sitting ended unexpectedly.");
        if (!last.earlierCopy.isEmpty())
            lines << tr("The save is damaged, but an earlier copy opens.");
        const QString verb = !last.earlierCopy.isEmpty() ? tr("Recover the earlier copy")
                             : last.interrupted          ? tr("Recover the game as it was")
                             : last.game.prompt()        ? tr("Continue")
                                                         : tr("Look back over it");
        QPushButton *action = mainButton("continue", verb, [this, path, copy = last.earlierCopy] {
            try {
                if (!copy.isEmpty())
                    m_store.restore(path, copy);
                emit gameWanted(path);
            } catch (const FileError &error) {
                showMessage(this, "Scoutmaster", error.what());
            }
        });
        m_ways->setFocusProxy(action);
        // Either of two people may be the one who has started the program.
        const bool curtained = last.game.prompt() && last.game.preferences().seats.shareAComputer();
        return {cardPicture(curtained ? withoutPieces(board) : board),
                tr("Your game: %1").arg(name),
                curtained ? elided(tr("%1 against %2. It is %1's turn.")
                                       .arg(sideName(scenario, Side::Own), sideName(scenario, Side::Enemy)))
                          : recapOf(last.game, lines.isEmpty() ? 3 : 2),
                {action, card.buttons.front()},
                lines.join(' ')};
    } catch (const FileError &error) {
        card.text = tr("Your last game cannot be opened.\n%1").arg(error.what());
        return card;
    }
}

StartCard StartPage::exampleCard()
{
    const bool isMain = !m_ways->focusProxy();
    QPushButton *action = (isMain ? mainButton : button)("example", tr("Play the guided example"),
                                                         [this] { emit exampleWanted(Example::Contact); });
    if (isMain)
        m_ways->setFocusProxy(action);
    return {
        cardPicture(exampleGame(Example::Contact).view().board),
        isMain ? tr("New here? Learn it in ten minutes") : tr("The Guided Example"),
        tr("Follow Keilig as he feels out an enemy of unknown strength near Zell. You make his moves, the dice "
           "fall as they did in the published example, and each step is explained. Then the battle is yours to fight."),
        {action,
         button("second-example", tr("Next: scouts and supply"), [this] { emit exampleWanted(Example::Supply); }),
         button("battle-example", tr("Last: a battle"), [this] { emit exampleWanted(Example::Battle); })}};
}

} // namespace scoutmaster

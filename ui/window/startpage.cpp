#include "ui/window/startpage.h"

#include "core/campaign/rulebook/rulebook.h"
#include "core/country/country.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/catalogue.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/typing.h"
#include "ui/editors/battle/battlesetupdialog.h"
#include "ui/editors/rules/playersrules.h"
#include "ui/play/guide/lessons.h"

#include "ui/window/chapterchoice.h"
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

QLayout *masthead()
{
    auto *icon = new QLabel;
    QPixmap emblem = artPixmap("icon", {120, 120});
    emblem.setDevicePixelRatio(2);
    icon->setPixmap(emblem);
    QLabel *title = headingLabel("Scoutmaster", 48);
    title->setWordWrap(false);
    QLabel *motto = plainLabel(StartPage::tr("Umpire and opponent for a solo campaign in the age of pike and shot"));
    motto->setFont(periodFont(19, false, true));
    motto->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *row = new QHBoxLayout;
    row->addWidget(icon);
    row->addWidget(title);
    row->addWidget(motto, 1);
    return row;
}

} // namespace

StartPage::StartPage(const GameStore &store, const QString &lastGame) : m_seed(new QLineEdit)
{
    auto *first = new QHBoxLayout;
    if (QFileInfo::exists(lastGame))
        first->addWidget(continueCard(store, lastGame), 1);
    first->addWidget(exampleCard(), 1);

    auto *cards = new QHBoxLayout;
    for (const StartCard &card : newGameCards(store))
        cards->addWidget(tallCard(card), 1);

    auto *column = new QWidget;
    column->setMaximumWidth(1400);
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(24, 8, 24, 10);
    layout->setSpacing(14);
    layout->addStretch();
    layout->addLayout(masthead());
    layout->addLayout(first);
    layout->addLayout(cards);
    layout->addLayout(smallButtons());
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

std::uint64_t StartPage::seed() const
{
    return m_seed->text().trimmed().isEmpty() ? freshSeed() : m_seed->text().toULongLong();
}

QPushButton *StartPage::newGameButton(const QString &name, const QString &text, const std::function<void()> &action)
{
    return button(name, text, [this, action] {
        bool read = false;
        m_seed->text().toULongLong(&read);
        if (read || m_seed->text().trimmed().isEmpty()) {
            action();
            return;
        }
        goToField(*m_seed);
        complain(*m_seed, tr("A seed must be a whole number of up to 19 digits."));
    });
}

QList<StartCard> StartPage::newGameCards(const GameStore &store)
{
    QList<StartCard> cards;
    for (const std::string_view bundled : bundledScenarioNames()) {
        const QString name = qs(bundled);
        const auto scenario = store.scenario(name);
        if (scenario->kind == ScenarioKind::Battle)
            continue;
        cards.append(
            {openingPicture(scenario), scenarioName(*scenario), scenarioDescription(*scenario),
             newGameButton(name, scenario->isCampaign() ? tr("Begin a new campaign") : tr("Begin the encounter"),
                           [this, name] { emit scenarioWanted(name); })});
    }
    cards.append(
        {openingPicture(generatedScenario({1, CountrySize::Small})), tr("A New Country"),
         tr("A campaign from a seed, to defend or to invade. Give the seed to others, and they play the same one."),
         newGameButton("country", tr("Choose a country…"), [this] { emit countryWanted(); })});

    cards.append({openingPicture(bundledScenario("naseby")),
                  tr("A Battle"),
                  tr("Edgehill, Naseby or Breitenfeld, from either side. Or set up a battle with rosters of your own."),
                  newGameButton("battle", tr("Set one up…"), [this] { emit battleWanted(); }),
                  {},
                  button("battle-example", tr("Learn"), [this] { emit exampleWanted(Example::Battle); })});
    cards.last().above = newGameButton("history", tr("Battles of history…"), [this] { emit historyWanted(); });
    cards.last().second->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    cards.last().second->setStyleSheet("padding: 0 8px");
    return cards;
}

QLayout *StartPage::smallButtons()
{
    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(tr("Seed for a new game"));
    m_seed->setPlaceholderText(tr("Seed for the dice (optional)"));
    connect(m_seed, &QLineEdit::textEdited, this, [this] { withdrawComplaint(*m_seed); });
    m_seed->setMinimumWidth(120);
    m_seed->setMaximumWidth(220);
    auto *row = new QHBoxLayout;
    row->addWidget(button("open", tr("Open a saved game…"), [this] { emit openWanted(); }));
    row->addWidget(newGameButton("scenario-file", tr("Play a scenario file…"), [this] { emit scenarioFileWanted(); }));
    row->addWidget(button("editor", tr("Make your own campaign…"), [this] { emit editorWanted(); }));
    const int changed = countOf(tablesThatDiffer(*playersRules(), *standardRules()));
    row->addWidget(button("house-rules",
                          changed == 0 ? tr("House rules…") : tr("House rules (%1 changed)…").arg(changed),
                          [this] { emit houseRulesWanted(); }));
    row->addWidget(chapterButton());
    row->addWidget(button("umpires-table", tr("The umpire's table…"), [this] { emit umpireTableWanted(); }));
    row->addStretch();
    row->addWidget(m_seed, 100);
    return row;
}

QWidget *StartPage::continueCard(const GameStore &store, const QString &path)
{
    try {
        const LastGame last = store.lastGame(path);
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
        QPushButton *action = mainButton("continue", verb, [this, &store, path, copy = last.earlierCopy] {
            try {
                if (!copy.isEmpty())
                    store.restore(path, copy);
                emit gameWanted(path);
            } catch (const FileError &error) {
                showMessage(this, "Scoutmaster", error.what());
            }
        });
        setFocusProxy(action);
        return wideCard({cardPicture(board), tr("Your game: %1").arg(name), recapOf(last.game, lines.isEmpty() ? 3 : 2),
                         action, lines.join(' ')});
    } catch (const FileError &error) {
        QLabel *complaint = plainLabel(tr("Your last game cannot be opened.\n%1").arg(error.what()));
        complaint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        return complaint;
    }
}

QWidget *StartPage::exampleCard()
{
    const bool isMain = !focusProxy();
    QPushButton *action = (isMain ? mainButton : button)("example", tr("Play the guided example"),
                                                         [this] { emit exampleWanted(Example::Contact); });
    if (isMain)
        setFocusProxy(action);
    return wideCard(
        {cardPicture(exampleGame(Example::Contact).view().board),
         isMain ? tr("New here? Learn it in ten minutes") : tr("The Guided Example"),
         tr("Follow Keilig as he feels out an enemy of unknown strength near Zell. You make his moves, the dice "
            "fall as they did in the published example, and each step is explained. Then the battle is yours to fight."),
         action,
         {},
         button("second-example", tr("Next: scouts and supply"), [this] { emit exampleWanted(Example::Supply); })});
}

} // namespace scoutmaster

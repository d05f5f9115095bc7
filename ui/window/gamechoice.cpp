// The start page's second leaf, on which a new game is chosen.

#include "core/campaign/drafting/problems.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/country/country.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "ui/atlas/bundledatlas.h"
#include "ui/atlas/placefield.h"
#include "ui/common/art/art.h"
#include "ui/common/art/theme.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/typing.h"
#include "ui/editors/campaign/ownscenarios.h"
#include "ui/editors/rules/playersrules.h"
#include "ui/window/chapterchoice.h"
#include "ui/window/seatchoice.h"
#include "ui/window/startpage.h"

#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTimer>

namespace scoutmaster {

namespace {

constexpr QSize gameIconSize(48, 34);

QIcon gameIcon(const QImage &picture)
{
    constexpr int density = 2;
    const QImage filled =
        picture.scaled(gameIconSize * density, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QRect middle({}, gameIconSize * density);
    middle.moveCenter(filled.rect().center());
    const QPixmap pixmap = QPixmap::fromImage(filled.copy(middle));
    // Given twice, so that a selected row does not tint it.
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

/// As the player's side will have it. Between two generals, that is before the armies have been diced.
Board boardBeforePlay(const std::shared_ptr<const Scenario> &scenario, const std::shared_ptr<const Rules> &rules,
                      const Seats &seats)
{
    if (!seats.areGenerals() || !scenario->isCampaign())
        return openingState(scenario, rules, 0).board;
    return viewOfGeneral(openingOfGenerals(scenario, rules, 0), seats.keeper()).board;
}

} // namespace

Seats StartPage::seats() const
{
    return m_seats->seats();
}

std::uint64_t StartPage::seed() const
{
    return m_seed->text().trimmed().isEmpty() ? freshSeed() : m_seed->text().toULongLong();
}

QPushButton *StartPage::newGameButton(const QString &name, const QString &text, const std::function<void()> &action,
                                      bool isMain)
{
    return (isMain ? mainButton : button)(name, text, [this, action] {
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

QLineEdit *StartPage::wayToARealPlace()
{
    QLineEdit *field = placeField();
    field->setMinimumHeight(32);
    connect(
        field, &QLineEdit::returnPressed, this,
        [this, field] {
            choose();
            m_games->setCurrentIndex(
                m_games->model()->match(m_games->model()->index(0, 0), Qt::UserRole, "atlas").at(0));
            emit atlasWanted(field->text());
        },
        Qt::QueuedConnection);
    return field;
}

std::shared_ptr<const Scenario> StartPage::scenarioShownFor(const QString &name) const
{
    return name == "atlas"                ? sampleOfTheAtlas()
           : name == "country"            ? generatedScenario({1, CountrySize::Small})
           : name == "battle"             ? bundledScenario("naseby")
           : QFileInfo(name).isAbsolute() ? m_store.draft(name)
                                          : m_store.scenario(name);
}

void StartPage::listGames()
{
    QPixmap blank(gameIconSize);
    blank.fill(ink::paper);
    const auto add = [&](const QString &name, const QString &title) {
        auto *item = new QListWidgetItem(blank, title, m_games);
        item->setData(Qt::UserRole, name);
        return item;
    };
    for (const std::string_view name : bundledScenarioNames())
        if (const auto scenario = m_store.scenario(qs(name)); scenario->kind != ScenarioKind::Battle)
            add(qs(name), scenarioName(*scenario));
    for (const OwnScenario &own : ownScenarios())
        add(own.path, shortName(own.name, 24))->setToolTip(plainTip(own.path));
    add("atlas", tr("A Real Place"));
    add("country", tr("A New Country"));
    add("battle", tr("A Battle"));
    m_games->setCurrentRow(0);
    pictureGamesFrom(0);
}

void StartPage::pictureGamesFrom(int row)
{
    constexpr int pause = 10;
    constexpr int drawnWidth = 200;
    if (row == m_games->count())
        return;
    QTimer::singleShot(pause, m_games, [this, row] {
        QListWidgetItem &item = *m_games->item(row);
        try {
            item.setIcon(gameIcon(openingPicture(scenarioShownFor(item.data(Qt::UserRole).toString()), drawnWidth)));
        } catch (const FileError &) {
            item.setForeground(palette().placeholderText());
        }
        pictureGamesFrom(row + 1);
    });
}

QWidget *StartPage::makeChoice()
{
    m_games = new QListWidget;
    m_games->setObjectName("games");
    m_games->setAccessibleName(tr("Choose a campaign"));
    m_games->setFont(periodFont(19));
    m_games->setWordWrap(true);
    m_games->setTextElideMode(Qt::ElideNone);
    m_games->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_games->setSpacing(2);
    m_games->setIconSize(gameIconSize);
    listGames();
    connect(m_games, &QListWidget::currentRowChanged, this, &StartPage::describeChoice);

    auto *list = new QVBoxLayout;
    list->addWidget(m_games, 1);
    list->addWidget(newGameButton("scenario-file", tr("Play a scenario file…"), [this] { emit scenarioFileWanted(); }));
    list->addWidget(button("editor", tr("Make your own campaign…"), [this] { emit editorWanted(); }));

    auto *leaf = new QWidget;
    auto *grid = new QGridLayout(leaf);
    grid->setContentsMargins({});
    grid->setSpacing(12);
    m_seats = new SeatChoice;
    QSizePolicy keepsItsRoom = m_seats->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_seats->setSizePolicy(keepsItsRoom);
    connect(m_seats, &SeatChoice::changed, this, &StartPage::describeChoice);
    grid->addLayout(list, 0, 0, 2, 1);
    grid->addWidget(m_seats, 0, 1);
    grid->addLayout(m_chosen = new QVBoxLayout, 1, 1);
    grid->addWidget(button("back", tr("Back"), [this] { turnTo(m_ways); }), 2, 0);
    grid->addLayout(options(), 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 4);
    leaf->setFocusProxy(m_games);
    return leaf;
}

QLayout *StartPage::options()
{
    m_seed = new QLineEdit;
    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(tr("Seed for a new game"));
    m_seed->setPlaceholderText(tr("Seed for the dice (optional)"));
    m_seed->setFixedWidth(std::max(220, fontMetrics().horizontalAdvance(m_seed->placeholderText()) + 20));
    connect(m_seed, &QLineEdit::textEdited, this, [this] { withdrawComplaint(*m_seed); });
    QPushButton *chapters = chapterButton();
    connect(chapters->menu(), &QMenu::triggered, this, &StartPage::describeChoice);
    auto *row = new QHBoxLayout;
    row->addWidget(m_houseRules = button("house-rules", {}, [this] { emit houseRulesWanted(); }));
    row->addWidget(chapters);
    row->addWidget(m_seed);
    row->addStretch();
    return row;
}

void StartPage::describeChoice()
{
    if (!m_choice)
        return;
    const int changed = countOf(tablesThatDiffer(*playersRules(), *standardRules()));
    m_houseRules->setText(changed == 0 ? tr("House rules…") : tr("House rules (%1 changed)…").arg(changed));
    clearLayout(m_chosen);
    const StartCard card = cardFor(m_games->currentItem()->data(Qt::UserRole).toString());
    m_begin = card.buttons.back();
    m_chosen->addWidget(wideCard(card, true));
    QWidget *before = m_games;
    for (QComboBox *each : m_seats->findChildren<QComboBox *>())
        setTabOrder(std::exchange(before, each), each);
    for (QPushButton *each : card.buttons)
        setTabOrder(std::exchange(before, each), each);
}

StartCard StartPage::cardFor(const QString &name)
{
    if (name != "atlas" && name != "country" && name != "battle")
        return cardOfScenario(name);
    m_seats->setVisible(name == "country");
    m_seats->nameSides(nullptr);
    const QImage picture = openingPicture(scenarioShownFor(name));
    if (name == "country")
        return {
            picture,
            tr("A New Country"),
            tr("A campaign from a seed, to defend or to invade. Give the seed to others, and they play the same one."),
            {newGameButton(name, tr("Choose a country…"), [this] { emit countryWanted(); }, true)}};
    if (name == "atlas")
        return {
            picture,
            tr("A Real Place"),
            tr("A campaign in any county or theatre of Europe or eastern North America, with its true coast, rivers and towns."),
            {newGameButton(name, tr("Choose a place…"), [this] { emit atlasWanted({}); }, true)}};
    return {picture,
            tr("A Battle"),
            tr("Edgehill, Naseby or Breitenfeld, from either side. Or set up a battle with rosters of your own."),
            {newGameButton(name, tr("Set one up…"), [this] { emit battleWanted(); }),
             newGameButton("history", tr("Battles of history…"), [this] { emit historyWanted(); }, true)}};
}

StartCard StartPage::cardOfScenario(const QString &name)
{
    StartCard card{
        {},
        m_games->currentItem()->text(),
        {},
        {newGameButton(name, tr("Begin a new campaign"), [this, name] { emit scenarioWanted(name); }, true)}};
    try {
        const auto scenario = withChosenChapters(scenarioShownFor(name));
        if (const std::vector<Problem> faults = scenario->isCampaign() ? faultsIn(*scenario) : std::vector<Problem>();
            !faults.empty()) {
            card.picture = openingPicture(scenario);
            card.warning = errorText(faults.front().cause);
            return card;
        }
        m_seats->setVisible(scenario->isCampaign());
        m_seats->nameSides(scenario->isCampaign() ? scenario.get() : nullptr);
        const Board board = boardBeforePlay(scenario, standardRules(), seats());
        card.picture = cardPicture(board);
        card.title = scenarioName(*scenario);
        card.text = scenarioStory(*board.scenario);
        if (!scenario->isCampaign()) {
            card.buttons.front()->setText(tr("Begin the encounter"));
            return card;
        }
        for (const BriefingPart &part :
             campaignBriefing(boardBeforePlay(scenario, rulesForNewGame(*scenario), seats())))
            card.text += "\n\n" + part.line();
    } catch (const FileError &error) {
        card.warning = error.what();
    }
    return card;
}

void StartPage::keyPressEvent(QKeyEvent *event)
{
    const bool choosing = m_choice && m_choice->isVisible();
    if (choosing && isEnter(*event))
        m_begin->click();
    else if (choosing && event->key() == Qt::Key_Escape)
        turnTo(m_ways);
    else
        QScrollArea::keyPressEvent(event);
}

} // namespace scoutmaster

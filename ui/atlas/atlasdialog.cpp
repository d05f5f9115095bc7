#include "ui/atlas/atlasdialog.h"

#include "core/storage/periodfile.h"
#include "ui/atlas/atlasview.h"
#include "ui/atlas/bundledatlas.h"
#include "ui/atlas/placefield.h"
#include "ui/atlas/sidesview.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/generatednames.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/common/widgets/periodchoice.h"
#include "ui/editors/roster/rostereditor.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QProgressBar>
#include <QScreen>
#include <QTabWidget>

namespace scoutmaster {
namespace {

Scenario blankInPeriod(const std::string &period)
{
    Scenario scenario;
    setPeriod(scenario, period);
    return scenario;
}

} // namespace

AtlasDialog::AtlasDialog(const GameStore &store, const QString &place, QWidget *parent)
    : QDialog(parent),
      m_store(store),
      m_atlas(bundledAtlas()),
      m_tabs(new QTabWidget),
      m_whole(new AtlasView(m_atlas)),
      m_preview(new SidesView),
      m_place(placeField()),
      m_across(new NumberField(frameWidths, static_cast<int>(aboutSpot({}).frame.acrossKm))),
      m_year(new NumberField(calendarYears, Calendar().year)),
      m_kind(new QComboBox),
      m_sea(new QComboBox),
      m_periods(periodChoice(store,
                             [this](const std::string &period) {
                                 m_war.period = period;
                                 showPeriod(*m_periods, blankInPeriod(period));
                                 drawMap();
                             })),
      m_title(headingLabel({}, 22)),
      m_story(plainLabel()),
      m_choices(new QVBoxLayout),
      m_hint(plainLabel()),
      m_progress(new QProgressBar)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("A real place"));
    m_tabs->addTab(m_whole, tr("The atlas"));
    m_tabs->addTab(m_preview, tr("The campaign"));
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(panel());
    resize(QSize(1280, 720).boundedTo(screen()->availableSize() - QSize(20, 50)));

    connect(m_place, &QLineEdit::returnPressed, this, [this] {
        if (m_scenario)
            m_begin->click();
        else
            lookUp();
    });
    connect(m_whole, &AtlasView::framed, this, [this](const MapFrame &frame) {
        m_place->clear();
        goTo({frame});
    });
    connect(m_whole, &AtlasView::clicked, this, [this](Spot spot) {
        m_place->clear();
        goTo(withWidth(aboutSpot(spot), m_across->value()));
    });
    connect(m_across, &NumberField::valueChanged, this, [this](int km) {
        if (m_where)
            m_where = withWidth(*m_where, km);
        drawUnlessHurried();
    });
    connect(m_year, &NumberField::valueChanged, this, [this] {
        m_ownYear = true;
        drawUnlessHurried();
    });
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_isStale)
            drawMap();
    });
    connect(m_kind, &QComboBox::activated, this, &AtlasDialog::drawMap);
    connect(m_sea, &QComboBox::activated, this, [this](int owner) {
        m_war.sea = static_cast<Owner>(owner);
        if (m_theatre)
            draft(true);
    });
    connect(m_preview, &SidesView::centreClicked, this, [this](int centre) {
        Holders holders = m_war.holders;
        Owner &owner = holders[centre];
        owner = owner == Owner::Player ? Owner::Enemy : owner == Owner::Enemy ? Owner::Neutral : Owner::Player;
        takeHolders(holders);
    });
    connect(m_preview, &SidesView::stroked, this, [this](const std::vector<Point> &stroke) {
        takeHolders(holdersByStroke(*m_theatre, m_war.holders, stroke));
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { showHint(); });

    showPeriod(*m_periods, blankInPeriod({}));
    describe(false);
    m_place->setText(place);
    m_place->setFocus();
    if (!place.trimmed().isEmpty())
        lookUp();
}

void AtlasDialog::addChoice(const QString &label, QWidget *field)
{
    findChild<QFormLayout *>()->addRow(label, field);
    setTabOrder(m_sea, field);
}

QWidget *AtlasDialog::panel()
{
    m_across->setObjectName("across");
    m_across->setCaptions({}, tr("km"));
    m_across->setSingleStep(20);
    m_year->setObjectName("year");
    m_kind->setObjectName("kind");
    m_kind->addItems({tr("Hexes"), tr("Boxes")});
    m_sea->setObjectName("sea");
    m_sea->addItems(seaChoices());
    m_sea->setCurrentIndex(static_cast<int>(m_war.sea));
    m_sea->setToolTip(seaRule());
    m_story->setObjectName("story");
    m_progress->setRange(0, balancingGames);
    m_progress->setFormat(tr("Making it a fair fight: %p%"));
    auto *form = new QFormLayout;
    form->addRow(tr("P&lace"), m_place);
    form->addRow(tr("&Across"), m_across);
    form->addRow(tr("&Map"), m_kind);
    form->addRow(tr("&Year"), m_year);
    form->addRow(tr("&Period"), m_periods);
    form->addRow(tr("The &sea"), m_sea);

    m_swap = button("swap", tr("Change sides"), [this] {
        Holders holders = m_war.holders;
        std::ranges::transform(holders, holders.begin(), [](Owner owner) { return turned(owner); });
        takeHolders(holders);
    });
    auto *sides = new QHBoxLayout;
    sides->addWidget(m_swap);
    sides->addWidget(button("rosters", tr("Your own rosters…"), [this] { chooseRosters(); }));
    m_begin = mainButton("main", tr("Begin the campaign"), [this] { finish([this] { accept(); }); });

    m_edit = button("edit", tr("Open in the editor"), [this] {
        finish([this] {
            emit editorWanted(m_scenario);
            reject();
        });
    });
    auto *ways = new QHBoxLayout;
    ways->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    ways->addWidget(m_edit, 1);

    auto *panel = new QWidget;
    panel->setFixedWidth(320);
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins(6, 0, 0, 0);
    column->addLayout(form);
    column->addSpacing(10);
    column->addWidget(m_title);
    column->addWidget(m_story);
    column->addLayout(m_choices);
    column->addStretch();
    column->addWidget(m_hint);
    column->addLayout(sides);
    column->addSpacing(10);
    column->addWidget(m_progress);
    column->addLayout(ways);
    column->addWidget(m_begin);
    return panel;
}

void AtlasDialog::keyPressEvent(QKeyEvent *event)
{
    // Enter takes what has been typed, and must not also begin a campaign that he has not seen.
    if (!isEnter(*event) || !(m_place->hasFocus() || m_across->hasFocus() || m_year->hasFocus()))
        QDialog::keyPressEvent(event);
}

void AtlasDialog::lookUp()
{
    m_lookedUp = m_place->text();
    try {
        goTo(findPlace(m_atlas, m_place->text().toStdString()));
    } catch (const InputError &error) {
        m_where.reset();
        m_theatre.reset();
        refuse(error);
    }
}

void AtlasDialog::goTo(const Whereabouts &where)
{
    m_where = where;
    m_whole->showFrame(where.frame);
    drawMap();
}

void AtlasDialog::drawUnlessHurried()
{
    m_isStale = true;
    if (!m_pause.isActive())
        drawMap();
    m_pause.start();
}

void AtlasDialog::drawMap()
{
    m_isStale = false;
    if (!m_where)
        return;
    const QSignalBlocker quietYear(m_year);
    const QSignalBlocker quietWidth(m_across);
    if (!m_ownYear)
        m_year->setValue(yearProposed(m_atlas, *m_where, blankInPeriod(m_war.period)));
    const std::optional<Theatre> before = std::exchange(m_theatre, std::nullopt);
    try {
        m_theatre = theatreOf(m_atlas, {*m_where, m_year->value(), m_kind->currentIndex() == 1}, inHisLanguage);
    } catch (const InputError &error) {
        refuse(error);
        return;
    }
    const MapFrame &frame = m_theatre->choice.where.frame;
    m_across->setValue(qRound(frame.acrossKm));
    m_whole->showFrame(frame);
    const bool samePlace = before && before->choice.where.frame.middle == frame.middle;
    m_war.holders = samePlace ? holdersCarriedOver(*before, m_war.holders, *m_theatre) : holdersProposed(*m_theatre);
    draft(false);
}

void AtlasDialog::takeHolders(Holders holders)
{
    m_war.holders = std::move(holders);
    draft(true);
}

void AtlasDialog::draft(bool sameLand)
{
    try {
        m_scenario = draftedCampaign(m_atlas, *m_theatre, m_war, inHisLanguage);
    } catch (const InputError &error) {
        m_preview->showHolders(m_war.holders);
        refuse(error);
        return;
    }
    m_then = nullptr;
    m_preview->showScenario(m_scenario, sameLand);
    m_progress->setValue(0);
    m_trials.start([this, draft = m_scenario](const Background::Job &job) -> Background::Reply {
        const auto tried = balancedCampaign(
            *draft, job.workers, [&](int games) { job.report([this, games] { m_progress->setValue(games); }); });
        return [this, tried] {
            m_scenario = tried;
            describe(true);
            if (m_then)
                std::exchange(m_then, nullptr)();
        };
    });
    describe(false);
    m_tabs->setCurrentWidget(m_preview);
}

void AtlasDialog::chooseRosters()
{
    auto *dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Your own rosters"));
    auto *tabs = new QTabWidget;
    PerSide<RosterEditor *> editors;
    for (const Side side : bothSides) {
        editors[side] = new RosterEditor(m_store);
        editors[side]->setPeriod(blankInPeriod(m_war.period).period);
        editors[side]->setRegiments(m_war.rosters[side]);
        tabs->addTab(editors[side], side == Side::Own ? tr("Your army") : tr("The enemy's first host"));
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(plainLabel(
        tr("An empty roster leaves that side to the period. The trial games decide how many men the enemy has.")));
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    dialog->resize(900, 480);
    connect(dialog, &QDialog::accepted, this, [this, editors] {
        m_war.rosters = {editors.own->regiments(), editors.enemy->regiments()};
        if (m_theatre)
            draft(true);
    });
    dialog->open();
}

void AtlasDialog::refuse(const InputError &error)
{
    m_trials.abandon();
    m_scenario = nullptr;
    describe(false);
    m_story->setText(errorText(error));
    if (const auto *unclear = dynamic_cast<const UnclearPlace *>(&error))
        for (const std::string &choice : unclear->choices())
            m_choices->addWidget(button("choice", qs(choice), [this, choice] {
                m_place->setText(qs(choice));
                lookUp();
            }));
}

void AtlasDialog::describe(bool tried)
{
    clearLayout(m_choices);
    m_tabs->setTabEnabled(m_tabs->indexOf(m_preview), m_theatre.has_value());
    m_swap->setEnabled(m_theatre.has_value());
    m_sea->setEnabled(m_scenario && std::ranges::any_of(m_scenario->centres, &CentreSite::port));
    m_begin->setEnabled(m_scenario != nullptr);
    m_edit->setEnabled(m_scenario != nullptr);
    m_progress->setVisible(m_scenario && !tried);
    m_title->setText(m_scenario ? qs(m_scenario->name) : QString());
    showHint();
    if (!m_scenario) {
        m_story->setText(tr("Type a region or a town and press Enter, or drag a frame over the atlas."));
        return;
    }
    QString story = qs(m_scenario->description) + "\n\n" + scaleText(*m_scenario);
    if (tried)
        story += ' '
                 + tr("Your men: %1. Months: %2. Victory points to win: %3.")
                       .arg(number(menIn(m_scenario->armies.front().regiments)), number(m_scenario->calendar.months),
                            number(m_scenario->victory.pointsToWin));
    m_story->setText(story);
}

void AtlasDialog::showHint()
{
    m_hint->setText(
        m_tabs->currentWidget() == m_whole
            ? tr("The wheel zooms the atlas, and the right button moves it.")
            : tr("You are blue. Click a town to change its side, or draw the frontier, or a loop round your own towns."));
}

void AtlasDialog::finish(const std::function<void()> &then)
{
    if (!m_place->text().isEmpty() && m_place->text() != m_lookedUp) {
        lookUp();
        return;
    }
    if (m_isStale) {
        drawMap();
        return;
    }
    if (!m_trials.busy()) {
        then();
        return;
    }
    m_then = then;
    m_hint->setText(tr("It will open when the trial games have set its terms."));
}

} // namespace scoutmaster

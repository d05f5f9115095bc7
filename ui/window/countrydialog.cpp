#include "ui/window/countrydialog.h"

#include "core/base/inputerror.h"
#include "core/campaign/rulebook/rulebook.h"
#include "core/storage/periodfile.h"
#include "core/storage/rulesfile.h"
#include "ui/common/text/generatednames.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/periodchoice.h"
#include "ui/views/map/landpainter.h"
#include "ui/views/map/piecepainter.h"

#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPainter>
#include <QRandomGenerator>

namespace scoutmaster {

/// The map as the campaign opens.
class CountryPreview : public QWidget
{
public:
    void showScenario(const std::shared_ptr<const Scenario> &scenario)
    {
        m_board = openingState(scenario, standardRules(), 0).board;
        m_sheet.emplace(scenario);
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        if (!m_sheet)
            return;
        QPainter painter(this);
        const Camera camera = Camera::fitting(m_sheet->paper, rect());
        paintLand(painter, *m_sheet, camera, rect());
        paintPieces(painter, m_board, *m_sheet, camera, rect());
    }

private:
    Board m_board;
    std::optional<MapSheet> m_sheet;
};

CountryDialog::CountryDialog(const GameStore &store, QWidget *parent)
    : QDialog(parent),
      m_seed(new QLineEdit),
      m_size(new QComboBox),
      m_difficulty(new QComboBox),
      m_role(new QComboBox),
      m_periods(periodChoice(store,
                             [this](const std::string &period) {
                                 m_period = period == standardPeriod ? "" : period;
                                 takeChoice();
                             })),
      m_shared(new QLineEdit),
      m_title(headingLabel({}, 22)),
      m_story(plainLabel()),
      m_preview(new CountryPreview),
      m_begin(mainButton("main", tr("Begin the campaign"), [this] { accept(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("A new country"));
    const CountryChoice usual;
    m_seed->setObjectName("seed");
    m_seed->setPlaceholderText(tr("A number, or a shared name"));
    m_size->setObjectName("size");
    m_size->addItems({tr("Small"), tr("Medium"), tr("Large")});
    m_size->setCurrentIndex(static_cast<int>(usual.size));
    m_difficulty->setObjectName("difficulty");
    m_difficulty->addItems({tr("Easy"), tr("Middle"), tr("Hard")});
    m_difficulty->setCurrentIndex(static_cast<int>(usual.difficulty));
    m_role->setObjectName("role");
    m_role->addItems(termsOf<Role>(capitalised));
    m_shared->setObjectName("shared");
    m_shared->setAccessibleName(tr("The name to share"));
    m_shared->setReadOnly(true);
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Map of the country"));
    m_preview->setMinimumSize(480, 300);

    auto *panel = new QWidget;
    panel->setFixedWidth(300);
    auto *form = new QFormLayout;
    form->addRow(tr("&Seed"), m_seed);
    form->addRow(tr("Si&ze"), m_size);
    form->addRow(tr("&Difficulty"), m_difficulty);
    form->addRow(tr("&You are the"), m_role);
    form->addRow(tr("&Period"), m_periods);
    auto *sharing = new QHBoxLayout;
    sharing->addWidget(m_shared);
    sharing->addWidget(button("copy", tr("Copy"), [this] { QGuiApplication::clipboard()->setText(m_shared->text()); }));
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(m_begin, 1);
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins(6, 0, 0, 0);
    column->addLayout(form);
    column->addWidget(button("another", tr("Another country"), [this] { pickSeed(); }));
    column->addSpacing(10);
    column->addWidget(m_title);
    column->addWidget(m_story);
    column->addStretch();
    column->addWidget(plainLabel(tr("Give your readers this name, and they can play the same campaign.")));
    column->addLayout(sharing);
    column->addSpacing(10);
    column->addLayout(buttons);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(m_preview, 1);
    layout->addWidget(panel);
    resize(1180, 520);

    connect(m_seed, &QLineEdit::textChanged, this, &CountryDialog::readSeed);
    for (const QComboBox *box : {m_size, m_difficulty, m_role})
        connect(box, &QComboBox::activated, this, &CountryDialog::takeChoice);
    pickSeed();
}

void CountryDialog::takeChoice()
{
    // A shared name in the field would otherwise contradict the choice.
    if (m_begin->isEnabled()) {
        const QSignalBlocker quiet(m_seed);
        m_seed->setText(QString::number(m_chosenSeed));
        generate();
    }
}

void CountryDialog::pickSeed()
{
    const QString before = m_seed->text();
    while (m_seed->text() == before)
        m_seed->setText(QString::number(QRandomGenerator::global()->bounded(1'000'000)));
}

void CountryDialog::readSeed()
{
    const std::string text = m_seed->text().toStdString();
    try {
        const std::optional<CountryChoice> shared = countryNamed(text);
        if (shared) {
            m_size->setCurrentIndex(static_cast<int>(shared->size));
            m_difficulty->setCurrentIndex(static_cast<int>(shared->difficulty));
            m_role->setCurrentIndex(static_cast<int>(shared->role));
            if (shared->period.empty() || !periodText(shared->period).empty())
                m_period = shared->period;
        }
        m_chosenSeed = shared ? shared->seed : readCountrySeed(text);
        m_begin->setEnabled(true);
        generate();
    } catch (const InputError &error) {
        m_begin->setEnabled(false);
        m_story->setText(errorText(error));
    }
}

void CountryDialog::generate()
{
    const bool ofAFile = !m_period.empty() && periodText(m_period).empty();
    const CountryChoice choice{m_chosenSeed, static_cast<CountrySize>(m_size->currentIndex()),
                               static_cast<Difficulty>(m_difficulty->currentIndex()),
                               static_cast<Role>(m_role->currentIndex()), ofAFile ? "period.toml" : m_period};
    try {
        m_scenario = countryInHisLanguage(choice, ofAFile ? m_period : "");
    } catch (const InputError &error) {
        m_story->setText(errorText(error));
        return;
    }
    showPeriod(*m_periods, *m_scenario);
    m_preview->showScenario(m_scenario);
    m_shared->setText(qs(countryName(choice)));
    m_title->setText(qs(m_scenario->name));
    m_story->setText(qs(m_scenario->description) + "\n\n"
                     + (m_scenario->isInvasion() ? tr("Your men: %1. Months: %2. Objectives: %3.")
                                                 : tr("Your men: %1. Months: %2. Victory points to win: %3."))
                           .arg(number(menIn(m_scenario->armies.front().regiments)),
                                number(m_scenario->calendar.months), number(m_scenario->victory.pointsToWin)));
}

} // namespace scoutmaster

#include "ui/editors/rules/umpiretable.h"

#include "ui/common/art/theme.h"
#include "ui/common/tables/ruletablemodel.h"
#include "ui/common/tables/tabledialog.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/entryview.h"
#include "ui/common/widgets/typing.h"
#include "ui/editors/rules/procedureform.h"
#include "ui/play/diceentry.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStyle>

namespace scoutmaster {

UmpireTable::UmpireTable(std::shared_ptr<const Rules> rules, QWidget *parent)
    : QDialog(parent),
      m_rules(std::move(rules)),
      m_title(headingLabel({}, 28)),
      m_purpose(plainLabel()),
      m_forms(new QStackedWidget),
      m_fault(plainLabel()),
      m_asking(plainLabel()),
      m_faces(new QLineEdit),
      m_ownDice(new QCheckBox(tr("I roll my &own dice"))),
      m_roll(mainButton("main", {}, [this] { roll(); })),
      m_oddsTitle(headingLabel(tr("The exact odds"), 17)),
      m_odds(new OddsBar),
      m_headline(headingLabel({}, 26)),
      m_detail(plainLabel()),
      m_dice(new EntryView(EntryView::Detail::Full)),
      m_log(new QPlainTextEdit),
      m_copy(button("copy", tr("Copy the log"), [this] { QApplication::clipboard()->setText(m_log->toPlainText()); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The umpire's table"));
    auto *list = new QListWidget;
    list->setObjectName("procedures");
    list->setAccessibleName(tr("What to settle"));
    list->setFont(periodFont(17));
    list->setFixedWidth(180);
    for (const ProcedureWording &wording : procedureWordings()) {
        (new QListWidgetItem(wording.title, list))->setSizeHint({0, 34});
        auto *made = new ProcedureForm(wording);
        connect(made, &ProcedureForm::changed, this, &UmpireTable::showOdds);
        QScrollArea *scroller = scrolling(made);
        scroller->setFocusPolicy(Qt::NoFocus);
        m_forms->addWidget(scroller);
    }
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(16);
    layout->addWidget(list);
    layout->addLayout(formPane());
    layout->addLayout(resultPane(), 1);
    connect(list, &QListWidget::currentRowChanged, this, &UmpireTable::showProcedure);
    resize(1280, 680);
    list->setCurrentRow(0);
}

QLayout *UmpireTable::formPane()
{
    m_purpose->setForegroundRole(QPalette::PlaceholderText);
    // As wide as the widest form, which depends on the language.
    int width = 430;
    for (const ProcedureForm *each : m_forms->findChildren<ProcedureForm *>())
        width = std::max(width, each->minimumSizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    m_forms->setFixedWidth(width);
    m_fault->setObjectName("fault");
    m_fault->setStyleSheet("color: " + faultColour().name());
    m_ownDice->setObjectName("own_dice");
    connect(m_ownDice, &QCheckBox::toggled, this, &UmpireTable::showOdds);
    m_roll->setMinimumWidth(170);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_ownDice);
    buttons->addStretch();
    buttons->addWidget(m_roll);
    auto *pane = new QVBoxLayout;
    pane->setSpacing(6);
    pane->addWidget(m_title);
    pane->addWidget(m_purpose);
    pane->addWidget(m_forms, 100);
    pane->addWidget(m_fault);
    pane->addWidget(diceRequest());
    pane->addLayout(buttons);
    pane->addSpacing(10);
    pane->addLayout(logPane(), 1);
    return pane;
}

QLayout *UmpireTable::logPane()
{
    m_log->setReadOnly(true);
    m_log->setAccessibleName(tr("The log"));
    m_log->setPlaceholderText(tr("All that you settle is written here, until this window is closed."));
    m_log->setFrameShape(QFrame::NoFrame);
    // A long form has the first claim on the height.
    m_log->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_log->setMinimumHeight(70);
    m_copy->setEnabled(false);
    auto *logTitle = new QHBoxLayout;
    logTitle->addWidget(headingLabel(tr("The log"), 17), 1);
    logTitle->addWidget(m_copy);
    auto *pane = new QVBoxLayout;
    pane->addLayout(logTitle);
    pane->addWidget(m_log);
    return pane;
}

QWidget *UmpireTable::diceRequest()
{
    m_asking->setObjectName("asking");
    m_asking->setStyleSheet("font-weight: bold");
    m_faces->setObjectName("faces");
    m_faces->setPlaceholderText(tr("The faces, or blank to have them rolled"));
    m_faces->setAccessibleName(m_faces->placeholderText());
    QPushButton *rest =
        button("rest", tr("Roll the rest for me"), [this] { goOn(typedThrows(), WhenDiceRunOut::Roll); });
    m_request = new QWidget;
    auto *grid = new QGridLayout(m_request);
    grid->setContentsMargins({});
    grid->addWidget(m_asking, 0, 0, 1, 2);
    grid->addWidget(m_faces, 1, 0);
    grid->addWidget(rest, 1, 1);
    return m_request;
}

QWidget *UmpireTable::resultCard()
{
    m_headline->setObjectName("headline");
    m_detail->setObjectName("detail");
    auto *card = new QFrame;
    card->setObjectName("card");
    card->setStyleSheet(QString("#card { background: %1; border: 3px double %2; } QLabel { color: %3; }")
                            .arg(ink::cream.name(), ink::faint.name(), ink::dark.name()));
    card->setMinimumHeight(96);
    auto *layout = new QVBoxLayout(card);
    layout->setSpacing(2);
    layout->setAlignment(Qt::AlignVCenter);
    for (QLabel *label : {m_headline, m_detail}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    return card;
}

QLayout *UmpireTable::resultPane()
{
    connect(m_dice, &EntryView::tableWanted, this, [this](const QString &table, const QString &row) {
        if (const auto id = named<TableId>(table.toStdString()))
            (new TableDialog((*m_rules)[*id], row.toStdString(), this))->open();
    });
    auto *pane = new QVBoxLayout;
    pane->setSpacing(6);
    pane->addWidget(m_oddsTitle);
    pane->addWidget(m_odds);
    pane->addWidget(resultCard());
    pane->addWidget(m_dice, 1);
    return pane;
}

ProcedureForm &UmpireTable::form() const
{
    return *m_forms->currentWidget()->findChild<ProcedureForm *>();
}

void UmpireTable::showProcedure(int position)
{
    m_forms->setCurrentIndex(position);
    m_title->setText(form().wording().title);
    m_purpose->setText(form().wording().purpose);
    m_ownDice->setHidden(form().procedure().dice.empty());
    m_oddsTitle->setHidden(form().procedure().headline.empty());
    m_odds->setHidden(m_oddsTitle->isHidden());
    showOdds();
}

void UmpireTable::setRules(std::shared_ptr<const Rules> rules)
{
    if (std::exchange(m_rules, std::move(rules)) != m_rules)
        showOdds();
}

void UmpireTable::showOdds()
{
    const Procedure &procedure = form().procedure();
    m_forms->setMaximumHeight(form().sizeHint().height() + 6);
    askForRoll({});
    m_headline->setText(procedure.dice.empty() ? tr("Not yet worked out") : tr("The dice are not yet cast"));
    m_detail->hide();
    m_dice->clear();
    m_odds->setShares({});
    if (const QString fault = form().typingFault(); !fault.isEmpty()) {
        m_fault->setText(fault);
        m_fault->show();
        return;
    }
    try {
        const Inputs inputs = form().inputs();
        if (!procedure.headline.empty())
            m_odds->setShares(sharesOf(procedure, inputs, oddsOf(procedure, *m_rules, inputs)));
        m_fault->hide();
    } catch (const InputError &error) {
        m_fault->setText(form().explain(error));
        m_fault->show();
    }
}

void UmpireTable::roll()
{
    if (!finishTyping(form()))
        return;
    if (!m_wanted)
        m_seed = QRandomGenerator::global()->generate64();
    goOn(typedThrows(), m_ownDice->isChecked() ? WhenDiceRunOut::Ask : WhenDiceRunOut::Roll);
}

Throws UmpireTable::typedThrows() const
{
    if (!m_wanted)
        return {};
    Throws throws = m_throws;
    throws.push_back(typedFaces(m_faces->text(), m_wanted->dice));
    return throws;
}

void UmpireTable::goOn(const Throws &throws, WhenDiceRunOut then)
{
    try {
        const Settlement settlement = settle(form().procedure(), *m_rules, form().inputs(), throws, m_seed, then);
        m_throws = throws;
        m_fault->hide();
        showSettlement(settlement);
    } catch (const InputError &error) {
        m_fault->setText(form().explain(error));
        m_fault->show();
        m_faces->selectAll();
    }
}

void UmpireTable::showSettlement(const Settlement &settlement)
{
    const Ruling ruling =
        settlement.wanted ? Ruling{tr("Waiting for your dice")} : rulingOn(form().procedure(), settlement.result);
    m_headline->setText(ruling.headline);
    m_detail->setText(ruling.detail);
    m_detail->setHidden(ruling.detail.isEmpty());
    m_dice->showEntries(nullptr, settlement.entries, settlement.rollsNotYetTold);
    askForRoll(settlement.wanted);
    if (!settlement.wanted)
        record(settlement);
}

void UmpireTable::askForRoll(const std::optional<WantedRoll> &wanted)
{
    if (m_wanted && !wanted && m_request->isAncestorOf(focusWidget()))
        m_roll->setFocus();
    m_wanted = wanted;
    m_request->setVisible(wanted.has_value());
    m_roll->setText(wanted ? tr("Take these dice") : form().procedure().dice.empty() ? tr("Work it out") : tr("Roll"));
    m_faces->clear();
    if (!wanted)
        return;
    m_asking->setText(
        tr("%1: roll %2D%3").arg(term("roll", wanted->name)).arg(wanted->dice.count).arg(wanted->dice.sides));
    m_faces->setAccessibleName(m_asking->text());
    m_faces->setFocus();
}

void UmpireTable::record(const Settlement &settlement)
{
    QStringList lines{tr("%1. %2. %3").arg(number(++m_settled), form().wording().title, form().summary()).trimmed()};
    const auto addRolls = [&](const std::vector<RecordedRoll> &rolls) {
        for (const RecordedRoll &each : rolls)
            lines << (each.typed ? tr("%1 (your dice): %2.") : tr("%1: %2."))
                         .arg(rollName(each), rollWorking(each, nullptr));
    };
    for (const auto &entry : settlement.entries)
        addRolls(entry->rolls);
    addRolls(settlement.rollsNotYetTold);
    lines << tr("%1. %2").arg(m_headline->text(), m_detail->text()).trimmed();
    m_log->appendPlainText((m_settled > 1 ? "\n" : "") + lines.join("\n    "));
    m_log->moveCursor(QTextCursor::End);
    m_copy->setEnabled(true);
}

} // namespace scoutmaster

#include "ui/play/blanksdialog.h"

#include "core/base/arithmetic.h"
#include "core/base/umpire/options.h"
#include "core/battle/tabletop/doubts.h"
#include "core/campaign/saidlist.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/common/widgets/typing.h"
#include "ui/play/optiontext.h"
#include "ui/views/tabletop/playersprofile.h"
#include "ui/views/tabletop/unitticks.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QKeyEvent>
#include <QScrollArea>

namespace scoutmaster {

namespace {

Side sideOf(const Blank &blank)
{
    const Value *side = blank.label.find("side");
    return side && *side == Value({"side", Side::Enemy}) ? Side::Enemy : Side::Own;
}

/// Flankers have a blank for those who came, which caps the one for those who were lost.
int menPresent(const Blank &blank, int typed)
{
    return blank.label.id == asked::flankersCame ? typed : blank.cappedBy >= 0 ? 0 : blank.most;
}

int menFallen(const Blank &blank, int typed)
{
    return blank.label.id == asked::flankersCame ? 0 : typed;
}

/// Those whose losses the form's first blanks ask for, side by side.
PerSide<Regiments> combatants(const View &view, const Prompt &prompt)
{
    if (prompt.kind == PromptKind::TableResult)
        return view.briefing->regiments;
    PerSide<Regiments> bodies;
    for (const Blank &blank : prompt.blanks) {
        Regiment &body = bodies[sideOf(blank)].emplace_back();
        body.name = question(blank.label, nullptr).toStdString();
        body.troops.type = prompt.kind == PromptKind::StormResult ? TroopType::Foot : TroopType::Horse;
        body.men = blank.most;
    }
    return bodies;
}

} // namespace

BlanksDialog::BlanksDialog(GameDocument &document, QWidget *parent)
    : QDialog(parent),
      m_document(document),
      m_prompt(*document.prompt()),
      m_outcome(new QComboBox),
      m_pursuit(new QCheckBox(tr("Roll for the pursuit, and add its losses to these"), this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    // Two people fill it in together, and must know whom it calls "you".
    setWindowTitle(
        document.hasCurtain()
            ? tr("The result from your table, as %1 would tell it").arg(sideName(document.scenario(), Side::Own))
            : tr("The result from your table"));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(windowTitle()));
    m_outcome->setAccessibleName(tr("How it ended"));
    m_outcome->setPlaceholderText(tr("How did it end?"));
    for (const Option &option : m_prompt.options)
        m_outcome->addItem(optionText(document.view(), m_prompt, option).label);
    layout->addWidget(m_outcome);

    auto *forms = new QWidget;
    addBlanks(*new QHBoxLayout(forms));
    if (const std::optional<TableProfile> profile = playersProfile())
        addTicks(*profile);
    showTotals();
    QScrollArea *scroll = scrolling(forms);
    scroll->setFocusPolicy(Qt::NoFocus);
    layout->addWidget(scroll, 1);
    auto *sums = new QHBoxLayout;
    for (const Side side : bothSides)
        if (m_totals[side])
            sums->addWidget(m_totals[side], 1);
    layout->addLayout(sums);

    QPushButton *done = mainButton("main", tr("Enter the result"), [this] { enter(); });
    done->setEnabled(false);
    m_pursuit->setObjectName("pursuit");
    m_pursuit->hide();
    connect(m_outcome, &QComboBox::currentIndexChanged, done, [this, done](int index) {
        const Option &chosen = m_prompt.options[index];
        done->setEnabled(true);
        m_pursuit->setVisible(chosen == option::outcome(BattleOutcome::EnemyBroke)
                              || chosen == option::outcome(BattleOutcome::OwnBroke));
    });
    if (m_prompt.options.size() == 1) {
        m_outcome->setCurrentIndex(0);
        m_outcome->hide();
    }
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_pursuit);
    buttons->addStretch();
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(done);
    layout->addLayout(buttons);
    resize((forms->sizeHint() + QSize(60, 180)).boundedTo({1300, 700}));

    m_order << m_outcome;
    std::ranges::copy_if(m_boxes, std::back_inserter(m_order), [](const QWidget *box) {
        return !box->testAttribute(Qt::WA_WState_ExplicitShowHide) || !box->isHidden();
    });
    m_order << done;
    for (qsizetype i = 1; i < m_order.size(); ++i)
        setTabOrder(m_order[i - 1], m_order[i]);
}

void BlanksDialog::addBlanks(QHBoxLayout &columns)
{
    for (const Blank &blank : m_prompt.blanks) {
        const Side side = sideOf(blank);
        if (!m_forms[side]) {
            auto *group = new QGroupBox(m_document.hasCurtain()
                                            ? literal(tr("Men lost by %1").arg(sideName(m_document.scenario(), side)))
                                        : side == Side::Own ? tr("Your men lost")
                                                            : tr("The enemy's men lost"));
            m_forms[side] = new QFormLayout(group);
            columns.insertWidget(side == Side::Own ? 0 : -1, group);
            m_totals[side] = headingLabel({}, 16);
            m_totals[side]->setObjectName("total-" + qs(nameOf(side)));
            m_totals[side]->setAlignment(Qt::AlignRight);
        }
        auto *box = new NumberField({blank.least, blank.most});
        box->setBlankText(number(blank.least));
        box->setAlignment(Qt::AlignRight);
        const auto limit = [box, least = blank.least](int most) {
            box->setBounds({least, most});
            box->setCaptions({}, tr(" of %1").arg(number(most)));
        };
        limit(blank.cappedBy >= 0 ? m_boxes[blank.cappedBy]->value() : blank.most);
        if (blank.cappedBy >= 0)
            connect(m_boxes[blank.cappedBy], &NumberField::valueChanged, box, limit);
        connect(box, &NumberField::edited, this, [this] {
            m_begun = true;
            showTotals();
        });
        box->setSingleStep(menInFigure);
        box->setAccessibleName(question(blank.label, nullptr));
        QLabel *label = plainLabel(box->accessibleName());
        label->setWordWrap(label->text().size() > 32);
        m_forms[side]->addRow(label, box);
        m_boxes << box;
    }
}

/// The ticks fill in the blanks, which are then out of sight.
void BlanksDialog::addTicks(const TableProfile &profile)
{
    const PerSide<Regiments> regiments = combatants(m_document.view(), m_prompt);
    const TableArmies armies = tableArmies(*m_document.board().rules, profile, regiments);
    for (const Side side : bothSides) {
        QList<NumberField *> filled;
        for (int i = 0; i < m_boxes.size() && filled.size() < countOf(regiments[side]); ++i) {
            if (sideOf(m_prompt.blanks[i]) == side) {
                filled << m_boxes[i];
                // Qt 6.4 writes out of bounds if a form has both a hidden row and wrapped text.
                for (QWidget *each : {m_forms[side]->labelForField(m_boxes[i]), static_cast<QWidget *>(m_boxes[i])}) {
                    m_forms[side]->removeWidget(each);
                    each->hide();
                }
            }
        }
        if (!filled.isEmpty())
            m_forms[side]->insertRow(0, unitTicks(profile, armies.units[side], countOf(regiments[side]),
                                                  [this, filled](const std::vector<int> &losses) {
                                                      for (int i = 0; i < filled.size(); ++i)
                                                          filled[i]->setValue(losses[i]);
                                                      m_begun = isVisible();
                                                      showTotals();
                                                  }));
    }
    m_begun = false;
}

PerSide<int> BlanksDialog::totals(int (*of)(const Blank &, int typed)) const
{
    PerSide<int> sums;
    for (int i = 0; i < m_boxes.size(); ++i)
        sums[sideOf(m_prompt.blanks[i])] += of(m_prompt.blanks[i], m_boxes[i]->value());
    return sums;
}

void BlanksDialog::showTotals()
{
    const PerSide<int> men = totals(menPresent);
    const PerSide<int> lost = totals(menFallen);
    for (const Side side : bothSides)
        if (m_totals[side])
            m_totals[side]->setText(
                tr("In all %1 men of %2 (%3)")
                    .arg(number(lost[side]), number(men[side]), percent(1.0 * lost[side] / std::max(1, men[side]))));
}

void BlanksDialog::enter()
{
    if (!finishTyping(*this))
        return;
    const Option outcome = m_prompt.options[m_outcome->currentIndex()];
    const auto answer = [this, outcome] {
        std::vector<int> numbers(m_boxes.size());
        std::ranges::transform(m_boxes, numbers.begin(), &NumberField::value);
        if (Preferences preferences = m_document.game().preferences();
            std::exchange(preferences.rollsPursuit, m_pursuit->isChecked()) != m_pursuit->isChecked())
            m_document.setPreferences(preferences);
        accept();
        m_document.answer(m_prompt.answer({outcome}, numbers));
    };
    if (const auto doubt = outcome.verb == Verb::Outcome
                               ? doubtAbout(option::outcome.of(outcome), totals(menPresent), totals(menFallen))
                               : std::nullopt)
        confirm(this, term(*doubt), tr("Yes, enter it"), answer);
    else
        answer();
}

void BlanksDialog::keyPressEvent(QKeyEvent *event)
{
    if (!isEnter(*event)) {
        QDialog::keyPressEvent(event);
        return;
    }
    QWidget *next = m_order[(m_order.indexOf(focusWidget()) + 1) % m_order.size()];
    // The button waits for the outcome.
    goToField(next->isEnabled() ? *next : *m_order.front());
}

void BlanksDialog::reject()
{
    if (m_begun)
        confirm(this, tr("Close the form, and lose the figures that you have typed?"), tr("Lose the changes"),
                [this] { QDialog::reject(); });
    else
        QDialog::reject();
}

void askForResult(GameDocument &document, QWidget *parent)
{
    const auto open = [&document, parent] { (new BlanksDialog(document, parent))->open(); };
    const std::optional<Engagement> &battle = document.view().briefing;
    if (battle && battle->betweenGenerals && document.game().preferences().seats.keepSecrets()
        && (battle->posture.own == Posture::Marching || battle->posture.enemy == Posture::Marching))
        confirm(parent,
                BlanksDialog::tr(
                    "The form lists both armies, with the regiments that were on the march. Is the battle over?"),
                BlanksDialog::tr("It is over"), open);
    else
        open();
}

} // namespace scoutmaster

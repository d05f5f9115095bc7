#include "ui/play/blanksdialog.h"

#include "core/base/arithmetic.h"
#include "ui/play/optiontext.h"
#include "ui/text/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/numberfield.h"
#include "ui/widgets/typing.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QKeyEvent>
#include <QScrollArea>

namespace scoutmaster {

BlanksDialog::BlanksDialog(GameDocument &document, QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The result from your table"));
    const Prompt prompt = *document.prompt();
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(windowTitle()));

    auto *outcome = new QComboBox;
    outcome->setAccessibleName(tr("How it ended"));
    outcome->setPlaceholderText(tr("How did it end?"));
    for (const Option &option : prompt.options)
        outcome->addItem(optionText(document.view(), prompt, option).label);
    layout->addWidget(outcome);

    auto *forms = new QWidget;
    auto *columns = new QHBoxLayout(forms);
    PerSide<QFormLayout *> form;
    QList<NumberField *> boxes;
    for (const Blank &blank : prompt.blanks) {
        const Value *sideValue = blank.label.find("side");
        const Side side = sideValue && *sideValue == Value({"side", Side::Enemy}) ? Side::Enemy : Side::Own;
        if (!form[side]) {
            auto *group = new QGroupBox(side == Side::Own ? tr("Your men lost") : tr("The enemy's men lost"));
            form[side] = new QFormLayout(group);
            columns->addWidget(group);
        }
        auto *box = new NumberField({blank.least, blank.most});
        box->setBlankText(number(blank.least));
        box->setAlignment(Qt::AlignRight);
        const auto limit = [box, least = blank.least](int most) {
            box->setBounds({least, most});
            box->setCaptions({}, tr(" of %1").arg(number(most)));
        };
        limit(blank.cappedBy >= 0 ? boxes[blank.cappedBy]->value() : blank.most);
        if (blank.cappedBy >= 0)
            connect(boxes[blank.cappedBy], &NumberField::valueChanged, box, limit);
        connect(box, &NumberField::edited, this, [this] { m_begun = true; });
        box->setSingleStep(menInFigure);
        box->setAccessibleName(question(blank.label, nullptr));
        QLabel *label = plainLabel(box->accessibleName());
        label->setWordWrap(label->text().size() > 32);
        form[side]->addRow(label, box);
        boxes << box;
    }
    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(forms);
    layout->addWidget(scroll, 1);

    QPushButton *enter = mainButton("main", tr("Enter the result"), [this, &document, prompt, outcome, boxes] {
        if (!finishTyping(*this))
            return;
        std::vector<int> numbers(boxes.size());
        std::ranges::transform(boxes, numbers.begin(), &NumberField::value);
        accept();
        document.answer(prompt.answer({prompt.options[outcome->currentIndex()]}, numbers));
    });
    enter->setEnabled(false);
    connect(outcome, &QComboBox::currentIndexChanged, enter, [enter] { enter->setEnabled(true); });
    if (prompt.options.size() == 1) {
        outcome->setCurrentIndex(0);
        outcome->hide();
    }
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(button("cancel", tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(enter);
    layout->addLayout(buttons);
    resize((forms->sizeHint() + QSize(60, 150)).boundedTo({1200, 680}));

    m_order << outcome;
    std::ranges::copy(boxes, std::back_inserter(m_order));
    m_order << enter;
    for (qsizetype i = 1; i < m_order.size(); ++i)
        setTabOrder(m_order[i - 1], m_order[i]);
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

} // namespace scoutmaster

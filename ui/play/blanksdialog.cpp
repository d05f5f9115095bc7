#include "ui/play/blanksdialog.h"

#include "core/base/arithmetic.h"
#include "ui/parts/controls.h"
#include "ui/play/optiontext.h"
#include "ui/text/wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QScrollArea>
#include <QSpinBox>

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
    QList<QSpinBox *> boxes;
    for (const Blank &blank : prompt.blanks) {
        const Value *sideValue = blank.label.find("side");
        const Side side = sideValue && *sideValue == Value({"side", Side::Enemy}) ? Side::Enemy : Side::Own;
        if (!form[side]) {
            auto *group = new QGroupBox(side == Side::Own ? tr("Your men lost") : tr("The enemy's men lost"));
            form[side] = new QFormLayout(group);
            columns->addWidget(group);
        }
        auto *box = new QSpinBox;
        box->setRange(blank.least, blank.cappedBy >= 0 ? boxes[blank.cappedBy]->value() : blank.most);
        if (blank.cappedBy >= 0)
            connect(boxes[blank.cappedBy], &QSpinBox::valueChanged, box, &QSpinBox::setMaximum);
        else
            box->setSuffix(tr(" of %1").arg(number(blank.most)));
        box->setSingleStep(menInFigure);
        box->setAccessibleName(question(blank.label, nullptr));
        QLabel *label = plainLabel(box->accessibleName());
        label->setWordWrap(label->text().size() > 32);
        form[side]->addRow(label, box);
        boxes << box;
    }
    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(forms);
    layout->addWidget(scroll, 1);

    QPushButton *enter = mainButton("main", tr("Enter the result"), [this, &document, prompt, outcome, boxes] {
        std::vector<int> numbers(boxes.size());
        std::ranges::transform(boxes, numbers.begin(), &QSpinBox::value);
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
}

} // namespace scoutmaster

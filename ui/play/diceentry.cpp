#include "ui/play/diceentry.h"

#include "ui/common/widgets/controls.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace scoutmaster {
namespace {

/// Keeps Enter to itself, which would otherwise go on to press the next prompt's main button.
class FacesEdit : public QLineEdit
{
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        QLineEdit::keyPressEvent(event);
        if (isEnter(*event))
            event->accept();
    }
};

} // namespace

std::vector<int> typedFaces(const QString &text, Dice dice)
{
    static const QRegularExpression separators("[\\s,;+]+");
    QStringList parts = text.split(separators, Qt::SkipEmptyParts);
    if (parts.isEmpty() && !text.trimmed().isEmpty())
        return {0};
    if (dice.sides < 10
        || (dice.sides == 10 && dice.count > 1 && parts.size() == 1 && parts.front().size() == dice.count))
        parts = parts.join("").split("", Qt::SkipEmptyParts);
    std::vector<int> faces;
    for (const QString &part : parts) {
        bool read = false;
        const int face = part.toInt(&read);
        faces.push_back(read && face == 0 && (dice.sides == 10 || dice.sides == 100) ? dice.sides : face);
    }
    return faces;
}

DiceEntry::DiceEntry(GameDocument &document)
{
    const Prompt prompt = *document.prompt();
    auto *faces = new FacesEdit;
    faces->setObjectName("faces");
    faces->setAccessibleName(tr("The faces that you rolled"));
    faces->setPlaceholderText(tr("Your dice, or blank to have them rolled"));
    QLabel *complaint = plainLabel();
    complaint->hide();
    const auto submit = [&document, prompt, faces, complaint] {
        const Answer answer = prompt.answer({}, typedFaces(faces->text(), prompt.dice));
        if (prompt.accepts(answer)) {
            document.answer(answer);
            return;
        }
        complaint->setText(tr("%1D%2 cannot show that. Give one face for each die, %1 in all, from 1 to %2.")
                               .arg(prompt.dice.count)
                               .arg(prompt.dice.sides));
        complaint->show();
        faces->selectAll();
    };
    connect(faces, &QLineEdit::returnPressed, this, submit);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(faces, 0, 0);
    layout->addWidget(mainButton("main", tr("Roll"), submit), 0, 1);
    layout->addWidget(complaint, 1, 0, 1, 2);
    setFocusProxy(faces);
}

} // namespace scoutmaster

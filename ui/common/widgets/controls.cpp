#include "ui/common/widgets/controls.h"

#include "ui/common/art/theme.h"
#include "ui/common/text/glossary.h"

#include <QKeyEvent>
#include <QMessageBox>
#include <QScrollArea>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace scoutmaster {

namespace {

class GlossedLabel : public QLabel
{
protected:
    bool event(QEvent *event) override
    {
        const QString glosses = event->type() == QEvent::ToolTip ? withGlosses({}, text()) : QString();
        if (glosses.isEmpty())
            return QLabel::event(event);
        const QString own = QTextDocumentFragment::fromHtml(toolTip()).toPlainText();
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainTip(withGlosses(own, text())), this);
        return true;
    }
};

} // namespace

void markTerms(QTextDocument &document)
{
    for (const Gloss &gloss : glossesIn(document.toPlainText())) {
        QTextCursor word(&document);
        word.setPosition(static_cast<int>(gloss.start));
        word.setPosition(static_cast<int>(gloss.start + gloss.length), QTextCursor::KeepAnchor);
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::DotLine);
        format.setToolTip(plainTip(gloss.meaning));
        word.mergeCharFormat(format);
    }
}

QLabel *plainLabel(const QString &text)
{
    QLabel *label = new GlossedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel *headingLabel(const QString &text, int pixels)
{
    QLabel *label = plainLabel(text);
    label->setFont(periodFont(pixels, true));
    return label;
}

QString literal(QString text)
{
    return text.replace('&', "&&");
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

WrappingButton *button(const QString &name, const QString &text, const std::function<void()> &action)
{
    auto *made = new WrappingButton(literal(text));
    made->setObjectName(name);
    // Enter then presses whichever button has the focus.
    made->setAutoDefault(true);
    QObject::connect(made, &QPushButton::clicked, made, action);
    return made;
}

WrappingButton *mainButton(const QString &name, const QString &text, const std::function<void()> &action)
{
    WrappingButton *made = button(name, text, action);
    made->setDefault(true);
    // A dialog learns of its default button only if it is told once the button is inside it.
    QMetaObject::invokeMethod(
        made,
        [made] {
            made->setDefault(false);
            made->setDefault(true);
        },
        Qt::QueuedConnection);
    made->setStyleSheet("QPushButton { background: #2d5a9b; color: white; font-weight: bold; padding: 6px 14px;"
                        " border: 2px solid #2d5a9b; border-radius: 4px; }"
                        "QPushButton:hover { background: #3a6db6; }"
                        "QPushButton:focus { border-color: #c9a13b; }"
                        "QPushButton:disabled { background: #8a8f99; border-color: #8a8f99; }");
    return made;
}

QScrollArea *scrolling(QWidget *widget)
{
    auto *area = new QScrollArea;
    area->setWidget(widget);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

void clearLayout(QLayout *layout)
{
    while (QLayoutItem *item = layout->takeAt(0)) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

QMessageBox *confirm(QWidget *parent, const QString &text, const QString &action, const std::function<void()> &then)
{
    auto *box = new QMessageBox(QMessageBox::Question, "Scoutmaster", text, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton *agree = box->addButton(action, QMessageBox::AcceptRole);
    agree->setObjectName("agree");
    QObject::connect(agree, &QPushButton::clicked, parent, then, Qt::QueuedConnection);
    box->open();
    return box;
}

void showMessage(QWidget *parent, const QString &title, const QString &text)
{
    auto *box = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace scoutmaster

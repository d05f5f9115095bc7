#include "ui/editors/campaign/textdialog.h"

#include "core/base/inputerror.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/controls.h"

#include <QDialog>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace scoutmaster {

namespace {

class CarefulDialog : public QDialog
{
public:
    CarefulDialog(const QPlainTextEdit &page, QWidget *parent) : QDialog(parent), m_page(page) {}

    void reject() override
    {
        if (m_page.document()->isModified())
            confirm(this, Text::tr("Close it, and lose what you have typed?"), Text::tr("Lose the changes"),
                    [this] { QDialog::reject(); });
        else
            QDialog::reject();
    }

private:
    const QPlainTextEdit &m_page;
};

} // namespace

void editText(QWidget *parent, const QString &title, const QString &text,
              const std::function<void(const std::string &)> &take)
{
    auto *page = new QPlainTextEdit(text);
    QDialog *dialog = new CarefulDialog(*page, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    page->setAccessibleName(title);
    page->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QLabel *fault = plainLabel();
    fault->setObjectName("fault");
    auto *grid = new QGridLayout(dialog);
    grid->addWidget(page, 0, 0, 1, 3);
    grid->addWidget(fault, 1, 0);
    grid->addWidget(button("cancel", Text::tr("Cancel"), [dialog] { dialog->reject(); }), 1, 1);
    grid->addWidget(
        mainButton("main", Text::tr("Confirm"),
                   [=] {
                       try {
                           take(page->toPlainText().toStdString());
                           dialog->accept();
                       } catch (const InputError &error) {
                           fault->setText(error.line() > 0
                                              ? Text::tr("Line %1: %2").arg(error.line()).arg(errorText(error))
                                              : errorText(error));
                           page->setTextCursor(
                               QTextCursor(page->document()->findBlockByNumber(std::max(0, error.line() - 1))));
                           page->setFocus();
                       }
                   }),
        1, 2);
    grid->setColumnStretch(0, 1);
    dialog->resize(1060, 640);
    dialog->open();
}

} // namespace scoutmaster

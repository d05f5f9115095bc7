#include "ui/editor/textdialog.h"

#include "core/base/inputerror.h"
#include "ui/text/wording.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace scoutmaster {

void editText(QWidget *parent, const QString &title, const QString &text,
              const std::function<void(const std::string &)> &take)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *page = new QPlainTextEdit(text);
    page->setAccessibleName(title);
    page->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QLabel *fault = plainLabel();
    fault->setObjectName("fault");
    auto *grid = new QGridLayout(dialog);
    grid->addWidget(page, 0, 0, 1, 3);
    grid->addWidget(fault, 1, 0);
    grid->addWidget(button("cancel", Text::tr("Cancel"), [dialog] { dialog->reject(); }), 1, 1);
    grid->addWidget(mainButton("main", Text::tr("Confirm"),
                               [=] {
                                   try {
                                       take(page->toPlainText().toStdString());
                                       dialog->accept();
                                   } catch (const InputError &error) {
                                       fault->setText(errorText(error));
                                       page->setTextCursor(QTextCursor(
                                           page->document()->findBlockByNumber(std::max(0, error.line() - 1))));
                                       page->setFocus();
                                   }
                               }),
                    1, 2);
    grid->setColumnStretch(0, 1);
    dialog->resize(1060, 640);
    dialog->open();
}

} // namespace scoutmaster

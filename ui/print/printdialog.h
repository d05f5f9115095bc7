#pragma once

#include "ui/print/page.h"

#include <QDialog>
#include <QPrinter>

class QPrintPreviewWidget;

namespace scoutmaster {

/// The preview, from which a page is printed or saved as PDF. It remembers the player's options.
class PrintDialog : public QDialog
{
    Q_OBJECT
public:
    enum class Extras { None, Dice, Scale };

    PrintDialog(PageMaker maker, Extras extras, QWidget *parent);

    void savePdf(const QString &path);

private:
    QLayout *optionsRow(Extras extras);
    void layOut();
    void askForPdf();
    void askForPrinter();

    PageMaker m_maker;
    PrintOptions m_options;
    std::optional<Page> m_page;
    QPrinter m_printer{QPrinter::HighResolution};
    QPrintPreviewWidget *m_preview;
};

} // namespace scoutmaster

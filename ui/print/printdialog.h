#pragma once

#include "ui/parts/gamestore.h"
#include "ui/print/page.h"

#include <QDialog>
#include <QPrinter>

class QPrintPreviewWidget;

namespace scoutmaster {

/// The preview, from which a page is printed or saved. It remembers the player's options.
class PrintDialog : public QDialog
{
    Q_OBJECT
public:
    enum class Extras { None, Dice, Scale };

    PrintDialog(const GameStore &store, PageMaker maker, Extras extras, QWidget *parent);

    /// As PDF, HTML or Markdown, by the path's ending. Throws FileError.
    void save(const QString &path);

private:
    QLayout *optionsRow(Extras extras);
    void layOut();
    void askForFile(const QString &kind, const QString &ending);
    void askForPrinter();

    const GameStore &m_store;
    PageMaker m_maker;
    PrintOptions m_options;
    std::optional<Page> m_page;
    QPrinter m_printer{QPrinter::HighResolution};
    QPrintPreviewWidget *m_preview;
};

} // namespace scoutmaster

#pragma once

#include "ui/common/document/gamestore.h"
#include "ui/pages/print/pagination.h"

#include <QDialog>
#include <QTimer>

class QPrinter;
class QProgressBar;

namespace scoutmaster {

class PagePreview;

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
    void remember(const QString &setting, const QVariant &value);
    void countPages();
    /// Behind a bar that shows if it takes long. False if the player stopped it.
    bool runJob(const QString &label, const std::function<void(const Progress &)> &job);
    void askForFile(const QString &kind, const QString &ending);
    void askForPrinter();
    void print(QPrinter &printer);

    const GameStore &m_store;
    PageMaker m_maker;
    Pagination m_pages;
    PagePreview *m_preview;
    QProgressBar *m_counted;
    QTimer m_counting; ///< Counts a chapter at a time, between the player's gestures.
};

} // namespace scoutmaster

#pragma once

#include "ui/common/document/gamedocument.h"
#include "ui/common/document/gamestore.h"
#include "ui/pages/prose/narrative.h"

#include <QDialog>
#include <QTimer>

class QListWidget;
class QVBoxLayout;

namespace scoutmaster {

/// The story month by month, for the player to rewrite and add to. What he types is kept as he goes.
class DiaryDialog : public QDialog
{
    Q_OBJECT

public:
    DiaryDialog(GameDocument &document, const GameStore &store, QWidget *parent);

    /// To the month in view, or to one of its battles. Throws FileError.
    void addPhotograph(const QString &path, int battle = -1);
    /// Throws FileError.
    void saveSite(const QString &folder);

    void done(int result) override;

signals:
    void printWanted();

private:
    void showMonth();
    void addText(const std::string &key, QString composed, const QString &placeholder = {});
    void addPhotographs(int battle);
    void chooseSite();
    void write(int month, const std::string &key, const QString &text, const QString &composed);
    void keep();

    GameDocument &m_document;
    const GameStore &m_store;
    std::vector<MonthTale> m_tales;
    Diary m_diary;
    QListWidget *m_months;
    QVBoxLayout *m_page;
    QTimer m_typing; ///< Active while there is something to keep.
};

} // namespace scoutmaster

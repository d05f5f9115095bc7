#pragma once

#include "core/storage/imports/workbook.h"
#include "core/storage/rosterfile.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QFormLayout;
class QLabel;
class QTableWidget;

namespace scoutmaster {

class NumberField;

/// Shows what a file or the clipboard holds, with every fault, and lets it be mended before an army is changed.
class RosterPreview : public QDialog
{
    Q_OBJECT

public:
    enum class Origin { File, Clipboard };
    /// Throws FileError.
    using Reader = std::function<std::vector<Worksheet>(const QString &encoding)>;

    RosterPreview(Origin origin, Reader reader, Period period, Regiments present, QWidget *parent);

signals:
    /// The whole army, as it is to be.
    void chosen(const Regiments &regiments);

private:
    void readFile();
    void readSheet();
    void refuse(const QString &why);
    void layOutCells();
    void survey();
    void markRows();
    void askAboutWords();
    void showVerdict();
    void sayColumn(int position, RosterColumn column);
    void choose(const Regiments &regiments);
    Regiments joined() const;

    Origin m_origin;
    Reader m_reader;
    Period m_period;
    Regiments m_present;
    std::vector<Worksheet> m_sheets;
    RosterSheet m_sheet;
    RosterOptions m_options;
    Roster m_roster;
    QStringList m_wordsAsked;
    QFormLayout *m_form;
    QComboBox *m_encoding;
    QComboBox *m_sheetChoice;
    NumberField *m_ratio;
    QTableWidget *m_cells;
    QFormLayout *m_words;
    QLabel *m_verdict;
    QPushButton *m_add;
    QPushButton *m_replace;
};

} // namespace scoutmaster

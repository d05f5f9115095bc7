#pragma once

#include "core/storage/rosterfile.h"

#include <QDialog>
#include <functional>

class QComboBox;
class QLabel;
class QTableWidget;

namespace scoutmaster {

/// Shows what a file or the clipboard holds, or why it cannot be read, before an army is changed.
class RosterPreview : public QDialog
{
    Q_OBJECT
public:
    enum class Origin { File, Clipboard };
    /// Throws FileError or InputError.
    using Reader = std::function<Roster(const QString &encoding)>;

    RosterPreview(Origin origin, Reader reader, Regiments present, QWidget *parent);

signals:
    /// The whole army, as it is to be.
    void chosen(const Regiments &regiments);

private:
    void read();
    void showRows();
    void choose(const Regiments &regiments);
    Regiments joined() const;

    Reader m_reader;
    Regiments m_present;
    Roster m_roster;
    QComboBox *m_encoding;
    QTableWidget *m_rows;
    QLabel *m_verdict;
    QPushButton *m_add;
    QPushButton *m_replace;
};

} // namespace scoutmaster

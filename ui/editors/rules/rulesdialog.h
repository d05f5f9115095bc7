#pragma once

#include "ui/common/document/gamestore.h"

#include <QDialog>

class QLabel;

namespace scoutmaster {

class RuleTableView;
class TableList;

/// Every table, to be read, changed, reset, imported and exported. It deletes itself when closed.
class RulesDialog : public QDialog
{
    Q_OBJECT
public:
    RulesDialog(const GameStore &store, std::shared_ptr<const Rules> rules, QWidget *parent);

    /// The tables that it was given until accepted(), and then the player's.
    std::shared_ptr<const Rules> rules() const { return m_rules; }
    void showTable(TableId id);
    /// Shows what the file would change, and changes nothing until that is agreed to. Throws FileError.
    void importSet(const QString &path);
    /// Writes only what differs from the standard tables. Throws FileError.
    void exportSet(const QString &path) const;

    /// Refused, and the table at fault shown, while any will not do.
    void accept() override;
    /// Asks before it throws changes away.
    void reject() override;

private:
    QLayout *tableButtons();
    QLayout *setButtons();
    void takeEdit();
    void replaceDraft(const Rules &rules);
    std::shared_ptr<const Rules> draftAsRead() const;
    void showState();

    const GameStore &m_store;
    std::shared_ptr<const Rules> m_rules;
    Rules m_draft; ///< As typed, faults and all.
    std::map<TableId, QString> m_faults;
    TableId m_shown{};
    TableList *m_list;
    RuleTableView *m_view;
    QLabel *m_fault;
    QPushButton *m_addBand = nullptr;
    QPushButton *m_removeBand = nullptr;
    QPushButton *m_reset = nullptr;
    QPushButton *m_resetAll = nullptr;
    QPushButton *m_export = nullptr;
    QPushButton *m_use = nullptr;
    QPushButton *m_cancel = nullptr;
};

} // namespace scoutmaster

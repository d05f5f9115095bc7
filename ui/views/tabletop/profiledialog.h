#pragma once

#include "core/battle/tabletop/profile.h"
#include "ui/common/document/gamestore.h"

#include <QDialog>

class QComboBox;
class QFormLayout;

namespace scoutmaster {

/// Makes the profile of the player's table, which it keeps when it is accepted.
class ProfileDialog : public QDialog
{
    Q_OBJECT

public:
    ProfileDialog(const GameStore &store, QWidget *parent);

private:
    void showProfile(const std::optional<TableProfile> &profile);
    QWidget *tableBox();
    QWidget *gradationsBox(const QString &name, const QString &title, const QString &unit, std::vector<Gradation> &list,
                           Bounds bounds);
    QWidget *namesBox();
    void addNumber(QFormLayout &form, const QString &name, const QString &label, Bounds bounds, int &value);
    /// Without the rows that were left blank. None, and a complaint, if it will not do.
    std::optional<TableProfile> finished();

    TableProfile m_profile;
    bool m_used = false;
    QComboBox *m_start;
    QLayout *m_boxes;
};

} // namespace scoutmaster

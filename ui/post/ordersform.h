#pragma once

#include "ui/post/ordersdraft.h"

#include <QScrollArea>
#include <QTimer>

class QComboBox;
class QGridLayout;
class QPlainTextEdit;
class QVBoxLayout;

namespace scoutmaster {

/// The selected force's orders, and the side's. At one computer it has only the standing orders.
class OrdersForm : public QScrollArea
{
    Q_OBJECT
public:
    explicit OrdersForm(OrdersDraft &draft);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Test = std::function<bool()>;

    /// The selected one, or his first if that is another's. nullptr if he has none.
    const Force *force() const;
    bool isArmy() const { return force() && force()->isArmy(); }
    ForceOrders orders() const { return force() ? m_draft.ordersOf(force()->id) : ForceOrders(); }
    void edit(const std::function<void(ForceOrders &)> &change);

    /// It is there only while `applies`, and `show` brings it up to date.
    void addRow(const QString &label, QWidget *field, const Test &applies, const std::function<void()> &show = {});
    void addHeading(const QString &text, const Test &applies);
    template <class Enum>
    void addChoice(const QString &name, const QString &hint, Enum Conduct::*field, const Test &applies);
    void addTick(const QString &name, const QString &text, bool Conduct::*field, const Test &applies);
    void addMarch();
    void addParties();
    void addStandingOrders();
    void addTowns();
    void addLetter();
    void listParties();
    void askForAWing();
    void finishLetter();
    void refresh();

    OrdersDraft &m_draft;
    QGridLayout *m_rows;
    QVBoxLayout *m_parties = nullptr;
    QPlainTextEdit *m_letter = nullptr;
    QTimer m_pause; ///< In the typing of the letter.
    QList<std::function<void()>> m_refreshers;
};

/// What the form and its printed twin call each standing order.
QString conductLabel(std::string_view family);
/// Those that this force could be given.
std::vector<AtEnd> endsOpenTo(const Board &board, const Force &force);

} // namespace scoutmaster

#pragma once

#include "ui/common/background.h"
#include "ui/common/document/gamestore.h"
#include "ui/post/ordersdraft.h"

#include <QWidget>

class QVBoxLayout;

namespace scoutmaster {

class Keeper;
struct Addressee;

/// At the foot of the column in a game by post: a player's way to send his orders, or the keeper's desk.
class PostPanel : public QWidget
{
    Q_OBJECT
public:
    PostPanel(OrdersDraft &draft, const GameStore &store);

    /// Takes the orders in these files, and tells of each that is refused. Only for the keeper.
    void receive(const QStringList &paths);

private:
    void refresh();
    void showDispatch();
    void showKeepersDesk(const Keeper &keeper);
    void showBeforeSending(const Keeper &keeper);
    void showAwaited(const Keeper &keeper);
    QWidget *rowFor(const Keeper &keeper, Addressee person);
    void addHeading(const QString &text);
    void addButtons(const QList<QPushButton *> &buttons);
    QPushButton *staffButton();
    QPushButton *otherSideButton();

    /// Says why, if they could not be sent as they stand.
    bool finishOrders();
    void saveOrders();
    void print(const Game &dispatch);
    void prove();
    void writeDispatches(const std::vector<Addressee> &people);
    /// The empty text, or why they were refused.
    QString receiveFrom(const QString &path, bool inPlaceOfFirst);
    void playMonth(bool cunningStandIn);
    /// For a deed after which the month goes on.
    void playOn(const std::function<void(Keeper &)> &deed, bool cunningStandIn = false);
    void askToGoOn();
    /// False unless the game has reached the disk.
    bool takeUp(const Keeper &keeper);
    /// Until the game moves on. The folder holds a file that is to be sent.
    void tell(const QString &text, const QString &folder = {});

    OrdersDraft &m_draft;
    GameDocument &m_document;
    const GameStore &m_store;
    QVBoxLayout *m_layout;
    QString m_told;
    QString m_folder;
    std::optional<GeneralsOrders> m_saved;
    Background m_proving;
};

} // namespace scoutmaster

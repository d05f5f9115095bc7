#pragma once

#include "core/opponent/generalsorders.h"
#include "ui/common/document/gamedocument.h"

namespace scoutmaster {

/// What a drag on the map will give a route to.
struct Pen {
    enum class Kind { Force, Party, Feint };

    Kind kind = Kind::Force;
    ForceId force;
    int position = -1;    ///< Among the army's parties or feints, or -1 for a new one.
    bool extends = false; ///< The route that there is.
    Party party{};        ///< A new one.
};

/// The orders that are being written, as the form and the map share them.
class OrdersDraft : public QObject
{
    Q_OBJECT
public:
    OrdersDraft(GameDocument &document, QObject *parent);

    GameDocument &document() const { return m_document; }
    const GeneralsOrders &orders() const { return m_orders; }
    /// Blank, if it has none.
    ForceOrders ordersOf(ForceId force) const;
    /// By post, as the month will find it.
    const Board &board() const { return m_board; }
    /// If not, there are only standing orders, for the other general's turn at this computer.
    bool isByPost() const { return m_document.game().post() != nullptr; }
    /// Whether whoever sits here may change any now.
    bool isOpen() const { return m_open; }
    bool mayOrder(const Force &force) const;
    /// Whether he is the first of his side, who speaks for its towns.
    bool isChief() const { return m_player == 0; }
    bool maySendScouts(const Force &army) const;
    /// Those that a new wing could have. None if the army cannot be divided.
    std::vector<RegimentId> regimentsForAWing(const Force &army) const;

    void change(const std::function<void(GeneralsOrders &)> &edit);
    /// His own forces get the staff's routes.
    void askTheStaff();

    /// None unless a route is waiting for its place.
    const std::optional<Pen> &pen() const { return m_pen; }
    void takeUp(std::optional<Pen> pen);
    /// The orders as they would be if the pen were put down there, if it can be.
    std::optional<GeneralsOrders> drawnTo(LocationId place) const;
    /// Takes back the last place of that route, or the party or feint that has only one.
    void rubOut(const Pen &pen);

signals:
    void changed();
    void penChanged();
    /// By a gesture on the map.
    void drawn();
    /// Whatever is being typed is wanted now.
    void finishing();

private:
    void followGame();

    GameDocument &m_document;
    Board m_board;
    GeneralsOrders m_orders;
    bool m_open = false;
    int m_player = 0;
    std::optional<Pen> m_pen;
};

} // namespace scoutmaster

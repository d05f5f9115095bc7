// All that the keeper of a game by post can do with it.
#pragma once

#include "core/post/sealing.h"

namespace scoutmaster {

/// Works on a copy of the game. Each deed goes into its book, and one that throws has changed nothing. One that is out
/// of turn is a std::invalid_argument.
class Keeper
{
public:
    /// The game must be by post, and no dispatch.
    Keeper(const Game &game, Sealer sealer);

    const Game &game() const { return m_game; }
    const PostBook &book() const { return *m_game.post(); }

    /// Gives the game its secret, unless it has one: a hash of something that nobody could guess. This comes first.
    void open(const std::string &secret);

    /// Whether play stands between two months.
    bool isBetweenMonths() const;
    bool battleWaits() const;
    bool hasSent() const { return book().sending() != nullptr; }
    /// His own seat, unless he is neutral.
    std::optional<Addressee> ownSeat() const;
    std::vector<Addressee> byPost() const;
    /// Nobody until the dispatches have gone, and never a person who has no force to order.
    std::vector<Addressee> awaited() const;

    /// Those who have an army, or may get one. Both sides know their names.
    std::vector<std::string> generalsOf(Side side) const;
    /// These people, with the side's generals dealt round them.
    std::vector<Correspondent> dealtAmong(Side side, const std::vector<std::string> &names) const;
    /// Only before the month's dispatches. Throws InputError for too many, or for a name that will not do.
    void deal(Side side, const std::vector<Correspondent> &people);
    /// The dispatch that its last holder had no longer serves. Throws InputError for a name that will not do.
    void giveSeat(Addressee seat, const std::string &name);

    /// Seals his own orders, and ends the time for corrections. It does nothing unless that is still to do.
    void send();
    /// After send(). At the end of the campaign it is the whole game.
    GameRecord dispatchFor(Addressee person) const;
    /// Throws RefusedOrders.
    void receive(const WrittenOrders &orders, bool inPlaceOfFirst = false);
    /// Whether, between two generals, nobody of this side has sent any.
    bool isSilent(Side side) const;
    /// To its end, or to a battle for the table. The staff act for whoever is still awaited or, if he chooses, a
    /// cunning general for a side that is silent.
    void playMonth(bool cunningStandIn = false);
    void leaveBattleToOfficers();

private:
    Board boardOf(Side side) const;
    std::string keyFor(Addressee person, int handovers) const;
    int handoversOf(Addressee seat) const;
    void checkAddress(const WrittenOrders &orders) const;
    void checkSense(const WrittenOrders &orders) const;
    GeneralsOrders ordersOfSide(Side side, bool cunningStandIn) const;
    /// The record with this deed in its book, and whatever else `change` does to that.
    GameRecord with(Deed deed, const std::function<void(PostBook &)> &change = {}) const;
    void takeUp(GameRecord record, const std::vector<Message> &toldToAll = {});

    Game m_game;
    Sealer m_sealer;
};

/// The tables with which the game began.
const std::shared_ptr<const Rules> &firstRulesOf(const GameRecord &record);

} // namespace scoutmaster

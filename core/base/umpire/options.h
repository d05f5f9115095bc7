// Making and reading each kind of Option by the types of the things that it names.
#pragma once

#include "core/base/umpire/prompt.h"

#include <cassert>

namespace scoutmaster {

enum class Action;
enum class BattleOutcome;
enum class Defence;
enum class Explorers;
enum class Formation;
enum class Living;
enum class Manoeuvre;
enum class Resolve;
enum class Sector;
enum class SiegeWork;

/// The options of one verb, whose `item` is a Thing and whose `detail` is a Detail.
template <class Thing, class Detail = int>
struct OptionKind {
    constexpr Option operator()(Thing thing, Detail detail = {}, Square square = {}) const
    {
        Option made{.verb = verb, .square = square, .detail = static_cast<int>(detail)};
        if constexpr (requires { thing.value; })
            made.item = thing.value;
        else
            made.item = static_cast<int>(thing);
        return made;
    }
    constexpr Option operator()(Thing thing, Square square, Facing facing = Facing::North) const
    {
        Option made = (*this)(thing, Detail{}, square);
        made.facing = facing;
        return made;
    }
    constexpr Thing of(const Option &option) const
    {
        assert(option.verb == verb);
        return static_cast<Thing>(option.item);
    }
    constexpr Detail detailOf(const Option &option) const { return static_cast<Detail>(option.detail); }

    Verb verb;
};

namespace option {

constexpr OptionKind<Manoeuvre> manoeuvre{Verb::Manoeuvre};
constexpr OptionKind<Resolve> resolve{Verb::Resolve};
constexpr OptionKind<CentreId> objective{Verb::Objective}; ///< Or none, with an army as its force.
constexpr OptionKind<CentreId> strengthen{Verb::Garrison};
constexpr OptionKind<Sector> sector{Verb::Sector};
constexpr OptionKind<BattleOutcome> outcome{Verb::Outcome};
constexpr OptionKind<BaseId> rally{Verb::Rally};
constexpr OptionKind<BaseId> joinCommander{Verb::JoinCommander};
constexpr OptionKind<Explorers, bool> explore{Verb::Explore}; ///< And whether they stood still.
constexpr OptionKind<int, Action> giveOrder{Verb::GiveOrder}; ///< To a brigade, with the square of its place.
constexpr OptionKind<int> stand{Verb::Stand};                 ///< The sign of the shift.
constexpr OptionKind<int> squadron{Verb::Squadron};           ///< A position in detachmentsOf().
constexpr OptionKind<int> musketeers{Verb::Musketeers};       ///< Likewise.
constexpr OptionKind<int> card{Verb::Card};
constexpr OptionKind<int> token{Verb::Token};                   ///< A position in the tub.
constexpr OptionKind<CentreId> centreSearch{Verb::Search};      ///< With the stack's place.
constexpr OptionKind<int, bool> enemyAction{Verb::EnemyAction}; ///< +1 if stronger or -1 if weaker, and whether shaken.
constexpr OptionKind<int, bool> ownAction{Verb::OwnAction};
constexpr OptionKind<int> regiment{Verb::Regiment}; ///< A position in the force.
constexpr OptionKind<int> item{Verb::Item};         ///< A position in Ground::items.
constexpr OptionKind<int> delegate{Verb::Delegate}; ///< A corps.
constexpr OptionKind<int> deploy{Verb::Deploy};     ///< A unit, and how far it is moved.
constexpr OptionKind<int> advance{Verb::Advance};   ///< A position in groupsOf(), how far, and the facing.
constexpr OptionKind<int> fire{Verb::Fire};         ///< A unit.
constexpr OptionKind<int> reload{Verb::Reload};     ///< A unit.
constexpr OptionKind<int, Formation> reform{
    Verb::Reform}; ///< A unit; its ranks as the square's y; while deploying, its facing.
/// A position in bodiesOf(), the unit that it is to attack or -1, and how far it is sent. See Prompt::offers().
constexpr OptionKind<int> goal{Verb::Goal};
constexpr OptionKind<int> joinCorps{Verb::JoinCorps};             ///< A unit, and the corps as its detail.
constexpr OptionKind<int> road{Verb::Road};                       ///< From the player's left.
constexpr OptionKind<int> leaveMen{Verb::LeaveMen};               ///< The garrison's strength from now on.
constexpr OptionKind<SiegeWork, bool> siegeWork{Verb::SiegeWork}; ///< And whether to carry on with it.
constexpr OptionKind<Defence, bool> defend{Verb::Defend};         ///< Likewise.
constexpr OptionKind<Living> live{Verb::Live};
constexpr OptionKind<int> edge{Verb::Edge}; ///< A row of the skirmish's outcomes, negative if the enemy won.
constexpr OptionKind<int> eventChoice{Verb::EventChoice};

/// Either kind of detachment has its position in the same list.
constexpr OptionKind<int> detachment(bool ofMusketeers)
{
    return ofMusketeers ? musketeers : squadron;
}
constexpr int detachmentOf(const Option &option)
{
    return detachment(option.verb == Verb::Musketeers).of(option);
}
constexpr OptionKind<int, bool> actionLike(const Option &option)
{
    return option.verb == Verb::OwnAction ? ownAction : enemyAction;
}
} // namespace option
} // namespace scoutmaster

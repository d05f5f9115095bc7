#include "core/session/overhearing.h"

#include "core/campaign/rulebook/saidlist.h"
#include "core/contact/ground.h"

namespace scoutmaster {

namespace {

// He hears of nothing that is not named here, so a new line is secret until somebody decides otherwise.

// clang-format off
/// Those that read the same from either side, once their values are turned.
constexpr Saying plainToBoth[]{
    said::weather, said::nobodySkirmishes, said::actionSucceeds, said::actionFails, said::worksAbandoned,
    said::rangeCloses, said::rangeClosedAlready, said::rangeHolds, said::rangeOpens, said::breaksOff, said::nowhereToGo,
    said::fallsBack, said::sallies, said::intercepts, said::interceptsTooLate, said::fallsOn, said::fallsOnUnawares,
    said::armySurrenders, said::controlCapped, said::meeting, said::battleResult, said::battleScaled, said::withdraws,
    said::comesUp, said::siegeBegins, said::siegeContinues, said::siegeStalls, said::siegeLifted, said::assaultCarried,
    said::assaultRepulsed, said::siegeOpens, said::battered, said::wallsShaken, said::breachMade, said::blockaded,
    said::victualsShort, said::starvedOut, said::summonsRefused, said::yields, said::yieldsOnTerms, said::asksForTerms,
    said::gatesOpened, said::sacked, said::sallySucceeds, said::sallyFails, said::leftUnheld, said::umpireLoyalty,
    said::eventSiege, said::shelters, said::horseDecide, said::fedBySea};
/// What one hears as the first, the other hears as the second.
constexpr std::pair<Saying, Saying> mirrored[]{
    {said::ownFirst, said::enemyFirst}, {said::controlWon, said::controlLost}, {said::declaresOwn, said::declaresEnemy},
    {said::centreTaken, said::centreLost}, {said::noSkirmish, said::skirmishUnopposed},
    {said::skirmishWon, said::skirmishLost}, {said::tableSkirmishWon, said::tableSkirmishLost},
    {said::ownBound, said::enemyBound}};
/// Of all that happens in contact and in battle, he misses only these.
constexpr Saying keptFromHim[]{said::ownPlan, said::enemyPlan, said::reportsGained, said::goalReached,
    said::mayCharge, said::nobodyStirs};
// clang-format on

bool isAmong(const Message &message, std::span<const Saying> sayings)
{
    return std::ranges::count(sayings, message.id, &Saying::id) > 0;
}

/// "own_losses" for "enemy_losses", and back.
std::string turnedName(const std::string &name)
{
    for (const Side side : bothSides)
        if (const std::string_view word = nameOf(side); name == word || name.starts_with(std::string(word) + '_'))
            return std::string(nameOf(opposite(side))) + name.substr(word.size());
    return name;
}

template <Named Enum>
void turnTerm(Value &value, Enum (*turn)(Enum))
{
    const std::string family = std::string(wordsFor<Enum>.family) + '.';
    if (const auto word = value.text.starts_with(family) ? named<Enum>(value.text.substr(family.size())) : std::nullopt)
        value.text = family + std::string(nameOf(turn(*word)));
}

/// People have other ids on his board, and a man may have a namesake on the other side.
OfficerId knownToHim(const Value &value, const Board &mine)
{
    const Board &his = *mine.rival;
    OfficerId known;
    for (const General &officer : his.officers)
        if (officer.name == value.text && (!known || sideOf(his, known) == sideOf(mine, value.officer)))
            known = officer.id;
    return known;
}

void turnValue(Value &value, const Board &mine)
{
    value.name = turnedName(value.name);
    if (value.name == "balance")
        value.number = -value.number;
    if (value.kind == ValueKind::Term) {
        turnTerm<Side>(value, opposite);
        turnTerm<BattleOutcome>(value, turned);
        turnTerm<Sector>(value, [](Sector sector) {
            return static_cast<Sector>(static_cast<int>(Sector::OwnRight) - static_cast<int>(sector));
        });
    }
    value.officer = value.officer ? knownToHim(value, mine) : OfficerId();
    value.person = {};
}

/// Those that tell him less, or in other words.
std::optional<Message> retold(const Message &message)
{
    if (const auto joined = message.as(said::armiesJoin))
        return Message(said::hisArmiesJoin, {.general = joined->general, .other = joined->other});
    if (const auto lost = message.as(said::armyDestroyed))
        return Message(said::hostDestroyed, {.general = lost->general});
    if (const auto slipped = message.as(said::slipsAway))
        return Message(said::fallsAway, {.general = slipped->general, .place = slipped->place});
    if (message.is(said::umpireMen))
        return Message(said::hisCorrection);
    return std::nullopt;
}

std::optional<Message> heardAs(Message message)
{
    for (const auto &[one, other] : mirrored) {
        if (message.id == one.id || message.id == other.id) {
            message.id = message.id == one.id ? other.id : one.id;
            return message;
        }
    }
    if (const auto met = message.as(said::contact))
        return Message(said::contact,
                       {.general = met->other, .other = met->general, .place = met->place, .range = *met->range});
    const bool ofTheField =
        (isAmong(message, said::ofContact) || isAmong(message, said::ofBattle)) && !isAmong(message, keptFromHim);
    return ofTheField || isAmong(message, plainToBoth) ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace

std::optional<Entry> asOverheard(const Entry &entry, const Board &mine)
{
    Entry heard{.month = entry.month, .message = {}, .rolls = {}, .seenBy = mine.rival->general()};
    if (std::optional<Message> message = retold(entry.message)) {
        heard.message = std::move(*message);
    } else if (message = heardAs(entry.message); message) {
        heard.message = std::move(*message);
        heard.rolls = entry.rolls;
    } else {
        return std::nullopt;
    }
    for (Value &value : heard.message.values)
        turnValue(value, mine);

    for (RecordedRoll &roll : heard.rolls) {
        roll.name = turnedName(roll.name);
        roll.roller = roll.roller == Roller::Own     ? Roller::Enemy
                      : roll.roller == Roller::Enemy ? Roller::Own
                                                     : roll.roller;
    }
    return heard;
}

} // namespace scoutmaster

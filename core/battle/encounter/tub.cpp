#include "core/battle/encounter/tub.h"

#include "core/battle/deployment.h"
#include "core/battle/encounter/reserves.h"
#include "core/battle/forming.h"
#include "core/battle/morale.h"
#include "core/battle/record.h"
#include "core/battle/routs.h"
#include "core/battle/saidlist.h"

namespace scoutmaster {
namespace {

/// A brigade whose brigadier has fallen counts as detached.
TokenKind tokenOf(const EncounterPlay &play, int brigade)
{
    const BrigadeKind kind = play.encounter.brigades[brigade].kind;
    return kind == BrigadeKind::Battery           ? TokenKind::Battery
           : play.battle.corps[brigade].commander ? TokenKind::Brigadier
                                                  : TokenKind::Detached;
}

void fillTub(const EncounterPlay &play)
{
    const Battle &battle = play.battle;
    std::vector<Token> &tub = play.encounter.tub;
    for (const Side side : bothSides) {
        if (play.encounter.general[side])
            tub.push_back({TokenKind::General, side});
        int brigades = 0;
        for (const int unit : unitsOf(battle, side)) {
            const TokenKind kind = tokenOf(play, battle.units[unit].corps);
            const Token token{kind, side, kind == TokenKind::Detached ? 0 : battle.units[unit].corps};
            if (std::ranges::any_of(tub, [&](const Token &other) {
                    return other.kind == kind && other.side == side && other.brigade == token.brigade;
                }))
                continue;
            tub.push_back(token);
            brigades += kind == TokenKind::Brigadier ? 1 : 0;
        }
        tub.insert(tub.end(), brigades / 2, {TokenKind::Command, side});
    }
    reservesOf(play.encounter).addTokens(play.encounter);
}

bool isInReach(const EncounterPlay &play, int unit, BaseId leader)
{
    return leader
           && isWithin(play.battle, unit, play.battle[leader].at,
                       play.rules().value(TableId::Command, "command_reach"));
}

} // namespace

void beginEncounterMove(const EncounterPlay &play)
{
    Battle &battle = play.battle;
    Encounter &encounter = play.encounter;
    keepMoment(battle);
    battle.bound = 2 * battle.move() + 1;
    for (Base &base : battle.bases) {
        base.rallied = false;
        base.ordered = false;
        battle.spendCharge(base);
        base.forfeitsShot = false;
        base.extraMove = encounter.readiness[base.unit].hasTrack ? play.value("track_bonus") : 0;
    }
    for (Readiness &ready : encounter.readiness)
        ready = {.loaded = ready.loaded, .acted = ready.halts};
    for (const Side side : bothSides) {
        moveCrowds(battle, play.umpire, side);
        dressRanks(battle, side);
    }
    // Leaders move free, and keep to the middle of their commands.
    for (int i = 0; i < countOf(battle.corps); ++i)
        if (battle.corps[i].commander && !battle[battle.corps[i].commander].routed)

            battle.corps[i].commander = middleOfCorps(battle, i, [](const Base &) { return true; });
    encounter.byTokens = encounter.shotFired;
    encounter.officersHaveTheMove = false;
    encounter.goalsHaveTheMove = false;
    encounter.generalRode = false;
    encounter.drawn.reset();
    encounter.tub.clear();
    for (Unit &unit : battle.units)
        unit.actions = 0;
    if (encounter.byTokens) {
        fillTub(play);
        play.umpire.say(said::tubFilled, {.move = battle.move(), .count = countOf(encounter.tub)});
    } else {
        encounter.turn = play.umpire.rollOff("own_initiative", "enemy_initiative");
        play.umpire.say(encounter.turn == Side::Own ? said::moveOwnFirst : said::moveEnemyFirst,
                        {.move = battle.move()});
    }
}

bool mayDraw(const EncounterPlay &play)
{
    const Encounter &encounter = play.encounter;
    return !encounter.tub.empty() && (!encounter.drawn || countOf(encounter.tub) > play.value("tokens_left"));
}

Token drawToken(const EncounterPlay &play)
{
    std::vector<Token> &tub = play.encounter.tub;
    std::vector<int> positions(tub.size());
    std::iota(positions.begin(), positions.end(), 0);
    const auto drawn = tub.begin() + play.umpire.draw(Verb::Token, positions);
    const Token token = *drawn;
    tub.erase(drawn);
    play.encounter.drawn = token;
    play.umpire.say(said::token, {.token = token.kind, .name = tokenName(play.battle, token)});
    return token;
}

std::string_view tokenName(const Battle &battle, const Token &token)
{
    return token.kind == TokenKind::Brigadier || token.kind == TokenKind::Battery ? battle.corps[token.brigade].name
                                                                                  : battle.generals[token.side].name;
}

std::vector<int> unitsWaiting(const EncounterPlay &play, Side side)
{
    std::vector<int> units = unitsOf(play.battle, side);
    std::erase_if(units, [&](int unit) { return play.encounter.readiness[unit].acted; });
    return units;
}

std::vector<int> unitsReached(const EncounterPlay &play, const Token &token)
{
    std::vector<int> units = unitsWaiting(play, token.side);
    std::erase_if(units, [&](int unit) {
        const int brigade = play.battle.units[unit].corps;
        switch (token.kind) {
        case TokenKind::General: return !isInReach(play, unit, play.encounter.general[token.side]);
        case TokenKind::Brigadier:
            return brigade != token.brigade || !isInReach(play, unit, play.battle.corps[brigade].commander);
        case TokenKind::Battery: return brigade != token.brigade;
        case TokenKind::Detached: return tokenOf(play, brigade) != TokenKind::Detached;
        default: return token.kind != TokenKind::Command;
        }
    });
    return units;
}

std::vector<int> stragglersOf(const EncounterPlay &play, const Token &token)
{
    std::vector<int> units = unitsWaiting(play, token.side);
    const BaseId brigadier = token.kind == TokenKind::Brigadier ? play.battle.corps[token.brigade].commander : BaseId();
    std::erase_if(units, [&](int unit) {
        return !brigadier || play.battle.units[unit].corps != token.brigade || isInReach(play, unit, brigadier);
    });
    return units;
}

void joinBrigades(const EncounterPlay &play)
{
    constexpr int alongside = 3;
    Battle &battle = play.battle;
    for (const Side side : bothSides) {
        for (const int unit : unitsOf(battle, side)) {
            if (tokenOf(play, battle.units[unit].corps) != TokenKind::Detached)
                continue;
            const auto reached = std::ranges::find_if(battle.bases, [&](const Base &base) {
                return base.side == side && !base.routed && tokenOf(play, battle.corpsOf(base)) == TokenKind::Brigadier
                       && isWithin(battle, unit, base.at, alongside);
            });
            if (reached == battle.bases.end())
                continue;
            battle.units[unit].corps = battle.corpsOf(*reached);
            play.umpire.say(said::joinsBrigade, {.regiment = regimentLabel(battle, *leadOf(battle, unit)),
                                                 .name = battle.corps[battle.units[unit].corps].name});
        }
    }
}

} // namespace scoutmaster

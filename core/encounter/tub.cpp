#include "core/encounter/tub.h"

#include "core/battle/deployment.h"
#include "core/battle/routs.h"

namespace scoutmaster {
namespace {

/// A brigade whose brigadier has fallen counts as detached.
TokenKind tokenOf(const Engaged &engaged, int brigade)
{
    const BrigadeKind kind = engaged.encounter.brigades[brigade].kind;
    return kind == BrigadeKind::Battery              ? TokenKind::Battery
           : engaged.battle.corps[brigade].commander ? TokenKind::Brigadier
                                                     : TokenKind::Detached;
}

void fillTub(const Engaged &engaged)
{
    const Battle &battle = engaged.battle;
    std::vector<Token> &tub = engaged.encounter.tub;
    for (const Side side : bothSides) {
        if (engaged.encounter.general[side])
            tub.push_back({TokenKind::General, side});
        int brigades = 0;
        for (const int unit : unitsOf(battle, side)) {
            const TokenKind kind = tokenOf(engaged, battle.units[unit].corps);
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
    if (engaged.encounter.inValley() && engaged.encounter.generalHasCome.enemy)
        tub.push_back({TokenKind::Reinforcement, Side::Enemy});
}

bool isInReach(const Engaged &engaged, int unit, BaseId leader)
{
    return leader
           && isWithin(engaged.battle, unit, engaged.battle[leader].at,
                       engaged.rules().value(TableId::Command, "command_reach"));
}

} // namespace

void beginEncounterMove(const Engaged &engaged)
{
    Battle &battle = engaged.battle;
    Encounter &encounter = engaged.encounter;
    battle.bound = 2 * battle.move() + 1;
    battle.forgetOldEvents();
    for (Base &base : battle.bases) {
        base.rallied = false;
        base.charging = false;
        base.extraMove = encounter.drills[base.unit].hasTrack ? engaged.value("track_bonus") : 0;
    }
    for (Drill &drill : encounter.drills)
        drill = {.loaded = drill.loaded, .acted = drill.halts};
    // Leaders move free, and keep to the middle of their commands.
    for (int i = 0; i < countOf(battle.corps); ++i)
        if (battle.corps[i].commander)
            battle.corps[i].commander = middleOfCorps(battle, i, [](const Base &) { return true; });
    encounter.byTokens = encounter.shotFired;
    encounter.officersHaveTheMove = false;
    encounter.generalRode = false;
    encounter.drawn.reset();
    encounter.tub.clear();
    takeStock(engaged);
    if (encounter.byTokens) {
        fillTub(engaged);
        engaged.umpire.say("tub_filled", {{"move", battle.move()}, {"count", countOf(encounter.tub)}});
    } else {
        encounter.turn = engaged.umpire.rollOff("own_initiative", "enemy_initiative");
        engaged.umpire.say(encounter.turn == Side::Own ? "move_own_first" : "move_enemy_first",
                           {{"move", battle.move()}});
    }
}

bool mayDraw(const Engaged &engaged)
{
    const Encounter &encounter = engaged.encounter;
    return !encounter.tub.empty() && (!encounter.drawn || countOf(encounter.tub) > engaged.value("tokens_left"));
}

Token drawToken(const Engaged &engaged)
{
    std::vector<Token> &tub = engaged.encounter.tub;
    std::vector<int> positions(tub.size());
    std::iota(positions.begin(), positions.end(), 0);
    const auto drawn = tub.begin() + engaged.umpire.draw(Verb::Token, positions);
    const Token token = *drawn;
    tub.erase(drawn);
    engaged.encounter.drawn = token;
    engaged.umpire.say("token", {{"token", token.kind}, {"name", tokenName(engaged.battle, token)}});
    return token;
}

std::string_view tokenName(const Battle &battle, const Token &token)
{
    return token.kind == TokenKind::Brigadier || token.kind == TokenKind::Battery ? battle.corps[token.brigade].name
                                                                                  : battle.generals[token.side].name;
}

std::vector<int> unitsWaiting(const Engaged &engaged, Side side)
{
    std::vector<int> units = unitsOf(engaged.battle, side);
    std::erase_if(units, [&](int unit) { return engaged.encounter.drills[unit].acted; });
    return units;
}

std::vector<int> unitsReached(const Engaged &engaged, const Token &token)
{
    std::vector<int> units = unitsWaiting(engaged, token.side);
    std::erase_if(units, [&](int unit) {
        const int brigade = engaged.battle.units[unit].corps;
        switch (token.kind) {
        case TokenKind::General: return !isInReach(engaged, unit, engaged.encounter.general[token.side]);
        case TokenKind::Brigadier:
            return brigade != token.brigade || !isInReach(engaged, unit, engaged.battle.corps[brigade].commander);
        case TokenKind::Battery: return brigade != token.brigade;
        case TokenKind::Detached: return tokenOf(engaged, brigade) != TokenKind::Detached;
        default: return token.kind != TokenKind::Command;
        }
    });
    return units;
}

std::vector<int> stragglersOf(const Engaged &engaged, const Token &token)
{
    std::vector<int> units = unitsWaiting(engaged, token.side);
    const BaseId brigadier =
        token.kind == TokenKind::Brigadier ? engaged.battle.corps[token.brigade].commander : BaseId();
    std::erase_if(units, [&](int unit) {
        return !brigadier || engaged.battle.units[unit].corps != token.brigade || isInReach(engaged, unit, brigadier);
    });
    return units;
}

void joinBrigades(const Engaged &engaged)
{
    constexpr int alongside = 3;
    Battle &battle = engaged.battle;
    for (const Side side : bothSides) {
        for (const int unit : unitsOf(battle, side)) {
            if (tokenOf(engaged, battle.units[unit].corps) != TokenKind::Detached)
                continue;
            const auto reached = std::ranges::find_if(battle.bases, [&](const Base &base) {
                return base.side == side && !base.routed
                       && tokenOf(engaged, battle.corpsOf(base)) == TokenKind::Brigadier
                       && isWithin(battle, unit, base.at, alongside);
            });
            if (reached == battle.bases.end())
                continue;
            battle.units[unit].corps = battle.corpsOf(*reached);
            engaged.umpire.say("joins_brigade", {regimentArgument(battle, *leadOf(battle, unit)),
                                                 {"name", battle.corps[battle.units[unit].corps].name}});
        }
    }
}

} // namespace scoutmaster

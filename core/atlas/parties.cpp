#include "core/atlas/parties.h"

#include <algorithm>
#include <map>

namespace scoutmaster {
namespace {

/// A town that no party lists goes with the nearest that is listed, within this.
constexpr double swayKm = 60;
constexpr int fewestOfAParty = 3;
constexpr int undecidedTowns = 2;

/// How far a centre is from each party's nearest town.
using Nearness = std::map<std::string_view, double>;

std::vector<Nearness> nearnessOfCentres(const Atlas &atlas, const Theatre &theatre)
{
    const MapFrame &frame = theatre.choice.where.frame;
    std::vector<Nearness> centres(theatre.centres.size());
    for (const AtlasPlace &party : atlas.places) {
        if (party.kind != PlaceKind::Party || !party.standsIn(theatre.choice.year)
            || kmBetween(party.spot(), frame.middle) > party.acrossKm / 2.0 + frame.acrossKm)
            continue;
        for (const AtlasPlace &town : atlas.places) {
            if (town.kind != PlaceKind::Town || std::ranges::count(party.also, town.name) == 0
                || kmBetween(party.spot(), town.spot()) > party.acrossKm / 2.0)
                continue;
            for (std::size_t i = 0; i < centres.size(); ++i) {
                const double km = kmBetween(town.spot(), theatre.centres[i].town->spot());
                double &least = centres[i].try_emplace(party.name, km).first->second;
                least = std::min(least, km);
            }
        }
    }
    return centres;
}

/// Empty if none is near.
std::string_view partyOf(const Nearness &centre)
{
    const auto nearest = std::ranges::min_element(centre, {}, [](const auto &party) { return party.second; });
    return nearest != centre.end() && nearest->second <= swayKm ? nearest->first : std::string_view();
}

} // namespace

WarOfHistory warOfHistory(const Atlas &atlas, const Theatre &theatre)
{
    const std::vector<Nearness> centres = nearnessOfCentres(atlas, theatre);
    const std::string_view own = partyOf(centres.front());
    const auto centresOf = [&](std::string_view party) { return std::ranges::count(centres, party, partyOf); };
    const std::string_view enemy = partyOf(std::ranges::max(centres, {}, [&](const Nearness &centre) {
        return partyOf(centre) == own || partyOf(centre).empty() ? 0 : centresOf(partyOf(centre));
    }));
    if (own.empty() || enemy == own)
        return {};

    std::vector<Owner> holders;
    std::vector<std::pair<double, std::size_t>> unlisted;
    for (const Nearness &centre : centres) {
        const std::string_view party = partyOf(centre);
        const auto [nearer, further] = std::minmax(centre.at(own), centre.at(enemy));
        if (nearer > 0 && !holders.empty() && theatre.centres[holders.size()].kind == CentreKind::Town)
            unlisted.emplace_back(further / nearer, holders.size());
        holders.push_back(party == own ? Owner::Player : party == enemy ? Owner::Enemy : Owner::Neutral);
    }
    const auto count = [&](Owner owner) { return static_cast<int>(std::ranges::count(holders, owner)); };
    // Those that lie most nearly between the two have yet to declare.
    std::ranges::sort(unlisted);
    for (const auto &[lean, centre] : unlisted)
        if (count(Owner::Neutral) < undecidedTowns && count(holders[centre]) > fewestOfAParty)
            holders[centre] = Owner::Neutral;
    const bool isShared = std::min(count(Owner::Player), count(Owner::Enemy)) >= fewestOfAParty
                          && 3 * count(Owner::Neutral) <= countOf(holders);
    return isShared ? WarOfHistory{holders, {std::string(own), std::string(enemy)}} : WarOfHistory();
}

std::optional<PerSide<std::string>> partiesOf(const WarOfHistory &war, const std::vector<Owner> &holders)
{
    int same = 0;
    int changed = 0;
    for (std::size_t i = 0; i < war.holders.size(); ++i)
        if (war.holders[i] != Owner::Neutral && holders[i] != Owner::Neutral)
            ++(war.holders[i] == holders[i] ? same : changed);
    if (same > 2 * changed)
        return war.parties;
    return changed > 2 * same ? std::optional(war.parties.swapped()) : std::nullopt;
}

} // namespace scoutmaster

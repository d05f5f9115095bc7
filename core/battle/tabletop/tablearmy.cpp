#include "core/battle/tabletop/tablearmy.h"

#include "core/base/arithmetic.h"
#include "core/base/limits.h"

#include <algorithm>
#include <numeric>

namespace scoutmaster {

namespace {

class Marshal
{
public:
    Marshal(const Rules &rules, const TableProfile &profile, int menToPiece)
        : m_rules(rules),
          m_profile(profile),
          m_men(menToPiece)
    {
    }

    TableArmies armiesOf(const PerSide<Regiments> &regiments) const
    {
        TableArmies armies;
        armies.men = m_men;
        std::array<int, 3> used{};
        for (const Side side : bothSides) {
            std::vector<TableUnit> &units = armies.units[side];
            for (const TroopType type : allOf<TroopType>())
                std::ranges::move(unitsOf(regiments[side], type), std::back_inserter(units));
            std::ranges::stable_sort(units, {}, [](const TableUnit &unit) { return unit.parts.front().regiment; });
            for (int i = 0; i < countOf(units); ++i) {
                TableUnit &unit = units[i];
                unit.label = (side == Side::Own ? "A" : "B") + std::to_string(i + 1);
                const TroopClass arm = classOf(m_rules, unit.troops.type);
                // A rider takes the room of two men, and a gun with its crew that of twelve.
                const bool inFigures = m_profile.counted == Counted::Figures;
                unit.models = arm == TroopClass::Train;
                unit.pieces = std::max(1, m_profile.sizes[unit.size].number
                                              / (unit.models                               ? (inFigures ? 12 : 3)
                                                 : arm == TroopClass::Mounted && inFigures ? 2
                                                                                           : 1));
                const int shown = static_cast<int>(
                    std::min<std::int64_t>(menOf(unit.troops.type, m_profile.sizes[unit.size]), limits::men));
                armies.shown[side] += shown;
                armies.mounted[side] += arm == TroopClass::Mounted ? shown : 0;
                ++used[static_cast<std::size_t>(arm)];
            }
            armies.fits = armies.fits && (m_profile.mostUnits == 0 || countOf(units) <= m_profile.mostUnits);
        }
        for (std::size_t arm = 0; arm < used.size(); ++arm)
            armies.fits = armies.fits && (m_profile.owned[arm] == 0 || used[arm] <= m_profile.owned[arm]);
        return armies;
    }

private:
    std::int64_t menOf(TroopType type, const Gradation &size) const
    {
        // A battery is a unit, with far fewer men than any other.
        const int divisor = classOf(m_rules, type) == TroopClass::Train ? 3 : 1;
        return std::max<std::int64_t>(1, std::int64_t{m_men} * size.number * menInBase(m_rules, type)
                                             / menInBase(m_rules, TroopType::Foot) / divisor);
    }

    std::vector<TableUnit> unitsOf(const Regiments &regiments, TroopType type) const
    {
        std::vector<TableUnit> units;
        for (int i = 0; i < countOf(regiments); ++i)
            if (regiments[i].troops.type == type && regiments[i].men > 0)
                units.push_back({{}, regiments[i].name, regiments[i].troops, 0, {{i, regiments[i].men}}});
        if (units.empty())
            return units;
        std::vector<int> men(units.size());
        std::ranges::transform(units, men.begin(), &TableUnit::men);
        const int all = std::accumulate(men.begin(), men.end(), 0);
        const auto unitsAt = [&](const Gradation &size) {
            return std::clamp(rounded(all, menOf(type, size)), 1, unitCounts.most);
        };
        // Regiments stay as they are, if units come in such sizes.
        const auto [least, most] = std::ranges::minmax(m_profile.sizes, {}, &Gradation::number);
        const int wanted = std::clamp(countOf(units), unitsAt(most), unitsAt(least));
        while (countOf(units) > wanted)
            joinTheSmallest(units);
        units = divided(units, wanted);
        for (TableUnit &unit : units)
            unit.size = static_cast<int>(std::ranges::min_element(m_profile.sizes, {},
                                                                  [&](const Gradation &size) {
                                                                      return std::abs(menOf(type, size) - unit.men());
                                                                  })
                                         - m_profile.sizes.begin());
        return units;
    }

    /// The larger gives its name and its quality.
    static void joinTheSmallest(std::vector<TableUnit> &units)
    {
        std::ranges::stable_sort(units, std::greater{}, &TableUnit::men);
        std::ranges::copy(units.back().parts, std::back_inserter(units[units.size() - 2].parts));
        units.pop_back();
    }

    static std::vector<TableUnit> divided(const std::vector<TableUnit> &units, int wanted)
    {
        std::vector<int> counts(units.size(), 1);
        for (int more = wanted - countOf(units); more > 0; --more) {
            std::size_t largest = 0;
            for (std::size_t i = 1; i < units.size(); ++i)
                largest = units[i].men() / counts[i] > units[largest].men() / counts[largest] ? i : largest;
            counts[largest] += counts[largest] < units[largest].men() ? 1 : 0;
        }
        std::vector<TableUnit> all;
        for (std::size_t i = 0; i < units.size(); ++i) {
            for (const int men : shareOut(units[i].men(), std::vector(counts[i], 1)))
                if (all.push_back(units[i]); counts[i] > 1)
                    all.back().parts.front().men = men;
        }
        return all;
    }

    const Rules &m_rules;
    const TableProfile &m_profile;
    int m_men;
};

/// How far the odds on the table are from the true ones, in thousandths.
int distortionOf(const TableArmies &armies, const PerSide<Regiments> &regiments)
{
    const auto share = [](int own, int enemy) { return rounded(std::int64_t{1000} * own, std::max(1, own + enemy)); };
    return std::abs(share(armies.shown.own, armies.shown.enemy) - share(menIn(regiments.own), menIn(regiments.enemy)));
}

} // namespace

int TableUnit::men() const
{
    return std::accumulate(parts.begin(), parts.end(), 0, [](int sum, const Part &part) { return sum + part.men; });
}

TableArmies tableArmies(const Rules &rules, const TableProfile &profile, const PerSide<Regiments> &regiments)
{
    constexpr int scalesTried = 6;
    const auto next = [](int men) { return men + std::max(1, men / 20); };
    TableArmies best = Marshal(rules, profile, profile.men).armiesOf(regiments);
    if (best.fits)
        return best;
    const int largest = std::max(menIn(regiments.own), menIn(regiments.enemy));
    while (!best.fits && best.men < largest)
        best = Marshal(rules, profile, next(best.men)).armiesOf(regiments);
    for (int tried = 0, men = next(best.men); tried < scalesTried; ++tried, men = next(men))
        if (TableArmies other = Marshal(rules, profile, men).armiesOf(regiments);
            other.fits && distortionOf(other, regiments) < distortionOf(best, regiments))
            best = std::move(other);
    return best;
}

int worstMark(const TableProfile &profile, const TableUnit &unit)
{
    return profile.states.empty() ? unit.pieces : countOf(profile.states) - 1;
}

std::vector<int> lossesByMarks(const TableProfile &profile, const std::vector<TableUnit> &units,
                               const std::vector<int> &marks, int regiments)
{
    std::vector<int> losses(regiments);
    for (std::size_t i = 0; i < units.size(); ++i)
        for (const TableUnit::Part &part : units[i].parts)
            losses[part.regiment] += profile.states.empty()
                                         ? rounded(std::int64_t{part.men} * marks[i], worstMark(profile, units[i]))
                                         : percentOf(part.men, profile.states[marks[i]].number);
    return losses;
}

} // namespace scoutmaster

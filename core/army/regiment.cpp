#include "core/army/regiment.h"

#include "core/base/arithmetic.h"

#include <algorithm>

namespace scoutmaster {
namespace {

template <class Bodies>
int sumOfMen(const Bodies &bodies)
{
    return std::accumulate(bodies.begin(), bodies.end(), 0, [](int sum, const auto &body) { return sum + body.men; });
}

int musketeersIn(const Rules &rules, const Regiment &regiment)
{
    if (regiment.troops.type == TroopType::Foot)
        return regiment.men - pikesAmong(regiment, regiment.men);
    return has(rules, regiment.troops.type, TroopTrait::Musketeers) ? regiment.men : 0;
}

} // namespace

int pikesAmong(const Regiment &regiment, int all)
{
    return regiment.pikes ? percentOf(all, *regiment.pikes) : rounded(all, 3);
}

int menIn(const Regiments &regiments)
{
    return sumOfMen(regiments);
}

int menIn(const std::vector<Detachment> &detachments)
{
    return sumOfMen(detachments);
}

int menLost(const Regiments &regiments)
{
    return std::accumulate(regiments.begin(), regiments.end(), 0,
                           [](int sum, const Regiment &regiment) { return sum + regiment.lost; });
}

std::vector<int> strengthsOf(const Regiments &regiments)
{
    std::vector<int> strengths(regiments.size());
    std::ranges::transform(regiments, strengths.begin(), &Regiment::men);
    return strengths;
}

const Regiment *findRegiment(const Regiments &regiments, RegimentId id)
{
    const auto found = std::ranges::find(regiments, id, &Regiment::id);
    return found == regiments.end() ? nullptr : &*found;
}

Regiment *findRegiment(Regiments &regiments, RegimentId id)
{
    return const_cast<Regiment *>(findRegiment(static_cast<const Regiments &>(regiments), id));
}

std::vector<Detachment> detachmentsOf(const Rules &rules, const Regiments &regiments)
{
    std::vector<Detachment> detachments;
    const auto divide = [&](const Regiment &regiment, int men, bool musketeers) {
        for (; men > 0; men -= menInSquadron)
            detachments.push_back({regiment.id, std::min(men, menInSquadron), musketeers});
    };
    for (const Regiment &regiment : regiments)
        if (rides(rules, regiment.troops.type))
            divide(regiment, regiment.men, false);
    for (const Regiment &regiment : regiments)
        divide(regiment, musketeersIn(rules, regiment), true);
    return detachments;
}

void merge(Regiments &into, const Regiments &parts)
{
    for (const Regiment &part : parts) {
        Regiment *whole = findRegiment(into, part.id);
        if (!whole) {
            into.push_back(part);
            continue;
        }
        whole->men += part.men;
        whole->establishment += part.establishment;
        whole->lost += part.lost;
        whole->hurt += part.hurt;
        whole->ridden += part.ridden;
        whole->service.seasoning += part.service.seasoning;
        whole->service.recruits += part.service.recruits;
        whole->service.coloursTaken += part.service.coloursTaken;
        whole->service.coloursLost += part.service.coloursLost;
        for (const int honour : part.honours)
            if (std::ranges::find(whole->honours, honour) == whole->honours.end())
                whole->honours.push_back(honour);
    }
    std::ranges::sort(into, {}, &Regiment::id);
}

Regiment takePart(Regiment &regiment, int men)
{
    regiment.men -= men;
    regiment.establishment -= men;
    Regiment part = regiment;
    part.men = part.establishment = men;
    part.lost = part.ridden = part.hurt = 0;
    part.service = {};
    return part;
}

Regiments sizedTo(Regiments regiments, int men)
{
    // Whole figures read better on a briefing; the odd men go to the largest regiment.
    const std::vector<int> figures = shareOut(men / menInFigure, strengthsOf(regiments));
    const auto largest = std::ranges::max_element(regiments, {}, &Regiment::men);
    for (std::size_t i = 0; i < regiments.size(); ++i)
        regiments[i].men = figures[i] * menInFigure;
    if (largest != regiments.end())
        largest->men += men - menIn(regiments);
    std::erase_if(regiments, [](const Regiment &regiment) { return regiment.men == 0; });
    return regiments;
}

Formation formationOf(const Rules &rules, const Regiment &regiment)
{
    const std::vector<Formation> choices = formationsFor(rules, regiment.troops.type);
    return std::ranges::count(choices, regiment.formation) > 0 ? *regiment.formation : choices.front();
}

} // namespace scoutmaster

#include "core/country/names.h"

#include "core/base/text.h"

#include <algorithm>

namespace scoutmaster {

Namer::Namer(Generator dice, const Period &period)
    : m_dice(dice),
      m_period(period),
      m_tongue(&period.tongues[m_dice.roll(countOf(period.tongues)) - 1])
{
}

std::string Namer::town()
{
    const std::string stem = fresh(m_tongue->stems);
    std::string ending = any(m_tongue->endings);
    for (int tries = 0; tries < 20 && keyword(stem).ends_with(ending); ++tries)
        ending = any(m_tongue->endings);
    return stem + ending;
}

std::string Namer::general()
{
    return fresh(m_tongue->generals);
}

std::string Namer::river()
{
    return fresh(m_tongue->rivers);
}

std::string Namer::region(Terrain terrain)
{
    switch (terrain) {
    case Terrain::Forest: return titled({"{name} Forest", "{name} Wood", "{name} Chase"});
    case Terrain::Marsh: return titled({"{name} Moss", "{name} Fen"});
    case Terrain::Water: return titled({"{name} Mere", "Lake {name}"});
    default: return titled({"{name} Heights", "{name} Hills", "{name} Fells"});
    }
}

std::string Namer::sea()
{
    return titled({"The Gulf of {name}", "{name} Bay", "{name} Sound"});
}

std::string Namer::realm()
{
    return any(m_period.realms);
}

std::string Namer::colour()
{
    return fresh({"Blue", "Yellow", "Green", "White", "Red", "Black", "Grey", "Tawny"});
}

std::string Namer::invader()
{
    return any(m_period.invaders);
}

std::string Namer::fresh(std::vector<std::string> words)
{
    const auto isUsed = [this](const std::string &word) { return std::ranges::count(m_used, word) > 0; };
    if (!std::ranges::all_of(words, isUsed))
        std::erase_if(words, isUsed);
    return m_used.emplace_back(any(words));
}

std::string Namer::any(const std::vector<std::string> &words)
{
    return words[m_dice.roll(countOf(words)) - 1];
}

std::string Namer::titled(const std::vector<std::string> &patterns)
{
    return fillGaps(any(patterns), [this](std::string_view) { return town(); });
}

} // namespace scoutmaster

#include "core/country/names.h"

#include "core/base/text.h"

#include <algorithm>

namespace scoutmaster {

std::string worded(const Translator &translator, const Message &english)
{
    return translator ? translator(english) : fillGaps(english.id, [&](std::string_view gap) {
        return english.find(gap) ? english.find(gap)->text : std::string();
    });
}

Namer::Namer(Generator dice, const Period &period, Translator translator)
    : m_dice(dice),
      m_period(period),
      m_translator(std::move(translator)),
      m_tongue(&period.tongues[m_dice.roll(countOf(period.tongues)) - 1])
{
}

std::string Namer::worded(std::string_view english, Arguments values) const
{
    return worded(Message(english, values));
}

std::string Namer::worded(const Message &english) const
{
    return scoutmaster::worded(m_translator, english);
}

std::vector<std::string> Namer::generalsLeft() const
{
    std::vector<std::string> left = m_families;
    for (const std::string &name : m_used)
        std::erase(left, name);
    return left;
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
    return fresh(m_families.empty() ? m_tongue->generals : m_families);
}

std::string Namer::river()
{
    return fresh(m_tongue->rivers);
}

std::string Namer::region(Terrain terrain)
{
    switch (terrain) {
    case Terrain::Forest: return titled({Phrase("{name} Forest"), Phrase("{name} Wood"), Phrase("{name} Chase")});
    case Terrain::Marsh: return titled({Phrase("{name} Moss"), Phrase("{name} Fen")});
    case Terrain::Water: return titled({Phrase("{name} Mere"), Phrase("Lake {name}")});
    default: return titled({Phrase("{name} Heights"), Phrase("{name} Hills"), Phrase("{name} Fells")});
    }
}

std::string Namer::sea()
{
    return titled({Phrase("The Gulf of {name}"), Phrase("{name} Bay"), Phrase("{name} Sound")});
}

std::string Namer::realm(const std::string &capital)
{
    return worded("The " + any(m_period.realms) + " of {town}", {{"town", capital}});
}

std::string Namer::colour()
{
    std::vector<std::string> colours;
    for (const Phrase colour : {Phrase("Blue"), Phrase("Yellow"), Phrase("Green"), Phrase("White"), Phrase("Red"),
                                Phrase("Black"), Phrase("Grey"), Phrase("Tawny")})
        colours.emplace_back(colour.text);
    return worded(fresh(colours));
}

std::string Namer::invader()
{
    return worded(any(m_period.invaders));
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

std::string Namer::titled(const std::vector<Phrase> &patterns)
{
    const Phrase pattern = patterns[m_dice.roll(countOf(patterns)) - 1];
    return worded(pattern.text, {{"name", town()}});
}

} // namespace scoutmaster

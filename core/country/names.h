#pragma once

#include "core/army/period.h"
#include "core/base/dice/generator.h"
#include "core/base/inputerror.h"
#include "core/country/country.h"
#include "core/map/map.h"

namespace scoutmaster {

/// Without a translator, it is English.
std::string worded(const Translator &translator, const Message &english);

/// Invents the names of one country, all in one tongue and none twice.
class Namer
{
public:
    Namer(Generator dice, const Period &period, Translator translator);

    /// In the player's language, with its gaps filled.
    std::string worded(std::string_view english, Arguments values = {}) const;
    std::string worded(const Message &english) const;

    /// In place of the tongue's, unless there are none.
    void takeGeneralsFrom(const std::vector<std::string> &families) { m_families = families; }
    /// Those of the families that no general has.
    std::vector<std::string> generalsLeft() const;

    std::string town();
    std::string general();
    std::string river();
    /// For a stretch of this terrain. Water is a lake.
    std::string region(Terrain terrain);
    std::string sea();
    /// The title of a country with this capital.
    std::string realm(const std::string &capital);
    std::string colour();
    /// Those who make war on the country.
    std::string invader();

private:
    /// One that has not been drawn before, while there is any.
    std::string fresh(std::vector<std::string> words);
    std::string any(const std::vector<std::string> &words);
    /// One of the patterns, with a new name in its gap.
    std::string titled(const std::vector<Phrase> &patterns);

    Generator m_dice;
    const Period &m_period;
    Translator m_translator;
    const Tongue *m_tongue;
    std::vector<std::string> m_families;
    std::vector<std::string> m_used;
};

} // namespace scoutmaster

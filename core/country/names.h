#pragma once

#include "core/dice/generator.h"
#include "core/map/map.h"

namespace scoutmaster {

/// Invents the names of one country, all in one tongue and none twice.
class Namer
{
public:
    explicit Namer(Generator dice);

    std::string town();
    std::string general();
    std::string river();
    /// For a stretch of this terrain. Water is a lake.
    std::string region(Terrain terrain);
    std::string sea();
    std::string realm();
    std::string colour();
    /// Those who make war on the country.
    std::string invader();

private:
    /// One of a list with commas between, which has not been drawn before.
    std::string fresh(std::string_view list);
    std::string any(std::string_view list);
    /// One of the patterns, with a new name in its gap.
    std::string titled(std::string_view patterns);

    Generator m_dice;
    const struct Tongue *m_tongue;
    std::vector<std::string_view> m_used;
};

} // namespace scoutmaster

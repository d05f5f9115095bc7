#pragma once

#include "core/country/country.h"

namespace scoutmaster {

/// A Translator.
std::string inHisLanguage(const Message &english);
/// With its title, story, regiments and lettering in the player's language. They are then its own, like a typed name.
std::shared_ptr<const Scenario> countryInHisLanguage(const CountryChoice &choice, std::string_view periodFile = {});

} // namespace scoutmaster

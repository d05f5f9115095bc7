#pragma once

#include <gmock/gmock.h>
#include <regex>

namespace scoutmaster {

/// GoogleTest's own expressions have no brackets on Windows.
MATCHER_P(HasPattern, pattern, "")
{
    return std::regex_search(arg, std::regex(pattern));
}

} // namespace scoutmaster

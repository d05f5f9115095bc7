#pragma once

#include "core/base/types.h"

#include <memory>
#include <string>
#include <vector>

namespace scoutmaster {

constexpr int mostPhotographs = 60;

/// In place of a paragraph that the program composed, or under a key that it has none for.
struct Rewrite {
    int month = 0;
    std::string key;
    std::string text;
};

struct Photograph {
    int month = 0;
    int battle = -1; ///< On whose page it stands, if not on the month's.
    std::string caption;
    std::string jpegInBase64;
};

/// What the player has put into the diary himself. No undo touches it.
struct Diary {
    /// nullptr if he has left it alone.
    const Rewrite *passage(int month, std::string_view key) const
    {
        for (const Rewrite &each : passages)
            if (each.month == month && each.key == key)
                return &each;
        return nullptr;
    }

    std::vector<Rewrite> passages;
    std::vector<std::shared_ptr<const Photograph>> photographs;
};

} // namespace scoutmaster

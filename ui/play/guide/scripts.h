#pragma once

#include "core/base/umpire/options.h"
#include "ui/play/guide/lessons.h"

namespace scoutmaster {

struct LessonScript {
    QString scenario;  ///< Under resources/guide.
    GivenDice opening; ///< Those that fall before the first lesson.
    QList<Lesson> lessons;
};

LessonScript contactScript();
LessonScript supplyScript();
LessonScript battleScript();

inline std::vector<Option> optionsFor(OptionKind<int> kind, std::initializer_list<int> items)
{
    std::vector<Option> options;
    for (const int item : items)
        options.push_back(kind(item));
    return options;
}

} // namespace scoutmaster

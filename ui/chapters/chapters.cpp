// A chapter's file in this folder has all its words: sentences, questions, buttons, the staff's reasons and terms.
#include "ui/common/text/catalogue.h"

namespace scoutmaster {

Wording warWording();
Wording siegeWording();
Wording winterWording();
Wording invasionWording();
Wording storyWording();
Wording fogWording();
Wording generalsWording();
Wording postWording();

std::span<const Wording> chapterWordings()
{
    static const std::array all{warWording(),   siegeWording(), winterWording(),   invasionWording(),
                                storyWording(), fogWording(),   generalsWording(), postWording()};
    return all;
}

} // namespace scoutmaster

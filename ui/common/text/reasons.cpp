#include "ui/common/text/catalogue.h"

namespace scoutmaster {

const Catalogue &staffReasons()
{
    // clang-format off
    static const Catalogue catalogue = withChapters(&Wording::reasons, {
        {"no_view", Phrase("Your staff have no strong view of this.")},
        {"officers", Phrase("Your officers will fight it by the same rules.")},
        {"spare_the_centres", Phrase("A search by the townsfolk costs their goodwill, and scouts do it better.")},
        {"send_scouts", Phrase("The rumours at {place} are in reach, and will grow if they are left.")},
        {"party", Phrase("A strong party passes the screen more often, and three squadrons may ride on to another stack.")},
        {"scout", Phrase("Of the stacks in reach, {place} ({markers}) is the greatest danger to a centre.")},
        {"evade", Phrase("Scouts are too few to stand against a host.")},
        {"recall", Phrase("They are more use with {general} now.")},
        {"fall_back", Phrase("It is the shortest way toward your centres.")},
        {"intercept", Phrase("{general} can take no town while you are in contact with him. You have {own} men to his {enemy} or so.")},
        {"let_him_pass", Phrase("With about {own} men to his {enemy}, you are better off where you are.")},
        {"pursue", Phrase("{general} is badly hurt. Each time that you overtake him he loses men, and left alone he will recruit.")},
        {"take_centre", Phrase("{centre} is worth {points}, the most that you can win in the time.")},
        {"join_the_army", Phrase("They are too few to do much alone, and the main army is at {centre}.")},
        {"besiege", Phrase("{place} must yield in {months}, at no cost in men.")},
        {"assault", Phrase("An assault carries {place} {percent}% of the time, and a siege would be slow.")},
        {"sally", Phrase("There is nothing outside that you cannot face.")},
        {"end_turn", Phrase("Nothing more is worth doing this turn.")},
        {"skirmish", Phrase("With {squadrons} urged on you win {percent}% of the time, and the rest stay fresh for the next round.")},
        {"skirmish_hopeless", Phrase("You would be clearly beaten {percent}% of the time, and have reports enough.")},
        {"rest_horse", Phrase("Every squadron is blown. A round's rest will mend them.")},
        {"close", Phrase("You have about {own} men to his {enemy}, and are unlikely to get better odds in time.")},
        {"learn_more", Phrase("On {reports} your estimate may be far out. Skirmish again before you fight.")},
        {"await_edge", Phrase("He has the edge, so closing now could catch you on the march.")},
        {"court", Phrase("The nearest centre's loyalty is worth more just now than anything else that you can do.")},
        {"lever", Phrase("The range can close no further this turn, so spoil his ground.")},
        {"dig_in", Phrase("With about {own} men to his {enemy}, let him come at you behind works.")},
        {"ground", Phrase("Your works are finished, and with about {own} men to his {enemy} you need good ground.")},
        {"open", Phrase("With about {own} men to his {enemy}, a battle would be lost.")},
        {"front_line", Phrase("That is where your first line will stand.")},
        {"take_all", Phrase("Every success is worth using.")},
    });
    // clang-format on
    return catalogue;
}

} // namespace scoutmaster

#include "ui/common/text/catalogue.h"

namespace scoutmaster {

const Catalogue &staffReasons()
{
    // clang-format off
    static const Catalogue catalogue{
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
        {"pursue", Phrase("{general} is badly hurt. Each time that you overtake him he loses men, and left alone he will recruit.")},
        {"take_centre", Phrase("{centre} is worth {points}, the most that you can win in the time.")},
        {"besiege", Phrase("{place} must yield in {months}, at no cost in men.")},
        {"assault", Phrase("An assault carries {place} {percent}% of the time, and a siege would be slow.")},
        {"sally", Phrase("There is nothing outside that you cannot face.")},
        {"end_turn", Phrase("Nothing more is worth doing this month.")},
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

        {"strike_sure", Phrase("At the top of the band he has {most} men to your {own}, which you can still fight. More reports would only give him time.")},
        {"strike_season", Phrase("The season is running out, and you are short of points. Fight on the {reports} that you have.")},
        {"strike_unfed", Phrase("You cannot be supplied there. You have {now} men to every 100 of his, and in a month would have {later}.")},
        {"strike_drafts", Phrase("About {men} men will join him this month. You have {now} to every 100 of his, and would then have {later}. Strike on {reports}.")},
        {"strike_best", Phrase("The odds will not be so good again: {now} men to every 100 of his, and likely {later} in a month.")},
        {"time_to_learn", Phrase("On {reports} he may have as many as {most} men. Waiting costs little ({now} to every 100 of his now, {later} in a month), so learn more.")},
        {"break_off", Phrase("With about {own} men to his {enemy} a battle would be lost, and staying costs men too. A rearguard is the lesser price.")},
        {"keep_distance", Phrase("With about {own} men to his {enemy}, you should not rush into a battle.")},
        {"garrison", Phrase("That is enough to hold the place, and every man more is one fewer in the field.")},
        {"cover_capital", Phrase("He is making for {centre}, and is too strong to meet in the field. Get there first.")},
        {"rest", Phrase("Nothing is in reach that you can win. In quarters at {centre} the army does not waste.")},

        {"will_yield", Phrase("He yields outright {percent}% of the time, and then his men are prisoners.")},
        {"siege_terms", Phrase("He takes good terms {percent}% of the time, and your weeks are worth more than his men.")},
        {"storm_cheap", Phrase("A storm carries it {percent}% of the time, at a price that you can pay.")},
        {"storm_in_time", Phrase("Waiting will not mend the odds. A storm carries it {percent}% of the time.")},
        {"batter", Phrase("He will not yield behind whole walls, and a breach makes a storm cheaper too.")},
        {"starve", Phrase("He has victuals for {weeks}. Hunger will do it more cheaply than a storm.")},
        {"siege_hopeless", Phrase("You have too few men left to shut him in.")},
        {"sit_down", Phrase("You have {own} men, and {place} {enemy} on paper.")},
        {"hold_out", Phrase("Every week that he spends here is a week gained.")},
        {"make_a_sally", Phrase("A sally spoils his week {percent}% of the time.")},
        {"save_the_garrison", Phrase("The bread is almost gone, and no help is near. On terms, your men go free.")},
        {"keep_the_lines", Phrase("You would still have {own} men to his {enemy} or so.")},
        {"need_every_man", Phrase("You would have only {own} men to his {enemy} or so.")},
        {"take_objective", Phrase("{centre} is the next objective on the shortest way round them all.")},
        {"take_magazine", Phrase("With a garrison in {centre}, your line will reach further.")},
        {"go_into_quarters", Phrase("What is left can wait for the spring. At {centre} the army does not waste, and fills its ranks.")},
        {"two_armies", Phrase("One army cannot take every objective in time, and half of yours is a match for any host.")},
        {"half_of_each_arm", Phrase("Each army should have half of every arm.")},
        {"pay", Phrase("You can afford it here. A country that is paid stays quiet, and its towns yield sooner.")},
        {"contributions", Phrase("Paying would gain you nothing here, or leave the men hungry.")},
        {"plunder", Phrase("Nothing else will feed the army here.")},

        {"best_on_average", Phrase("On average, this costs least or gains most.")},
    };
    // clang-format on
    return catalogue;
}

} // namespace scoutmaster

#include "ui/pages/prose/phrasebook.h"

namespace scoutmaster {

const std::map<std::string_view, Phrasing> &phrasebook()
{
    using enum Telling;
    // clang-format off
    static const std::map<std::string_view, Phrasing> book{
        // Headlines.
        {"h_won", {Needed, {
            Phrase("Victory {near}"),
            Phrase("{general} beats {other}"),
            Phrase("{other} is driven from the field"),
            Phrase("A good day {near}"),
            Phrase("The undoing of {other}")}}},
        {"h_lost", {Needed, {
            Phrase("Defeat {near}"),
            Phrase("{other} has the better of it"),
            Phrase("A black day for {general}"),
            Phrase("The field is lost {near}")}}},
        {"h_drawn", {Needed, {
            Phrase("Neither side gives way {near}"),
            Phrase("Blood spent for nothing"),
            Phrase("{general} and {other} fight it out")}}},
        {"h_taken", {Needed, {
            Phrase("{place} is taken"),
            Phrase("{general} enters {place}"),
            Phrase("The keys of {place}"),
            Phrase("{place} changes masters"),
            Phrase("{place} is added to the list"),
            Phrase("A new flag over {place}"),
            Phrase("The end at {place}")}, true}},
        {"h_fallen", {Needed, {
            Phrase("The loss of {place}"),
            Phrase("{place} falls"),
            Phrase("The enemy in {place}"),
            Phrase("Bad news from {place}")}}},
        {"h_siege", {Needed, {
            Phrase("The siege of {place}"),
            Phrase("{general} before {place}"),
            Phrase("{place} holds out"),
            Phrase("Under the walls of {place}"),
            Phrase("Slow work at {place}"),
            Phrase("The gates of {place} stay shut")}}},
        {"h_found", {Needed, {
            Phrase("{other} takes the field"),
            Phrase("An army {near}"),
            Phrase("Enter {other}"),
            Phrase("The rumours come true")}, true}},
        {"h_on_its_way", {Needed, {
            Phrase("Rumours of an army"),
            Phrase("Somebody is coming"),
            Phrase("Dust on the roads")}}},
        {"h_blow", {Needed, {
            Phrase("{other} strikes first"),
            Phrase("Out of nowhere")}}},
        {"h_touch_lost", {Needed, {
            Phrase("Where is {other}?"),
            Phrase("{other} vanishes"),
            Phrase("In the dark"),
            Phrase("The trail is lost")}}},
        {"h_found_again", {Needed, {
            Phrase("News of {other}"),
            Phrase("{other} is seen again"),
            Phrase("The fog lifts {near}")}}},
        {"h_facing", {Needed, {
            Phrase("Face to face with {other}"),
            Phrase("Sparring {near}"),
            Phrase("Neither will strike"),
            Phrase("{general} and {other} watch each other"),
            Phrase("Two camps {near}")}}},
        {"h_declares", {Needed, {
            Phrase("{place} comes over"),
            Phrase("A friend in {place}"),
            Phrase("{place} makes up its mind")}}},
        {"h_defects", {Needed, {
            Phrase("{place} goes over to the enemy"),
            Phrase("{place} picks the other side")}}},
        {"h_end", {Needed, {
            Phrase("The end of the campaign")}}},
        {"h_march", {Needed, {
            Phrase("On the road"),
            Phrase("{general} moves"),
            Phrase("A change of ground"),
            Phrase("Boots and wagons"),
            Phrase("Marching days")}}},
        {"h_winter", {Needed, {
            Phrase("Winter"),
            Phrase("Short days"),
            Phrase("The dead of the year"),
            Phrase("Waiting for spring"),
            Phrase("By the fire")}}},
        {"h_quiet", {Needed, {
            Phrase("A quiet month"),
            Phrase("Watching and waiting"),
            Phrase("A lull"),
            Phrase("Nothing decided"),
            Phrase("Time goes by"),
            Phrase("Camp life")}}},
        // The beginning and the end.
        {"opening", {Needed, {
            Phrase("The campaign opened in {month}, with {general} {where} at the head of {men}.")}}},
        {"aim_defend", {Needed, {
            Phrase("He had until {month} to keep his towns, win over what others he could, and find out who was coming against him.")}}},
        {"aim_invade", {Needed, {
            Phrase("He had until {month} to make himself master of {places}.")}}},
        {"end_won", {Needed, {
            Phrase("So the campaign ended, and {general} had done what he was sent to do."),
            Phrase("Once more a year's campaign closed in {general}'s favour.")}, true}},
        {"end_drawn", {Needed, {
            Phrase("There the campaign ended, with {general} a little short of what he had been sent for, but not beaten.")}}},
        {"end_lost", {Needed, {
            Phrase("Time had run out, and {general} held too little of the country to call it anything but a failure.")}}},
        {"end_capital_lost", {Needed, {
            Phrase("With the capital gone there was nothing left to defend, and the war was lost.")}}},
        {"end_armies_lost", {Needed, {
            Phrase("There was no army left, and so no war.")}}},
        {"end_hosts_destroyed", {Needed, {
            Phrase("The enemy had not another army to send, and {general} had won the war.")}}},
        {"end_peace", {Needed, {
            Phrase("With nobody left in the field, the enemy asked for peace, and {general} had won.")}}},
        {"gained", {Needed, {
            Phrase("He had gained {places}.")}}},
        {"forfeited", {Needed, {
            Phrase("He had lost {places}.")}}},
        {"cost", {Needed, {
            Phrase("Without a battle, it had cost {men}.")}}},
        {"reckoning", {Needed, {
            Phrase("His army had fought {battles} and won {won}, and the war had cost it {men}.")}}},
        {"new_year", {Needed, {
            Phrase("But the war went on, and would now last until {month}.")}}},
        // Two generals.
        {"aim_contest", {Needed, {
            Phrase("He had until {month} to dispute the country with {other}.")}}},
        {"aim_wrest", {Needed, {
            Phrase("He had until {month} to take from {other} what he could of {places}.")}}},
        {"aim_deny", {Needed, {
            Phrase("He had to keep {other} out of {places} until {month}.")}}},
        {"opposed", {Needed, {
            Phrase("{other} lay {where}, with {men} by report.")}}},
        {"end_capital_taken", {Needed, {
            Phrase("With the enemy's capital taken, {general} had won the war.")}}},
        {"h_army_comes", {Needed, {
            Phrase("{general} brings help"),
            Phrase("Fresh colours in the field")}}},
        {"army_comes", {Needed, {
            Phrase("{general} took the field {where}, with {men}."),
            Phrase("Help came with {general}, who mustered {men} {where}.")}}},
        {"h_his_army", {Needed, {
            Phrase("{other} joins the enemy"),
            Phrase("Another army to reckon with")}}},
        {"his_army_comes", {Needed, {
            Phrase("{other} brought a new army into the field for the enemy {where}, and it was put at {men}."),
            Phrase("The enemy was reinforced {where}, by {other} with a reported {men}.")}}},
        {"his_wing", {Optional, {
            Phrase("It was heard that the enemy had divided his army, and that {general} led a part of it."),
            Phrase("The enemy sent {general} off with a force of his own.")}}},
        {"his_armies_join", {Optional, {
            Phrase("{other} was said to have joined {general}.")}}},
        {"feints", {Optional, {
            Phrase("{general} kept out of sight, and had fires lit where he was not."),
            Phrase("{general} sent drummers down the wrong roads, to keep the enemy guessing.")}}},
        // Finding the enemy.
        {"found", {Needed, {
            Phrase("An enemy army was found {where}: it was {other}'s, and the first reports gave him {men}."),
            Phrase("A second danger now showed itself {where}, where {other} was said to have gathered {men} for the enemy."),
            Phrase("The enemy was not done: {other} appeared {where}, with {men} by report."),
            Phrase("Yet another army came into view {where}, under {other}, and was put at {men}.")}, true}},
        {"on_its_way", {Needed, {
            Phrase("It was said that an army was on its way, and had designs on {place}."),
            Phrase("Carriers and pedlars brought talk of a host gathering to march on {place}."),
            Phrase("The enemy was raising men, and the name on every tongue was {place}.")}}},
        {"found_early", {Optional, {
            Phrase("He had been found early, with part of his men still to come in."),
            Phrase("His muster was not yet complete."),
            Phrase("He had not meant to be seen so soon.")}}},
        {"blow", {Needed, {
            Phrase("Nobody had found the enemy, and the first sure news of him was his whole army coming down on {place}."),
            Phrase("The rumours had been left too long, and an army burst out of them upon {place}.")}}},
        {"unlooked_for", {Needed, {
            Phrase("It was {other}, with {men} by report."),
            Phrase("{other} led it, and was put at {men}.")}}},
        {"touch_lost", {Needed, {
            Phrase("{other} was last seen {where}, and then not at all."),
            Phrase("{other} had been {where}, but nobody could say where he had gone."),
            Phrase("All word of {other} ceased {near}."),
            Phrase("{other} slipped out of sight {where}."),
            Phrase("The fires of {other} went cold {where}, and the reports began to disagree.")}}},
        {"still_lost", {Optional, {
            Phrase("Of {other} there was still no certain news."),
            Phrase("Every traveller had seen {other}, and each in another place.")}}},
        {"false_trail", {Optional, {
            Phrase("{other} was looked for {where}, but there were only outriders."),
            Phrase("A search {where} showed only that {other} was somewhere else."),
            Phrase("The tracks {where} proved not to be those of {other}.")}}},
        {"found_again", {Needed, {
            Phrase("A search {where} found {other} again, with about {men}."),
            Phrase("{other} was run to earth {where}."),
            Phrase("The guess was a good one: {other} lay {where}."),
            Phrase("The patrols picked up {other} once more, {where}.")}}},
        {"reappears", {Needed, {
            Phrase("{other} came to light again {where}."),
            Phrase("It turned out that {other} had been {where}."),
            Phrase("The next that was seen of {other} was {where}."),
            Phrase("{other} showed himself at last, {where}.")}}},
        {"raiders_cleared", {Optional, {
            Phrase("A band of raiders was scattered {where}."),
            Phrase("The countrymen who were out {where} were chased home.")}}},
        {"prisoners_name", {Optional, {
            Phrase("Prisoners let out that {other} was making for {place}."),
            Phrase("A captured cornet said that {other} had his eye on {place}.")}}},
        {"scouts_caught", {Optional, {
            Phrase("{other} fell on the scouts who had come to look at him."),
            Phrase("The scouts went too near {other}, and had to deal with his horse.")}, true}},
        {"scouts_won", {Needed, {
            Phrase("The scouts stood their ground, and beat the horse of {other}."),
            Phrase("{other} had the worst of a skirmish with the scouts.")}, true}},
        {"scouts_beaten", {Needed, {
            Phrase("The scouts stood to fight, and were beaten by the horse of {other}."),
            Phrase("{other} had the better of a skirmish with the scouts.")}, true}},
        {"scouts_lost", {Needed, {
            Phrase("A party of scouts rode out and was lost {where}."),
            Phrase("Of the scouts who were {where}, none came back."),
            Phrase("More horsemen were thrown away {where}.")}, true}},
        {"ambush", {Optional, {
            Phrase("The scouts rode into an ambush {where}."),
            Phrase("Somebody was waiting for the patrols {where}, and emptied some saddles.")}}},
        {"searched", {Optional, {
            Phrase("The country was full of rumours, but a search {where} found nothing behind them."),
            Phrase("Another tale of soldiers, this time {where}, was run down and proved false."),
            Phrase("Horses were worn out looking for an enemy who was not {where}.")}, true}},
        // Marches.
        {"marches", {Needed, {
            Phrase("{general} marched {whither}."),
            Phrase("{general} broke camp, and took the army {whither}."),
            Phrase("The month's march brought {general} {whither}."),
            Phrase("{general} set his columns moving again, {whither}."),
            Phrase("Next {general} turned his face {whither}."),
            Phrase("{general}'s wagons rolled {whither}."),
            Phrase("{general} shifted his camp {whither}."),
            Phrase("The drums beat, and {general}'s men trudged {whither}.")}, true}},
        {"host_marches", {Optional, {
            Phrase("{other} moved {whither}."),
            Phrase("On the enemy's side, {other} made his way {whither}."),
            Phrase("Word came that {other} had gone {whither}."),
            Phrase("{other}, meanwhile, led his men {whither}."),
            Phrase("The dust of {other}'s march was followed {whither}.")}}},
        {"passes", {Optional, {
            Phrase("The army's road lay through {place}."),
            Phrase("The people of {place} turned out to see the army go by."),
            Phrase("On the way, the regiments tramped through the streets of {place}.")}}},
        {"host_passes", {Needed, {
            Phrase("An enemy army came to the very gates of {place}."),
            Phrase("The enemy's colours were seen from the walls of {place}."),
            Phrase("There was alarm in {place}, for the enemy's march led right by it.")}}},
        {"makes_for", {Optional, {
            Phrase("{other} had his eye on {place}."),
            Phrase("It was plain that {other} wanted {place}.")}}},
        {"relief", {Needed, {
            Phrase("{other} set out to relieve {place}."),
            Phrase("{other} would not see {place} lost without an effort, and marched to its help."),
            Phrase("Once again there was a relief on the road to {place}, under {other}.")}, true}},
        {"hosts_join", {Needed, {
            Phrase("{other} joined {general} {where}, and together they were thought to have {men}."),
            Phrase("The enemy put two armies together {where}, {other}'s and {general}'s, making perhaps {men}.")}, true}},
        {"splits", {Needed, {
            Phrase("{general} was sent off with {men}, as an army of his own."),
            Phrase("The army divided again, and {general} took {men}.")}, true}},
        {"armies_join", {Optional, {
            Phrase("{other} brought his men back to {general} {where}.")}}},
        {"misread", {Optional, {
            Phrase("{general} misread his orders, and lost some days."),
            Phrase("The courier found {general} late, and puzzled him.")}}},
        {"quarters", {Needed, {
            Phrase("{general} went into winter quarters {where}."),
            Phrase("{general} put his men under roofs {where} until the spring."),
            Phrase("The cold sent {general} into billets {where}.")}}},
        {"shelters", {Needed, {
            Phrase("{general} shut himself up in {place}."),
            Phrase("{general} put the walls of {place} between himself and the enemy.")}}},
        // Armies in contact.
        {"sought", {Needed, {
            Phrase("{general} went after {other}, and came up with him {where}."),
            Phrase("{general} marched straight at {other}, who was {where}."),
            Phrase("It was {general} who sought the meeting, and he found {other} {where}."),
            Phrase("{general} ran {other} to earth {where}."),
            Phrase("{general} would not leave {other} in peace, and was soon on his heels {where}.")}}},
        {"came_on", {Needed, {
            Phrase("{other} came on, and found {general} {where}."),
            Phrase("{other} brought his army up against {general}'s {where}."),
            Phrase("This time it was {other} who came looking for {general}, {where}."),
            Phrase("{general}'s outposts {where} saw {other} coming.")}, true}},
        {"facing", {Needed, {
            Phrase("{general} found himself face to face with {other} {where}."),
            Phrase("The armies of {general} and {other} met {where}.")}}},
        {"still_facing", {Needed, {
            Phrase("{general} and {other} lay in sight of each other {where}."),
            Phrase("The camps of {general} and {other} were still within a morning's ride {where}."),
            Phrase("{general} had {other} before him yet, {where}."),
            Phrase("Neither {general} nor {other} had left his ground {where}.")}}},
        {"unawares", {Optional, {
            Phrase("{general} lost no time, and was on {other} before he knew it."),
            Phrase("{other} was not expecting {general} for days.")}}},
        {"beaten_up", {Needed, {
            Phrase("{general} surprised {other}'s men in their billets, and took or scattered {men}.")}}},
        {"skirmish_won", {Optional, {
            Phrase("{general}'s horse had the better of the skirmishing, and what they saw put the enemy at {estimate}."),
            Phrase("The enemy's outposts were chased home, and {general} now put the enemy's strength at {estimate}."),
            Phrase("After some lively days between the camps, which went his way, {general} reckoned on facing {estimate}."),
            Phrase("{general} won the little war of patrols, and put the enemy at {estimate}.")}}},
        {"skirmish_lost", {Optional, {
            Phrase("The skirmishing went badly, and {general} could only guess at {estimate}."),
            Phrase("{general}'s patrols were roughly handled, and brought back a doubtful count of {estimate}."),
            Phrase("The enemy's horse ruled the ground between, so that {general}'s figure of {estimate} was worth little.")}}},
        {"digs_in", {Optional, {
            Phrase("{general} set his men to digging."),
            Phrase("Earthworks began to rise along {general}'s front.")}}},
        {"no_battle", {Optional, {
            Phrase("It did not come to a battle."),
            Phrase("For all that, the month ended without a general action."),
            Phrase("The two armies manoeuvred, and did no more.")}}},
        {"breaks_off", {Needed, {
            Phrase("{general} would not stay to fight, and drew off."),
            Phrase("{general} thought better of it, and got away."),
            Phrase("One morning {general}'s camp was empty."),
            Phrase("{general} declined the battle, and left.")}}},
        {"slips_away", {Needed, {
            Phrase("{general} slipped away by night, and it cost him a rearguard of {men}."),
            Phrase("{general} bought his escape with {men}, left behind to hold the road."),
            Phrase("{general} left his fires burning and drew off in the dark, short of {men}."),
            Phrase("{general} would not stay to be beaten, and lost {men} in getting clear.")}}},
        {"gives_way", {Needed, {
            Phrase("{other}, in no state to fight, was hustled out of his camp {where}, and left {men} behind."),
            Phrase("{other} did not wait to be attacked {where}, and shed {men} as he went."),
            Phrase("Driven on again from his resting place {where}, {other} was the poorer by {men}.")}, true}},
        // A battle.
        {"drawn_up", {Needed, {
            Phrase("Both armies drew up in order, and {general} had {own} on the field."),
            Phrase("It came to a pitched battle, to which {general} brought {own}."),
            Phrase("On the day, {general} set out {own} in line of battle."),
            Phrase("{general} counted {own} in the ranks on the morning of the battle.")}}},
        {"caught_him", {Needed, {
            Phrase("{general}, with {own}, caught {other} strung out on the march."),
            Phrase("{other}'s column was still on the road when {general} attacked it with {own}."),
            Phrase("{other} had no time to form a line before {general}'s {own} were on him.")}}},
        {"was_caught", {Needed, {
            Phrase("{general}'s {own} were on the march when they ran into the enemy, and came into action piecemeal."),
            Phrase("The battle began by accident, with {general}'s {own} spread along the road."),
            Phrase("{general} had to feed his {own} into the fight as they came up.")}}},
        {"stronger", {Needed, {
            Phrase("{general} had expected {estimate}, and was wrong: {other} had {men}."),
            Phrase("{other} turned out to have {men}, where the scouts had promised {estimate}."),
            Phrase("The estimate of {estimate} was too low, for {other} brought {men}.")}}},
        {"weaker", {Needed, {
            Phrase("{general} had feared {estimate}, but {other} had only {men}."),
            Phrase("The reports had flattered {other}, who had {men} and not {estimate}."),
            Phrase("Of the {estimate} that {other} was credited with, only {men} were there.")}}},
        {"as_thought", {Needed, {
            Phrase("{other} had {men}, much as had been expected."),
            Phrase("The scouts had counted well, for there were {men} with {other}."),
            Phrase("Against him stood {other} with {men}, which was no surprise."),
            Phrase("{other}'s strength, {men}, was near enough what the reports had said.")}}},
        {"own_breaks", {Optional, {
            Phrase("{officer} could not hold {regiment}, which broke and ran."),
            Phrase("{general} saw {regiment} run, for all that {officer} could do."),
            Phrase("There was a bad moment when {regiment} gave way, carrying {officer} along.")}}},
        {"own_breaks_unled", {Optional, {
            Phrase("A gap opened in {general}'s line when {regiment} fled."),
            Phrase("On {general}'s side, {regiment} took to flight.")}}},
        {"his_flanked", {Optional, {
            Phrase("On the enemy's side {regiment}, taken in the flank, went to pieces."),
            Phrase("A blow in the flank finished {regiment} on {other}'s side.")}}},
        {"his_breaks", {Optional, {
            Phrase("{other}'s line cracked when {regiment} ran."),
            Phrase("{other} saw {regiment} break before his eyes."),
            Phrase("Among the enemy, {regiment} had soon had enough.")}}},
        {"rode_down", {Optional, {
            Phrase("{officer} broke {other} with his troopers, and kept them in hand for more."),
            Phrase("{officer}'s troopers sent {other} flying, and re-formed."),
            Phrase("It was {officer} who rode over {other}, and his troopers rallied at the trumpet.")}}},
        {"rode_off", {Optional, {
            Phrase("{officer} routed {other}, and then galloped clean off the field after them."),
            Phrase("{officer}'s horse beat {other}, and could not be called back from the chase.")}}},
        {"flankers", {Needed, {
            Phrase("Then {men} of the enemy's horse, whom nobody had seen go, appeared on the flank."),
            Phrase("In the thick of it {men} came round the flank.")}}},
        {"wing_breaks", {Optional, {
            Phrase("After that a whole part of {general}'s army gave way together."),
            Phrase("The panic spread, until one of {general}'s commands had melted away."),
            Phrase("{general} lost a whole command in a few minutes.")}}},
        {"enemy_broke", {Needed, {
            Phrase("{other}'s army broke, with the loss of {enemy}; {general} lost {own}."),
            Phrase("It ended in a rout, which cost {other} {enemy} to {general}'s {own}."),
            Phrase("By evening {other} was in full flight, short of {enemy}, and {general} had paid {own} for it."),
            Phrase("{general} swept the field, at a price of {own} against {enemy} of {other}'s.")}}},
        {"own_broke", {Needed, {
            Phrase("{general}'s army broke and ran, with the loss of {own}; {other} lost {enemy}."),
            Phrase("Nothing that {general} could do would stop the rout, in which he lost {own} to {other}'s {enemy}."),
            Phrase("{other} was left master of the field for {enemy}, and {general} fled from it with {own} fewer.")}}},
        {"enemy_withdrew", {Needed, {
            Phrase("{other} gave up the field in good order, having lost {enemy} to {general}'s {own}."),
            Phrase("{general} had the best of it, for {own} against {enemy}, but {other} got his army away.")}}},
        {"own_withdrew", {Needed, {
            Phrase("{general} had the worst of it and drew off unbroken, having lost {own} to {other}'s {enemy}."),
            Phrase("{general} left the field to {other} before worse came, with {own} down against {enemy}.")}}},
        {"draw", {Needed, {
            Phrase("Neither could claim the day, which cost {general} {own} and {other} {enemy}."),
            Phrase("When it was over {general} had lost {own}, {other} had lost {enemy}, and nothing was settled.")}}},
        {"colours_taken", {Optional, {
            Phrase("{regiment} brought in the colours of {other}."),
            Phrase("A standard of {other} was carried back in triumph by {regiment}."),
            Phrase("{regiment} had a trophy to hang up, taken from {other}.")}}},
        {"colours_lost", {Optional, {
            Phrase("{other} came away without its colours."),
            Phrase("To the shame of {other}, its standard stayed with the enemy.")}}},
        {"own_killed", {Needed, {
            Phrase("{officer} was killed at the head of {regiment}."),
            Phrase("The men of {regiment} buried {officer} the next day."),
            Phrase("Among the dead was {officer}, who had led {regiment}.")}}},
        {"own_wounded", {Needed, {
            Phrase("{officer} of {regiment} was carried off wounded."),
            Phrase("{regiment} would have to do without {officer} until his wound healed."),
            Phrase("The surgeons had {officer}, of {regiment}, on their hands.")}}},
        {"own_taken", {Needed, {
            Phrase("{officer} of {regiment} was left in the enemy's hands."),
            Phrase("{officer} gave up his sword, and {regiment} came back without him.")}}},
        {"his_killed", {Optional, {
            Phrase("The enemy left {officer}, one of his colonels, dead on the field."),
            Phrase("The body of {officer}, who had led {regiment} for the enemy, was found among his men.")}}},
        {"his_taken", {Optional, {
            Phrase("Among the prisoners was {officer}, who had led {regiment} for the enemy."),
            Phrase("{officer}, an enemy colonel, dined that night with his captors.")}}},
        {"general_killed", {Needed, {
            Phrase("{officer} himself was killed."),
            Phrase("The day was {officer}'s last.")}}},
        {"general_wounded", {Needed, {
            Phrase("{officer} himself was wounded, but kept the command."),
            Phrase("{officer} had to give his orders from a litter after it.")}}},
        {"general_taken", {Needed, {
            Phrase("{officer} himself was made prisoner."),
            Phrase("{officer} stayed too long, and was taken.")}}},
        {"succeeds", {Needed, {
            Phrase("The command passed from {other} to {officer}."),
            Phrase("{officer} took over what {other} had left.")}}},
        {"promoted", {Optional, {
            Phrase("{regiment} was given to {officer}."),
            Phrase("{officer} stepped up to lead {regiment}.")}}},
        {"falls_back", {Optional, {
            Phrase("{general} fell back {whither}."),
            Phrase("{general} took what he had left {whither}."),
            Phrase("{general}'s retreat lay {whither}.")}}},
        {"host_destroyed", {Needed, {
            Phrase("That was the end of {other}'s army."),
            Phrase("What was left of {other}'s men went home."),
            Phrase("{other} no longer had an army."),
            Phrase("Nothing more was heard of {other}'s regiments.")}}},
        {"army_destroyed", {Needed, {
            Phrase("Nothing was left of {general}'s army.")}}},
        {"surrenders", {Needed, {
            Phrase("{general}, with no way out, laid down his arms {where}."),
            Phrase("{general} was cornered {where}, and surrendered with all his men.")}}},
        // Sieges.
        {"siege_opens", {Needed, {
            Phrase("{general} sat down before {place}."),
            Phrase("{general} drew his lines round {place}."),
            Phrase("It was the turn of {place} to see {general} at its gates."),
            Phrase("{general} closed the roads into {place}."),
            Phrase("{place} woke to find {general}'s tents all round it."),
            Phrase("{general} next laid siege to {place}."),
            Phrase("{general} brought his army up to the walls of {place}.")}, true}},
        {"siege_governed", {Needed, {
            Phrase("{general} came before {place}, whose governor, {officer}, held it against him."),
            Phrase("{officer}, the governor of {place}, shut his gates as {general} came up."),
            Phrase("{general} invested {place}, where {officer} commanded."),
            Phrase("From the walls of {place}, {officer} watched {general} open his trenches."),
            Phrase("{general} now had {officer} to deal with, behind the walls of {place}.")}}},
        {"siege_goes_on", {Needed, {
            Phrase("The siege of {place} went on."),
            Phrase("{general} was still before {place}."),
            Phrase("At {place}, {general}'s men began another month in the trenches."),
            Phrase("{general} kept his grip on {place}."),
            Phrase("{general} had not yet done with {place}.")}}},
        {"refused", {Optional, {
            Phrase("A summons was sent in, and sent back."),
            Phrase("The garrison would not hear of surrender."),
            Phrase("The trumpeter who went to ask for the keys came back without them.")}}},
        {"shaken", {Optional, {
            Phrase("The walls began to crumble under the battering."),
            Phrase("Day by day the stonework was knocked about.")}}},
        {"breach", {Optional, {
            Phrase("At length there was a breach that men could climb."),
            Phrase("A stretch of the wall came down."),
            Phrase("The battering opened a way in."),
            Phrase("Soon the besiegers could see into the streets.")}}},
        {"hungry_town", {Optional, {
            Phrase("Inside, the bread was running out."),
            Phrase("The defenders were down to their last sacks of flour.")}}},
        {"sally_succeeds", {Optional, {
            Phrase("The garrison came out one night, killed {men} and wrecked a week's work."),
            Phrase("A sally caught the trenches asleep, and cost the besiegers {men}.")}}},
        {"sally_fails", {Optional, {
            Phrase("The defenders tried a sally, and left {men} outside."),
            Phrase("A sortie was beaten back with the loss of {men}.")}}},
        {"repulsed", {Needed, {
            Phrase("{general} tried a storm, and was thrown back from {place} with the loss of {men}."),
            Phrase("The ladders went up at {place} and came down again, and {general} was the poorer by {men}."),
            Phrase("{general} left {men} in the ditch of {place}, to no purpose.")}}},
        {"stormed", {Needed, {
            Phrase("{general} stormed {place}, at a cost of {men}."),
            Phrase("{general}'s men went over the walls of {place}, losing {men} on the way."),
            Phrase("{place} was carried sword in hand, and {general} paid {men} for it."),
            Phrase("An assault, which cost {men}, gave {place} to {general}.")}}},
        {"sacked", {Optional, {
            Phrase("The sack that followed was talked of in every town round."),
            Phrase("Nobody could stop the plundering.")}}},
        {"on_terms", {Needed, {
            Phrase("After {weeks}, {place} yielded to {general}, and its garrison marched out with the honours of war."),
            Phrase("{general} offered good terms, and {place} took them."),
            Phrase("{place} held for {weeks}, until {general} agreed to let the defenders go free."),
            Phrase("Articles were signed, and {general} rode into {place} as its garrison filed out."),
            Phrase("{general} had {place} for the price of a safe conduct."),
            Phrase("A parley did the rest, and gave {place} to {general} in {weeks}.")}}},
        {"yields", {Needed, {
            Phrase("{place} surrendered to {general} after {weeks}, garrison and all."),
            Phrase("{general} demanded {place} without conditions, and got it."),
            Phrase("The defenders of {place} lost heart, and became {general}'s prisoners."),
            Phrase("It took {general} {weeks} to have {place} at his mercy."),
            Phrase("The gates of {place} were opened to {general}, and its arms piled in the square.")}}},
        {"starved", {Needed, {
            Phrase("When the last bread was eaten, {place} opened its gates."),
            Phrase("Hunger did what was needed, and {place} gave in."),
            Phrase("{place} was starved into surrender.")}}},
        {"given_up", {Needed, {
            Phrase("{place} was given up to {general}."),
            Phrase("{place} passed into {general}'s hands."),
            Phrase("{general} became master of {place}.")}}},
        {"garrison_wrong", {Optional, {
            Phrase("There had been {men} inside, and not the {estimate} that the besiegers supposed."),
            Phrase("The garrison, put at {estimate}, proved to be {men}.")}}},
        {"governor_taken", {Optional, {
            Phrase("{officer}, its governor, went into captivity."),
            Phrase("{officer} was led out under guard.")}}},
        {"lifted", {Needed, {
            Phrase("The siege of {place} was raised."),
            Phrase("{place} saw the besiegers go."),
            Phrase("The lines before {place} were abandoned.")}}},
        // The country, and the army's life.
        {"declares", {Needed, {
            Phrase("{place} declared for {general}."),
            Phrase("The people of {place} judged that {general} was winning, and joined him."),
            Phrase("{place} sent its keys to {general} unasked."),
            Phrase("{general} gained {place} without a blow.")}}},
        {"defects", {Needed, {
            Phrase("{place} declared for the enemy."),
            Phrase("{place} lost faith in {general}, and went over."),
            Phrase("The enemy's friends got the upper hand in {place}.")}}},
        {"long_leaning", {Needed, {
            Phrase("Its council had been leaning that way for some time."),
            Phrase("Those who knew the place had seen it coming.")}}},
        {"sudden_turn", {Needed, {
            Phrase("A month before, nobody there would have dared to propose it."),
            Phrase("It had taken only a few weeks to turn the citizens round.")}}},
        {"city_gained", {Needed, {
            Phrase("It was one of the great places of the country, and worth more to {general} than many a battle."),
            Phrase("With such a place behind him, {general} could speak to the lesser towns in another tone.")}}},
        {"city_lost", {Needed, {
            Phrase("It was one of the great places of the country, and {general} would feel the want of it."),
            Phrase("A market town might have been spared, but such a place was a heavy loss to {general}.")}}},
        {"unheld", {Needed, {
            Phrase("Too few were left to hold {place}, and it went its own way.")}}},
        {"rising", {Optional, {
            Phrase("The country about {place} rose against {general}."),
            Phrase("Round {place} the villagers were taking up arms against {general}.")}}},
        {"levy", {Needed, {
            Phrase("On the news of the defeat, {place} raised {men} for {general}.")}}},
        {"draft", {Optional, {
            Phrase("{other} was growing stronger, by {men} that month."),
            Phrase("Time was on the side of {other}, whom {men} had just joined."),
            Phrase("A fresh draft of {men} was seen going in to {other}.")}}},
        {"own_draft", {Optional, {
            Phrase("{general} was glad of {men} who came up from home."),
            Phrase("A draft of {men} filled some of the gaps in {general}'s ranks.")}}},
        {"hunger", {Optional, {
            Phrase("{general} had no line of supply, and lost {men} to want and desertion."),
            Phrase("Living off the country cost {general} {men}."),
            Phrase("No convoy reached {general}, and {men} fell sick or went looking for bread.")}}},
        {"sickness", {Optional, {
            Phrase("Sickness and desertion took {men} from {general}."),
            Phrase("Merely keeping the field cost {general} {men}."),
            Phrase("At the month's muster, {men} of {general}'s were sick or gone.")}}},
        {"foul", {Optional, {
            Phrase("The weather was foul, and the roads were worse."),
            Phrase("It hardly stopped raining.")}}},
        {"character", {Needed, {
            Phrase("{officer} had the name of being {bent}."),
            Phrase("Those who had dealt with {officer} called him {bent}."),
            Phrase("{officer} was by now known to be {bent}."),
            Phrase("{officer}, it appeared, was {bent}.")}, true}},
        {"mends", {Optional, {
            Phrase("{officer} was back on his feet."),
            Phrase("{officer} returned to duty, a little thinner."),
            Phrase("The surgeons let {officer} go.")}}},
        {"exchanged", {Needed, {
            Phrase("{officer} came home, in exchange for {other}."),
            Phrase("{other} was handed back to the enemy to buy {officer}'s freedom.")}}},
        {"ransomed", {Needed, {
            Phrase("{officer}'s family found his ransom."),
            Phrase("{officer} was bought out of prison.")}}},
        {"seasoned", {Optional, {
            Phrase("Hard service had made better soldiers of {regiments}."),
            Phrase("By now there was a new steadiness about {regiments}.")}}},
        {"diluted", {Optional, {
            Phrase("There were more new faces than was good for {regiments}.")}}},
        {"idle", {Needed, {
            Phrase("{general} stayed {where}, and nothing happened that is worth the telling."),
            Phrase("The army lay {where}, mending its boots."),
            Phrase("{general} did not stir from his camp {where}."),
            Phrase("One day {where} was much like the next."),
            Phrase("{general} wrote letters, and waited {where}."),
            Phrase("The sentries {where} had nothing to report.")}, true}},
    };
    // clang-format on
    return book;
}

} // namespace scoutmaster

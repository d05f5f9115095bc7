#include "core/campaign/chapters/invasion/districts.h"

#include "core/base/umpire/exactodds.h"
#include "core/campaign/centres.h"
#include "core/campaign/chapters/invasion/saidlist.h"
#include "core/campaign/chapters/war/supply.h"
#include "core/campaign/forces.h"

namespace scoutmaster {

namespace {

bool rollRising(const Board &board, Umpire &umpire, CentreId district)
{
    const Rules &rules = *board.rules;
    Roll roll = umpire.roll("rising", Roller::Enemy);
    roll.modifiers.add("ill_will", -board.centre(district).balance / rules.value(TableId::Invasion, "loyalty_a_pip"));
    return umpire.atOrOver(roll, rules.value(TableId::Invasion, "rises_at"), &rules[TableId::Invasion], "rises_at");
}

/// On this stretch of a line if there is room, or else beside it.
LocationId placeToRise(const Board &board, std::vector<LocationId> places)
{
    for (const LocationId place : std::vector(places))
        std::ranges::transform(board.map()[place].links, std::back_inserter(places), &Link::to);
    const auto free = std::ranges::find_if(places, [&](LocationId place) {
        return board.map().passable(place) && !board.centreAt(place) && !board.anyForceAt(place) && !board.hostAt(place)
               && board.markersAt(place) == 0;
    });
    return free == places.end() ? LocationId() : *free;
}

} // namespace

void amendForInvasion(Amendments &rules)
{
    rules.markersSpread = false;
    rules.markersSeekArmies = true;
    rules.goodWillWinsHisCentres = false;
    rules.conquestWinsGoodWill = false;
    rules.recruitsNeedGoodWill = true;
    rules.armiesBringTheirEntries = true;
    rules.livesOffTheCountry = [](const Column &army) { return army.side == Side::Own; };
    rules.beatenHostMendsAt = {TableId::Invasion, "beaten_at_home"};
    rules.hostsJudgeOddsWell = true;
}

bool mayChooseLiving(const Board & /*board*/, const Column &army)
{
    return army.side == Side::Own && army.isFieldArmy();
}

void chooseLiving(const Step &step, Column &army)
{
    Prompt prompt = promptFor(army, PromptKind::Living, Message("living", {{"general", army.general}}),
                              {option::live(army.living)});
    for (const Living living : allOf<Living>())
        if (living != army.living)
            prompt.options.push_back(option::live(living));
    const Living chosen = option::live.of(step.umpire.choose(prompt));
    if (std::exchange(army.living, chosen) != chosen)
        step.umpire.say(said::living, {.general = army.general, .living = chosen});
}

double risingChance(const Board &board, CentreId district)
{
    return chanceOf(exactOdds([&](Umpire &umpire) { return rollRising(board, umpire, district); }), 1);
}

std::vector<CentreId> districtsOn(const Board &board, const std::vector<LocationId> &line)
{
    std::vector<CentreId> districts;
    for (const LocationId place : line)
        if (const CentreId id = centreWithinReach(board, place); id && std::ranges::count(districts, id) == 0)
            districts.push_back(id);
    return districts;
}

int draftDue(const Board &board, const Force &army)
{
    const Supply supply = supplyOf(board, army);
    if (!board.scenario->isInvasion() || !army.isArmy() || !supply.isSupplied() || supply.raiders > 0)
        return 0;
    return std::min(roomForRecruits(army),
                    percentOf(establishmentOf(army), board.rules->value(TableId::Invasion, "own_draft")));
}

void risings(const Step &step)
{
    Board &board = step.board;
    std::vector<LocationId> lines;
    for (const Force &army : board.forces) {
        if (!army.isArmy())
            continue;
        std::ranges::copy(supplyOf(board, army).line, std::back_inserter(lines));
    }
    std::map<CentreId, std::vector<LocationId>> stretches;
    for (const LocationId place : lines)
        stretches[centreWithinReach(board, place)].push_back(place);
    for (const CentreId district : districtsOn(board, lines)) {
        const LocationId place = placeToRise(board, stretches[district]);
        if (!place)
            continue;
        const bool rises = rollRising(board, step.umpire, district);
        if (rises)
            board.stacks.push_back(
                {place, step.rules.value(TableId::Invasion, "rising_markers"), board.amendments().risingsAreRaiders});
        step.umpire.say(rises ? said::rising : said::noRising,
                        {.centre = board.site(district).location, .place = place});
    }
}

void liveOffTheCountry(const Step &step)
{
    Board &board = step.board;
    for (const Force &army : board.forces) {
        if (!mayChooseLiving(board, army))
            continue;
        const int goodwill = step.rules[TableId::Living].cell(nameOf(army.living), "goodwill");
        const Side gainer = goodwill > 0 ? Side::Own : Side::Enemy;
        if (army.living != Living::Plunder) {
            winControl(board, step.umpire, gainer, army.location, std::abs(goodwill), ControlCause::Living);
            continue;
        }
        step.umpire.say(said::plunders, {.general = army.general, .place = army.location});
        if (std::ranges::count(board.eaten, army.location) == 0)
            board.eaten.push_back(army.location);
        // The tale of it goes as far as that of a sack.
        const std::vector<int> steps =
            stepsFrom(board.map(), {army.location}, step.rules.value(TableId::Storm, "sack_reach"));
        for (const CentreId id : board.centreIds())
            if (const LocationId place = board.site(id).location; steps[place.index()] != unreachable)
                winControl(board, step.umpire, gainer, place, std::abs(goodwill), ControlCause::Living);
    }
}

void ownDrafts(const Step &step)
{
    for (Force &army : step.board.forces)
        if (const int men = fillRanks(step.board, army, draftDue(step.board, army)))
            step.umpire.tell(Side::Own, said::ownDraft, {.general = army.general, .men = men});
}

} // namespace scoutmaster

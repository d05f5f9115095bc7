#include "core/storage/migrations.h"

#include "core/base/text.h"
#include "core/battle/battle.h"
#include "core/storage/archive.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"

namespace scoutmaster {

namespace {

using nlohmann::json;

/// Format 1 told officers apart only by their side, name and ability. `known` runs on from board to board.
void giveOfficersIds(json &board, std::map<json, int> &known, json &officers)
{
    const auto idOf = [&](const json &general, bool own) {
        const auto [entry, isNew] = known.emplace(json::array({general, own}), countOf(officers));
        if (isNew)
            officers.emplace_back(general)["id"] = entry->second;
        return entry->second;
    };
    for (json &force : board.at("forces"))
        force["officer"] = idOf(force.at("general"), true);
    board["spare_officers"] = json::array();
    for (const json &general : board.at("spare_generals"))
        board["spare_officers"].push_back(idOf(general, true));
    for (json &host : board.at("hosts"))
        host["officer"] = idOf(host.at("general"), false);
    board["officers"] = officers;
}

void countActionsInPlaceOfPips(json &battle, json &encounter)
{
    battle["kind"] = "encounter";
    encounter["for_the_road"] = !encounter.at("valley_kinds").empty();
    for (std::size_t i = 0; i < battle.at("corps").size(); ++i)
        battle["corps"].at(i).update(
            {{"pips", nullptr}, {"delegated", encounter.at("brigades").at(i).at("steered") == false}});
    for (std::size_t i = 0; i < battle.at("units").size(); ++i)
        battle["units"].at(i)["actions"] = encounter.at("drills").at(i).at("actions");
    for (json &base : battle.at("bases"))
        base["ordered"] = false;
}

/// Format 1 had no formations, so each unit takes the first that its troops can.
void giveFormations(json &battle)
{
    if (battle.is_null())
        return;
    for (json &unit : battle.at("units")) {
        TroopType type = TroopType::Guns;
        if (unit.at("regiment") != -1) {
            const json &regiments = battle.at("regiments").at(unit.at("side").get<std::string>());
            ArchiveReader(regiments.at(unit["regiment"].get<std::size_t>()).at("troops"), "troops")("type", type);
        }
        unit["formation"] = nameOf(formationsFor(*standardRules(), type).front());
    }
}

/// The words are given here, in the order that they had in format 1.
void nameNumbers(json &save)
{
    const auto name = [](json &number, std::string_view words) {
        number = json(split(words, ' ')).at(number.get<std::size_t>());
    };
    const std::map<json, std::string_view> items{
        {"manoeuvre", "hold dig_in better_ground lever_out close open"},
        {"outcome", "enemy_broke enemy_withdrew draw own_withdrew own_broke"},
        {"sector",
         "enemy_left enemy_centre enemy_right middle_left middle_centre middle_right own_left own_centre own_right"},
        {"explore", "line light cavalry light-cavalry"}};
    for (json &answer : save.at("answers")) {
        for (json &pick : answer.at("picks")) {
            if (items.contains(pick.at("verb")))
                name(pick.at("item"), items.at(pick["verb"]));
            if (pick["verb"] == "give_order")
                name(pick.at("detail"), "fall_back hold take_cover follow_order advance");
        }
    }
    for (json &task : save.at("state").at("agenda"))
        if (json &correction = task.at("correction"); !correction.is_null() && correction.at("kind") == "holder")
            name(correction.at("number"), "player enemy neutral");
}

void toFormatTwo(json &save)
{
    json &state = save.at("state");
    std::map<json, int> known;
    json officers = json::array();
    for (json &board : save.at("chronicle"))
        giveOfficersIds(board, known, officers);
    giveOfficersIds(state.at("board"), known, officers);
    if (!state.at("encounter").is_null())
        countActionsInPlaceOfPips(state.at("battle"), state["encounter"]);
    giveFormations(state.at("battle"));
    for (json &battle : state["board"].at("battles"))
        giveFormations(battle.at("field"));
    nameNumbers(save);
    // A valley's foot were drawn in line by a flag of the battle's, and now are by a table.
    if (state["board"].at("centres").empty() && readDraft(save.at("scenario").get<std::string>())->dicesForces())
        save.at("tables") = save["tables"].get<std::string>() + "[symbols]\nrows = [[\"shot\", \"line\"]]\n";
}

json cutHistory(json &board)
{
    json past{{"battles", std::exchange(board.at("battles"), json::array()).size()}, {"reports", json::array()}};
    for (json &host : board.at("hosts"))
        past["reports"].push_back(std::exchange(host.at("history"), json::array()).size());
    return past;
}

/// A siege by months had no record but two fields of its centre.
void recordSieges(json &board)
{
    json &sieges = board["sieges"] = board.value("sieges", json::array());
    for (int id = 0; id < countOf(board.at("centres")); ++id) {
        const json &centre = board["centres"][id];
        if (!centre.at("besieger").is_null() && std::ranges::none_of(sieges, [id](const json &siege) {
                return siege.at("centre") == id && siege.at("end").is_null();
            }))
            sieges.push_back({{"centre", id},
                              {"besieger", centre["besieger"]},
                              {"began", board.at("month")},
                              {"month", board["month"]},
                              {"end", nullptr},
                              {"by_weeks", false},
                              {"months_pressed", centre.at("siege_months")}});
    }
}

bool isEnemyOfficer(const json &board, const json &officer)
{
    if (const auto story = board.find("story"); story != board.end() && !story->is_null())
        for (const json &person : story->at("people"))
            if (person.at("officer") == officer)
                return person.at("side") == "enemy";
    return std::ranges::any_of(board.at("hosts"), [&](const json &host) { return host.at("officer") == officer; });
}

/// Format 1 did not say who commanded, since its generals never changed. Format 2 kept only their names, and
/// commissioned a general afresh when his host was raised again.
void nameCommanders(json &battle, const json &board)
{
    const json &officers = board.at("officers");
    for (const char *side : {"own", "enemy"}) {
        const bool enemy = side == std::string_view("enemy");
        json &name = battle["generals"][side];
        if (name.is_null() || name.get_ref<std::string &>().empty())
            name =
                (enemy
                     ? officers.at(
                           board.at("hosts").at(battle.at("host").get<std::size_t>()).at("officer").get<std::size_t>())
                 : battle.at("field").is_null() ? officers.at(0)
                                                : battle["field"].at("generals").at(side))
                    .at("name");
        json &commander = battle["commanders"][side];
        for (const json &officer : officers)
            if (officer.at("name") == name && isEnemyOfficer(board, officer.at("id")) == enemy)
                commander = officer["id"];
    }
}

LocationId placeOfCentre(const json &scenario, const json &centre)
{
    const std::vector<CentreSite> centres = readScenario(scenario.get<std::string>())->centres;
    return centre.get<std::size_t>() < centres.size() ? centres[centre].location : LocationId();
}

/// A host had a march of its own, and chose between a siege and an assault only when it sat down.
void shareSteps(json &state, const json &scenario)
{
    for (json &task : state.at("agenda")) {
        if (task.at("task") == "host_march")
            task["task"] = "march";
        if (task["task"] != "sit_down" || task.at("side") != "enemy")
            continue;
        const LocationId place = placeOfCentre(scenario, task.at("centre"));
        for (const json &host : state.at("board").at("hosts"))
            if (host.at("location") == place.value && host.at("destroyed") == false)
                task.update({{"task", "host_at_centre"}, {"host", host.at("id")}});
    }
    recordSieges(state.at("board"));
}

/// A standing order to advance becomes a goal straight ahead, at the edge of the field.
void giveGoals(json &battle)
{
    if (battle.is_null())
        return;
    for (const json &base : battle.at("bases")) {
        json &unit = battle.at("units").at(base.at("unit").get<std::size_t>());
        if (!unit.value("presses_on", false) || base.at("routed") == true)
            continue;
        Square at;
        Facing facing = Facing::North;
        const ArchiveReader reader(base, "bases");
        reader("at", at);
        reader("facing", facing);
        at = at + stepOf(facing) * fieldSize.y;
        unit["goal"] = {{"at", {{"x", at.x}, {"y", at.y}}}, {"foe", -1}};
    }
}

void toFormatThree(json &save)
{
    giveGoals(save.at("state").at("battle"));
    shareSteps(save.at("state"), save.at("scenario"));
    for (json &battle : save["state"]["board"].at("battles"))
        nameCommanders(battle, save["state"]["board"]);
    json before;
    for (json &month : save.at("chronicle")) {
        json board = std::move(month);
        recordSieges(board);
        board["past"] = cutHistory(board);
        month = json::diff(before, board);
        before = std::move(board);
    }
    if (json &start = save["month_start"]; !start.is_null()) {
        shareSteps(start.at("state"), save["scenario"]);
        save["month_start_past"] = cutHistory(start["state"]["board"]);
    }
}

} // namespace

std::span<const Migration> migrations()
{
    static const std::vector<Migration> steps{toFormatTwo, toFormatThree};
    return steps;
}

std::string_view periodIfUnnamed(const Scenario &scenario)
{
    return scenario.dicesForces() ? "horse-and-musket" : "";
}

void migrate(nlohmann::json &save, int format, std::span<const Migration> steps)
{
    try {
        for (const Migration step : steps.subspan(format - 1))
            step(save);
    } catch (const nlohmann::json::exception &) {
        throw damagedSave("format");
    }
}

} // namespace scoutmaster

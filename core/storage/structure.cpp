#include "core/storage/structure.h"

#include "core/base/limits.h"
#include "core/campaign/agenda/step.h"
#include "core/session/postbook.h"
#include "core/storage/archive.h"

#include <algorithm>
#include <set>

namespace scoutmaster {
namespace {

void require(bool sound, std::string_view what)
{
    if (!sound)
        throw damagedSave(what);
}

void checkPlaces(const Board &board, const std::vector<LocationId> &places, std::string_view what)
{
    for (const LocationId place : places)
        require(board.map().contains(place) && board.map().passable(place), what);
}

void checkRegiments(const Regiments &regiments)
{
    std::int64_t men = 0;
    for (const Regiment &regiment : regiments)
        men += regiment.men + regiment.establishment;
    require(countOf(regiments) <= limits::regiments + 1 && men <= limits::number, "regiments");
}

void checkLandscape(const std::vector<Item> &items, int width)
{
    for (const Item &item : items)
        require(item.extent().x > 0 && item.extent().y > 0 && item.extent().x <= width
                    && item.extent().y <= fieldSize.y,
                "ground");
}

void checkGround(const Ground &ground)
{
    checkLandscape(ground.landscape, ground.width);
    for (const Item &item : ground.items) {
        const Square last = item.at + sizeOf(item.kind) - Square{1, 1};
        require(item.at.x >= 0 && item.at.y >= 0 && last.x < fieldSize.x && last.y < fieldSize.y
                    && sectorAt(last) == item.sector() && item.size == Square{},
                "ground");
    }
    for (const Sector sector : allOf<Sector>())
        require(ground.terrainIn(sector) <= itemsInSector, "ground");
}

void checkHosts(const Board &board)
{
    require(board.scenario->general || board.listedHosts() <= countOf(board.scenario->hosts), "hosts");
    for (int i = 0; i < countOf(board.hosts); ++i) {
        const Host &host = board.hosts[i];
        require(host.id == HostId(i) && !host.batches.empty() && !host.history.empty()
                    && host.joined.value < countOf(board.hosts),
                "hosts");
        require(std::ranges::none_of(host.batches, [](const Batch &batch) { return batch.reports == 0; }),
                "hosts/batches");
        checkPlaces(board, {host.location}, "hosts/location");
        checkRegiments(host.regiments);
        require(menIn(host.regiments) > 0, "hosts/regiments");
        require(std::max(host.objective.centre, host.marchingOn).value < countOf(board.centres),
                "hosts/objective_centre");
        if (host.contact) {
            require(board.fieldArmyAt(host.location) && board.hostAt(host.location) == &host, "hosts/contact");
            checkGround(host.contact->ground);
        }
    }
}

void checkBattle(const Battle &battle)
{
    require(battle.size.x >= fieldSize.x && battle.size.y == fieldSize.y, "battle/size");
    for (const Unit &unit : battle.units)
        require(unit.corps < countOf(battle.corps) && battle.corps[unit.corps].side == unit.side
                    && unit.regiment < countOf(battle.regiments[unit.side]) && unit.foe < countOf(battle.units)
                    && unit.crowd.x >= 0 && std::abs(unit.crowd.y - battle.size.y / 2) <= battle.size.y
                    && std::ranges::all_of(
                        unit.brigaded, [&](int other) { return other < countOf(battle.regiments[unit.side]); }),
                "battle/units");
    checkLandscape(battle.items, battle.size.x);
    std::set<int> manned;
    std::set<Square> taken;
    for (int i = 0; i < countOf(battle.bases); ++i) {
        const Base &base = battle.bases[i];
        require(base.id == BaseId(i) && base.unit < countOf(battle.units) && battle.units[base.unit].side == base.side
                    && base.troops.type != TroopType::Foot,
                "battle/bases");
        require(battle.contains(base.at) && (base.routed || taken.insert(base.at).second), "battle/bases/at");
        require(base.routed || (battle.units[base.unit].bearing == Bearing::Formed && !base.leftWithUnit),
                "battle/bases/routed");
        manned.insert(base.unit);
    }
    require(manned.size() == battle.units.size(), "battle/units");
    for (const Corps &corps : battle.corps)
        require(corps.commander.value < countOf(battle.bases), "battle/corps");
    require(std::ranges::is_sorted(battle.bases, {}, &Base::unit), "battle/bases/unit");
    for (const Side side : bothSides)
        checkRegiments(battle.regiments[side]);
}

void checkEncounter(const Encounter &encounter, const Battle &battle)
{
    require(encounter.brigades.size() == battle.corps.size() && encounter.readiness.size() == battle.units.size(),
            "encounter");
    require(!encounter.dicesForces() || encounter.dicedKinds.size() == allOf<ValleyKind>().size(),
            "encounter/valley_kinds");
    require(std::ranges::is_sorted(encounter.unexplored)
                && (encounter.unexplored.empty()
                    || encounter.unexplored.back() <= areaOf(battle, battle.size - Square{1, 1})),
            "encounter/unexplored");
    for (const Side side : bothSides)
        require(encounter.general[side].value < countOf(battle.bases), "encounter/general");
    std::vector<Token> tokens = encounter.tub;
    if (encounter.drawn)
        tokens.push_back(*encounter.drawn);
    for (const Token &token : tokens)
        require(token.brigade < countOf(battle.corps), "encounter/tub");
}

/// A board that is `behind` has yet to be shown that a siege has lapsed.
void checkSieges(const Board &board, bool behind)
{
    for (const Siege &siege : board.sieges) {
        require(siege.centre && siege.centre.value < countOf(board.centres) && siege.began <= siege.month
                    && siege.garrison.has_value() == (siege.byWeeks && siege.besieger == Side::Own),
                "sieges");
        require(!siege.garrison || (reportsIn(siege.garrison->batches) > 0 && !siege.garrison->history.empty()),
                "sieges/garrison");
        require(
            siege.end
                || (board.siegeOf(siege.centre) == &siege && siege.byWeeks == board.scenario->has(Chapter::Sieges)
                    && (!siege.byWeeks || behind || board.armyAt(siege.besieger, board.site(siege.centre).location))),
            "sieges/besieger");
    }
}

/// A board of the chronicle lacks the true places, which checkState() looks to.
void checkFog(const Board &board)
{
    for (const Stack &stack : board.stacks)
        require(!stack.trailOf || (board.host(stack.trailOf) && board.host(stack.trailOf)->hiding), "stacks/trail_of");
    for (const Host &host : board.hosts) {
        if (!host.hiding)
            continue;
        const Stack *likeliest = board.stackAt(host.location);
        require(likeliest && likeliest->trailOf == host.id && !host.contact && board.scenario->has(Chapter::Fog),
                "hosts/hiding");
        checkPlaces(board, {host.hiding->lastSeen}, "hosts/hiding");
        for (const SupposedAim &aim : host.hiding->aims)
            require(aim.objective.centre.value < countOf(board.centres), "hosts/hiding");
    }
    if (board.approach && board.approach->entry)
        checkPlaces(board, {board.approach->entry, board.approach->goal}, "approach");
    require(!board.approach || board.approach->host.value < countOf(board.scenario->hosts), "approach");
    for (const UnseenMarch &march : board.unseenMarches) {
        require(march.host && march.host.value < countOf(board.hosts) && !march.path.empty(), "unseen_marches");
        checkPlaces(board, march.path, "unseen_marches");
    }
}

void checkPeople(const Board &board)
{
    require(!board.story || board.scenario->has(Chapter::Story), "story");
    for (const Person &person : peopleOf(board))
        require(bool(person.officer) == (person.rank == Rank::General)
                    && bool(person.centre) == (person.rank == Rank::Governor)
                    && person.officer.value < countOf(board.officers) && person.centre.value < countOf(board.centres)
                    && person.host.value < countOf(board.hosts),
                "story/people");
}

void checkBoard(const Board &board, bool behind = false)
{
    require(board.centres.size() == board.scenario->centres.size(), "centres");
    require(board.march < board.scenario->calendar.marches, "march");
    for (int i = 0; i < countOf(board.officers); ++i)
        require(board.officers[i].id == OfficerId(i), "officers");
    const auto isOfficer = [&](const General &general) {
        return general.id && general.id.value < countOf(board.officers);
    };
    require(std::ranges::all_of(board.forces, isOfficer, &Force::general)
                && std::ranges::all_of(board.hosts, isOfficer, &Host::general)
                && std::ranges::all_of(board.spareGenerals, isOfficer),
            "officers");
    std::set<ForceId> ids;
    std::int64_t men = 0;
    for (const Force &force : board.forces) {
        require(force.id && force.id.value < board.forcesRaised && ids.insert(force.id).second
                    && !force.regiments.empty(),
                "forces");
        checkPlaces(board, {force.location}, "forces/location");
        checkRegiments(force.regiments);
        men += force.men();
    }
    // Recruits may fill up what the umpire has added, but not without end.
    require(men <= 2 * std::int64_t{limits::men}, "forces/men");
    for (const Stack &stack : board.stacks)
        checkPlaces(board, {stack.location}, "stacks/location");
    for (const March &march : board.marches) {
        require(march.path.size() >= 2, "marches");
        checkPlaces(board, march.path, "marches/path");
    }
    checkPlaces(board, board.eaten, "eaten");
    for (const Stack &feint : board.feints)
        checkPlaces(board, {feint.location}, "feints");
    for (const ComingArmy &army : board.toCome)
        require(army.listing < countOf(board.scenario->armies), "to_come");
    for (const Centre &centre : board.centres)
        checkRegiments(centre.garrison);
    checkHosts(board);
    checkSieges(board, behind);
    checkFog(board);
    checkPeople(board);
    for (const PastBattle &battle : board.battles) {
        checkPlaces(board, {battle.place}, "battles/place");
        require(battle.host && battle.host.value < countOf(board.hosts), "battles/host");
        if (battle.field)
            checkBattle(**battle.field);
        if (battle.ground)
            checkGround(*battle.ground);
        for (const Side side : bothSides)
            checkRegiments(battle.regiments[side]);
    }
    for (const Regiment &regiment : board.muster())
        for (const int honour : regiment.honours)
            require(honour < countOf(board.battles), "honours");
}

void checkHiding(const Board &board)
{
    for (const Host &host : board.hosts) {
        const Stack *cover = host.hiding ? board.stackAt(host.hiding->truePlace) : nullptr;
        require(!host.hiding || (cover && cover->trailOf == host.id), "hosts/hiding");
    }
}

/// The other general's board may be behind this one, but by no more than the rules can make good.
void checkRivals(const Board &board)
{
    const Board &his = *board.rival;
    checkBoard(his, true);
    checkHiding(his);
    require(his.battles.size() == board.battles.size() && his.sieges.size() <= board.sieges.size()
                && his.rulesVersion <= board.rulesVersion && !board.hosts.empty() && !his.hosts.empty()
                && (board.ending || std::ranges::any_of(his.forces, &Force::isArmy)),
            "rival");
    for (const Host &host : board.hosts) {
        const Force *army = his.force(host.counterpart);
        require(host.destroyed
                    || (army && army->isArmy()
                        && (!host.contact || (army->location == host.location && !army->sheltering))),
                "hosts/counterpart");
    }
}

/// Whether this task ends the engagement, or sets another that will.
bool carriesTheFightOn(const State &state, TaskKind kind)
{
    switch (kind) {
    case TaskKind::HowToFight:
    case TaskKind::TableBattle: return true;
    case TaskKind::BeginBound:
    case TaskKind::EndBound: return state.battle && !state.encounter;
    case TaskKind::EncounterMove:
    case TaskKind::CloseMove:
    case TaskKind::TableUmpire: return state.encounter.has_value();
    default: return false;
    }
}

/// A game that ran out of tasks or months without an ending would write a save that does not open.
void checkWayToTheEnd(const State &state)
{
    const Board &board = state.board;
    require(board.monthsPlayed == board.month || board.monthsPlayed == board.month + 1, "month");
    require(state.agenda.empty() == board.ending.has_value(), "agenda");
    require(board.ending || std::ranges::any_of(board.forces, &Force::isArmy), "forces");
    if (board.ending)
        return;
    require(board.monthsPlayed < board.scenario->calendar.months, "months_played");
    const TaskKind last = state.agenda.back().kind;
    require(board.scenario->isCampaign()
                ? last == TaskKind::BeginMonth || last == TaskKind::Victory || last == TaskKind::NextMonth
                : state.engagement || last == TaskKind::PitchedBattle,
            "agenda");
    require(
        !state.engagement
            || std::ranges::any_of(state.agenda, [&](const Task &task) { return carriesTheFightOn(state, task.kind); }),
        "agenda");
}

void checkDeed(const Board &board, const Deed &deed)
{
    using enum DeedKind;
    require(deed.input.has_value() == (deed.kind == Input) && deed.pledge.has_value() == (deed.kind == Send)
                && deed.people.empty() == (deed.kind != Deal && deed.kind != GiveSeat)
                && (deed.orders ? deed.kind == Send || deed.kind == Receive : deed.kind != Receive),
            "post/deeds");
    if (deed.orders)
        checkPlaces(board, deed.orders->orders.places(), "post/deeds/orders");
}

void checkPost(const GameRecord &record)
{
    const Board &board = record.state.board;
    const Seats &seats = record.preferences.seats;
    for (const Side side : bothSides)
        if (record.orders[side])
            checkPlaces(board, record.orders[side]->places(), "orders");
    require(seats.anyByPost() == (record.post != nullptr), "post");
    if (!record.post)
        return;
    const PostBook &book = *record.post;
    const bool isWhole = !book.envelope || board.ending;
    require(board.scenario->isCampaign() && !record.undoTrail.start
                && (isWhole ? seats.areGenerals() == bool(board.rival) : !board.rival)
                && (book.game.empty() ? !book.envelope && book.secret.empty()
                                      : isHash(book.game) && (!isWhole || isHash(book.secret))),
            "post");
    for (const Side side : bothSides)
        require(
            countOf(book.people[side]) <= mostPlayers
                && (!isWhole || book.people[side].empty() == (seats[side] != Seat::Here && seats[side] != Seat::Post)),
            "post/people");
    require(!isWhole
                || (!book.deeds.empty() && book.deeds.front().input && book.deeds.front().input->preferences
                    && book.deeds.front().input->preferences->seats == seats),
            "post/deeds");
    for (const Deed &deed : book.deeds)
        checkDeed(board, deed);
    if (book.draft)
        checkPlaces(board, book.draft->places(), "post/draft");
    if (!book.envelope)
        return;
    // A dispatch is only read. Nothing in it may set play going.
    const Envelope &envelope = *book.envelope;
    const std::vector<Task> &agenda = record.state.agenda;
    require(
        book.seats(envelope.to) && record.answers.empty()
            && (board.ending
                    ? !envelope.pledge
                    : envelope.to.side == board.general()
                          && agenda.front().kind == (envelope.pledge ? TaskKind::NextMonth : TaskKind::TableBattle)
                          && record.state.engagement.has_value() == !envelope.pledge && !record.state.battle
                          && (envelope.pledge ? isHash(envelope.pledge->record) : record.state.engagement->onTable)),
        "post/dispatch");
}

} // namespace

void checkStructure(const GameRecord &record)
{
    const State &state = record.state;
    checkState(state);
    checkPost(record);
    require(countOf(record.chronicle) == state.board.monthsPlayed + 1, "chronicle");
    require(record.secondChronicle.size() == (state.board.rival ? record.chronicle.size() : 0), "second_chronicle");
    for (const auto *months : {&record.chronicle, &record.secondChronicle})
        for (const auto &month : *months) {
            checkBoard(*month);
            require(month->rulesVersion <= state.board.rulesVersion && !month->rival, "chronicle/edition");
        }
    require(state.board.rulesVersion == countOf(record.formerRules), "edition");
    require(std::ranges::is_sorted(record.formerRules, {}, &FormerRules::entries)
                && (record.formerRules.empty() || record.formerRules.back().entries <= countOf(record.journal)),
            "former_rules");
}

void checkState(const State &state)
{
    checkBoard(state.board);
    checkWayToTheEnd(state);
    checkHiding(state.board);
    if (state.board.rival)
        checkRivals(state.board);
    for (const Task &task : state.agenda) {
        checkPlaces(state.board, task.route, "agenda/route");
        require(task.centre.value < countOf(state.board.centres), "agenda/centre");
    }
    if (state.engagement) {
        const Host *host = state.board.host(state.engagement->host);
        require(host && host->contact && state.board.force(state.engagement->army), "engagement");
        for (const Side side : bothSides) {
            checkRegiments(state.engagement->regiments[side]);
            require(!state.engagement->regiments[side].empty()
                        || (side == Side::Enemy && state.board.scenario->dicesForces()),
                    "engagement/regiments");
        }
    }
    if (state.encounter) {
        require(state.battle.has_value(), "battle");
        checkEncounter(*state.encounter, *state.battle);
    }
    if (state.battle) {
        require(state.engagement.has_value(), "engagement");
        checkBattle(*state.battle);
        for (const Corps &corps : state.battle->corps)
            require(corps.pips || state.encounter, "battle/corps/pips");
        // Nothing within a move may come before the first one has begun.
        const auto first = std::ranges::find_if(state.agenda, [](const Task &task) {
            return whenOf(task.kind) == When::InBattle && task.kind != TaskKind::Deploy
                   && task.kind != TaskKind::LookAhead;
        });
        require(state.battle->bound > 0 || first == state.agenda.end() || first->kind == TaskKind::BeginBound
                    || first->kind == TaskKind::EncounterMove,
                "battle/bound");
    }
}

void checkUndoTrail(const GameRecord &record)
{
    const auto &[start, inputs] = record.undoTrail;
    require(start || inputs.empty(), "month_start");
    if (!start)
        return;
    const Board &then = (*start)->state.board;
    const Board &now = record.state.board;
    checkState((*start)->state);
    int entries = 0;
    for (const auto &past : inputs)
        require((past->answer || past->correction || past->rules || past->preferences)
                    && std::exchange(entries, past->entries) <= past->entries,
                "inputs");
    require(then.monthsPlayed <= now.monthsPlayed && then.rulesVersion <= now.rulesVersion
                && entries <= countOf(record.journal),
            "month_start");
}

void checkSequel(const Scenario &scenario, const Sequel &sequel)
{
    const auto isAmong = [](const auto &things) {
        return [count = countOf(things)](auto id) { return id && id.value < count; };
    };
    require(scenario.isCampaign() && countOf(sequel.raisedAgain) <= limits::forces
                && std::ranges::all_of(sequel.objectives, isAmong(scenario.centres))
                && std::ranges::all_of(sequel.raisedAgain, isAmong(scenario.hosts)),
            "sequel");
}

} // namespace scoutmaster

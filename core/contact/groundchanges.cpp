#include "core/contact/groundchanges.h"

#include "core/army/regiment.h"
#include "core/contact/landscape.h"
#include "core/contact/saidlist.h"

#include <algorithm>

namespace scoutmaster {
namespace {

constexpr int tryDie = 10;

Square diceForPlace(Umpire &umpire, const std::vector<Square> &places)
{
    return places[umpire.pick("item_place", Roller::Umpire, countOf(places))];
}

Square choosePlace(Umpire &umpire, const Manoeuvrer &general, ItemKind kind, const std::vector<Square> &places)
{
    Prompt prompt{.kind = PromptKind::PlaceItem,
                  .side = general.side,
                  .question = Message(kind == ItemKind::Works ? "place_works" : "place_item",
                                      {{"item", kind}, {"sector", sectorAt(places.front())}}),
                  .options = {{Verb::LetDiceChoose}},
                  .host = general.contact,
                  .item = kind};
    for (const Square place : places)
        prompt.options.push_back({.verb = Verb::Place, .square = place});
    const Option chosen = umpire.choose(prompt);
    return chosen.verb == Verb::Place ? chosen.square : diceForPlace(umpire, places);
}

void tellTry(Umpire &umpire, const Try &attempt, decltype(said::tryAdd) line, Sector sector, ItemKind kind = {})
{
    umpire.say(line, {.sector = sector,
                      .item = kind,
                      .target = attempt.target,
                      .roll = attempt.roll - attempt.edge,
                      .result = attempt.margin() >= 0 ? TryResult::Succeeds : TryResult::Fails});
}

/// The successes that take effect, as the options that stand for them.
std::vector<Option> keptSuccesses(Umpire &umpire, const Manoeuvrer &general, const std::vector<Try> &tries,
                                  const std::vector<int> &successes, const std::vector<Option> &options)
{
    if (successes.empty())
        return {};
    const int most = std::min(halfAbility(general.ability), countOf(successes));
    const bool adding = options.front().verb == Verb::Sector;
    Prompt prompt{.kind = PromptKind::ChooseTries,
                  .side = general.side,
                  .question = Message(adding ? "choose_sectors" : "choose_items", {{"most", most}}),
                  .fewest = 0,
                  .most = most,
                  .host = general.contact};
    for (const int position : successes) {
        prompt.options.push_back(options[position]);
        prompt.margins.push_back(tries[position].margin());
    }
    return umpire.ask(prompt).picks;
}

std::vector<Option> nameItems(Umpire &umpire, const Ground &ground, const Manoeuvrer &general)
{
    std::vector<Option> items;
    for (int i = 0; i < countOf(ground.items); ++i)
        if (ground.items[i].kind != ItemKind::Works && rowOwner(ground.items[i].sector()) != general.side)
            items.push_back(option::item(i));
    if (items.empty())
        return items;
    return umpire
        .ask({.kind = PromptKind::NameItems,
              .side = general.side,
              .question = Message("name_items"),
              .options = items,
              .fewest = 0,
              .most = countOf(items),
              .host = general.contact})
        .picks;
}

} // namespace

void furnish(const Rules &rules, Umpire &umpire, Ground &ground, Terrain terrain)
{
    std::erase_if(ground.items, [](const Item &item) { return item.kind != ItemKind::Works; });
    const std::size_t works = ground.items.size();
    const Table &table = rules[TableId::Furnishing];
    for (const Sector sector : allOf<Sector>()) {
        // Armies looked for open ground between their centres.
        const int throws = sector == Sector::MiddleCentre ? 1 : itemsInSector;
        for (int i = 0; i < throws; ++i) {
            const Roll roll = umpire.roll("furnishing", Roller::Umpire, *table.dice);
            if (const auto kind = table.word<ItemKind>(umpire.lookUp(roll, table, nameOf(terrain)), nameOf(terrain)))
                ground.items.push_back({*kind, diceForPlace(umpire, ground.placesFor(*kind, sector))});
        }
    }
    // Any may go, so that neither army's row is the barer for it.
    for (int count = countOf(ground.items) - static_cast<int>(works); count > mostNewItems; --count)
        ground.items.erase(ground.items.end() - 1 - umpire.pick("lie", Roller::Program, count));
    umpire.say(said::fieldFurnished, {.items = static_cast<int>(ground.items.size() - works)});
}

std::vector<Try> rollTries(Umpire &umpire, Side side, int count, int edge)
{
    const Roll targets = umpire.roll("targets", rollerFor(side), {count, tryDie});
    umpire.explain(targets, "targets");
    const Roll rolls = umpire.roll("rolls", rollerFor(side), {count, tryDie});
    std::vector<Try> tries(count);
    for (int i = 0; i < count; ++i)
        tries[i] = {targets.thrown[i], rolls.thrown[i], edge};
    umpire.explain(rolls, "tries", {{"edge", edge}, {"passed", countOf(successesOf(tries))}});
    return tries;
}

std::vector<int> successesOf(const std::vector<Try> &tries)
{
    std::vector<int> successes;
    for (int i = 0; i < countOf(tries); ++i)
        if (tries[i].margin() >= 0)
            successes.push_back(i);
    return successes;
}

void seekBetterGround(const Rules &rules, Umpire &umpire, Ground &ground, const Manoeuvrer &general)
{
    const auto sectors = sectorsToImprove(general.side);
    const std::vector<Try> tries = rollTries(umpire, general.side, countOf(sectors), general.edge);
    std::vector<int> successes = successesOf(tries);
    std::erase_if(successes, [&](int i) { return ground.terrainIn(sectors[i]) >= itemsInSector; });
    umpire.say(said::seeksGround, {.general = general.who, .passed = countOf(successes), .count = countOf(tries)});
    std::vector<Option> options;
    for (int i = 0; i < countOf(sectors); ++i) {
        options.push_back(option::sector(sectors[i]));
        tellTry(umpire, tries[i], ground.terrainIn(sectors[i]) >= itemsInSector ? said::tryFull : said::tryAdd,
                sectors[i]);
    }

    const Table &kinds = rules[TableId::NewGround];
    for (const Option &kept : keptSuccesses(umpire, general, tries, successes, options)) {
        const auto sector = option::sector.of(kept);
        const Roll roll = umpire.roll("item_kind", rollerFor(general.side), *kinds.dice);
        const ItemKind kind = *kinds.word<ItemKind>(umpire.lookUp(roll, kinds), "item");
        ground.items.push_back({kind, choosePlace(umpire, general, kind, ground.placesFor(kind, sector))});
        umpire.say(ground.isLarge(ground.items.back()) ? said::itemGrows : said::itemAdded,
                   {.item = kind, .sector = sector});
    }
}

void leverOut(Umpire &umpire, Ground &ground, const Manoeuvrer &general)
{
    const std::vector<Option> items = nameItems(umpire, ground, general);
    if (items.empty()) {
        umpire.say(said::nothingToLever, {.general = general.who});
        return;
    }
    const std::vector<Try> tries = rollTries(umpire, general.side, countOf(items), general.edge);
    const std::vector<int> successes = successesOf(tries);
    umpire.say(said::levers, {.general = general.who, .passed = countOf(successes), .count = countOf(tries)});
    for (int i = 0; i < countOf(items); ++i) {
        const Item &item = ground.items[items[i].item];
        tellTry(umpire, tries[i], said::tryRemove, item.sector(), item.kind);
    }

    std::vector<Option> kept = keptSuccesses(umpire, general, tries, successes, items);
    // From the back, so that the positions of the rest hold.
    std::ranges::sort(kept, std::greater{});
    for (const Option &option : kept) {
        const Item item = ground.items[option.item];
        umpire.say(said::itemRemoved, {.item = item.kind, .sector = item.sector()});
        ground.items.erase(ground.items.begin() + option.item);
    }
}

void digIn(Umpire &umpire, Ground &ground, const Manoeuvrer &general)
{
    if (ground.worksOf(general.side) >= mostWorks) {
        umpire.say(said::worksComplete, {.general = general.who});
        return;
    }
    std::vector<Square> places;
    for (const Sector sector : allOf<Sector>())
        if (rowOwner(sector) == general.side)
            std::ranges::copy(ground.placesFor(ItemKind::Works, sector), std::back_inserter(places));
    const Square place = choosePlace(umpire, general, ItemKind::Works, places);
    ground.items.push_back({ItemKind::Works, place});
    umpire.say(said::digsIn, {.general = general.who, .sector = sectorAt(place)});
}

} // namespace scoutmaster

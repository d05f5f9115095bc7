#include "core/atlas/plane.h"
#include "core/atlas/realcampaign.h"
#include "core/base/text.h"
#include "core/campaign/drafting/drafting.h"
#include "core/campaign/drafting/problems.h"
#include "core/campaign/drafting/scale.h"
#include "core/forecast/simulation.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

#include <gmock/gmock.h>

namespace scoutmaster {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

std::string_view resourceOfAtlas(const std::string &name)
{
    static std::map<std::string, std::string> files;
    return files.contains(name) ? files[name] : files[name] = dataFile("../../resources/atlas/" + name);
}

const Atlas &theAtlas()
{
    static const Atlas atlas(resourceOfAtlas);
    return atlas;
}

bool isWaterAt(Spot spot)
{
    return theAtlas().water.sample(spot, spot, 1, 1).front() != 0;
}

Theatre theatreCalled(std::string_view name, bool boxes = false, int year = 1675, std::uint64_t seed = 0)
{
    return theatreOf(theAtlas(), {findPlace(theAtlas(), name), year, boxes, seed});
}

std::shared_ptr<const Scenario> draftOf(const Theatre &theatre)
{
    return draftedCampaign(theAtlas(), theatre, {holdersProposed(theatre)});
}

std::vector<std::string> namesOn(const Map &map)
{
    std::vector<std::string> names;
    for (const Location &location : map.locations)
        if (!location.name.empty())
            names.push_back(location.name);
    return names;
}

std::string refusalOfPlace(std::string_view typed)
{
    return refusalOf([&] { theatreCalled(typed); });
}

Point pointOfCentre(const Theatre &theatre, std::size_t centre)
{
    return theatre.map[theatre.centres[centre].location].position;
}

TEST(Atlas, ProposesTheSidesOfHistoryWhereItKnowsThem)
{
    const auto areFoes = [](const Theatre &theatre, std::string_view one, std::string_view other) {
        const Holders holders = holdersProposed(theatre);
        const auto holderOf = [&](std::string_view name) {
            return holders.at(
                std::ranges::find(theatre.centres, name, [](const TheatreCentre &centre) { return centre.town->name; })
                - theatre.centres.begin());
        };
        return holderOf(one) != Owner::Neutral && holderOf(one) == turned(holderOf(other));
    };
    const Theatre yorkshire = theatreCalled("Yorkshire", false, 1643);
    EXPECT_TRUE(areFoes(yorkshire, "York", "Hull"));
    EXPECT_TRUE(areFoes(yorkshire, "Skipton", "Leeds"));
    EXPECT_TRUE(areFoes(theatreCalled("Munster", false, 1642), "Limerick", "Cork"));
}

TEST(Atlas, NamesThePartyWhoseTownsThePlayerHolds)
{
    const Theatre yorkshire = theatreCalled("Yorkshire", false, 1643);
    Holders holders = holdersProposed(yorkshire);
    const auto story = [&] { return draftedCampaign(theAtlas(), yorkshire, {holders})->description; };
    EXPECT_THAT(story(),
                testing::AllOf(HasSubstr("fights for the King, and"), testing::EndsWith("for the Parliament.")));
    std::ranges::transform(holders, holders.begin(), [](Owner owner) { return turned(owner); });
    EXPECT_THAT(story(),
                testing::AllOf(HasSubstr("fights for the Parliament, and"), testing::EndsWith("for the King.")));
    for (std::size_t i = 0; i < holders.size(); i += 2)
        holders[i] = turned(holders[i]);
    EXPECT_THAT(story(), Not(HasSubstr("fights for")));
}

TEST(Atlas, CountiesOfOneLandHaveGeneralsOfTheirOwn)
{
    std::set<std::string> generals;
    for (const char *name : {"Kent", "Lancashire", "Devon", "Norfolk"})
        generals.insert(draftOf(theatreCalled(name))->armies.front().general.name);
    EXPECT_GE(generals.size(), 3);
}

TEST(Atlas, ACountyGetsMarchesEnoughForARealMonth)
{
    for (const char *name : {"Yorkshire", "Devon", "Saxony", "Catalonia", "Bohemia"}) {
        const auto scenario = draftOf(theatreCalled(name));
        EXPECT_NEAR(kmAMonth(kmAStep(scenario->map), scenario->calendar.marches), 130, 31) << name;
    }
}

TEST(Atlas, FindsACountyByTodaysNameInAnyCountry)
{
    for (const char *name : {"North Yorkshire", "Powys", "County Kerry", "Lanarkshire", "Caithness", "Saarland",
                             "Limousin", "Drenthe", "Abruzzo", "Algarve", "Asturias", "Uppland", "Funen"})
        EXPECT_EQ(refusalOfPlace(name), "") << name;
}

TEST(Atlas, FitsInEightMegabytes)
{
    std::size_t bytes = 0;
    for (const char *name :
         {"water.bin", "heights.bin", "gazetteer.csv", "features.csv", "streams.csv", "villages.csv"})
        bytes += resourceOfAtlas(name).size();
    EXPECT_LT(bytes, 8'000'000U);
}

TEST(Atlas, HasTheWatersOfThePeriod)
{
    // Flevoland, the Noordoostpolder, the Haarlemmermeer, Lough Neagh, Balaton and Champlain.
    for (const Spot wet :
         {Spot{52.45, 5.5}, {52.72, 5.75}, {52.3, 4.68}, {54.6, -6.42}, {46.87, 17.75}, {44.47, -73.3}})
        EXPECT_TRUE(isWaterAt(wet)) << wet.latitude;
    // The reservoirs of Rybinsk, Kremenchuk, Tsimlyansk and Quabbin, and then York.
    for (const Spot dry : {Spot{58.4, 38.4}, {49.25, 32.7}, {47.8, 42.6}, {42.35, -72.3}, {53.96, -1.08}})
        EXPECT_FALSE(isWaterAt(dry)) << dry.latitude;
}

TEST(Atlas, HasTheHeightsOfKnownPlaces)
{
    const auto metres = [](Spot spot) { return metresFor(theAtlas().heights.sample(spot, spot, 1, 1).front()); };
    EXPECT_LT(metres({53.96, -1.08}), 40);
    EXPECT_NEAR(metres({51.34, 12.37}), 115, 40);
    EXPECT_NEAR(metres({50.63, -3.97}), 520, 120);
    EXPECT_GT(metres({44.27, -71.3}), 1000);
}

TEST(Atlas, NearlyEveryStreamEndsInWaterOrInAnother)
{
    std::vector<Polyline> courses;
    for (const AtlasPlace &place : theAtlas().places) {
        if (place.kind != PlaceKind::Stream)
            continue;
        Polyline &course = courses.emplace_back();
        for (const Spot spot : place.course)
            course.push_back({spot.longitude, spot.latitude});
    }
    int lost = 0;
    for (const Polyline &course : courses) {
        const Point mouth = course.back();
        const auto takesIt = [&](const Polyline &other) {
            return &other != &course && apart(other.back(), mouth) < 30 && apart(nearestOn(other, mouth), mouth) < 0.04;
        };
        lost += isWaterAt({mouth.y, mouth.x}) || std::ranges::any_of(courses, takesIt) ? 0 : 1;
    }
    EXPECT_GT(courses.size(), 500U);
    EXPECT_LT(lost, countOf(courses) / 100);
}

TEST(Gazetteer, ReadsTheSameHoweverASpreadsheetSavedIt)
{
    for (
        const std::string_view text :
        {"kind,name,latitude,longitude,size,features,from\ntown,Hull,53.74,-0.34,middling,walled port,1299\n",
         "My towns;;;\r\n\r\nName;Kind;Features;Size;Latitude;Longitude;From;Notes\r\n# checked\r\n"
         " Hull ;Town;Port, Walled;Middling;53,74;\u22120,34;1.299;see Leland\r\n;;;\r\n",
         "kind\tname\tlatitude\tlongitude\tsize\tfeatures\tfrom\r\"town\"\tHull\t+53.740\t-0.34\tmiddling\tport|walled\t1299.0"}) {
        const std::vector<AtlasPlace> places = readPlaceList(text);
        ASSERT_EQ(places.size(), 1U) << text;
        const AtlasPlace &hull = places.front();
        EXPECT_EQ(hull.name, "Hull");
        EXPECT_EQ(hull.spot(), (Spot{53.74, -0.34}));
        EXPECT_EQ(hull.size, TownSize::Middling);
        EXPECT_TRUE(hull.is(TownFeature::Port) && hull.is(TownFeature::Walled) && !hull.is(TownFeature::Seat));
        EXPECT_EQ(hull.from, 1299);
    }
}

TEST(Gazetteer, NamesTheLineAndCauseOfAFault)
{
    const auto refusal = [](const std::string &row) {
        return refusalOf([&] { readPlaceList("kind,name,latitude,longitude,size,features,across\n\n" + row); });
    };
    for (const auto &[row, cause] : {std::pair{"twon,Hull,53,0,small", "\"twon\" will not do for kind"},
                                     {"town,,53,0,small", "name is missing"},
                                     {"town,Hull,nan,0,small", "not a latitude"},
                                     {"town,Hull,95,0,small", "not a latitude"},
                                     {"town,Hull,53,0,huge", "\"huge\" will not do for size"},
                                     {"town,Hull,53,0,small,moat", "\"moat\" will not do for features"},
                                     {"forest,Dean,51,-2,,,", "across must be"},
                                     {"town,\"Hull,53,0,small", "quotation mark"}})
        EXPECT_THAT(refusal(row), testing::AllOf(HasSubstr(cause), HasSubstr("3")));
    EXPECT_THAT(refusalOf([] { readPlaceList("kind,name,latitude,featurs\n"); }), HasSubstr("featurs"));
    EXPECT_THAT(refusalOf([] { readPlaceList(""); }), HasSubstr("latitude is missing"));
}

TEST(FindingAPlace, TakesAnyOfItsNamesHoweverTyped)
{
    for (const auto &[typed, name] : {std::pair{" YORKSHIRE ", "Yorkshire"},
                                      {"sachsen", "Saxony"},
                                      {"highlands", "The Highlands"},
                                      {"Gdansk", "Danzig"},
                                      {"wroclaw", "Breslau"},
                                      {"St. Omer", "Saint-Omer"},
                                      {"kings lynn", "King's Lynn"},
                                      {"York", "York"},
                                      {"Leipzig, Germany", "Leipzig"}})
        EXPECT_EQ(findPlace(theAtlas(), typed).place->name, name);
    for (const char *typed : {"53.9,-1.1", "53.9, -1.1", "53.9°N 1.1°W", "53,9; -1,1", "53.9 \u22121.1"})
        EXPECT_EQ(findPlace(theAtlas(), typed).frame.middle, (Spot{53.9, -1.1})) << typed;
}

TEST(FindingAPlace, ListsNamesakesInWordsThatFindEach)
{
    for (const char *typed : {"Boston", "Frankfurt", "Newport", "Plymouth", "Gallipoli"}) {
        std::set<std::pair<double, double>> found;
        try {
            findPlace(theAtlas(), typed);
        } catch (const UnclearPlace &unclear) {
            EXPECT_THAT(unclear.what(), HasSubstr("fits several places"));
            for (const std::string &choice : unclear.choices()) {
                const Spot middle = findPlace(theAtlas(), choice).frame.middle;
                EXPECT_TRUE(found.emplace(middle.latitude, middle.longitude).second) << choice;
            }
        }
        EXPECT_GE(found.size(), 2U) << typed;
    }
    EXPECT_LT(findPlace(theAtlas(), "boston, new england").frame.middle.longitude, -70);
}

TEST(FindingAPlace, SaysWhatIsWrong)
{
    EXPECT_THAT(refusalOfPlace("Yorkshrie"), HasSubstr("Did you mean: Yorkshire?"));
    EXPECT_THAT(refusalOfPlace("Liepzig"), HasSubstr("Did you mean: Leipzig"));
    EXPECT_THAT(refusalOfPlace("Leipzig, Ireland"), HasSubstr("Did you mean: Leipzig, Germany?"));
    EXPECT_THAT(refusalOfPlace("Xqzzvw"), HasSubstr("Try a larger town"));
    EXPECT_THAT(refusalOfPlace(" , "), HasSubstr("Give a region or a town"));
    EXPECT_THAT(refusalOfPlace(std::string(100'000, '1')), HasSubstr("Give a region or a town"));
    EXPECT_THAT(refusalOfPlace("56,3"), HasSubstr("all sea"));
    EXPECT_THAT(refusalOfPlace("35.7,139.7"), HasSubstr("outside the atlas"));
    EXPECT_THAT(refusalOfPlace("66,19"), HasSubstr("too few towns"));
    EXPECT_THAT(refusalOf([] { theatreOf(theAtlas(), {{{{52, 0}, 9, 9}}}); }), HasSubstr("from 40 to"));
}

TEST(Theatre, HasTheTownsAndRiversThatALocalWouldLookFor)
{
    struct Known {
        const char *region;
        std::vector<std::string> towns;
        std::vector<std::string> rivers;
    };
    for (const Known &known : {Known{"Yorkshire", {"York", "Hull", "Leeds", "Scarborough"}, {"Ouse", "Aire", "Wharfe"}},
                               {"Saxony", {"Dresden", "Leipzig", "Wittenberg"}, {"Elbe", "Saale", "Mulde"}},
                               {"Flanders", {"Ghent", "Bruges", "Ypres", "Dunkirk"}, {"Scheldt", "Lys"}},
                               {"Catalonia", {"Barcelona", "Lleida", "Girona"}, {"Ebro", "Segre", "Llobregat"}},
                               {"Ireland", {"Dublin", "Cork", "Galway", "Limerick"}, {"Shannon", "Barrow"}},
                               {"New England", {"Boston", "Plymouth", "Hartford"}, {"Connecticut", "Merrimack"}}}) {
        for (const bool boxes : {false, true}) {
            const Theatre theatre = theatreCalled(known.region, boxes);
            EXPECT_THAT(namesOn(theatre.map), IsSupersetOf(known.towns));
            EXPECT_THAT(theatre.rivers, IsSupersetOf(known.rivers));
            // The scale is true, but for the moving of a town to its hex or box.
            for (std::size_t i = 1; i < theatre.centres.size(); ++i)
                EXPECT_NEAR(apart(pointOfCentre(theatre, 0), pointOfCentre(theatre, i)),
                            kmBetween(theatre.centres[0].town->spot(), theatre.centres[i].town->spot())
                                / theatre.map.kmAUnit,
                            1.5);
        }
    }
}

TEST(Theatre, NamesTownsThatCrowdEachOtherAndFollowsARiverPastItsArms)
{
    const Theatre theatre = theatreCalled("Gelderland", false);
    EXPECT_THAT(namesOn(theatre.map), IsSupersetOf({"Nijmegen", "Arnhem", "Zutphen"}));
    for (const Location &town : theatre.map.locations) {
        if (town.name == "Arnhem" || town.name == "Nijmegen") {
            EXPECT_GE(std::ranges::count(town.links, true, &Link::river), 2) << town.name;
        }
    }
}

TEST(Theatre, HasOnlyTheTownsOfItsYear)
{
    EXPECT_THAT(namesOn(theatreCalled("New Netherland", true, 1650).map), Contains("New Amsterdam"));
    EXPECT_THAT(namesOn(theatreCalled("New Netherland", true, 1650).map), Not(Contains("New York")));
    EXPECT_THAT(namesOn(theatreCalled("New Netherland", true, 1690).map), Contains("New York"));
    EXPECT_EQ(yearProposed(theAtlas(), findPlace(theAtlas(), "Philadelphia"), {}), 1682);
}

TEST(Theatre, HasATownThatIsAskedForAsItsChief)
{
    for (const char *town : {"Tadcaster", "Kinsale", "Azov", "Quebec"})
        EXPECT_EQ(theatreCalled(town).centres.front().town->name, town);
}

class Regions : public testing::TestWithParam<int>
{
public:
    static constexpr int parts = 4;
};

TEST_P(Regions, EachGivesACampaignWithNothingOddAboutIt)
{
    int number = 0;
    for (const AtlasPlace &region : theAtlas().places) {
        if (region.kind != PlaceKind::Region || number++ % parts != GetParam())
            continue;
        SCOPED_TRACE(region.name);
        const auto scenario =
            draftOf(theatreOf(theAtlas(), {{region.frame(), &region, true}, 1690, number / parts % 2 == 1}));
        EXPECT_GE(countOf(scenario->centres), theatreCentres.least);
        EXPECT_LE(countOf(scenario->centres), theatreCentres.most);
        EXPECT_GT(namesOn(scenario->map).size(), scenario->centres.size());
        EXPECT_EQ(std::ranges::count(scenario->centres, CentreKind::Capital, &CentreSite::kind), 1);
        for (const Problem &doubt : doubtsAbout(*scenario, *standardRules()))
            ADD_FAILURE() << doubt.cause.what();
    }
}
INSTANTIATE_TEST_SUITE_P(Atlas, Regions, testing::Range(0, Regions::parts));

TEST(Theatre, AnyFrameGivesACampaignOrACause)
{
    Generator dice = Generator::seeded(29);
    int made = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const MapFrame frame{{33 + dice.roll(340) / 10.0, (trial % 4 == 0 ? -93 : -14) + dice.roll(500) / 10.0},
                             30.0 + dice.roll(trial % 3 == 0 ? 1500 : 200),
                             30.0 + dice.roll(trial % 3 == 0 ? 1500 : 200)};
        std::optional<Theatre> theatre;
        refusalOf([&] { theatre = theatreOf(theAtlas(), {{frame}, 1680, trial % 2 == 1}); });
        if (theatre) {
            EXPECT_TRUE(doubtsAbout(*draftOf(*theatre), *standardRules()).empty()) << trial;
            ++made;
        }
    }
    EXPECT_GT(made, 10);
}

TEST(RealCampaign, IsTheSameFileForTheSameChoicesAndLosesNothingWhenWrittenAgain)
{
    for (const bool boxes : {false, true}) {
        const Theatre theatre = theatreCalled("Pomerania", boxes);
        const auto scenario = draftOf(theatre);
        EXPECT_EQ(scenario->texts.source, draftOf(theatreCalled("Pomerania", boxes))->texts.source);
        EXPECT_NE(scenario->texts.source, draftOf(theatreCalled("Pomerania", boxes, 1675, 1))->texts.source);
        EXPECT_EQ(scenarioText(*scenario), scenario->texts.source);
        EXPECT_EQ(namesOn(scenario->map), namesOn(theatre.map));
        EXPECT_EQ(scenario->map.kmAUnit, theatre.map.kmAUnit);
        EXPECT_EQ(scenario->map.scenery.frame.size(), theatre.map.scenery.frame.size());
        EXPECT_FALSE(scenario->map.scenery.waters.empty());
    }
}

TEST(RealCampaign, KeepsItsScaleAndItsNamesInTheEditor)
{
    Scenario boxes = *draftOf(theatreCalled("Kent", true));
    const double step = kmAStep(boxes.map);
    spreadBoxes(boxes.map, 1.5);
    EXPECT_NEAR(kmAStep(boxes.map), step, 0.11);

    Scenario hexes = *draftOf(theatreCalled("Kent"));
    LocationId village(0);
    while (hexes.map[village].name.empty() || indexAt(hexes.centres, village) >= 0)
        ++village.value;
    const std::string name = hexes.map[village].name;
    addCentre(hexes, {"Town", village});
    EXPECT_EQ(hexes.centres.back().name, name);
}

TEST(RealCampaign, TakesTheSidesFromAStroke)
{
    const Theatre theatre = theatreCalled("Saxony");
    const Holders before = holdersProposed(theatre);
    const double x = pointOfCentre(theatre, 1).x;
    const Holders parted = holdersByStroke(theatre, before, {{x, 2}, {x, 9}});
    EXPECT_EQ(parted, holdersByStroke(theatre, before, {{x, 9}, {x, 2}}));
    std::map<int, std::set<Owner>> bySide;
    for (std::size_t i = 0; i < parted.size(); ++i)
        if (const double gap = pointOfCentre(theatre, i).x - x; std::abs(gap) > 0.7)
            bySide[gap > 0 ? 1 : -1].insert(parted[i]);
    ASSERT_EQ(bySide[1].size() + bySide[-1].size(), 2U);
    EXPECT_EQ(*bySide[1].begin(), turned(*bySide[-1].begin()));

    Polyline loop;
    for (const Point corner : HexGrid().corners())
        loop.push_back(pointOfCentre(theatre, 3) + corner);
    const Holders ringed = holdersByStroke(theatre, before, loop);
    EXPECT_EQ(std::ranges::count(ringed, Owner::Player), 1);
    EXPECT_EQ(draftedCampaign(theAtlas(), theatre, {ringed})->centres[3].kind, CentreKind::Capital);
    EXPECT_THAT(refusalOf([&] { draftedCampaign(theAtlas(), theatre, {Holders(before.size(), Owner::Player)}); }),
                HasSubstr("Each side needs"));
}

TEST(RealCampaign, HasLocalGeneralsAndThePlayersOwnRosters)
{
    const Theatre theatre = theatreCalled("Podolia");
    const Regiments roster = bundledScenario("zell")->hosts.back().regiments;
    const auto scenario =
        draftedCampaign(theAtlas(), theatre, {holdersProposed(theatre), "horse-and-musket", {roster, {}}});
    EXPECT_EQ(scenario->periodName, "horse-and-musket");
    EXPECT_EQ(menIn(scenario->armies.front().regiments), menIn(roster));
    EXPECT_NEAR(scenario->hosts.front().size, menIn(roster), 0.3 * menIn(roster));
    EXPECT_THAT(theAtlas().landAt(theatre.centres.front().town->spot())->also,
                Contains(scenario->armies.front().general.name));
}

TEST(RealCampaign, IsWonByTheStaffAboutHalfTheTimeHoweverUnfairItsDraft)
{
    const Theatre theatre = theatreCalled("Lombardy");
    Scenario draft = *draftOf(theatre);
    for (HostListing &host : draft.hosts)
        host.size *= 2;
    const auto scenario = balancedCampaign(draft, {2});
    constexpr int games = 200;
    const int wins = simulate({scenario, standardRules(), Policy::Staff, games, 77}, {2}).wins;
    // The aim is 40% to 65%, which so few games can tell only to within 7 points.
    EXPECT_GT(100 * wins / games, 35);
    EXPECT_LT(100 * wins / games, 70);
}

} // namespace
} // namespace scoutmaster

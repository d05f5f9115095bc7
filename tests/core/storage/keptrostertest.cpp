#include "core/base/text.h"
#include "core/storage/imports/tiled.h"
#include "core/storage/periodfile.h"
#include "core/storage/rosterfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/support.h"

#include <gmock/gmock.h>

#include <regex>

namespace scoutmaster {

namespace {

using testing::HasSubstr;

std::string armyOf(const Roster &roster)
{
    std::string text;
    for (const Regiment &regiment : roster.regiments)
        text += troopsText(regiment.troops) + ' ' + std::to_string(regiment.men)
                + (regiment.corps.empty() ? "" : ' ' + regiment.corps) + ';';
    return text;
}

TEST(KeptRosters, KnowTheWordsOfThePeriod)
{
    EXPECT_EQ(
        armyOf(readRoster(
            "Unit,Type,Men,Morale\nA,Pike & Shot,900,Veteran\nB,Trained Band,600,\nC,Commanded shot,200,Raw\nD,Veteran Gallopers,300,\nE,Saker,50,\nF,Clubmen,500,")),
        "foot:elite 900;foot:mediocre 600;shot:mediocre 200;pistols:fast:elite 300;guns 50;horde 500;");
    EXPECT_EQ(armyOf(readRoster("Einheit;Gattung;Stärke\nA;Kürassiere;400\nSumme;;400")), "pistols 400;");
    EXPECT_EQ(armyOf(readRoster("Nom;Arme;Effectif;Qualité\nA;Piquiers;400;Élite")), "pikes:elite 400;");
}

TEST(KeptRosters, NeverTakeFiguresForMen)
{
    const std::string rows = "\nA,foot,36\nB,foot,24\nC,pistols,12\n";
    EXPECT_THAT(refusalOf([&] { readRoster("Unit,Type,Strength" + rows); }), HasSubstr("only 72 men"));
    EXPECT_THAT(refusalOf([&] { readRoster("Unit,Type,Figures" + rows); }), HasSubstr("how many men each"));
    EXPECT_EQ(menIn(readRoster("Unit,Type,Strength" + rows, {nullptr, {}, {}, 20}).regiments), 1440);
    EXPECT_EQ(menIn(readRoster("Unit,Type,Strength" + rows, {nullptr, {}, {}, 1}).regiments), 72);
    EXPECT_EQ(menIn(readRoster("Unit,Type,Figures (1:25)" + rows).regiments), 1800);
}

TEST(KeptRosters, TakeThePlayersWordForColumnsAndTroops)
{
    const RosterOptions options{
        nullptr,
        {{"Who", RosterColumn::Name}, {"B", RosterColumn::Type}, {"Painted", RosterColumn::Men}},
        {{"lobster", "pistols:superior"}},
        20};
    const Roster roster = readRoster("Who,What,Men,Painted,Box\nHaselrig,Lobsters,9,12,A3", options);
    EXPECT_EQ(armyOf(roster), "pistols:superior 240;");
    EXPECT_THAT(roster.leftOut, testing::ElementsAre("Men", "Box"));
}

TEST(KeptRosters, ShowEveryFaultAtOnce)
{
    const Roster roster =
        surveyRoster(rosterSheet("Unit,Type,Men\nA,Lobsters,many\n,foot,600\nC,Lobsters,300", Quoting::Csv));
    std::vector<std::pair<int, int>> cells;
    cells.reserve(roster.faults.size());
    for (const RosterFault &fault : roster.faults)
        cells.emplace_back(fault.cause.line(), fault.column);
    EXPECT_THAT(cells, testing::ElementsAre(std::pair(2, 1), std::pair(2, 2), std::pair(3, 0), std::pair(4, 1)));
}

TEST(KeptRosters, KeepBrigadesColonelsAndNotes)
{
    const Roster roster = readRoster(
        "Unit,Type,Men,Colonel,Notes\nFirst Brigade\nA,foot,600,Skippon,\"red, faced blue\"\nThe Horse,,,,\nB,pistols,300,,\nRevised in May");
    EXPECT_EQ(armyOf(roster), "foot 600 First Brigade;pistols 300 The Horse;");
    const Regiment again = readRoster(rosterText(roster.regiments)).regiments.front();
    EXPECT_EQ(again.colonel + again.notes + again.corps, "Skipponred, faced blueFirst Brigade");
}

TEST(KeptRosters, DragonsAreDragoonsOnlyInFrench)
{
    EXPECT_EQ(readRoster("Régiment;Arme;Hommes\nRichelieu;Dragons;300\n").regiments.at(0).troops.type,
              TroopType::Dragoons);
    EXPECT_THAT(refusalOf([] { readRoster("Regiment,Type,Men\nOkey's,dragons,300\n"); }),
                HasSubstr("not a troop type"));
}

TEST(KeptRosters, AColumnHeadedMenIsMen)
{
    for (const std::string heading : {"Men", "MANN", "Hommes", "Men (on paper)"})
        EXPECT_EQ(armyOf(readRoster("Unit,Type," + heading + "\nA,foot,40", {nullptr, {}, {}, 20})), "foot 40;");
}

TEST(KeptRosters, AnUnfinishedRegimentIsNoCorps)
{
    const auto listWith = [](const std::string &row) {
        return "Regiment,Type,Men,Notes\nHampden,shot,800\n" + row + "\nBalfour,pistols,300\n";
    };
    EXPECT_THAT(refusalOf([&] { readRoster(listWith("Essex,,")); }), HasSubstr("line 3: This row has only the name"));
    EXPECT_EQ(armyOf(readRoster(listWith("Essex:,,"))), "shot 800;pistols 300 Essex;");
    EXPECT_EQ(armyOf(readRoster(listWith("Linker Flügel"))), "shot 800;pistols 300 Linker Flügel;");
    EXPECT_EQ(armyOf(readRoster(listWith(",,,Two bases left to paint"))), "shot 800;pistols 300;");

    const Roster roster = readRoster("Regiment,Type,Men\nWaller\nA,shot,800\nReserve\nB,pistols,300\nEssex");
    using testing::FieldsAre;
    EXPECT_THAT(roster.corpsRows, testing::ElementsAre(FieldsAre(2, "Waller", RowKind::LoneText),
                                                       FieldsAre(4, "Reserve", RowKind::Title)));
    EXPECT_THAT(roster.skipped, testing::ElementsAre(FieldsAre(6, "Essex", RowKind::LoneText)));
}

TEST(LetterCase, IsFoldedForEveryLetter)
{
    EXPECT_EQ(armyOf(readRoster("REGIMENT;TYP;STÄRKE;QUALITÄT;Grad\nTilly;KÜRASSIERE;800;ÉLITE;Überlegen")),
              "pistols:superior:elite 800;");
    for (const auto &[one, other] :
         {std::pair{"STRASSE", "Straße"}, {"ΟΔΟΣ", "οδος"}, {"ПСКОВ", "Псков"}, {"MU\u0308HL", "Mühl"}})
        EXPECT_EQ(keyword(one), keyword(other));
    EXPECT_EQ(keyword("Light\u00a0Ｈorse"), "light-horse");
    EXPECT_NE(keyword("Mühl"), keyword("Muhl"));
    EXPECT_EQ(refusalOf([] { readScenario(dataFile("maps/caps-place.toml")); }), "");
}

TEST(Places, ThatDifferOnlyInAnAccentedLetterStayTwo)
{
    std::string text = bundledScenario("west-1643")->texts.source;
    text = std::regex_replace(text, std::regex("St Columb"), "Neuß");
    text = std::regex_replace(text, std::regex("St Austell"), "Neuss");
    const Map map = readScenario(text)->map;
    EXPECT_EQ(map[LocationId(1)].name, "Neuß");
    EXPECT_EQ(map[LocationId(2)].name, "Neuss");
    EXPECT_EQ(map[LocationId(1)].links.size(), bundledScenario("west-1643")->map[LocationId(1)].links.size());
}

TEST(TiledMaps, GroupsNestToAnyDepth)
{
    const std::string deep = dataFile("tiled/deep-group.tmx");
    EXPECT_EQ(readTiledMap(deep).grid.columns, 4);
    EXPECT_EQ(readTiledMap(replaced(deep, R"(name="b")", R"(visible="0")")).grid.columns, 2);
}

TEST(TiledMaps, ATilesetNeedNotCountItsColumns)
{
    const std::string tileset = R"(<tileset tilewidth="60" tileheight="60" margin="1" spacing="2"/>)";
    EXPECT_EQ(readTiledTileset(tileset, 1).columnsIn(248), 4);
    EXPECT_EQ(readTiledTileset(replaced(tileset, "/>", R"( columns="3"/>)"), 1).columnsIn(248), 3);
}

TEST(TiledMaps, ReadTheSameInEveryEncoding)
{
    const TiledMap plain = readTiledMap(dataFile("tiled/csv.tmx"));
    EXPECT_EQ(plain.grid.layout, HexLayout::EvenColumns);
    EXPECT_THAT(plain.tiles, testing::ElementsAre(1, 1, 2, 3, 1, 4, 2, 3, 1, 1, 1, 3));
    EXPECT_EQ(plain.tilesets.at(0).names.at(1), "forest");
    for (const char *name : {"xml", "base64", "zlib", "gzip", "zstd", "infinite"}) {
        const TiledMap map = readTiledMap(dataFile("tiled/" + std::string(name) + ".tmx"));
        EXPECT_EQ(map.tiles, plain.tiles) << name;
        EXPECT_EQ(map.grid.layout, plain.grid.layout) << name;
    }
    EXPECT_THAT(refusalOf([] { readTiledMap(replaced(dataFile("tiled/csv.tmx"), "hexagonal", "orthogonal")); }),
                HasSubstr("not hexagonal"));
    EXPECT_THAT(refusalOf([] { readTiledMap(replaced(dataFile("tiled/zlib.tmx"), "eJ", "eK")); }),
                HasSubstr("damaged"));
}

} // namespace

} // namespace scoutmaster

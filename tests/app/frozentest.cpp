// The files of earlier releases. If one of these fails, mend the program: docs/files.md says how.
#include "app/files/files.h"
#include "app/files/postfiles.h"
#include "core/base/text.h"
#include "core/battle/encounter/exploring.h"
#include "core/storage/eventfile.h"
#include "core/storage/periodfile.h"
#include "core/storage/profilefile.h"
#include "core/storage/rulesfile.h"
#include "tests/support/support.h"
#include "ui/post/posting.h"

#include <QDir>
#include <QImage>
#include <QProcess>
#include <nlohmann/json.hpp>

namespace scoutmaster {
namespace {

QString formatOne(const QString &name)
{
    return TEST_DATA "/../frozen/format-1/" + name;
}

QString formatTwo(const QString &name)
{
    return TEST_DATA "/../frozen/format-2/" + name;
}

QString formatThree(const QString &name)
{
    return TEST_DATA "/../frozen/format-3/" + name;
}

QString unpackedThree(const QString &name)
{
    return UNPACKED_SAVES "/format-3/" + name;
}

void expectPlaysToTheEnd(const Game &opened)
{
    const Journal &before = opened.record().journal;
    Game game(opened.record());
    playUntil(game, playerFor(Policy::Staff, 0));
    const Game again = reloaded(game);
    EXPECT_TRUE(again.view().board.ending);
    ASSERT_GT(again.journal().size(), before.size());
    for (std::size_t i = 0; i < before.size(); ++i)
        EXPECT_EQ(*again.record().journal[i], *before[i]);
}

int basesHurt(const Battle &battle)
{
    return static_cast<int>(std::ranges::count_if(battle.bases, [](const Base &base) { return base.lost > 0; }));
}

TEST(Frozen, InMidMonth)
{
    const Game game = readGame(formatOne("mid-month.scoutmaster"));
    const GameRecord &record = game.record();
    EXPECT_EQ(game.prompt().value().kind, PromptKind::Orders);
    EXPECT_EQ(record.state.board.month, 1);
    EXPECT_EQ(record.state.board.ownMen(), 6075);
    EXPECT_EQ(record.state.board.hosts.at(0).estimate(), 6600);
    EXPECT_EQ(record.state.generator.state, 17548056511897384031U);
    EXPECT_EQ(record.chronicle.size(), 2);
    ASSERT_EQ(record.journal.size(), 82);
    EXPECT_EQ(record.journal.back()->message.values.at(0).text, "Œuvre for Lützow: \"hold the bridge\"");
    expectPlaysToTheEnd(game);
}

TEST(Frozen, InMidSkirmishWithHalfItsDiceTyped)
{
    const Game game = readGame(formatOne("mid-skirmish.scoutmaster"));
    EXPECT_EQ(game.prompt().value().diceName, "reports");
    EXPECT_EQ(game.record().preferences.typedDice, TypedDice::All);
    ASSERT_EQ(game.record().answers.size(), 6);
    EXPECT_EQ(game.record().answers[1].dice, "commitment");
    EXPECT_THAT(game.record().answers[1].numbers, testing::ElementsAre(3, 4));
    EXPECT_EQ(game.record().state.board.ownMen(), 6150);
    expectPlaysToTheEnd(game);
}

TEST(Frozen, InMidBattle)
{
    const Game game = readGame(formatOne("mid-battle.scoutmaster"));
    const Battle &battle = game.record().state.battle.value();
    EXPECT_EQ(game.prompt().value().kind, PromptKind::BattleOrders);
    EXPECT_EQ(battle.bound, 11);
    EXPECT_EQ(battle.bases.size(), 125);
    EXPECT_EQ(basesHurt(battle), 13);
    EXPECT_EQ(game.record().journal.size(), 44);
    EXPECT_EQ(game.record().sealed.size(), 1);
    expectPlaysToTheEnd(game);
}

TEST(Frozen, InMidEncounter)
{
    const Game game = readGame(formatOne("mid-encounter.scoutmaster"));
    const State &state = game.record().state;
    EXPECT_EQ(game.prompt().value().kind, PromptKind::BattleOrders);
    EXPECT_EQ(state.battle.value().bases.size(), 40);
    EXPECT_EQ(basesHurt(state.battle.value()), 5);
    EXPECT_EQ(state.encounter.value().pack.size(), 49);
    EXPECT_EQ(state.encounter.value().brigades.size(), 3);
    EXPECT_EQ(game.record().journal.size(), 47);
    expectPlaysToTheEnd(game);
}

TEST(Frozen, FinishedWithAChangedRuleACorrectionAndAPicture)
{
    const Game game = readGame(formatOne("finished.scoutmaster"));
    const Board &board = game.view().board;
    EXPECT_FALSE(game.prompt());
    EXPECT_EQ(board.ending.value().verdict, Verdict::Win);
    EXPECT_EQ(board.ownMen(), 5065);
    EXPECT_TRUE(board.battles.front().field);
    EXPECT_EQ(game.record().chronicle.size(), 4);
    EXPECT_EQ(game.rulesAt(0).value(TableId::Marching, "scout_points"), 6);
    EXPECT_EQ(board.rules->value(TableId::Marching, "scout_points"), 9);

    const Journal journal = game.journal();
    EXPECT_EQ(journal.size(), 159);
    const auto correction =
        std::ranges::find(journal, "umpire_men", [](const auto &entry) { return entry->message.id; });
    ASSERT_NE(correction, journal.end());
    EXPECT_EQ((*correction)->message.number("after"), 1750);
    ASSERT_TRUE(board.map().picture.value().isAtHand());
    EXPECT_EQ(QImage::fromData(QByteArray::fromStdString(board.map().picture.value().file->bytes)).size(),
              QSize(36, 16));
}

/// Fields may be added to a status, but none changed or taken away.
void expectSameStatus(const QString &folder, const std::function<bool(std::string_view)> &asksAgain)
{
    const QFileInfoList saves = QDir(folder).entryInfoList({"*.scoutmaster", "*.scoutmaster-dispatch"});
    ASSERT_FALSE(saves.empty());
    for (const QFileInfo &save : saves) {
        QProcess program;
        program.start(PROGRAM, {"status", save.filePath(), "--json"});
        ASSERT_TRUE(program.waitForFinished(300'000));
        const auto then =
            nlohmann::json::parse(readText(save.dir().filePath(save.baseName() + ".json"), limits::textBytes));
        const auto now = nlohmann::json::parse(program.readAllStandardOutput().toStdString());
        for (const nlohmann::json &change : nlohmann::json::diff(then, now))
            EXPECT_TRUE((change["op"] == "add" && !change["path"].get<std::string>().ends_with('-'))
                        || (change["path"] == "/waiting_for" && asksAgain(save.baseName().toStdString())))
                << save.baseName().toStdString() << ": " << change;
    }
}

TEST(Frozen, EverySaveOfTheFirstFormatShowsTheStatusThatItDid)
{
    expectSameStatus(UNPACKED_SAVES "/format-1", isAskedAgain);
}

TEST(Frozen, EverySaveOfTheSecondFormatShowsTheStatusThatItDid)
{
    expectSameStatus(UNPACKED_SAVES "/format-2", [](std::string_view) { return false; });
}

TEST(Frozen, EverySaveAndDispatchOfTheThirdFormatShowsTheStatusThatItDid)
{
    expectSameStatus(unpackedThree({}), [](std::string_view) { return false; });
}

TEST(Frozen, OrdersThatWereOnTheirWayAreTakenAndTheirMonthIsPlayed)
{
    const WrittenOrders orders = readOrdersFile(unpackedThree("post-awaiting.scoutmaster-orders"));
    EXPECT_EQ(orders.orders.letter, "Wir kommen über die Aller.");
    Keeper keeper = keeperOf(readGame(unpackedThree("post-awaiting-keeper.scoutmaster")));
    keeper.receive(orders);
    EXPECT_TRUE(keeper.awaited().empty());
    for (keeper.playMonth(); keeper.battleWaits();)
        keeper.leaveBattleToOfficers();
    EXPECT_EQ(keeper.game().view().board.monthsPlayed, 2);
}

TEST(Frozen, ADispatchThatWasOnItsWayIsAnsweredAndItsKeeperTakesTheOrders)
{
    const Game dispatch = readGame(unpackedThree("post-awaiting.scoutmaster-dispatch"));
    Keeper keeper = keeperOf(readGame(unpackedThree("post-awaiting-keeper.scoutmaster")));
    ASSERT_EQ(keeper.awaited().size(), 1);
    keeper.receive(answerToDispatch(dispatch, unguessableHash(), programsSealer()));
    EXPECT_TRUE(keeper.awaited().empty());
}

TEST(Frozen, ALastDispatchIsNeverCalledFalse)
{
    const Game last = readGame(unpackedThree("post-last.scoutmaster-dispatch"));
    const KeptPost kept{{readGame(unpackedThree("post-awaiting.scoutmaster-dispatch")).record()},
                        {readOrdersFile(unpackedThree("post-awaiting.scoutmaster-orders"))}};
    const Audit audit = auditOf(last.record(), kept, programsSealer());
    EXPECT_TRUE(!audit.flaw || !audit.otherVersion.empty());
}

TEST(Frozen, AMapsPictureComesWithItsSaveAndItsScenario)
{
    const Game saved = readGame(unpackedThree("picture.scoutmaster"));
    for (const auto &scenario : {saved.view().board.scenario, findScenario(formatThree("boxes.toml"))}) {
        ASSERT_TRUE(scenario->map.picture.value().isAtHand());
        EXPECT_EQ(QImage::fromData(QByteArray::fromStdString(scenario->map.picture.value().file->bytes)).size(),
                  QSize(48, 32));
        EXPECT_EQ(scenario->calendar.marches, 2);
    }
}

TEST(Frozen, ARealCampaignWithItsSeaAndItsAppointments)
{
    const auto rules = readRulesFile(formatThree("tables.toml"), standardRules());
    EXPECT_EQ(rules->value(TableId::Storm, "unmanned_under"), 150);
    const auto scenario = findScenario(formatThree("scenario.toml"));
    EXPECT_EQ(scenario->calendar.marches, 4);
    EXPECT_EQ(scenario->sea, Owner::Enemy);
    EXPECT_EQ(std::ranges::count(scenario->centres, true, &CentreSite::port), 4);
    const Regiment &whitecoats = scenario->armies.at(0).regiments.at(4);
    EXPECT_EQ(whitecoats.pikes, 50);
    EXPECT_THAT(whitecoats.repute.list(), testing::ElementsAre(OfficerTrait::Beloved));
    const auto convoy = std::ranges::find(scenario->events, "The Queen's convoy", &EventCard::title);
    ASSERT_NE(convoy, scenario->events.end());
    EXPECT_EQ(convoy->date.value().month, Month::February);
    EXPECT_EQ(convoy->army.value().general.name, "Jermyn");
    expectPlaysToTheEnd(Game(scenario, layOver(rules, scenario->texts.tables), 1));
}

TEST(Frozen, APeriodWithWordsForTraits)
{
    const auto period = readPeriod(readText(formatThree("period.toml"), limits::textBytes));
    EXPECT_THAT(period->readTraits("fougueux").list(), testing::ElementsAre(OfficerTrait::Rash));
}

TEST(Frozen, AScenarioAndATableSet)
{
    const auto rules = readRulesFile(formatOne("tables.toml"), standardRules());
    EXPECT_EQ(rules->value(TableId::Marching, "scout_points"), 9);
    EXPECT_EQ((*rules)[TableId::Meeting].band(3).name, "3 or less");
    const Game game(findScenario(formatOne("scenario.toml")), rules, 1);
    const Scenario &scenario = *game.view().board.scenario;
    EXPECT_EQ(scenario.calendar.year, 1631);
    EXPECT_EQ(scenario.centres.size(), 9);
    EXPECT_EQ(scenario.victory.pointsToWin, 11);
    expectPlaysToTheEnd(game);
}

TEST(Frozen, AnInvasionWithEventsOfItsOwnAndATableSet)
{
    const auto rules = readRulesFile(formatTwo("tables.toml"), standardRules());
    EXPECT_EQ(rules->value(TableId::Shooting, "from_saddle"), -2);
    const auto scenario = findScenario(formatTwo("scenario.toml"));
    EXPECT_EQ(scenario->calendar.year, 1645);
    EXPECT_EQ(std::ranges::count(scenario->centres, true, &CentreSite::objective), 4);
    EXPECT_EQ(std::ranges::count(scenario->events, "A wedding", &EventCard::title), 1);
    expectPlaysToTheEnd(Game(scenario, layOver(rules, scenario->texts.tables), 1));
}

TEST(Frozen, ABattleOfHistory)
{
    const auto scenario = findScenario(formatTwo("battle.toml"));
    EXPECT_EQ(menIn(scenario->armies.at(0).regiments), 13'000);
    expectPlaysToTheEnd(Game(scenario, standardRules(), 1));
}

TEST(Frozen, APeriodAProfileAndADeck)
{
    const auto period = readPeriod(readText(formatTwo("period.toml"), limits::textBytes));
    EXPECT_EQ(period->kindCalled("landsknechts"), period->readTroops("pikes:elite"));
    EXPECT_EQ(period->army.size(), 5);
    EXPECT_EQ(period->wording.at("en").at("colonel"), "captain");

    const TableProfile profile = readProfile(readText(formatTwo("profile.toml"), limits::textBytes));
    EXPECT_EQ(profile.men, 150);
    EXPECT_EQ(profile.states.size(), 3);
    EXPECT_EQ(profile.kinds.at(TroopType::Pistols), "Trotters");

    const Deck deck = readEvents(readText(formatTwo("events.toml"), limits::textBytes));
    ASSERT_EQ(deck.size(), 1);
    EXPECT_EQ(deck[0].choices.at(1).needs, 3);
}

} // namespace
} // namespace scoutmaster

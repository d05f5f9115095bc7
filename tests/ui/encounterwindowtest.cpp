#include "core/storage/savefile.h"
#include "core/storage/savewriter.h"
#include "tests/support/armies.h"
#include "tests/ui/windowfixture.h"
#include "ui/pages/print/summary.h"
#include "ui/views/battle/battleview.h"
#include "ui/views/map/maptips.h"

#include <QTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

class EncounterWindow : public Window
{
protected:
    const Battle &fought() const { return *document().view().battle; }
    const Encounter &encounter() const { return *document().view().encounter; }

    /// Everything that the player could learn just now.
    QStringList allThatShows()
    {
        const View &view = document().view();
        QStringList shown{QString::fromStdString(stateText({view.board,
                                                            view.agenda,
                                                            view.meeting ? view.meeting : view.briefing,
                                                            view.battle,
                                                            view.encounter,
                                                            {},
                                                            {}}))};
        GameRecord told;
        told.state.board = view.board;
        told.state.agenda = {{TaskKind::BeginMonth}};
        told.journal = document().journal();
        told.answers = {document().prompt()->answer(document().prompt()->options)};
        shown << QString::fromStdString(saveText(told)) << describePlace(view.board, view.board.hosts[0].location);
        writeFile(folder.filePath("month.pdf"), summaryPage(document().game(), 0, {}).pdf());
        shown << QString::fromStdString(pdfText(folder.filePath("month.pdf")));
        if (view.battle) {
            auto &field = find<BattleView>();
            field.replay().skip();
            for (const Qt::Key key : {Qt::Key_N, Qt::Key_Up})
                QTest::keyClick(&field, key);
            const QImage image = field.grab().toImage();
            shown << field.hand().card() << QString::number(qHashBits(image.constBits(), image.sizeInBytes()));
            QTest::keyClick(&field, Qt::Key_Escape);
        }
        return shown;
    }
};

GameRecord caughtOnTheMarch()
{
    DicedGame played(testScenario("keilig"), {{"own_initiative", {6}},
                                              {"enemy_initiative", {1}},
                                              {"perception", {3, 4, 3, 4}},
                                              {"enemy_choice", {6}},
                                              {"range", {1, 1}},
                                              {"meeting", {1}}});
    played.goOnTo(PromptKind::Manoeuvre);
    played.manoeuvre(Manoeuvre::Close);
    played.game.setPreferences({});
    return played.game.record();
}

/// With dice by which the first answers find nobody.
GameRecord withAQuietStart(GameRecord record)
{
    for (int seed = 0; seed < 100; ++seed) {
        record.state.generator = Generator::seeded(seed);
        Game game(record);
        for (int answers = 0; answers < 4; ++answers)
            game.answer(game.prompt()->plainAnswer());
        if (game.view().battle.value().regiments.enemy.empty())
            return record;
    }
    throw std::runtime_error("somebody is always found");
}

TEST_F(EncounterWindow, GamesThatDifferOnlyInWhatIsSealedLookTheSame)
{
    std::vector<QStringList> seen;
    for (const int men : {900, 90'000}) {
        GameRecord record = withAQuietStart(caughtOnTheMarch());
        Regiments &enemy = record.state.engagement->regiments.enemy;
        enemy = sizedTo(enemy, men);
        record.sealed.resize(men == 900 ? 0 : 1);
        play(Game(record));
        seen.emplace_back();
        // Up to the second move's orders, by when nobody has been found.
        for (int answers = 0; answers < 4; ++answers) {
            seen.back() << allThatShows();
            click("main");
        }
        ASSERT_TRUE(fought().regiments.enemy.empty());
    }
    EXPECT_TRUE(seen[0] == seen[1]);
}

TEST_F(EncounterWindow, PlaysKerrimansValleyByMouseWithARealPackAndTub)
{
    choose("kerrimans-valley");
    QTest::keyClicks(&find<QLineEdit>("seed"), "5");
    click("kerrimans-valley");
    trigger("draw-cards");
    click("main");
    click("main");
    auto &field = find<BattleView>();
    const std::size_t veiled = encounter().unexplored.size();
    const Square start = fought().bases[4].at;
    drag(field, field.pixelOf(start), field.pixelOf(start - Square{0, 3}));
    EXPECT_EQ(fought().bases[4].at, (start - Square{0, 3}));

    while (!document().asks(PromptKind::Draw))
        click("officers_move");
    find<QComboBox>().setCurrentText("9♠");
    click("drew");
    EXPECT_TRUE(journalHas("enemy_found"));
    const auto fire = [&] { return std::ranges::find(document().prompt()->options, Verb::Fire, &Option::verb); };
    while (fire() == document().prompt()->options.end())
        click(document().asks(PromptKind::BattleOrders) ? "officers_move" : "main");
    EXPECT_LT(encounter().unexplored.size(), veiled);

    const int unit = fire()->item;
    field.replay().skip();
    click(field, field.pixelOf(leadOf(fought(), unit)->at));
    click("fire");
    EXPECT_FALSE(encounter().readiness[unit].loaded);
    click("reload");
    EXPECT_TRUE(encounter().readiness[unit].loaded);

    while (std::ranges::count(document().prompt()->options, Verb::GiveOrder, &Option::verb) == 0)
        click("main");
    click("give_order");
    EXPECT_TRUE(journalHas("order_given"));
}

TEST_F(EncounterWindow, UmpiresForThePlayersOwnTable)
{
    play(Game(caughtOnTheMarch()));
    click("on_table_umpired");
    while (!journalHas("card"))
        click("explore");
    click("action_table");
    EXPECT_TRUE(journalHas("brigadier_decides"));
    click("first_shot");
    while (!journalHas("token") || !journalHas("own_arrive"))
        click("main");
    click("done");
    click("main");
    QTest::keyClick(&find<QComboBox>(), Qt::Key_Down);
    click("main");
    click("agree");
    EXPECT_TRUE(board().battles.front().encounter);
    EXPECT_FALSE(document().view().encounter);
}

} // namespace
} // namespace scoutmaster

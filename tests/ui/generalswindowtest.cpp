// Two generals in the window: the choice of seats, the curtain, feints, battles and the review.
#include "app/files/streaming.h"
#include "core/campaign/chapters/fog/saidlist.h"
#include "core/country/country.h"
#include "core/opponent/staff.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/text/campaignbriefing.h"
#include "ui/common/text/wording.h"
#include "ui/common/widgets/numberfield.h"
#include "ui/editors/campaign/scenarioeditor.h"
#include "ui/pages/diary/diary.h"
#include "ui/pages/print/printdialog.h"
#include "ui/pages/print/summary.h"
#include "ui/pages/prose/narrative.h"
#include "ui/pages/review/bothsides.h"
#include "ui/pages/review/reviewview.h"
#include "ui/play/advicetext.h"
#include "ui/window/curtain.h"

#include <QTest>
#include <QtWidgets>

namespace scoutmaster {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Game twoGenerals(const char *name, std::uint64_t seed, Seats seats = {Seat::Here, Seat::Here})
{
    const auto scenario = bundledScenario(name);
    return {scenario, layOver(standardRules(), scenario->texts.tables), seed, {.seats = seats}};
}

/// The first of many seeds whose game comes to such a moment.
Game twoGeneralsAt(const std::function<bool(const Game &)> &moment,
                   Preferences preferences = {.seats = {Seat::Here, Seat::Here}})
{
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Game game(bundledScenario("west-1643"), standardRules(), seed, preferences);
        playUntil(game, staffWith({}), [&] { return moment(game); });
        if (game.prompt())
            return game;
    }
    throw std::runtime_error("no game came to that");
}

Game twoGeneralsMeeting(Posture his)
{
    return twoGeneralsAt([his](
                             const Game &game) { // Not in the last month, when the campaign would end with the battle.
        return game.view().meeting && game.view().meeting->posture.enemy == his && game.view().board.monthsLeft() > 1;
    });
}

class TwoGenerals : public Window
{
protected:
    bool isCurtained() { return window.findChild<Curtain *>() && !window.playArea() && !window.findChild<MapView *>(); }

    void pick(const QString &box, int row)
    {
        auto &combo = find<QComboBox>(box);
        click(combo, combo.rect().center());
        QAbstractItemView &list = *combo.view();
        const QPoint point = list.visualRect(list.model()->index(row, 0)).center();
        // A list ignores a release until the pointer has moved from where it was opened.
        moveTo(*list.viewport(), point + QPoint(30, 0));
        moveTo(*list.viewport(), point);
        click(*list.viewport(), point);
        EXPECT_EQ(combo.currentIndex(), row);
    }

    /// Of every widget and menu, seen or not.
    std::string allWords()
    {
        QStringList words{window.windowTitle()};
        for (const QObject *each : window.findChildren<QObject *>())
            for (const char *property : {"text", "plainText", "toolTip", "currentText", "accessibleName"})
                words << each->property(property).toString();
        for (const QTreeView *tree : window.findChildren<QTreeView *>())
            for (const QModelIndex &line : tree->model()->match(tree->model()->index(0, 0), Qt::DisplayRole, "", -1,
                                                                Qt::MatchContains | Qt::MatchRecursive))
                words << line.data().toString();
        words.removeAll(QString());
        return words.join('\n').toStdString();
    }

    std::string printed(const QString &name)
    {
        static_cast<PrintDialog &>(front()).save(folder.filePath(name));
        front().close();
        settle();
        return pdfText(folder.filePath(name));
    }

    void playToTheCurtain()
    {
        for (int clicks = 0; clicks < 30 && window.playArea() && document().prompt(); ++clicks)
            click(document().view().meeting                 ? "hand_over"
                  : document().asks(PromptKind::BattleOver) ? "main"
                                                            : "staff-month");
    }
};

TEST_F(TwoGenerals, TheDiceAreTheDefaultAndEitherSideCanFaceTheStaff)
{
    choose("west-1643");
    EXPECT_THROW(find<QComboBox>("side"), std::runtime_error);
    click("west-1643");
    EXPECT_EQ(document().game().preferences().seats, Seats());

    trigger("new");
    choose("west-1643");
    pick("opponent", 1);
    EXPECT_THAT(find<QComboBox>("side").itemText(1).toStdString(), HasSubstr("Waller"));
    pick("side", 1);
    EXPECT_THAT(allWords(), HasSubstr("out of his hands"));
    click("west-1643");
    EXPECT_EQ(document().game().preferences().seats, Seats(Seat::Plain, Seat::Here));
    EXPECT_THAT(allWords(), HasSubstr("Your general " + board().forces.front().general.name + " has "
                                      + number(board().forces.front().men()).toStdString()));
    EXPECT_THAT(board().forces.front().general.name, HasSubstr("Waller"));

    // A single battle has no seats, whatever was last chosen.
    trigger("new");
    choose("kerrimans-valley");
    EXPECT_THROW(find<QComboBox>("opponent"), std::runtime_error);
    click("kerrimans-valley");
    EXPECT_EQ(document().game().preferences().seats, Seats());
}

TEST_F(TwoGenerals, TheCurtainFallsBetweenTurnsAndNothingOfOneIsLeftForTheOther)
{
    choose("zell");
    pick("opponent", find<QComboBox>("opponent").findData("here"));
    typeInto(find<QLineEdit>("seed"), "424242");
    click("zell");
    ASSERT_TRUE(isCurtained());
    QTest::keyClick(window.focusWidget(), Qt::Key_Return);
    settle();
    ASSERT_TRUE(isCurtained());
    for (const char *name : {"undo", "print", "diary", "review", "people", "house-rules", "umpire-mode", "sealed-dice"})
        EXPECT_FALSE(window.findChild<QAction *>(name)->isEnabled()) << name;

    click("lift");
    const Side first = document().game().viewer();
    document().setDiary({.passages = {{0, "headline", "Kingfisher"}}, .photographs = {}});
    turnTo("Journal");
    typeInto(find<QLineEdit>("note"), "Kestrel\r");
    typeInto(find<QLineEdit>("note"), "Merlin");
    typeInto(find<QLineEdit>("search"), "Kes");
    EXPECT_THAT(allWords(), AllOf(HasSubstr("Kestrel"), Not(HasSubstr("424242"))));
    playToTheCurtain();
    const auto tellsNothing =
        AllOf(Not(HasSubstr("Kes")), Not(HasSubstr("Merlin")), Not(HasSubstr("Kingfisher")), Not(HasSubstr("424242")));
    ASSERT_TRUE(isCurtained());
    EXPECT_THAT(allWords(), tellsNothing);

    trigger("new");
    EXPECT_THAT(allWords(), tellsNothing);
    click("continue");
    ASSERT_TRUE(isCurtained());
    click("lift");
    EXPECT_EQ(document().game().viewer(), opposite(first));
    EXPECT_FALSE(window.findChild<QAction *>("undo")->isEnabled());
    EXPECT_THAT(allWords(), tellsNothing);
    trigger("diary");
    EXPECT_THAT(printed("second.pdf"), tellsNothing);

    while (document().game().viewer() != first) {
        playToTheCurtain();
        click("lift");
    }
    trigger("diary");
    EXPECT_THAT(printed("first.pdf"), AllOf(HasSubstr("Kestrel"), HasSubstr("Merlin"), HasSubstr("Kingfisher")));
}

TEST_F(TwoGenerals, GamesThatDifferOnlyInTheOthersSecretsLookAndPrintAlike)
{
    const auto allThatIsShown = [&](const Game &game) {
        std::map<std::string, QByteArray> shown;
        const auto look = [&](const std::string &name) {
            settle();
            const QImage screen = window.centralWidget()->grab().toImage();
            shown[name] = QByteArray::number(qHashBits(screen.constBits(), screen.sizeInBytes()));
            shown[name + " words"] = QByteArray::fromStdString(allWords()).replace(window.windowTitle().toUtf8(), "");
        };
        play(game);
        look("curtain");
        trigger("new");
        look("start page");
        click("continue");
        click("lift");
        for (const char *name : {"views", "account"}) {
            auto &tabs = find<QTabWidget>(name);
            for (int tab = tabs.count() - 1; tab >= 0; --tab) {
                if (!tabs.isTabVisible(tab) || !tabs.isTabEnabled(tab))
                    continue;
                click(*tabs.tabBar(), tabs.tabBar()->tabRect(tab).center());
                look(name + std::to_string(tab));
            }
        }
        PrintOptions options;
        options.appendix = Appendix::RecordAndDice;
        const QTemporaryDir out;
        writePage(summaryPage(game, game.view().board.month, options), out.filePath("month.html"), streamFile);
        const Page diary = diaryPage(game, options);
        for (int chapter = 0; chapter < diary.chapterCount(); ++chapter)
            shown["diary"] += diary.chapter(chapter).html().toUtf8();
        for (QDirIterator file(out.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString path = file.next();
            shown[QDir(out.path()).relativeFilePath(path).toStdString()] = readBytes(path, 1 << 26);
        }
        return shown;
    };
    for (const Side general : bothSides) {
        const Game game = twoGeneralsAt([general](const Game &each) {
            const Board &known = each.view().board;
            return each.viewer() == general && each.prompt()->kind == PromptKind::Orders && known.month > 0
                   && known.hosts.front().hiding && known.stacks.size() > 1;
        });
        GameRecord record = game.record();
        record.state.turnTo(general);
        const Game same(record);
        record.state.generator.roll(6);
        Board &mine = record.state.board;
        Host &lost = mine.hosts.front();
        lost.hiding->truePlace = std::ranges::find_if(mine.stacks, [&](const Stack &stack) {
                                     return stack.trailOf == lost.id && stack.location != lost.hiding->truePlace;
                                 })->location;
        Force &army = *mine.rival->force(lost.counterpart);
        army.location = lost.hiding->truePlace;
        army.regiments.front().men += 700;
        mine.rival->ledger.start += 700;
        mine.rival->toCome.clear();
        (general == Side::Own ? record.secondDiary : record.diary).passages.push_back({0, "headline", "Kingfisher"});
        Game other(record);
        other.addNote("Kestrel", opposite(general));

        const auto one = allThatIsShown(same);
        auto two = allThatIsShown(other);
        ASSERT_EQ(one.size(), two.size());
        for (const auto &[name, bytes] : one)
            EXPECT_TRUE(!bytes.isEmpty() && bytes == two[name]) << name;
    }
}

TEST_F(TwoGenerals, FeintsAreMovedOnTheMapOrLeftToTheStaff)
{
    const Game game = twoGeneralsAt(
        [](const Game &each) { return each.prompt()->kind == PromptKind::PlaceFeints && each.prompt()->most == 2; },
        {.placesMarkers = true, .seats = {Seat::Here, Seat::Plain}});
    play(game);
    const std::vector<Option> advised = staffAdvice(game.view(), *game.prompt()).answer.picks;
    EXPECT_EQ(document().draft(), advised);
    const Option own = *std::ranges::find_if(
        game.prompt()->options, [&](const Option &option) { return std::ranges::count(advised, option) == 0; });
    click(map(), map().pixelOf(board().forces.front().location));
    EXPECT_EQ(document().draft(), advised);
    click(map(), map().pixelOf(own.place));
    click(map(), map().pixelOf(advised.back().place));
    EXPECT_EQ(document().draft(), std::vector{own});
    click("main");
    const Journal his = document().game().journal(Side::Enemy);
    EXPECT_TRUE(std::ranges::any_of(his, [&](const auto &entry) {
        const auto told = entry->message.as(said::mayBeAt);
        return told && entry->month == game.view().board.month && told->place == own.place;
    }));

    play(game);
    click("always-staff");
    EXPECT_FALSE(document().asks(PromptKind::PlaceFeints) || document().game().preferences().placesMarkers);
}

TEST_F(TwoGenerals, EachHasHisOwnBriefingForTheTable)
{
    play(twoGeneralsMeeting(Posture::Marching));
    click("lift");
    const Side mover = document().game().viewer();
    const std::string ownRegiment = document().view().meeting->regiments.own.front().name;
    const std::string hisRegiment = document().game().record().state.engagement->regiments.enemy.back().name;
    click("on_table");
    ASSERT_TRUE(isCurtained());
    click("briefing-" + qs(nameOf(mover)));
    EXPECT_THAT(printed("mine.pdf"), AllOf(HasSubstr(ownRegiment), Not(HasSubstr(hisRegiment)),
                                           HasSubstr("He is on the march"), Not(HasSubstr("His plan"))));
    click("briefing-" + qs(nameOf(opposite(mover))));
    EXPECT_THAT(printed("his.pdf"), AllOf(HasSubstr(hisRegiment), HasSubstr("You are on the march")));

    click("lift");
    click("main");
    click("result");
    click("agree");
    find<QComboBox>().setCurrentIndex(static_cast<int>(BattleOutcome::Draw));
    click("main");
    if (QApplication::activeModalWidget())
        click("agree");
    ASSERT_TRUE(isCurtained());
    click("lift");
    EXPECT_EQ(board().battles.back().outcome, BattleOutcome::Draw);
}

TEST_F(TwoGenerals, TwoFightOnScreenTurnAboutWithTheCurtainBetween)
{
    play(twoGeneralsMeeting(Posture::Deployed));
    click("lift");
    click("main");
    std::vector<Side> sittings;
    while (sittings.size() < 5) {
        ASSERT_TRUE(document().view().battle);
        sittings.push_back(document().game().viewer());
        EXPECT_FALSE(document().game().canUndo() && sittings.size() > 1);
        while (window.playArea())
            click("main");
        ASSERT_TRUE(isCurtained());
        click("lift");
        EXPECT_EQ(document().game().viewer(), opposite(sittings.back()));
    }

    // Whoever is not in the chair when it ends reads the result on the curtain.
    Game game = document().game();
    playUntil(game, staffWith({}), [&] { return game.prompt()->kind == PromptKind::BattleOver; });
    const PastBattle &fought = game.view().board.battles.back();
    const std::optional<Side> winner = winnerOf(fought.outcome);
    const std::string verdict = winner ? fought.generals[*winner] + " has won the battle" : "The battle is drawn";
    play(game);
    EXPECT_THAT(allWords(), HasSubstr(verdict));
}

TEST_F(TwoGenerals, AWholeCampaignEndsInAReviewOfBothSides)
{
    play(twoGenerals("west-1643", 3));
    int curtains = 0;
    for (; isCurtained(); ++curtains) {
        click("lift");
        playToTheCurtain();
    }
    ASSERT_TRUE(board().ending);
    EXPECT_LE(curtains, 5 * board().monthsPlayed / 2);
    const Side last = document().game().viewer();
    const Verdict verdict = board().ending->verdict;
    const GameRecord record = document().game().record();
    const auto showsBoth = AllOf(HasSubstr("Both charts"), HasSubstr("What each general believed"));
    EXPECT_THAT(find<ReviewView>().toPlainText().toStdString(),
                AllOf(showsBoth,
                      HasSubstr(beliefCaption(*record.chronicle[1], *record.secondChronicle[1]).left(12).toStdString()),
                      HasSubstr(number(record.chronicle[1]->forces.front().men()).toStdString()),
                      HasSubstr(number(record.secondChronicle[1]->forces.front().men()).toStdString())));

    click("other-side");
    EXPECT_EQ(document().game().viewer(), opposite(last));
    EXPECT_EQ(static_cast<int>(board().ending->verdict), static_cast<int>(Verdict::Loss) - static_cast<int>(verdict));
    trigger("diary");
    EXPECT_THAT(printed("diary.pdf"),
                AllOf(showsBoth, HasSubstr("Your general " + board().scenario->armies.front().general.name)));
}

TEST(GeneralsWording, IsWholeAndTrueForEitherSide)
{
    for (int seed = 0; seed < 8 && !HasFailure(); ++seed) {
        const auto scenario =
            seed % 4 == 3 ? generatedScenario({.seed = 1U + seed, .size = CountrySize::Small, .role = Role::Invader})
                          : bundledScenario(std::array{"zell", "west-1643", "west-1645"}.at(seed % 4));
        Game game(scenario, layOver(standardRules(), scenario->texts.tables), seed,
                  {.placesMarkers = true, .seats = {Seat::Here, Seat::Here}});
        QStringList said;
        playUntil(game, staffWith({}), [&] {
            said << question(game.prompt()->question, game.view().board.scenario.get())
                 << adviceText(game.view(), *game.prompt(), staffAdvice(game.view(), *game.prompt()));
            return false;
        });
        PerSide<int> spare;
        for (const Side side : bothSides) {
            game.lookAs(side);
            const Board &board = game.view().board;
            spare[side] =
                board.victoryPoints()
                - (side == Side::Own ? board.scenario->victory.pointsToDraw : board.scenario->victory.pointsToWin);
            for (const BriefingPart &part : campaignBriefing(*game.chronicle().front()))
                said << part.text;
            for (const auto &entry : game.journal())
                said << sentence(entry->message, board.scenario.get());
            const std::vector<MonthTale> tales = narrate(game);
            EXPECT_THAT(tales.front().paragraphs.front().text().toStdString(),
                        HasSubstr("with " + sideName(*board.scenario, Side::Own).toStdString()));
            for (const MonthTale &tale : tales)
                for (const Paragraph &paragraph : tale.paragraphs)
                    said << paragraph.text();
        }
        // The second general's score shows him winning exactly when the first's shows him losing.
        EXPECT_EQ(spare.own + spare.enemy, -1);
        for (const QString &text : said)
            EXPECT_FALSE(text.contains(missingMark)) << text.toStdString();
    }
}

TEST_F(TwoGenerals, TheEditorSetsTheSecondSidesTerms)
{
    trigger("editor");
    auto *editor = window.findChild<ScenarioEditor *>();
    tool = editor;
    auto *field = editor->findChild<NumberField *>("enemy-win");
    for (auto *tabs : editor->findChildren<QTabWidget *>())
        for (int tab = 0; tab < tabs->count(); ++tab)
            if (tabs->widget(tab)->isAncestorOf(field))
                click(*tabs->tabBar(), tabs->tabBar()->tabRect(tab).center());
    typeInto(*field, "7\t");
    EXPECT_EQ(editor->document().scenario().victory.enemyToWin, 7);
}

} // namespace
} // namespace scoutmaster

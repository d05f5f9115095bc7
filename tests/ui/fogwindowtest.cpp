// The fog, as the window and the prints show it.
#include "app/files/streaming.h"
#include "core/campaign/chapters/fog/saidlist.h"
#include "core/campaign/hiding.h"
#include "core/campaign/saidlist.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/support/fog.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/text/wording.h"
#include "ui/pages/diary/diary.h"
#include "ui/pages/diary/site.h"
#include "ui/pages/print/printdialog.h"
#include "ui/pages/print/summary.h"
#include "ui/pages/prose/cast.h"
#include "ui/pages/review/hindsight.h"
#include "ui/pages/review/reviewview.h"
#include "ui/play/optiontext.h"
#include "ui/views/map/fogtips.h"

#include <QAction>
#include <QDirIterator>
#include <QProcess>
#include <QTabWidget>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

const Host &lostHostOn(const Board &board)
{
    return *std::ranges::find_if(board.hosts, [](const Host &host) { return host.hiding.has_value(); });
}

Game finishedAfterLosingTouch()
{
    Game game = withLostHost();
    playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)));
    return game;
}

TEST_F(Window, GamesThatDifferOnlyInWhatIsSealedLookAndPrintAlike)
{
    const auto allThatIsShown = [&](const Game &game, const QString &name) {
        std::map<std::string, QByteArray> shown;
        play(game);
        auto &tabs = find<QTabWidget>("views");
        for (const int tab : {0, tabs.count() - 2, tabs.count() - 1}) {
            tabs.setCurrentIndex(tab);
            settle();
            shown["tab " + std::to_string(tab)] = pngOf(window.centralWidget()->grab().toImage());
        }
        const QDir out(folder.filePath(name));
        writeSite(game, out.path(), streamFile, [](int, int) {});
        PrintOptions options;
        options.appendix = Appendix::RecordAndDice;
        writePage(summaryPage(game, game.view().board.month, options), out.filePath("month.html"), streamFile);
        writePage(diaryPage(game, options), out.filePath("diary.html"), streamFile);
        for (QDirIterator file(out.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString path = file.next();
            shown[out.relativeFilePath(path).toStdString()] = readBytes(path, 1 << 26);
        }

        const QString save = folder.filePath(name + ".scoutmaster");
        writeGame(save, game.record());
        for (const QStringList &command : {QStringList{"status", save}, {"status", save, "--json"}}) {
            QProcess program;
            program.start(PROGRAM, command);
            EXPECT_TRUE(program.waitForFinished() && program.exitCode() == 0);
            shown[command.size() == 2 ? "status" : "json"] = program.readAllStandardOutput();
        }
        return shown;
    };
    const Game game = reloaded(withLostHost());
    const Game other = withOtherSecrets(game);
    ASSERT_NE(lostHostOn(game.record().state.board).hiding->truePlace,
              lostHostOn(other.record().state.board).hiding->truePlace);
    EXPECT_EQ(game.newsStart(), other.newsStart());
    const auto one = allThatIsShown(game, "one");
    auto two = allThatIsShown(other, "two");
    ASSERT_EQ(one.size(), two.size());
    for (const auto &[name, bytes] : one)
        EXPECT_TRUE(!bytes.isEmpty() && bytes == two[name]) << name;
    EXPECT_THAT(one.at("json").toStdString(), HasSubstr("lost_host"));
    for (const char *name : {"status", "month.html"})
        EXPECT_THAT(one.at(name).toStdString(), HasSubstr("was last seen "));
}

TEST(FogOnTheMap, ALostHostStaysFadedWhereItWasSeenAndItsStacksHaveTheirChances)
{
    const Board board = withLostHost().view().board;
    const Host &lost = lostHostOn(board);
    const std::vector<Piece> pieces = piecesOf(board);
    ASSERT_EQ(std::ranges::count(pieces, lost.id, &Piece::host), 1);
    const Piece &counter = *std::ranges::find(pieces, lost.id, &Piece::host);
    EXPECT_EQ(counter.location, lost.hiding->lastSeen);
    EXPECT_LT(counter.opacity, 1);
    for (const Stack &stack : board.stacks) {
        if (stack.trailOf != lost.id)
            continue;
        const QString chance = percent(chanceOfHiding(board, stack));
        EXPECT_TRUE(std::ranges::any_of(pieces, [&](const Piece &piece) {
            return piece.location == stack.location && piece.art == "counters/trail" && piece.plate == chance;
        }));
        EXPECT_THAT(describePlace(board, stack.location).join(' ').toStdString(), HasSubstr(chance.toStdString()));
    }
}

TEST(FogOnTheMap, NoTextOffersASearchForNothingOrPlacesALostHost)
{
    int cleared = 0;
    int lostMonths = 0;
    for (int seed = 0; seed < 6; ++seed) {
        Game game(bundledScenario(seed % 2 == 0 ? "west-1645" : "zell"), standardRules(), seed);
        const auto read = [&](const QString &text) {
            EXPECT_FALSE(text.contains(": 0% to find")) << text.toStdString();
            cleared += text.contains("(raiders)") && text.contains("clear", Qt::CaseInsensitive) ? 1 : 0;
        };
        playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, 0)), [&] {
            const Prompt &prompt = *game.prompt();
            const Board &board = game.view().board;
            for (const Option &option : prompt.options)
                if (option.verb == Verb::Search)
                    read(optionText(game.view(), prompt, option).label);
            for (const Stack &stack : board.stacks)
                if (prompt.kind == PromptKind::Orders)
                    read(dropOf(board, prompt, board.forces.back().id, stack.location).lines.join('\n'));
            return false;
        });
        // From when he is lost until he is seen, only the fog's own lines put him anywhere.
        std::set<OfficerId> lost;
        for (const auto &entry : game.journal()) {
            const Message &message = entry->message;
            const auto [general, other, officer, place] = message.read<Subjects>();
            if (message.is(said::touchLost)) {
                lost.insert(general.officer);
                ++lostMonths;
            } else if (message.is(said::hostReappears, said::foundAgain)) {
                lost.erase(general.officer);
            } else if (lost.contains(general.officer) && place
                       && !message.is(said::mayBeAt, said::trailGoesCold, said::falseTrail)) {
                const Scenario &scenario = *game.view().board.scenario;
                EXPECT_FALSE(sentence(message, &scenario)
                                 .contains(scenario.map[place].name.empty() ? bearingText(scenario, place)
                                                                            : placeName(scenario, place)))
                    << message.id;
            }
        }
    }
    EXPECT_GT(cleared, 0);
    EXPECT_GT(lostMonths, 0);
}

TEST(FogOnTheMap, IsDrawnAndToldInTheMiddleOfEveryStep)
{
    int whileLost = 0;
    for (Game game : {Game(bundledScenario("zell"), standardRules(), 1, {TypedDice::All}), withLostHost()}) {
        game.setPreferences({TypedDice::All});
        playUntil(game, playerFor(Policy::Staff, 0), [&] {
            const Board &board = game.view().board;
            for (const Piece &piece : piecesOf(board))
                EXPECT_FALSE(describePlace(board, piece.location).join(' ').contains(missingMark));
            EXPECT_FALSE(isApproached(board) && approachText(board).contains(missingMark));
            whileLost += hasDoubtfulHost(board) ? 1 : 0;
            return game.view().meeting.has_value();
        });
    }
    EXPECT_GT(whileLost, 0);
}

TEST_F(Window, OnlyTheUmpireOpensTheSealedDiceAndTheJournalSaysSo)
{
    play(withLostHost());
    EXPECT_FALSE(window.findChild<QAction *>("sealed-dice")->isEnabled());
    trigger("umpire-mode");
    trigger("sealed-dice");
    static_cast<PrintDialog &>(front()).save(folder.filePath("sealed.pdf"));
    const std::string text = pdfText(folder.filePath("sealed.pdf"));
    EXPECT_THAT(text, HasSubstr("unseen"));
    EXPECT_THAT(text, testing::Not(HasSubstr(QString(missingMark).toStdString())));
    EXPECT_TRUE(journalHas("seals_opened"));
}

TEST_F(Window, TheReviewSetsHisTrueMarchesBesideWhatWasBelieved)
{
    EXPECT_TRUE(openReviewOf(withLostHost()).sealed.empty());
    const Game game = finishedAfterLosingTouch();
    const OpenReview review = openReviewOf(game);
    EXPECT_EQ(countOf(review.guesses), countOf(game.view().board.unseenMarches));
    const std::vector<Hindsight> all = hindsightOf(review, 1);
    ASSERT_EQ(all.size(), 1);

    play(game);
    EXPECT_THAT(find<ReviewView>().toPlainText().toStdString(),
                testing::AllOf(HasSubstr(hindsightText(all.front()).toStdString()), HasSubstr("Read the sealed dice")));
    trigger("review");
    static_cast<PrintDialog &>(front()).save(folder.filePath("review.pdf"));
    EXPECT_THAT(pdfText(folder.filePath("review.pdf")),
                testing::AllOf(HasSubstr("where he was"), HasSubstr("The sealed dice")));
    EXPECT_FALSE(journalHas("seals_opened"));
}

} // namespace
} // namespace scoutmaster

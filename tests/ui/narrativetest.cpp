#include "core/country/country.h"
#include "core/storage/rulesfile.h"
#include "core/storage/scenariofile.h"
#include "tests/ui/windowfixture.h"
#include "ui/common/text/wording.h"
#include "ui/pages/diary/diarydialog.h"
#include "ui/pages/print/printdialog.h"
#include "ui/pages/prose/phrasebook.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QTest>
#include <QTextEdit>
#include <gmock/gmock.h>

namespace scoutmaster {
namespace {

using testing::HasSubstr;

Game playedThrough(const char *name, int seed, Policy policy = Policy::Staff)
{
    Game game(bundledScenario(name), standardRules(), seed);
    playUntil(game, leavingBattlesToOfficers(playerFor(policy, seed)));
    return game;
}

std::vector<Sentence> sentencesOf(const MonthTale &tale)
{
    std::vector<Sentence> all = tale.headline.sentences;
    for (const Paragraph &paragraph : tale.paragraphs)
        std::ranges::copy(paragraph.sentences, std::back_inserter(all));
    return all;
}

/// What may be said on the strength of an entry: its own figures, and for a battle those of its record.
std::set<int> figuresBehind(const Game &game, const Entry &entry)
{
    std::set<int> figures;
    for (const Value &value : entry.message.values)
        figures.insert(value.number);
    for (const PastBattle &battle : game.view().board.battles)
        if (entry.message.id == "battle_result" && battle.month == entry.month)
            figures.insert({menIn(battle.regiments.own), menIn(battle.regiments.enemy), battle.believed.estimate});
    return figures;
}

/// The entry that each of the weightier kinds of sentence must rest on.
const std::map<std::string_view, std::string_view> grounds{
    {"enemy_broke", "battle_result"}, {"own_broke", "battle_result"},       {"h_won", "battle_result"},
    {"h_lost", "battle_result"},      {"h_taken", "centre_taken"},          {"h_fallen", "centre_lost"},
    {"stormed", "assault_carried"},   {"on_terms", "yields_on_terms"},      {"starved", "starved_out"},
    {"own_killed", "officer_killed"}, {"general_killed", "officer_killed"}, {"declares", "declares_own"},
    {"defects", "declares_enemy"},    {"found", "host_revealed"},           {"blow", "host_strikes"},
    {"touch_lost", "touch_lost"},     {"found_again", "found_again"}};

void expectTrueToTheJournal(const Game &game, int month, const Sentence &told)
{
    static const QRegularExpression figure(R"(\d[\d,]*)");
    SCOPED_TRACE(told.text.toStdString());
    EXPECT_FALSE(told.text.contains(missingMark) || told.text.contains('{') || told.text.contains("  ")
                 || told.text.isEmpty());
    if (const qsizetype his = told.text.indexOf("his own regiment", 0, Qt::CaseInsensitive); his >= 0) {
        const Value *owner = told.fact.values.find(told.fact.values.find("officer") ? "officer" : "other");
        EXPECT_TRUE(owner && told.text.first(his).contains(qs(owner->text), Qt::CaseInsensitive));
    }
    if (told.fact.entry < 0)
        return;
    const Entry &entry = *game.journal().at(told.fact.entry);
    EXPECT_EQ(entry.month, month);
    if (grounds.contains(told.fact.kind)) {
        EXPECT_EQ(entry.message.id, grounds.at(told.fact.kind));
    }
    if (told.fact.kind == "h_won" || told.fact.kind == "h_lost") {
        EXPECT_THAT(entry.message.find("outcome")->text, HasSubstr(told.fact.kind == "h_won" ? "enemy_" : "own_"));
    }
    for (const auto &match : figure.globalMatch(told.text))
        EXPECT_TRUE(figuresBehind(game, entry).contains(match.captured().remove(',').toInt())
                    && !match.captured().startsWith("00")
                    && (match.captured().size() < 4 || match.captured().contains(',')));
}

TEST(Narrative, SaysOnlyWhatTheJournalDoesAndAllThatMatters)
{
    for (int seed = 0; seed < 12; ++seed) {
        const Game game = playedThrough(std::array{"zell", "west-1643", "west-1645"}.at(seed % 3), seed,
                                        seed < 9 ? Policy::Staff : Policy::Random);
        const std::vector<MonthTale> tales = narrate(game);
        std::set<int> told;
        for (int month = 0; month < countOf(tales); ++month) {
            EXPECT_FALSE(tales[month].paragraphs.empty());
            for (const Sentence &each : sentencesOf(tales[month])) {
                expectTrueToTheJournal(game, month, each);
                told.insert(each.fact.entry);
            }
        }
        const Journal journal = game.journal();
        for (int i = 0; i < countOf(journal); ++i)
            for (const char *weighty :
                 {"battle_result", "host_revealed", "assault_carried", "yields", "yields_on_terms", "declares_own",
                  "declares_enemy", "army_surrenders", "event", "campaign_ends", "host_on_its_way", "host_strikes",
                  "touch_lost", "found_again", "host_reappears"})
                EXPECT_TRUE(journal[i]->message.id != weighty || told.contains(i)) << weighty << " in game " << seed;
    }
}

TEST(Narrative, GivesACityItsDue)
{
    int declarations = 0;
    int passings = 0;
    for (int seed = 0; seed < 9; ++seed) {
        Scenario scenario = *bundledScenario(std::array{"zell", "west-1643", "west-1645"}.at(seed % 3));
        // The bundled cities seldom change sides.
        for (CentreSite &site : scenario.centres)
            if (site.owner == Owner::Neutral)
                site.kind = CentreKind::City;
        Game game(std::make_shared<const Scenario>(scenario), standardRules(), seed);
        playUntil(game, leavingBattlesToOfficers(playerFor(Policy::Staff, seed)));
        const Board &board = game.view().board;
        for (const MonthTale &tale : narrate(game)) {
            for (const Paragraph &paragraph : tale.paragraphs) {
                for (const Sentence &each : paragraph.sentences) {
                    const bool declares = each.fact.kind == "declares" || each.fact.kind == "defects";
                    if (!declares && !each.fact.kind.ends_with("passes"))
                        continue;
                    const CentreSite &site = board.site(board.centreAt(each.fact.values.read<Subjects>().place));
                    if (!declares) {
                        ++passings;
                        EXPECT_NE(site.kind, CentreKind::Town);
                    } else if (site.kind == CentreKind::City) {
                        ++declarations;
                        EXPECT_EQ(paragraph.sentences.size(), 3) << paragraph.text().toStdString();
                    }
                }
            }
        }
    }
    EXPECT_GT(declarations, 0);
    EXPECT_GT(passings, 0);
}

TEST(Narrative, KnowsNothingOfLaterMonths)
{
    Game game = zell(5);
    QStringList atTheTime;
    const auto textOf = [](const MonthTale &tale) {
        QString text;
        for (const Sentence &each : sentencesOf(tale))
            text += each.text;
        return text;
    };
    while (game.prompt()) {
        playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.view().board.monthsPlayed > atTheTime.size(); });
        atTheTime << textOf(narrate(game).at(atTheTime.size()));
    }
    const std::vector<MonthTale> tales = narrate(reloaded(game));
    ASSERT_EQ(countOf(tales), atTheTime.size());
    for (int month = 0; month < countOf(tales); ++month)
        EXPECT_EQ(textOf(tales[month]), atTheTime[month]);
}

TEST(Narrative, RepeatsAPatternInOneSentenceOfTwelveAtMost)
{
    for (int seed = 20; seed < 29; ++seed) {
        std::set<std::string> patterns;
        std::vector<std::string> repeated;
        int sentences = 0;
        for (const MonthTale &tale :
             narrate(playedThrough(std::array{"zell", "west-1643", "west-1645"}.at(seed % 3), seed))) {
            for (const Sentence &each : sentencesOf(tale)) {
                if (!patterns.insert(each.pattern).second)
                    repeated.push_back(each.pattern);
                ++sentences;
            }
        }
        EXPECT_LE(12 * countOf(repeated), sentences) << seed << testing::PrintToString(repeated);
    }
}

TEST_F(Window, TheDiaryKeepsThePlayersWordsAndPhotographsThroughUndoAndASitting)
{
    Game game = zell(5);
    playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::NextMonth; });
    play(game);
    click("diary");
    auto &headline = find<QTextEdit>("headline");
    headline.selectAll();
    QTest::keyClicks(&headline, "<b>Mud</b> & more");
    QImage photograph(3000, 2000, QImage::Format_RGB32);
    photograph.fill(Qt::darkGreen);
    photograph.save(folder.filePath("table.png"));
    static_cast<DiaryDialog &>(front()).addPhotograph(folder.filePath("table.png"));
    settle();
    QTest::keyClicks(&find<QLineEdit>("caption"), "The <i>table</i>");
    click("main");
    document().undo();
    play(reloaded(document().game()));

    trigger("write-diary");
    static_cast<DiaryDialog &>(front()).saveSite(folder.filePath("site"));
    const std::string page = readText(folder.filePath("site/month-1.html"), 1 << 20);
    EXPECT_THAT(page, testing::AllOf(HasSubstr("&lt;b&gt;Mud&lt;/b&gt; &amp; more"), HasSubstr("The &lt;i&gt;table"),
                                     testing::Not(HasSubstr("<b>Mud"))));

    EXPECT_LT(qRed(QImage(folder.filePath("site/pictures/1-2.jpeg")).pixel(300, 300)), 10);
    click("restore-headline");
    click("main");
    EXPECT_TRUE(document().game().diary().passages.empty());
}

TEST_F(Window, EveryLinkAndPictureOfTheSiteIsThere)
{
    play(playedThrough("zell", 2));
    trigger("write-diary");
    static_cast<DiaryDialog &>(front()).saveSite(folder.filePath("site"));
    const QDir site(folder.filePath("site"));
    static const QRegularExpression address("(?:href|src|data-map)='([^']*)'");
    EXPECT_EQ(site.entryList({"*.html"}).size(), board().month + 4);
    for (const QString &page : site.entryList({"*.html"}))
        for (const auto &match : address.globalMatch(qs(readText(site.filePath(page), 1 << 20))))
            EXPECT_TRUE(site.exists(match.captured(1))) << match.captured(1).toStdString();
}

TEST_F(Window, AnEventShowsEachChoicesPriceAndOdds)
{
    Game game = zell(0);

    for (int seed = 0; !game.prompt() || game.prompt()->kind != PromptKind::Event; ++seed) {
        game = zell(seed);
        playUntil(game, playerFor(Policy::Staff, 0), [&] { return game.prompt()->kind == PromptKind::Event; });
    }
    play(game);
    EXPECT_FALSE(find<QPushButton>("event_choice").accessibleDescription().isEmpty());
    click("event_choice");
    EXPECT_TRUE(journalHas("event_outcome"));
    trigger("people");
    static_cast<PrintDialog &>(front()).save(folder.filePath("people.pdf"));
    EXPECT_THAT(pdfText(folder.filePath("people.pdf")),
                testing::AllOf(HasSubstr("Colonel, Lützow's Horse"), HasSubstr("Governor of Gustavburg")));
}

} // namespace
} // namespace scoutmaster
